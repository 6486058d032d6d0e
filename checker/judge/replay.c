// The frame loop runs again, with the journal in the script's place.
#include "judge/recorder.h"
#include "judge/trial.h"
#include "scenario/loop.h"

enum { MAX_DRAWINGS = 50000 };

typedef struct {
    Trial *trial;
    Reader *reader;
    Recorder recorder;
    int claim_count;
    size_t bytes;
    Outcome outcome; // kept here, as clearing one for each call is slow
    World world;
} Replay;

static void read_printed(Replay *replay)
{
    Trial *trial = replay->trial;
    size_t size;
    const char *bytes =
        reader_bytes(replay->reader, trial->arena, QUOTA_OUTPUT_BYTES - trial->printed_size, &size);
    // The sandbox prints nothing empty, so this also bounds how many there can be.
    if (size == 0 && trial->printed_size < QUOTA_OUTPUT_BYTES)
        reader_fail(replay->reader, READER_MALFORMED);
    if (size == 0) return;
    trial->printed_size += size;
    int frame = replay->world.frame < 0 ? 0 : replay->world.frame;
    if (!trial->printed_count || trial->printed[trial->printed_count - 1].frame != frame)
        *ARENA_PUSH(trial->arena, trial->printed, trial->printed_count) =
            (Printed){frame, text_new(trial->arena)};
    text_add(&trial->printed[trial->printed_count - 1].bytes, bytes, size);
}

// The fault is ours to find; only its line is taken from the sandbox.
static void end_with(Replay *replay, Fault fault, const Call *call)
{
    Trial *trial = replay->trial;
    if (reader_word(replay->reader) == JOURNAL_FAULTED) trial_read_fault(trial, replay->reader);
    trial->fault = fault;
    trial->fault_detail = CALL_SPECS[call->op].name;
}

static void replay_call(Replay *replay, Op op)
{
    Trial *trial = replay->trial;
    const CallSpec *spec = &CALL_SPECS[op];
    Call call = {.op = op, .whole = spec->has_whole ? (int32_t)reader_word(replay->reader) : 0};
    for (int i = 0; i < spec->float_count; i++)
        call.floats[i] = reader_float(replay->reader);
    if (replay->reader->state != READER_OK) return;

    Fault fault = perform(&replay->world, &call, &replay->outcome);
    if (fault)
        end_with(replay, fault, &call);
    else if (spec->group != GROUP_DEBUG)
        recorder_add_call(&replay->recorder, &call, &replay->outcome);
    else if (trial->drawing_count < MAX_DRAWINGS)
        *ARENA_PUSH(trial->arena, trial->drawings, trial->drawing_count) =
            (Drawing){replay->recorder.run, replay->world.frame, call};
}

static void note_callback(Replay *replay, Callback callback, int index)
{
    if (callback == CALLBACK_MARKER)
        recorder_add_event(&replay->recorder, (Event){EVENT_MARKER, .id = index});
    if (callback != CALLBACK_CONTACT) return;
    const Touch *touch = &replay->world.body.touches[index];
    recorder_add_event(&replay->recorder, (Event){EVENT_CONTACT, touch->solid, touch->entered,
                                                  touch->point, .vector = touch->normal});
}

static bool run_callback(void *context, Callback callback, int index)
{
    Replay *replay = context;
    Trial *trial = replay->trial;
    Reader *reader = replay->reader;
    note_callback(replay, callback, index);
    while (!trial->fault) {
        uint32_t tag = reader_word(reader);
        if (reader->state != READER_OK) break;
        if (tag == JOURNAL_RETURNED) return true;
        if (tag < OP_COUNT)
            replay_call(replay, (Op)tag);
        else if (tag == JOURNAL_PRINTED)
            read_printed(replay);
        else if (tag == JOURNAL_CUT)
            trial->printed_cut = true;
        else if (tag == JOURNAL_FAULTED)
            trial_read_fault(trial, reader);
        else
            reader_fail(reader, READER_MALFORMED);
    }
    return false;
}

static void end_step(void *context)
{
    Replay *replay = context;
    const World *world = &replay->world;
    recorder_add_event(&replay->recorder, (Event){EVENT_STEP, .position = world->position,
                                                  .vector = world->body.velocity});
}

static bool end_frame(void *context)
{
    Replay *replay = context;
    float claims[3 * REQUEST_MAX_VARIABLES];
    for (int i = 0; i < replay->claim_count; i++)
        claims[i] = reader_float(replay->reader);
    if (replay->bytes > QUOTA_TRACE_BYTES) reader_fail(replay->reader, READER_TOO_LONG);
    if (replay->reader->state != READER_OK) return false;
    recorder_end_frame(&replay->recorder, claims, replay->claim_count);
    return true;
}

static bool replay_scenario(Replay *replay, const Scenario *scenario)
{
    Trial *trial = replay->trial;
    Arena records = {0};
    world_begin(&replay->world, &records, &scenario->setup, trial->request->groups);
    replay->recorder = (Recorder){trial->arena, &replay->world, &trial->runs[trial->run_count++],
                                  trial->first_kept, .bytes = &replay->bytes};
    recorder_begin(&replay->recorder, scenario);
    bool finished =
        loop_run(&replay->world, &(Player){replay, run_callback, end_frame, .end_step = end_step});
    recorder_end(&replay->recorder);
    trial->fault_frame = replay->world.frame;
    trial->end_time = replay->world.time;
    arena_free(&records);
    return finished;
}

void trial_replay(Trial *trial, Reader *reader, Scenario *const *scenarios)
{
    const Request *request = trial->request;
    Replay replay;
    replay.trial = trial;
    replay.reader = reader;
    replay.bytes = 0;
    replay.outcome = (Outcome){0};
    replay.claim_count = 0;
    for (int i = 0; i < request->variable_count; i++)
        if (request->variables[i].watched) replay.claim_count += request->variables[i].parts;

    trial->runs = arena_alloc(trial->arena, (size_t)request->setup_count * sizeof *trial->runs);
    for (int i = 0; i < request->setup_count; i++)
        if (!replay_scenario(&replay, scenarios[i])) return;
    uint32_t tag = reader_word(reader);
    if (tag == JOURNAL_FAULTED)
        trial_read_fault(trial, reader);
    else if (tag != JOURNAL_FINISHED)
        reader_fail(reader, READER_MALFORMED);
}
