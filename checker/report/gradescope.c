// The report as Gradescope's results.json.
#include "report/cases.h"

// Without the format, Gradescope would read a script's own output as HTML.
static void add_output(cJSON *object, const char *text)
{
    json_add_string(object, "output", text);
    json_add_string(object, "output_format", "text");
}

static void add_test(Arena *arena, cJSON *tests, const Case *item, int number)
{
    bool passed = item->outcome == CASE_PASSED;
    cJSON *test = json_append_object(tests);
    json_add_string(test, "name", item->title);
    json_add_string(test, "number", arena_printf(arena, "%d", number));
    cJSON_AddNumberToObject(test, "score", passed ? item->points : 0);
    cJSON_AddNumberToObject(test, "max_score", item->points);
    json_add_string(test, "status", passed ? "passed" : "failed");
    add_output(test, item->details);
    json_add_string(test, "visibility", "visible");
}

void report_write_gradescope(const Report *report, Text *out)
{
    Arena *arena = out->arena;
    cJSON *results = json_own(arena, cJSON_CreateObject());
    cJSON_AddNumberToObject(results, "score", json_number(report->json, "score", 0));
    Text whole = text_new(arena);
    report_write_text(report, &whole);
    add_output(results, whole.data);

    cJSON *tests = cJSON_AddArrayToObject(results, "tests");
    Cases cases = cases_from_report(arena, report);
    for (int i = 0; i < cases.count; i++)
        add_test(arena, tests, &cases.items[i], i + 1);
    text_printf(out, "%s\n", json_print(arena, results));
}
