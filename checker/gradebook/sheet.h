// A CSV file as cells that know where their bytes are, so that some can be rewritten and every
// other byte kept. The delimiters are ASCII, and never part of a Shift_JIS character.
#pragma once

#include "base/text.h"

typedef struct {
    const char *text;  // as name_decode gives it
    size_t start, end; // in the file, quotes included
} Cell;

typedef struct {
    Cell *cells;
    int count; // at least 1
    int line;
} SheetRow;

typedef struct {
    Text bytes;
    char delimiter;
    SheetRow *rows; // without empty lines
    int count;
    int bad_line; // where a stray quote stopped the reading, or 0
} Sheet;

Sheet sheet_parse(Arena *arena, const Text *bytes, char delimiter);
// "" for a column that the row lacks, or for -1.
const char *sheet_text(const SheetRow *row, int column);
// The file with `values[i]`, where it is not NULL, in that column of row i. They hold no quote.
Text sheet_fill(Arena *arena, const Sheet *sheet, int column, const char *const *values);
