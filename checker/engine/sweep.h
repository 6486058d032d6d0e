// What a moving shape touches first.
#pragma once

#include "engine/level.h"

typedef struct {
    const Solid *solid; // NULL when nothing was touched, and then the rest is zero
    double distance;
    Vec point, normal;
} Hit;

// An upright capsule: every point within `radius` of the segment that rises `height` from `base`.
typedef struct {
    Vec base;
    double height, radius;
} Capsule;

// `direction` has length 1. A solid that the capsule already overlaps stops it from going deeper.
Hit sweep_capsule(const Level *level, Capsule capsule, Vec direction, double reach);

// A sphere cast, or with radius 0 a ray cast. `direction` has any length, but zero finds nothing.
// Solids that the shape starts inside are ignored.
Hit sweep_cast(const Level *level, Vec origin, double radius, Vec direction, double reach);
