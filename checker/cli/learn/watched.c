#include "cli/learn/watched.h"

#include "base/io.h"
#include "base/quota.h"

#include <errno.h>
#include <limits.h>
#include <string.h>

bool watched_poll(Watched *file)
{
    Arena arena = {0};
    Text now = text_new(&arena);
    int error = io_read_file(file->path, QUOTA_SOURCE_BYTES, &now) ? 0 : errno;
    bool changed = !file->content.data || error != file->error || now.size != file->content.size ||
                   memcmp(now.data, file->content.data, now.size) != 0;
    if (changed) {
        arena_free(&file->arena);
        file->content = text_new(&file->arena);
        text_add(&file->content, now.data, now.size);
        file->error = error;
        file->quiet_polls = 0;
    } else if (file->quiet_polls < INT_MAX) {
        file->quiet_polls++;
    }
    arena_free(&arena);
    return changed;
}

void watched_free(Watched *file)
{
    arena_free(&file->arena);
    *file = (Watched){0};
}
