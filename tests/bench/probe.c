// The benchmark's instruments, which must add less to a measurement than Node would.
//
//     probe time COMMAND...        runs it, then prints its milliseconds on a last line
//     probe pack LESSONS ID        writes the lesson's scenarios, for the baselines to run
//     probe floor LESSONS ID       prints the milliseconds to fork, confine and compile, 50 times
#include "base/io.h"
#include "judge/checks.h"
#include "sandbox/confine.h"
#include "sandbox/program.h"
#include "worker/attempt.h"

#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { FLOOR_ROUNDS = 50 };

static double now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int finish(pid_t child, double started)
{
    int status = 1;
    waitpid(child, &status, 0);
    printf("%f\n", now_ms() - started);
    return status != 0;
}

static int time_command(char **command)
{
    pid_t child;
    double started = now_ms();
    return posix_spawnp(&child, command[0], NULL, NULL, command, environ) || finish(child, started);
}

static const Request *make_request(Arena *arena, const char *lessons, const char *id)
{
    Lesson lesson;
    const Image *checks = NULL;
    Text solution;
    Judging context = {arena, &lesson, .seed = DEFAULT_SEED};
    if (lesson_load(arena, lessons, id, &lesson) || checks_compile(arena, &lesson, &checks) ||
        checks_build_scenarios(checks, &context) ||
        lesson_read(arena, &lesson, "solution.c", &solution))
        exit(1);
    return attempt_request(&(Attempt){.judging = &context,
                                      .scenarios = context.scenarios,
                                      .scenario_count = context.scenario_count,
                                      .source = solution.data});
}

static const Request *request;

static const Request *give_request(void)
{
    return request;
}

static int time_floor(Arena *arena)
{
    int failed = !confine_prepare();
    for (int i = 0; i < FLOOR_ROUNDS && !failed; i++) {
        double started = now_ms();
        pid_t child = fork();
        if (child == 0) _exit(!confine_self() || !program_compile(arena, give_request).image->ok);
        failed = finish(child, started);
    }
    return failed;
}

int main(int count, char **arguments)
{
    if (count > 2 && strcmp(arguments[1], "time") == 0) return time_command(arguments + 2);
    if (count != 4) return 2;
    static Arena arena;
    request = make_request(&arena, arguments[2], arguments[3]);
    if (strcmp(arguments[1], "floor") == 0) return time_floor(&arena);
    Text packed = text_new(&arena);
    request_pack(request, &packed);
    return fwrite(packed.data, 1, packed.size, stdout) != packed.size;
}
