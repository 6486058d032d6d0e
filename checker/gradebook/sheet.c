#include "gradebook/sheet.h"

#include "gradebook/name.h"

#include <csv.h>
#include <string.h>

typedef struct {
    Arena *arena;
    Sheet sheet;
    SheetRow row;
    size_t start, at;
} Reader;

static void end_cell(void *bytes, size_t size, void *context)
{
    Reader *reader = context;
    Arena scratch = {0};
    const char *text =
        arena_printf(reader->arena, "%s", size ? name_decode(&scratch, bytes, size) : "");
    arena_free(&scratch);
    *ARENA_PUSH(reader->arena, reader->row.cells, reader->row.count) =
        (Cell){text, reader->start, reader->at};
    reader->start = reader->at + 1;
}

static void end_row(int terminator, void *context)
{
    Reader *reader = context;
    const char *bytes = reader->sheet.bytes.data;
    if (reader->row.count)
        *ARENA_PUSH(reader->arena, reader->sheet.rows, reader->sheet.count) = reader->row;
    bool same_line = terminator == '\r' && bytes[reader->at + 1] == '\n';
    reader->row = (SheetRow){.line = reader->row.line + !same_line};
    reader->start = reader->at + 1;
}

Sheet sheet_parse(Arena *arena, const Text *bytes, char delimiter)
{
    size_t mark = text_starts_with(bytes->data, "\xEF\xBB\xBF") ? 3 : 0;
    Reader reader = {arena, {*bytes, .delimiter = delimiter}, {.line = 1}, mark, mark};
    struct csv_parser parser;
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)delimiter);
    // libcsv reports no positions, so it gets one byte at a time.
    while (reader.at < bytes->size &&
           csv_parse(&parser, bytes->data + reader.at, 1, end_cell, end_row, &reader) == 1)
        reader.at++;
    if (reader.at < bytes->size || csv_fini(&parser, end_cell, end_row, &reader) != 0)
        reader.sheet.bad_line = reader.row.line;
    csv_free(&parser);
    return reader.sheet;
}

const char *sheet_text(const SheetRow *row, int column)
{
    return column >= 0 && column < row->count ? row->cells[column].text : "";
}

Text sheet_fill(Arena *arena, const Sheet *sheet, int column, const char *const *values)
{
    Text out = text_new(arena);
    size_t copied = 0;
    for (int i = 0; i < sheet->count; i++) {
        if (!values[i]) continue;
        const SheetRow *row = &sheet->rows[i];
        bool short_row = column >= row->count;
        const Cell *cell = &row->cells[short_row ? row->count - 1 : column];
        text_add(&out, sheet->bytes.data + copied, (short_row ? cell->end : cell->start) - copied);
        for (int missing = row->count; missing <= column; missing++)
            text_add(&out, &sheet->delimiter, 1);
        bool quoted = strchr(values[i], sheet->delimiter) || sheet->bytes.data[cell->start] == '"';
        text_printf(&out, quoted ? "\"%s\"" : "%s", values[i]);
        copied = cell->end;
    }
    text_add(&out, sheet->bytes.data + copied, sheet->bytes.size - copied);
    return out;
}
