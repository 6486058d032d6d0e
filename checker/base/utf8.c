#include "base/utf8.h"

#include "base/text.h"

#include <utf8proc.h>

static bool is_control(utf8proc_int32_t code)
{
    return (code < 0x20 && code != '\t' && code != '\n') || (code >= 0x7F && code < 0xA0);
}

char *utf8_clean(Arena *arena, const char *bytes, size_t size)
{
    Text clean = text_new(arena);
    size_t copied = 0;
    for (size_t at = 0; at < size;) {
        utf8proc_int32_t code = (unsigned char)bytes[at];
        utf8proc_ssize_t length = 1;
        if (code >= 0x80)
            length = utf8proc_iterate((const utf8proc_uint8_t *)bytes + at,
                                      (utf8proc_ssize_t)(size - at), &code);
        size_t next = at + (length > 0 ? (size_t)length : 1);
        if (length <= 0 || is_control(code)) {
            text_add(&clean, bytes + copied, at - copied);
            if (code != '\r') text_puts(&clean, "\xEF\xBF\xBD");
            copied = next;
        }
        at = next;
    }
    if (size) text_add(&clean, bytes + copied, size - copied);
    return clean.data;
}
