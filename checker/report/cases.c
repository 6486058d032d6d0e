#include "report/cases.h"

#include <string.h>

static bool has_status(const cJSON *item, const char *status)
{
    return strcmp(json_string(item, "status", ""), status) == 0;
}

const cJSON *cases_first_error(const cJSON *json)
{
    const cJSON *item;
    cJSON_ArrayForEach (item, json_get(json, "diagnostics"))
        if (strcmp(json_string(item, "severity", ""), "error") == 0) return item;
    return NULL;
}

static Case script_case(Arena *arena, const Report *report)
{
    const cJSON *json = report->json, *error = cases_first_error(json);
    bool scripts_fault = has_status(json, "failed") || has_status(json, "compile-error") ||
                         has_status(json, "crashed") || has_status(json, "limit");
    Text details = text_new(arena);
    report_write_text(report, &details);
    return (Case){"script",
                  message(arena, report->language, "case.script", NULL),
                  scripts_fault ? CASE_FAILED : CASE_ERROR,
                  .message = json_string(error, "message", details.data),
                  details.data,
                  error};
}

static const char *describe_failure(Arena *arena, const Report *report, const cJSON *check)
{
    Text details = text_new(arena);
    text_puts(&details, json_string(check, "message", ""));
    const char *scenario = json_string(check, "scenario", NULL);
    if (scenario)
        text_printf(&details, "\n%s",
                    message(arena, report->language, "report.where", "scenario", scenario, "frame",
                            arena_printf(arena, "%.0f", json_number(check, "frame", 0)), NULL));
    const char *cause = json_string(json_get(report->json, "diagnosis"), "message", NULL);
    if (cause)
        text_printf(&details, "%s%s: %s", details.size ? "\n" : "",
                    message(arena, report->language, "report.diagnosis", NULL), cause);
    return details.data;
}

static Case check_case(Arena *arena, const Report *report, const cJSON *check)
{
    Case item = {json_string(check, "id", ""),
                 json_string(check, "title", ""),
                 CASE_PASSED,
                 (int)json_number(check, "points", 0),
                 .message = "",
                 .details = "",
                 check};
    if (has_status(check, "failed")) {
        item.outcome = CASE_FAILED;
        item.details = describe_failure(arena, report, check);
        item.message = json_string(check, "message", item.details);
    } else if (!has_status(check, "passed")) {
        item.outcome = CASE_SKIPPED;
        item.message = item.details =
            json_string(check, "message", message(arena, report->language, "case.skipped", NULL));
    }
    return item;
}

static void add_case(Arena *arena, Cases *cases, Case item)
{
    *ARENA_PUSH(arena, cases->items, cases->count) = item;
    cases->outcomes[item.outcome]++;
}

Cases cases_from_report(Arena *arena, const Report *report)
{
    Cases cases = {0};
    const cJSON *checks = json_get(report->json, "checks"), *check;
    bool explained = has_status(report->json, "passed");
    cJSON_ArrayForEach (check, checks)
        explained |= has_status(check, "failed");
    if (!explained) add_case(arena, &cases, script_case(arena, report));
    cJSON_ArrayForEach (check, checks)
        add_case(arena, &cases, check_case(arena, report, check));
    return cases;
}
