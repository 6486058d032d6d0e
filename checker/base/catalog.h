// Text in named sections: the format of lesson texts and of our own message files.
//
//     ::: check fall-cap
//     The diver never falls faster than `maxFall`
//
// A line that starts with "::: " opens a section, and the rest of that line is its key. Keys may
// repeat, and order is kept. Whatever stands before the first section is a comment.
#pragma once

#include "base/arena.h"

typedef struct {
    const char *key;
    const char *text; // without blank space at either end
} Section;

typedef struct {
    Section *sections;
    int count;
} Catalog;

// Adds the sections of a UTF-8 string.
void catalog_read(Arena *arena, Catalog *catalog, const char *text);
// The text of the first section with this key, or NULL.
const char *catalog_find(const Catalog *catalog, const char *key);
