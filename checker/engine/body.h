// A 2D rigid body in the x-y plane: a circle or a square that never rotates. Nothing has friction
// or bounces.
#pragma once

#include "engine/level.h"

#define BODY_MAX_SPEED 200.0 // m/s; a faster body could pass through a solid

enum { BODY_MAX_TOUCHES = 16 };

typedef struct {
    bool square;
    double half; // the radius, or half of a side
    double mass, gravity;
} BodyShape;

typedef struct {
    int solid;
    Vec point, normal;
    bool entered;
} Touch;

typedef struct {
    Vec velocity, force;
    Touch touches[BODY_MAX_TOUCHES];
    int touch_count;
} Body;

// One step of semi-implicit Euler. It spends the force, and lists every touching point.
void body_step(const Level *level, const BodyShape *shape, Body *body, Vec *center, double step);

// Does any touch hold the body up?
bool body_is_grounded(const Body *body);
