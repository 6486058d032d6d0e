// The report as JUnit XML.
#include "report/junit.h"

#include "base/utf8.h"

#include <string.h>

static void write_escaped(Text *out, const char *text, bool attribute)
{
    // XML has no way to spell a control character, U+FFFE or U+FFFF.
    for (text = utf8_clean(out->arena, text, strlen(text)); *text; text++) {
        if (text_starts_with(text, "\xEF\xBF\xBE") || text_starts_with(text, "\xEF\xBF\xBF")) {
            text_puts(out, "\xEF\xBF\xBD");
            text += 2;
        } else if (strchr(attribute ? "<>&\"\t\n" : "<>&", *text)) {
            text_printf(out, "&#%d;", *text);
        } else {
            text_add(out, text, 1);
        }
    }
}

static void write_attribute(Text *out, const char *name, const char *value)
{
    text_printf(out, " %s=\"", name);
    write_escaped(out, value, true);
    text_puts(out, "\"");
}

static void open_group(Text *out, const char *tag, const char *name, const int *outcomes)
{
    int total = 0;
    for (int i = 0; i < CASE_OUTCOMES; i++)
        total += outcomes[i];
    text_puts(out, tag);
    write_attribute(out, "name", name);
    text_printf(out, " tests=\"%d\" failures=\"%d\" errors=\"%d\" skipped=\"%d\">\n", total,
                outcomes[CASE_FAILED], outcomes[CASE_ERROR], outcomes[CASE_SKIPPED]);
}

static void write_case(Text *out, const char *suite, const Case *item)
{
    static const char *const TAGS[CASE_OUTCOMES] = {NULL, "failure", "skipped", "error"};
    text_puts(out, "    <testcase");
    write_attribute(out, "classname", suite);
    write_attribute(out, "name", item->title);
    if (item->outcome == CASE_PASSED) {
        text_puts(out, "/>\n");
        return;
    }
    text_printf(out, ">\n      <%s", TAGS[item->outcome]);
    write_attribute(out, "message", item->message);
    text_puts(out, ">");
    if (item->outcome != CASE_SKIPPED) write_escaped(out, item->details, false);
    text_printf(out, "</%s>\n    </testcase>\n", TAGS[item->outcome]);
}

void junit_begin(Text *out, const char *name, const int *outcomes)
{
    text_puts(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    open_group(out, "<testsuites", name, outcomes);
}

void junit_add_suite(Text *out, const char *name, const Cases *cases, const char *output)
{
    open_group(out, "  <testsuite", name, cases->outcomes);
    for (int i = 0; i < cases->count; i++)
        write_case(out, name, &cases->items[i]);
    if (*output) {
        text_puts(out, "    <system-out>");
        write_escaped(out, output, false);
        text_puts(out, "</system-out>\n");
    }
    text_puts(out, "  </testsuite>\n");
}

void junit_end(Text *out)
{
    text_puts(out, "</testsuites>\n");
}

void report_write_junit(const Report *report, Text *out)
{
    Cases cases = cases_from_report(out->arena, report);
    const char *lesson = json_string(report->json, "lesson", "");
    junit_begin(out, lesson, cases.outcomes);
    junit_add_suite(out, lesson, &cases, json_string(report->json, "output", ""));
    junit_end(out);
}
