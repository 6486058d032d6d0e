// A Play request, and the frame loop under its events.
#include "fuzz.h"

#include "scenario/loop.h"
#include "worker/play_request.h"

static bool run_nothing(void *context, Callback callback, int index)
{
    (void)context, (void)callback, (void)index;
    return true;
}

static bool end_frame(void *context)
{
    (void)context;
    return true;
}

static void check_write(void *context, int variable, Vec value)
{
    const PlayRequest *request = context;
    fuzz_require(variable >= 0 && variable < 2 + request->extra_count &&
                 variable < REQUEST_MAX_VARIABLES && isfinite(value.x + value.y + value.z));
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const Lesson lesson = {
        .graded = size % 2,
        .variables = {{"gravity", 1, .inspector = true}, {"offset", 3, .inspector = true}},
        .variable_count = 2};
    Arena arena = {0};
    PlayRequest request;
    if (!play_request_read(&arena, &lesson, (const char *)bytes, size, &request)) {
        const Setup setup = {.guide = {true, 4, -12, 5},
                             .dts = {(float)(1 / request.fps)},
                             .dt_count = 1,
                             .seconds = 0.5,
                             .max_frames = request.from + request.count,
                             .values = request.values,
                             .value_count = request.value_count,
                             .cues = request.cues,
                             .cue_count = request.cue_count};
        static World world;
        world_begin(&world, &arena, &setup, GROUP_BIT(GROUP_FIXED));
        loop_run(&world, &(Player){&request, run_nothing, end_frame, .write = check_write});
    }
    arena_free(&arena);
    return 0;
}
