#include "author/audit.h"

#include "author/mutants.h"

#include <string.h>

typedef enum { FATE_SAME, FATE_REJECTED, FATE_SURVIVED } Fate;

static Answer grade(const Audit *audit, const char *source, uint32_t seed)
{
    Arena arena = {0};
    Answer answer =
        worker_ask(audit->worker, &arena,
                   &(Task){TASK_DIGEST, audit->lesson.id, seed, .body = source, strlen(source)});
    arena_free(&arena);
    return (Answer){.status = answer.status, .digest = answer.digest};
}

// A learner gets one seed, so passing with a changed trace on any of them is surviving.
static Fate try_mutant(const Audit *audit, const Mutant *mutant, const uint64_t *digests)
{
    Fate fate = FATE_SAME;
    for (uint32_t done = 0; done < audit->seeds; done++) {
        Answer answer = grade(audit, mutant->source, done + 1);
        if (answer.status == STATUS_COMPILE_ERROR) return FATE_SAME;
        if (answer.status == STATUS_CRASHED || answer.status == STATUS_LIMIT) return FATE_REJECTED;
        if (answer.digest == digests[done]) continue;
        if (answer.status != STATUS_FAILED) return FATE_SURVIVED;
        fate = FATE_REJECTED;
    }
    return fate;
}

void audit_mutants(Audit *audit)
{
    Arena *arena = audit->arena;
    Text solution;
    if (!audit->lesson.graded || lesson_read(arena, &audit->lesson, "solution.c", &solution))
        return;
    uint64_t *digests = arena_alloc(arena, audit->seeds * sizeof *digests);
    for (uint32_t done = 0; done < audit->seeds; done++)
        digests[done] = grade(audit, solution.data, done + 1).digest;

    Mutant *mutants;
    for (int i = 0, count = mutants_make(arena, solution.data, &mutants); i < count; i++) {
        const Mutant *mutant = &mutants[i];
        Fate fate = try_mutant(audit, mutant, digests);
        audit->mutant_count += fate != FATE_SAME;
        if (fate != FATE_SURVIVED) continue;
        bool dropped = strcmp(mutant->after, ";") == 0 || !mutant->after[0];
        *ARENA_PUSH(arena, audit->survivors, audit->survivor_count) =
            message(arena, audit->language, dropped ? "audit.dropped" : "audit.changed", "line",
                    arena_printf(arena, "%d", mutant->line), "before", mutant->before, "after",
                    mutant->after, NULL);
    }
}
