// The report for a person at a terminal.
#include "report/plot.h"
#include "report/report.h"
#include "report/terminal.h"

#include <string.h>

enum { TAB_WIDTH = 4, QUOTE_BEFORE = 50, QUOTE_LENGTH = 100, OUTPUT_LINES = 20 };

typedef struct {
    Terminal terminal;
    Arena *arena;
    const Report *report;
} Writer;

static const char *words(const Writer *writer, const char *key)
{
    return message(writer->arena, writer->report->language, key, NULL);
}

static const char *number(const Writer *writer, const cJSON *object, const char *name)
{
    return arena_printf(writer->arena, "%.0f", json_number(object, name, 0));
}

static void write_indented(const Writer *writer, const char *text)
{
    if (!text) return;
    text_puts(writer->terminal.out, "  ");
    terminal_paragraph(&writer->terminal, 2, text);
}

static void write_aside(const Writer *writer, const char *text)
{
    terminal_write(&writer->terminal, INK_FAINT, arena_printf(writer->arena, "  %s\n", text));
}

static void write_where(const Writer *writer, const cJSON *item)
{
    const char *scenario = json_string(item, "scenario", NULL);
    if (scenario)
        write_aside(writer,
                    message(writer->arena, writer->report->language, "report.where", "scenario",
                            scenario, "frame", number(writer, item, "frame"), NULL));
}

// == Diagnostics ==

// Expands tabs, trims a very long line to the part around the column, and marks that column.
static void lay_out_quote(const char *quote, int column, int length, Text *line, Text *marks)
{
    int first = column > QUOTE_LENGTH ? column - QUOTE_BEFORE : 1, at = 1;
    for (; *quote && at < first + QUOTE_LENGTH + QUOTE_BEFORE; at++) {
        size_t size = 1;
        while ((quote[size] & 0xC0) == 0x80)
            size++;
        bool tab = *quote == '\t', marked = at >= column;
        int columns = tab ? TAB_WIDTH : terminal_columns(quote, size);
        if (at >= first) text_add(line, tab ? "    " : quote, tab ? TAB_WIDTH : size);
        if (at >= first && at < column + length)
            text_add(marks, marked ? "^^^^" : "    ", (size_t)columns);
        quote += size;
    }
    // A missing character is marked past the end, and an invisible one has no width.
    if (!strchr(marks->data, '^')) text_printf(marks, "%*s^", column > at ? 1 : 0, "");
}

static void write_quote(const Writer *writer, const cJSON *diagnostic)
{
    const Terminal *terminal = &writer->terminal;
    const char *quote = json_string(diagnostic, "quote", NULL);
    if (!quote) return;
    int column = (int)json_number(diagnostic, "column", 0);
    Text line = text_new(writer->arena), marks = text_new(writer->arena);
    lay_out_quote(quote, column, (int)json_number(diagnostic, "length", 1), &line, &marks);
    terminal_write(terminal, INK_FAINT,
                   arena_printf(writer->arena, "%6s | ", number(writer, diagnostic, "line")));
    text_printf(terminal->out, "%s\n", line.data);
    if (!column) return;
    terminal_write(terminal, INK_FAINT, "       | ");
    terminal_write(terminal, INK_RED, marks.data);
    text_puts(terminal->out, "\n");
}

static void write_diagnostic(const Writer *writer, const cJSON *diagnostic)
{
    const Terminal *terminal = &writer->terminal;
    const char *severity = json_string(diagnostic, "severity", "error");
    // FILE:LINE:COLUMN is what editors follow.
    Text place = text_new(writer->arena);
    text_puts(&place, writer->report->file);
    for (const char *const *part = (const char *const[]){"line", "column", NULL}; *part; part++)
        if (json_get(diagnostic, *part))
            text_printf(&place, ":%s", number(writer, diagnostic, *part));
    terminal_write(terminal, INK_BOLD, place.data);
    text_puts(terminal->out, ": ");
    terminal_write(terminal, strcmp(severity, "error") == 0 ? INK_RED : INK_YELLOW,
                   words(writer, arena_printf(writer->arena, "report.%s", severity)));
    text_puts(terminal->out, "\n");
    write_indented(writer, json_string(diagnostic, "message", NULL));
    write_quote(writer, diagnostic);
    write_indented(writer, json_string(diagnostic, "hint", NULL));
    write_where(writer, diagnostic);
    const char *compiler = json_string(diagnostic, "compiler", NULL);
    if (compiler)
        write_aside(writer, message(writer->arena, writer->report->language, "report.compiler",
                                    "words", compiler, NULL));
    text_puts(terminal->out, "\n");
}

// == The verdict ==

static void write_check(const Writer *writer, const cJSON *check)
{
    const char *status = json_string(check, "status", "");
    bool passed = strcmp(status, "passed") == 0, failed = strcmp(status, "failed") == 0;
    terminal_write(&writer->terminal,
                   passed   ? INK_GREEN
                   : failed ? INK_RED
                            : INK_FAINT,
                   passed   ? "✓ "
                   : failed ? "✗ "
                            : "- ");
    terminal_paragraph(&writer->terminal, 2, json_string(check, "title", ""));
    write_indented(writer, json_string(check, "message", NULL));
    write_where(writer, check);
}

static void write_heading(const Writer *writer, const char *key)
{
    terminal_write(&writer->terminal, INK_BOLD, words(writer, key));
    text_puts(writer->terminal.out, "\n");
}

// The first lines only: a printf in update gives thousands. After a fault, the last ones.
static void write_output(const Writer *writer, const char *output, bool from_end)
{
    if (!*output) return;
    int total = !text_ends_with(output, "\n");
    for (const char *at = output; (at = strchr(at, '\n')); at++)
        total++;
    int first = from_end && total > OUTPUT_LINES ? total - OUTPUT_LINES : 0;
    write_heading(writer, "report.output");
    for (int line = 0; *output; line++) {
        int length = (int)strcspn(output, "\n");
        if (line >= first && line < first + OUTPUT_LINES)
            text_printf(writer->terminal.out, "  %.*s\n", length, output);
        output += length + (output[length] == '\n');
    }
    if (total > OUTPUT_LINES)
        write_aside(writer,
                    message(writer->arena, writer->report->language, "report.output-more", "count",
                            arena_printf(writer->arena, "%d", total - OUTPUT_LINES), NULL));
    text_puts(writer->terminal.out, "\n");
}

void report_write_text(const Report *report, Text *out)
{
    const Writer writer = {{out, report->colour}, out->arena, report};
    const cJSON *json = report->json, *item;
    const char *status = json_string(json, "status", "");
    bool passed = strcmp(status, "passed") == 0, judged = passed || strcmp(status, "failed") == 0;

    write_output(&writer, json_string(json, "output", ""), !judged);
    cJSON_ArrayForEach (item, json_get(json, "diagnostics"))
        write_diagnostic(&writer, item);
    if (judged) {
        cJSON_ArrayForEach (item, json_get(json, "checks"))
            write_check(&writer, item);
        text_puts(out, "\n");
    }
    plot_write(&writer.terminal, report->language, report->replay);
    const char *diagnosis = json_string(json_get(json, "diagnosis"), "message", NULL);
    if (diagnosis) {
        write_heading(&writer, "report.diagnosis");
        write_indented(&writer, diagnosis);
        text_puts(out, "\n");
    }
    terminal_write(&writer.terminal, passed ? INK_GREEN : INK_RED,
                   message(out->arena, report->language,
                           arena_printf(out->arena, "report.status.%s", status), "score",
                           number(&writer, json, "score"), "most",
                           number(&writer, json, "maxScore"), NULL));
    text_puts(out, "\n");
}
