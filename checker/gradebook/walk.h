// Visiting everything in a class's folder or ZIP, and in the ZIPs inside, within bounds.h.
// Nothing is unpacked to disk, no link is followed, and each walk goes in the same order.
#pragma once

#include "base/message.h"
#include "gradebook/name.h"

#include <sys/stat.h>

// It lasts until the visit returns.
typedef struct {
    Arena *arena;
    int number; // grows from one entry to the next
    Name name;
    Text bytes;          // a source's or a text's, up to one byte past the limit on sources
    const char *problem; // the key of a message that says why it cannot be read, or NULL
} Entry;

typedef struct {
    const char *root;
    const struct stat *skipped; // files and folders of our own making
    int skipped_count;
    // A folder or an archive comes before what it holds, and again if it turns out unreadable.
    void (*visit)(void *context, const Entry *entry);
    void *context;
} Walk;

// Returns NULL, or the key of a message that says why the whole class is refused.
const char *walk_class(const Walk *walk);

// Fills in a message whose key came from a walk.
char *walk_explain(Arena *arena, Language language, const char *key, const char *path);
