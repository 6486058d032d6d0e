#include "server/content/sheet.h"

#include <csv.h>

typedef struct {
    Arena *arena;
    Sheet sheet;
    SheetRow row;
} Reading;

static void on_cell(void *bytes, size_t size, void *context)
{
    Reading *reading = context;
    *ARENA_PUSH(reading->arena, reading->row.cells, reading->row.count) =
        size ? arena_copy(reading->arena, bytes, size) : "";
}

static void on_row(int terminator, void *context)
{
    (void)terminator;
    Reading *reading = context;
    *ARENA_PUSH(reading->arena, reading->sheet.rows, reading->sheet.count) = reading->row;
    reading->row = (SheetRow){0};
}

Sheet sheet_parse(Arena *arena, const Text *text, char separator)
{
    Reading reading = {.arena = arena};
    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)separator);
    csv_parse(&parser, text->data, text->size, on_cell, on_row, &reading);
    // Strict only about the end: a stray quotation mark inside a name is no harm.
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    reading.sheet.unclosed = csv_fini(&parser, on_cell, on_row, &reading) != 0;
    csv_free(&parser);
    return reading.sheet;
}

const char *sheet_cell(const SheetRow *row, int column)
{
    return column >= 0 && column < row->count ? row->cells[column] : "";
}
