#include "judge/recorder.h"

#include <string.h>

static void *take(Recorder *recorder, size_t size)
{
    *recorder->bytes += size;
    return arena_take(recorder->arena, size);
}

// A change of frame rate in Play can make a run longer than was expected.
static Frame *frame_slot(Recorder *recorder, int slot)
{
    if (slot == recorder->frame_capacity) {
        recorder->frame_capacity *= 2;
        Frame *frames = take(recorder, (size_t)recorder->frame_capacity * sizeof *frames);
        recorder->frames = memcpy(frames, recorder->frames, (size_t)slot * sizeof *frames);
        recorder->run->frames = recorder->frames + 1;
    }
    return &recorder->frames[slot];
}

void recorder_begin(Recorder *recorder, const Scenario *scenario)
{
    const Setup *setup = &scenario->setup;
    double cycle = 0;
    for (int i = 0; i < setup->dt_count; i++)
        cycle += setup->dts[i];
    double likely = fmin(setup->seconds / cycle * setup->dt_count, setup->max_frames);
    recorder->frame_capacity = (int)fmax(likely - recorder->first_kept, 0) + SCENARIO_MAX_DTS;
    recorder->frames = take(recorder, (size_t)recorder->frame_capacity * sizeof(Frame));
    *recorder->run = (Run){scenario->name, scenario->fps, 0, recorder->frames + 1, scenario};
}

static bool is_keeping(const Recorder *recorder)
{
    return recorder->world->frame >= recorder->first_kept || recorder->first_kept == 0;
}

// Where the frame's next event goes. Events are made in place, since copying one costs as much.
static Event *event_slot(Recorder *recorder)
{
    int count = recorder->pending.event_count;
    if (count == recorder->event_capacity) {
        recorder->event_capacity = 2 * count + 64;
        Event *events = take(recorder, (size_t)recorder->event_capacity * sizeof *events);
        if (count) memcpy(events, recorder->events, (size_t)count * sizeof *events);
        recorder->events = events;
    }
    return &recorder->events[count];
}

void recorder_add_event(Recorder *recorder, Event event)
{
    *event_slot(recorder) = event;
    recorder->pending.event_count++;
    recorder->pending.steps += event.kind == EVENT_STEP;
}

static Event cast_event(const Call *call, const Hit *hit)
{
    return (Event){EVENT_CAST,
                   .hit = hit->solid != NULL,
                   .position = call_vector(call, 0),
                   .vector = vec_unit(call_vector(call, 3)),
                   .amount = hit->distance,
                   .radius = call->op == OP_SPHERE_CAST ? call->floats[7] : 0,
                   .reach = call->floats[6]};
}

// False for a call that is not an event.
static bool make_event(const World *world, const Call *call, const Outcome *outcome, Event *event)
{
    static const EventKind KINDS[OP_COUNT] = {
        [OP_BODY_SET_VELOCITY] = EVENT_VELOCITY,
        [OP_BODY_ADD_IMPULSE] = EVENT_IMPULSE,
        [OP_BODY_ADD_FORCE] = EVENT_FORCE,
        [OP_DESPAWN] = EVENT_DESPAWN,
        [OP_OBJECT_SET_POSITION] = EVENT_OBJECT_MOVE,
        [OP_TIMELINE_SET_TIME] = EVENT_SET_TIME,
        [OP_TIMELINE_SET_PREVIOUS] = EVENT_SET_PREVIOUS,
    };
    Vec given = call_vector(call, 0);
    switch (call->op) {
    case OP_CONTROLLER_MOVE:
        *event = (Event){EVENT_MOVE, outcome->whole, .position = world->position, .vector = given};
        return true;
    case OP_SET_POSITION: *event = (Event){EVENT_PLACE, .position = given}; return true;
    case OP_RAY_CAST:
    case OP_SPHERE_CAST: *event = cast_event(call, &outcome->hit); return true;
    case OP_BODY_SET_VELOCITY:
    case OP_BODY_ADD_IMPULSE:
    case OP_BODY_ADD_FORCE:
        *event = (Event){KINDS[call->op], .position = world->position, .vector = given};
        return true;
    case OP_SPAWN: *event = (Event){EVENT_SPAWN, outcome->whole, .position = given}; return true;
    case OP_DESPAWN:
    case OP_OBJECT_SET_POSITION:
        *event = (Event){KINDS[call->op], call->whole, .position = outcome->vector};
        return call->whole != 0;
    case OP_OBJECT_SET_ACTIVE:
        *event = (Event){given.x != 0 ? EVENT_OBJECT_SHOW : EVENT_OBJECT_HIDE, call->whole,
                         .position = outcome->vector};
        return true;
    case OP_TIMELINE_SET_TIME:
    case OP_TIMELINE_SET_PREVIOUS:
        *event = (Event){KINDS[call->op], .amount = given.x};
        return true;
    case OP_TIMELINE_PLAY_SIGNAL: *event = (Event){EVENT_SIGNAL, .id = call->whole}; return true;
    case OP_MALLOC: *event = (Event){EVENT_ALLOCATE, .amount = (uint32_t)call->whole}; return true;
    case OP_FREE: *event = (Event){EVENT_FREE, .amount = outcome->whole}; return true;
    default: return false;
    }
}

void recorder_add_call(Recorder *recorder, const Call *call, const Outcome *outcome)
{
    Frame *pending = &recorder->pending;
    pending->getter_calls += CALL_SPECS[call->op].costly;
    Event *event = event_slot(recorder);
    if (!make_event(recorder->world, call, outcome, event)) return;
    pending->event_count++;
    pending->allocations += event->kind == EVENT_ALLOCATE;
    pending->spawns += event->kind == EVENT_SPAWN;
    recorder->objects_changed |= CALL_SPECS[call->op].group == GROUP_SPAWNING;
    if (event->kind != EVENT_MOVE) return;
    pending->moves++;
    pending->flags |= event->id;
    pending->asked = vec_add(pending->asked, event->vector);
}

// Frames share one list until it changes.
static void snapshot_objects(Recorder *recorder)
{
    const Things *things = &recorder->world->things;
    Object *objects = take(recorder, (size_t)things->count * sizeof *objects + 1);
    for (int i = 0; i < things->count; i++) {
        const Thing *thing = &things->items[i];
        objects[i] = (Object){thing->id, (ObjectKind)thing->prefab, thing->active, thing->position};
    }
    recorder->pending.objects = objects;
    recorder->pending.object_count = things->count;
    recorder->objects_changed = false;
}

static void describe_world(Frame *frame, const World *world)
{
    double per_second = world->dt > 0 ? 1.0 / world->dt : 0;
    bool has_body = world->setup->actor == ACTOR_BODY, guided = world->setup->guide.on;
    bool has_controller = guided || world->groups & GROUP_BIT(GROUP_CONTROLLER);
    frame->index = world->frame;
    frame->time = world->time;
    frame->dt = world->dt;
    frame->held = world->held;
    frame->pressed = world->pressed;
    frame->released = world->released;
    frame->deeds = world->deeds;
    frame->position = world->position;
    frame->velocity = has_body
                          ? world->body.velocity
                          : vec_scale(vec_sub(world->position, world->frame_start), per_second);
    frame->asked = vec_scale(frame->asked, per_second);
    frame->ground_normal = world->move.ground_normal;
    if (guided) frame->flags |= world->move.flags;
    frame->supported = world->supported;
    frame->grounded = has_controller && !world->placed ? (world->move.flags & CONTROLLER_BELOW) != 0
                                                       : world->supported;
    frame->lamp = world->lamp;
    frame->timeline = world->timeline.time;
    frame->live_bytes = (int)world->heap.live_bytes;
}

static const float *keep_claims(Recorder *recorder, const float *claims, int count)
{
    *recorder->bytes += (size_t)count * sizeof *claims;
    return count ? arena_copy(recorder->arena, claims, (size_t)count * sizeof *claims) : NULL;
}

void recorder_end_frame(Recorder *recorder, const float *claims, int claim_count)
{
    Frame *pending = &recorder->pending;
    if (is_keeping(recorder)) {
        if (recorder->objects_changed) snapshot_objects(recorder);
        pending->run = recorder->run;
        pending->claims = keep_claims(recorder, claims, claim_count);
        pending->events = recorder->events;
        describe_world(pending, recorder->world);
        recorder->run->count = recorder->world->frame + 1 - recorder->first_kept;
        *frame_slot(recorder, recorder->run->count) = *pending;
        // The next frame's events follow in the same block.
        if (pending->event_count) recorder->events += pending->event_count;
        recorder->event_capacity -= pending->event_count;
    }
    // Everything else is set afresh when a frame ends.
    pending->asked = vec(0, 0, 0);
    pending->moves = pending->flags = pending->steps = pending->event_count = 0;
    pending->allocations = pending->getter_calls = pending->spawns = 0;
}

// So that a search may start from the frame after the last, and find nothing.
void recorder_end(Recorder *recorder)
{
    *frame_slot(recorder, recorder->run->count + 1) = (Frame){.run = recorder->run};
}
