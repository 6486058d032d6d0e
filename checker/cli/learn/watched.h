// Noticing that a file has been saved. It is read again and again by name, since editors that save
// by renaming defeat change events, and Windows drives under WSL send none.
#pragma once

#include "base/text.h"

enum { WATCHED_POLL_MS = 50 };

typedef struct {
    const char *path;
    Arena arena; // holds `content`
    Text content;
    int error;       // why it cannot be read, or 0
    int quiet_polls; // how many in a row have found it the same
} Watched;

// Returns whether it differs from last time. The first call always does.
bool watched_poll(Watched *file);
void watched_free(Watched *file);
