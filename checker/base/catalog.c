#include "base/catalog.h"

#include <string.h>

static const char OPENER[] = "::: ";

static char *trimmed(Arena *arena, const char *start, const char *end)
{
    while (start < end && strchr(" \t\r\n", *start))
        start++;
    while (end > start && strchr(" \t\r\n", end[-1]))
        end--;
    return arena_copy(arena, start, (size_t)(end - start));
}

// The next opener at the start of a line, or the end of the text. `line` starts a line.
static const char *next_opener(const char *line)
{
    while (*line && strncmp(line, OPENER, strlen(OPENER)) != 0) {
        line = strchrnul(line, '\n');
        if (*line) line++;
    }
    return line;
}

void catalog_read(Arena *arena, Catalog *catalog, const char *text)
{
    for (const char *at = next_opener(text); *at;) {
        const char *body = strchrnul(at, '\n');
        const char *end = next_opener(body);
        *ARENA_PUSH(arena, catalog->sections, catalog->count) =
            (Section){trimmed(arena, at + strlen(OPENER), body), trimmed(arena, body, end)};
        at = end;
    }
}

const char *catalog_find(const Catalog *catalog, const char *key)
{
    for (int i = 0; i < catalog->count; i++)
        if (strcmp(catalog->sections[i].key, key) == 0) return catalog->sections[i].text;
    return NULL;
}
