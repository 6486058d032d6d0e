// The character controller: a capsule, placed by its feet, that slides along what it hits.
#pragma once

#include "engine/level.h"

#define CONTROLLER_RADIUS 0.5
#define CONTROLLER_HEIGHT 2.0
#define CONTROLLER_SKIN 0.01 // the gap that it keeps to every surface
#define CONTROLLER_STEP 0.3

enum { CONTROLLER_SIDES = 1, CONTROLLER_ABOVE = 2, CONTROLLER_BELOW = 4 };

typedef struct {
    Vec feet;
    int flags;                       // BELOW only if the move ended on ground
    Vec ground_point, ground_normal; // with BELOW
} Move;

// A move shorter than `minimum` does nothing and touches nothing.
Move controller_move(const Level *level, Vec feet, Vec motion, double minimum);

// Are feet at this place resting on ground, give or take the skin? It takes no move to tell.
bool controller_is_supported(const Level *level, Vec feet);
