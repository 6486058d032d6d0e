#include "report/terminal.h"

#include <string.h>
#include <utf8proc.h>

static void set_ink(const Terminal *terminal, Ink ink)
{
    static const char *const CODES[] = {"0", "1", "2", "1;31", "1;32", "1;33", "36"};
    if (terminal->colour) text_printf(terminal->out, "\033[%sm", CODES[ink]);
}

void terminal_write(const Terminal *terminal, Ink ink, const char *text)
{
    if (ink != INK_PLAIN) set_ink(terminal, ink);
    text_puts(terminal->out, text);
    if (ink != INK_PLAIN) set_ink(terminal, INK_PLAIN);
}

// Returns the character's size in bytes.
static size_t measure_character(const char *text, int *columns)
{
    utf8proc_int32_t character = ' ';
    utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)text, -1, &character);
    *columns = size > 0 ? utf8proc_charwidth(character) : 1;
    return size > 0 ? (size_t)size : 1;
}

int terminal_columns(const char *text, size_t size)
{
    int total = 0;
    for (size_t at = 0; at < size;) {
        int columns;
        at += measure_character(text + at, &columns);
        total += columns;
    }
    return total;
}

static bool may_not_start_a_line(const char *text)
{
    static const char *const CLOSERS[] = {"、", "。", "）", "」", "ー", "：", "？",
                                          "！", "っ", "ゃ", "ゅ", "ょ", "ッ", "ャ",
                                          "ュ", "ョ", "ァ", "ィ", "ェ", "ォ"};
    for (int i = 0; i < COUNT_OF(CLOSERS); i++)
        if (text_starts_with(text, CLOSERS[i])) return true;
    return false;
}

static bool is_ink_mark(char byte)
{
    return byte == TERMINAL_BOLD[0] || byte == TERMINAL_PLAIN[0];
}

// The size of what must stay on one line: a word, a piece of code, or a wide character.
static size_t measure_word(const char *text)
{
    size_t size = 0;
    for (bool code = false, wide = false; text[size] && text[size] != '\n';) {
        if (is_ink_mark(text[size])) {
            size++;
            continue;
        }
        int columns;
        size_t step = measure_character(text + size, &columns);
        bool gap =
            text[size] == ' ' || ((wide || columns == 2) && !may_not_start_a_line(text + size));
        if (size && gap && !code) break;
        code ^= text[size] == '`';
        wide = columns == 2;
        size += step;
    }
    return size;
}

static void write_word(const Terminal *terminal, const char *word, size_t size)
{
    bool code = false;
    for (size_t at = 0; at < size; at++) {
        if (word[at] == '`' && terminal->colour)
            set_ink(terminal, (code = !code) ? INK_CYAN : INK_PLAIN);
        else if (is_ink_mark(word[at]))
            set_ink(terminal, word[at] == TERMINAL_BOLD[0] ? INK_BOLD : INK_PLAIN);
        else
            text_add(terminal->out, word + at, 1);
    }
    if (code) set_ink(terminal, INK_PLAIN);
}

void terminal_phrase(const Terminal *terminal, const char *text)
{
    write_word(terminal, text, strlen(text));
}

void terminal_paragraph(const Terminal *terminal, int indent, const char *text)
{
    for (int column = indent; *text;) {
        size_t spaces = strspn(text, " "), size = measure_word(text + spaces);
        int columns = terminal_columns(text, spaces + size);
        if (*text == '\n' || (column > indent && column + columns > TERMINAL_WIDTH)) {
            text_printf(terminal->out, "\n%*s", indent, "");
            text += *text == '\n' ? 1 : spaces;
            column = indent;
            continue;
        }
        write_word(terminal, text, spaces + size);
        text += spaces + size;
        column += columns;
    }
    text_puts(terminal->out, "\n");
}
