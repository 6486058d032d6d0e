#include "source/decode.h"

#include "base/utf8.h"

#include <string.h>

const char *source_decode(Arena *arena, const char *bytes, size_t size, Text *text)
{
    if (memchr(bytes, '\0', size)) return "file.binary";
    *text = text_new(arena);
    text_puts(text, utf8_clean(arena, bytes, size));
    return NULL;
}
