// hangtime check: grades one file.
#include "base/io.h"
#include "base/quota.h"
#include "base/utf8.h"
#include "cli/invocation.h"
#include "report/report.h"
#include "worker/worker.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

enum { FORMAT_TEXT, FORMAT_JSON, FORMAT_TAP, FORMAT_JUNIT, FORMAT_GRADESCOPE };
static const char *const FORMATS[] = {"text", "json", "tap", "junit", "gradescope", NULL};

static Text read_submission(Arena *arena, const char *path)
{
    Text source = text_new(arena);
    bool done = strcmp(path, "-") == 0 ? io_read_to_end(STDIN_FILENO, QUOTA_SOURCE_BYTES, &source)
                                       : io_read_file(path, QUOTA_SOURCE_BYTES, &source);
    if (!done) invocation_refuse(arena_printf(arena, "%s: %s", path, strerror(errno)));
    return source;
}

int command_check(const Invocation *invocation)
{
    Arena *arena = invocation->arena;
    int format = invocation_format(invocation, FORMATS);
    const char *path = invocation->operands[1];
    Task task = {TASK_CHECK, invocation_lesson(invocation, invocation->operands[0]),
                 invocation_seed(invocation), .language = invocation->language};
    Text source = read_submission(arena, path);
    task.body = source.data;
    task.size = source.size;

    Worker worker = {.lessons = invocation->lessons};
    Answer answer = worker_ask(&worker, arena, &task);
    worker_stop(&worker);
    Report report = {json_parse(arena, answer.json, answer.size, NULL), invocation->language,
                     strcmp(path, "-") == 0 ? "script.c" : utf8_clean(arena, path, strlen(path)),
                     format == FORMAT_TEXT && invocation_colour()};
    if (answer.kind != ANSWER_DONE) invocation_refuse(json_string(report.json, "message", ""));

    Text out = text_new(arena);
    switch (format) {
    case FORMAT_JSON: text_printf(&out, "%s\n", answer.json); break;
    case FORMAT_TAP: report_write_tap(&report, &out); break;
    case FORMAT_JUNIT: report_write_junit(&report, &out); break;
    case FORMAT_GRADESCOPE: report_write_gradescope(&report, &out); break;
    default: report_write_text(&report, &out); break;
    }
    invocation_print(&out);
    return answer.status == STATUS_PASSED          ? EXIT_PASSED
           : answer.status == STATUS_CHECKER_FAULT ? EXIT_OUR_FAULT
                                                   : EXIT_NOT_PASSED;
}
