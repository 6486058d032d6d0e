#include "scenario/perform.h"

enum { PREFAB_COUNT = 3 };
static const double FARTHEST_CAST = 1e9; // scripts may pass INFINITY

static Fault read_input(const World *world, const Call *call, Outcome *outcome)
{
    if (call->whole != 0 && call->whole != 1) return FAULT_RANGE;
    if (call->op == OP_INPUT_AXIS) {
        outcome->whole = call->whole ? world_axis(world, KEY_BACK, KEY_FORWARD)
                                     : world_axis(world, KEY_LEFT, KEY_RIGHT);
        return FAULT_NONE;
    }
    unsigned keys = call->op == OP_BUTTON_PRESSED ? world->pressed
                    : call->op == OP_BUTTON_HELD  ? world->held
                                                  : world->released;
    outcome->whole = (keys & (call->whole ? KEY_ACTION : KEY_JUMP)) != 0;
    return FAULT_NONE;
}

static Fault use_heap(World *world, const Call *call, Outcome *outcome)
{
    if (call->op == OP_MALLOC) {
        outcome->whole = (int32_t)heap_allocate(world->arena, &world->heap, (uint32_t)call->whole);
        return FAULT_NONE;
    }
    Block *block = heap_find(&world->heap, (uint32_t)call->whole);
    if (!block) return FAULT_BAD_FREE;
    outcome->whole = (int32_t)block->size;
    heap_release(&world->heap, block);
    return FAULT_NONE;
}

static void use_body(World *world, const Call *call, Outcome *outcome)
{
    Body *body = &world->body;
    double mass = world->setup->shape.mass;
    Vec given = vec(call->floats[0], call->floats[1], 0);
    if (call->op == OP_BODY_SET_VELOCITY) body->velocity = given;
    if (call->op == OP_BODY_ADD_IMPULSE)
        body->velocity = vec_along(body->velocity, given, 1 / mass);
    if (call->op == OP_BODY_ADD_FORCE) body->force = vec_add(body->force, given);
    outcome->vector = call->op == OP_BODY_MASS       ? vec(mass, 0, 0)
                      : call->op == OP_BODY_POSITION ? world->position
                                                     : body->velocity;
}

static Fault use_one_thing(Things *things, const Call *call, Outcome *outcome)
{
    Thing *thing = things_find(things, call->whole);
    if (!thing) return call->op == OP_DESPAWN && !call->whole ? FAULT_NONE : FAULT_NO_SUCH_OBJECT;
    if (call->op == OP_OBJECT_SET_POSITION) thing->position = call_vector(call, 0);
    if (call->op == OP_OBJECT_SET_ACTIVE) thing->active = call->floats[0] != 0;
    outcome->vector = thing->position;
    if (call->op == OP_DESPAWN) things_remove(things, thing);
    return FAULT_NONE;
}

static Fault use_things(Things *things, const Call *call, Outcome *outcome)
{
    switch (call->op) {
    case OP_SPAWN:
        if (call->whole < 0 || call->whole >= PREFAB_COUNT) return FAULT_RANGE;
        outcome->whole = things_spawn(things, call->whole, call_vector(call, 0));
        return outcome->whole ? FAULT_NONE : FAULT_OBJECTS;
    case OP_OBJECT_COUNT: outcome->whole = things->count; return FAULT_NONE;
    case OP_OBJECT_AT:
        if (call->whole < 0 || call->whole >= things->count) return FAULT_RANGE;
        outcome->whole = things->items[call->whole].id;
        return FAULT_NONE;
    default: return use_one_thing(things, call, outcome);
    }
}

static Fault use_timeline(World *world, const Call *call, Outcome *outcome)
{
    const Track *track = &world->setup->track;
    if (CALL_SPECS[call->op].has_whole && (call->whole < 0 || call->whole >= track->count))
        return FAULT_RANGE;
    if (call->op == OP_TIMELINE_SET_TIME)
        timeline_set_time(&world->timeline, track, call->floats[0]);
    if (call->op == OP_TIMELINE_SET_PREVIOUS)
        timeline_set_previous(&world->timeline, call->floats[0]);
    outcome->whole = track->count;
    outcome->vector.x = world->timeline.time;
    return FAULT_NONE;
}

static Hit cast(const World *world, const Call *call)
{
    double radius = call->op == OP_SPHERE_CAST ? call->floats[7] : 0;
    return sweep_cast(&world->setup->level, call_vector(call, 0), radius, call_vector(call, 3),
                      fmin(call->floats[6], FARTHEST_CAST));
}

static bool has_finite_arguments(const Call *call)
{
    const CallSpec *spec = &CALL_SPECS[call->op];
    for (int i = 0; i < spec->float_count; i++) {
        bool endless_reach = spec->group == GROUP_CASTS && i == 6 && call->floats[i] > 0;
        if (!isfinite(call->floats[i]) && !endless_reach) return false;
    }
    return true;
}

Fault perform(World *world, const Call *call, Outcome *outcome)
{
    Group group = CALL_SPECS[call->op].group;
    if (!(world->groups & GROUP_BIT(group))) return FAULT_FORBIDDEN;
    // Drawing, like printing, never changes a verdict.
    if (group == GROUP_DEBUG) return FAULT_NONE;
    if (++world->calls > QUOTA_CALLS_PER_FRAME) return FAULT_CALLS;
    if (!has_finite_arguments(call)) return FAULT_NOT_FINITE;
    switch (group) {
    case GROUP_CORE:
        return (call->op == OP_INPUT_AXIS ? read_input(world, call, outcome)
                                          : use_heap(world, call, outcome));
    case GROUP_BUTTONS: return read_input(world, call, outcome);
    case GROUP_SPAWNING: return use_things(&world->things, call, outcome);
    case GROUP_TIMELINE: return use_timeline(world, call, outcome);
    case GROUP_CONTROLLER:
        outcome->whole = call->op == OP_CONTROLLER_MOVE ? world_move(world, call_vector(call, 0))
                                                        : world->move.flags & CONTROLLER_BELOW;
        break;
    case GROUP_POSITION: outcome->vector = world->position; break;
    case GROUP_PLACEMENT:
        world->position = call_vector(call, 0);
        world->placed = true;
        break;
    case GROUP_CASTS: outcome->hit = cast(world, call); break;
    case GROUP_BODY: use_body(world, call, outcome); break;
    default: world->lamp = call->whole != 0;
    }
    return FAULT_NONE;
}
