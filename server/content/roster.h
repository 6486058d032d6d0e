// A class list, as a spreadsheet saves it.
#pragma once

#include "base/arena.h"

typedef struct {
    int row; // as a spreadsheet counts, from 1
    const char *name, *name_key;
    const char *number, *number_key; // NULL if it has no student number
} RosterEntry;

typedef struct {
    RosterEntry *entries; // no two are the same learner
    int count;
    const char *problem; // NULL, or the key of a message
    int detail;          // the message's: a row, or a limit
} Roster;

Roster roster_read(Arena *arena, const char *bytes, size_t size, int most);
