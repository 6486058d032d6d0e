// Carrying out a script's call on the world.
#pragma once

#include "engine/sweep.h"
#include "scenario/call.h"
#include "scenario/world.h"

// Each call fills the one member that suits it.
typedef struct {
    int32_t whole;
    Vec vector; // a number is in x
    Hit hit;
} Outcome;

// The arguments may be anything. A call that faults changes nothing.
Fault perform(World *world, const Call *call, Outcome *outcome);

// Three of a call's floats, starting at `first`. A cast's are its origin, its direction, its reach
// and, for a sphere, its radius.
static inline Vec call_vector(const Call *call, int first)
{
    return vec(call->floats[first], call->floats[first + 1], call->floats[first + 2]);
}
