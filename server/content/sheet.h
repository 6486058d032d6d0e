// Reading CSV into cells.
#pragma once

#include "base/text.h"

typedef struct {
    const char **cells;
    int count;
} SheetRow;

typedef struct {
    SheetRow *rows; // empty ones too, so that they count as in a spreadsheet
    int count;
    bool unclosed; // the last row opens a quotation that never ends
} Sheet;

Sheet sheet_parse(Arena *arena, const Text *text, char separator);
// "" for a cell that the row does not have, as for a column of -1.
const char *sheet_cell(const SheetRow *row, int column);
