// hangtime verify: does each lesson pass its right answers and name its wrong ones?
#include "base/io.h"
#include "cli/invocation.h"
#include "worker/worker.h"

#include <string.h>

enum { DEFAULT_SEEDS = 5 };

typedef struct {
    Arena *arena;
    Worker *worker;
    Lesson lesson;
    uint32_t seeds;
    Text problems;
    int answers;
} Verification;

static const char *first_message(const cJSON *report)
{
    const cJSON *item;
    cJSON_ArrayForEach (item, json_get(report, "checks"))
        if (json_get(item, "message")) return json_string(item, "message", "");
    item = cJSON_GetArrayItem(json_get(report, "diagnostics"), 0);
    bool ours = strcmp(json_string(report, "status", ""), "checker-fault") == 0;
    return json_string(item, ours ? "hint" : "message", "");
}

// `diagnosis` is NULL where any will do.
static void verify_answer(Verification *verification, const char *file, Status wanted,
                          const char *diagnosis)
{
    Text source;
    const char *problem = lesson_read(verification->arena, &verification->lesson, file, &source);
    verification->answers++;
    for (uint32_t seed = 1; !problem && seed <= verification->seeds; seed++) {
        Arena arena = {0};
        Task task = {TASK_CHECK,
                     verification->lesson.id,
                     seed,
                     seed % 2 ? LANGUAGE_EN : LANGUAGE_JA,
                     .body = source.data,
                     source.size};
        Answer answer = worker_ask(verification->worker, &arena, &task);
        const cJSON *report = json_parse(&arena, answer.json, answer.size, NULL);
        const char *given = json_string(json_get(report, "diagnosis"), "id", "no diagnosis");
        if (answer.status != wanted || (diagnosis && strcmp(given, diagnosis) != 0))
            problem = arena_printf(verification->arena, "%s, seed %u: %s (%s). %s", file, seed,
                                   status_name(answer.status), given, first_message(report));
        arena_free(&arena);
    }
    if (problem) text_printf(&verification->problems, "    %s\n", problem);
}

static void verify_folder(Verification *verification, const char *folder, Status wanted)
{
    Arena *arena = verification->arena;
    char **names;
    int count =
        io_list(arena, arena_printf(arena, "%s/%s", verification->lesson.folder, folder), &names);
    for (int i = 0; i < count; i++) {
        if (!text_ends_with(names[i], ".c")) continue;
        const char *diagnosis = arena_copy(arena, names[i], strcspn(names[i], "."));
        verify_answer(verification, arena_printf(arena, "%s/%s", folder, names[i]), wanted,
                      wanted == STATUS_FAILED ? diagnosis : NULL);
    }
}

static bool verify_lesson(const Invocation *invocation, Worker *worker, const char *id,
                          uint32_t seeds)
{
    Arena arena = {0};
    Verification verification = {&arena, worker, .seeds = seeds, text_new(&arena), 0};
    const char *problem = lesson_load(&arena, invocation->lessons, id, &verification.lesson);
    if (problem) {
        text_printf(&verification.problems, "    %s\n", problem);
    } else if (verification.lesson.graded) {
        verify_answer(&verification, "starter.c", STATUS_FAILED, NULL);
        verify_answer(&verification, "solution.c", STATUS_PASSED, NULL);
        verify_folder(&verification, "correct", STATUS_PASSED);
        verify_folder(&verification, "mistakes", STATUS_FAILED);
    }
    bool good = verification.problems.size == 0;
    Text out = text_new(&arena);
    text_printf(&out, "%s %s (%d)\n%s", good ? "✓" : "✗", id, verification.answers,
                verification.problems.data);
    invocation_print(&out);
    arena_free(&arena);
    return good;
}

int command_verify(const Invocation *invocation)
{
    uint32_t seeds = DEFAULT_SEEDS;
    const char *text = invocation_option(invocation, "seeds", NULL);
    if (text && (!seed_parse(text, &seeds) || seeds == 0))
        invocation_refuse(
            message(invocation->arena, invocation->language, "usage.seed", "value", text, NULL));
    Course course = invocation_course(invocation);
    Worker worker = {.lessons = invocation->lessons};
    bool all = invocation->operand_count == 0, good = !all || course.problem_count == 0;
    for (int i = 0; i < (all ? course.count : invocation->operand_count); i++)
        good &= verify_lesson(invocation, &worker,
                              all ? course.entries[i].lesson.id
                                  : invocation_lesson(invocation, invocation->operands[i]),
                              seeds);
    worker_stop(&worker);
    return good ? EXIT_PASSED : EXIT_NOT_PASSED;
}
