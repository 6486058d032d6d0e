#include "report/html.h"

#include <string.h>

static const char PLAIN_SLOT[] = "<!--plain-->", DATA_SLOT[] = "<!--data-->";

static void write_plain(const Report *report, Text *out)
{
    Text plain = text_new(out->arena);
    report_write_text(report, &plain);
    for (const char *at = plain.data; *at; at++) {
        if (strchr("<>&", *at))
            text_printf(out, "&#%d;", *at);
        else
            text_add(out, at, 1);
    }
}

// JSON has "<" only inside strings. Without one, nothing can end the script element early.
static void write_data(const cJSON *data, Text *out)
{
    for (const char *at = json_print(out->arena, data); *at; at++) {
        if (*at == '<')
            text_puts(out, "\\u003c");
        else
            text_add(out, at, 1);
    }
}

bool html_write(const Report *report, const char *template, cJSON *data, Text *out)
{
    const char *plain = strstr(template, PLAIN_SLOT);
    const char *slot = plain ? strstr(plain, DATA_SLOT) : NULL;
    if (!slot) return false;
    cJSON_AddItemToObject(data, "report", cJSON_Duplicate(report->json, true));
    json_add_string(data, "language", language_code(report->language));
    json_add_string(data, "file", report->file);

    text_add(out, template, (size_t)(plain - template));
    write_plain(report, out);
    plain += strlen(PLAIN_SLOT);
    text_add(out, plain, (size_t)(slot - plain));
    write_data(data, out);
    text_puts(out, slot + strlen(DATA_SLOT));
    return true;
}
