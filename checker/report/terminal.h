// Laying out text for a terminal, where a Japanese character takes two columns.
#pragma once

#include "base/text.h"

typedef enum { INK_PLAIN, INK_BOLD, INK_FAINT, INK_RED, INK_GREEN, INK_YELLOW, INK_CYAN } Ink;

enum { TERMINAL_WIDTH = 80 };

// In the text of a phrase or a paragraph, these begin and end bold type.
#define TERMINAL_BOLD "\016"
#define TERMINAL_PLAIN "\017"

// Where output goes. Without `colour` no escape sequence is written.
typedef struct {
    Text *out;
    bool colour;
} Terminal;

void terminal_write(const Terminal *terminal, Ink ink, const char *text);
// One paragraph, wrapped, which goes on from column `indent` and ends its last line. In colour,
// `backticks` become highlighting.
void terminal_paragraph(const Terminal *terminal, int indent, const char *text);
// The same with no wrapping, and no end of line.
void terminal_phrase(const Terminal *terminal, const char *text);

// The columns taken by the first `size` bytes of valid UTF-8.
int terminal_columns(const char *text, size_t size);
