// Points and directions, in metres; y is up. Lessons see this through check.h, so it is released:
// it never gains, loses or changes a name.
#pragma once

#include <math.h>

typedef struct {
    double x, y, z;
} Vec;

static inline Vec vec(double x, double y, double z)
{
    return (Vec){x, y, z};
}

static inline Vec vec_add(Vec a, Vec b)
{
    return (Vec){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline Vec vec_sub(Vec a, Vec b)
{
    return (Vec){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline Vec vec_scale(Vec v, double s)
{
    return (Vec){v.x * s, v.y * s, v.z * s};
}

// The point reached from `from` by going `distance` times `direction`.
static inline Vec vec_along(Vec from, Vec direction, double distance)
{
    return vec_add(from, vec_scale(direction, distance));
}

static inline double vec_dot(Vec a, Vec b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vec vec_cross(Vec a, Vec b)
{
    return (Vec){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline double vec_length(Vec v)
{
    return sqrt(vec_dot(v, v));
}

static inline double vec_distance(Vec a, Vec b)
{
    return vec_length(vec_sub(a, b));
}

// A zero vector stays zero.
static inline Vec vec_unit(Vec v)
{
    double length = vec_length(v);
    return length > 0 ? vec_scale(v, 1 / length) : v;
}

// Without its vertical part.
static inline Vec vec_flat(Vec v)
{
    return (Vec){v.x, 0, v.z};
}
