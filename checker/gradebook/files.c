#include "gradebook/files.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool write_and_close(int fd, const Text *bytes, bool durable)
{
    size_t done = 0;
    for (ssize_t count = 0; count >= 0 && done < bytes->size;)
        if ((count = write(fd, bytes->data + done, bytes->size - done)) > 0) done += (size_t)count;
    bool written = done == bytes->size && (!durable || fsync(fd) == 0);
    return close(fd) == 0 && written;
}

bool files_write(const char *path, const Text *bytes)
{
    int fd = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0666);
    return fd >= 0 && write_and_close(fd, bytes, false);
}

bool files_replace(const char *path, const Text *bytes)
{
    char real[PATH_MAX];
    struct stat old;
    if (!realpath(path, real) || stat(real, &old) != 0) return false;
    char *draft =
        arena_printf(bytes->arena, "%.*s/.hangtime-XXXXXX", (int)(strrchr(real, '/') - real), real);
    int fd = mkostemp(draft, O_CLOEXEC);
    if (fd < 0) return false;
    // Only root can keep the owner, and a Windows drive keeps neither.
    (void)!fchown(fd, old.st_uid, old.st_gid);
    fchmod(fd, old.st_mode & ALLPERMS);
    if (write_and_close(fd, bytes, true) && rename(draft, real) == 0) return true;
    int reason = errno;
    unlink(draft);
    errno = reason;
    return false;
}

bool files_make_folder(Arena *arena, const char *path)
{
    char *partial = arena_printf(arena, "%s/", path);
    for (char *slash = partial; (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        if (mkdir(partial, 0777) != 0 && errno != EEXIST) return false;
    }
    return access(*path ? partial : path, W_OK) == 0;
}
