// The distance between two convex shapes is a convex function of how far one has travelled.
// Newton's method therefore approaches the first touch from before it and can never step over a
// solid, however thin the solid or long the move.
#include "engine/sweep.h"

#include <stddef.h>

enum { MAX_ITERATIONS = 48 };
static const double TOUCH = 1e-9;    // a gap this small is a touch
static const double GRAZE = 1e-5;    // a path that cuts no deeper misses, as at a seam in a floor
static const double HEAD_ON = 0.01;  // an approach this steep is taken as a hit without asking
static const double PARALLEL = 1e-9; // and one this flat is rounding error

// Moves `hit` on until the capsule is `radius` from the solid. False if it never is.
static bool approach(const Solid *solid, Capsule capsule, Vec direction, double reach, Hit *hit)
{
    for (int i = 0; i < MAX_ITERATIONS; i++) {
        Vec base = vec_along(capsule.base, direction, hit->distance);
        Gap gap = solid_gap(solid, base, capsule.height);
        double distance = vec_length(gap.away);
        if (distance == 0) return i > 0;
        hit->point = gap.point;
        hit->normal = vec_scale(gap.away, 1 / distance);
        double closing = -vec_dot(hit->normal, direction);
        if (closing < PARALLEL) return false;
        if (distance - capsule.radius < TOUCH) break;
        hit->distance += (distance - capsule.radius) / closing;
        if (hit->distance > reach) return false;
    }
    return true;
}

static bool sweep_solid(const Solid *solid, Capsule capsule, Vec direction, double reach, Hit *hit)
{
    *hit = (Hit){.solid = solid};
    if (!approach(solid, capsule, direction, reach, hit)) return false;
    if (vec_dot(hit->normal, direction) < -HEAD_ON) return true;
    Hit deeper = *hit;
    capsule.radius -= GRAZE;
    return approach(solid, capsule, direction, INFINITY, &deeper);
}

static bool spans_meet(double from, double to, double margin, double low, double high)
{
    return (from > to ? from : to) + margin >= low && (from < to ? from : to) - margin <= high;
}

static bool within_reach(const Solid *solid, Capsule capsule, Vec end)
{
    Vec from = capsule.base;
    double margin = capsule.radius + GRAZE;
    return spans_meet(from.x, end.x, margin, solid->low.x, solid->high.x) &&
           spans_meet(from.y, end.y, margin, solid->low.y - capsule.height, solid->high.y) &&
           spans_meet(from.z, end.z, margin, solid->low.z, solid->high.z);
}

Hit sweep_capsule(const Level *level, Capsule capsule, Vec direction, double reach)
{
    Hit first = {0}, hit;
    Vec end = vec_along(capsule.base, direction, reach);
    for (int i = 0; i < level->count; i++) {
        const Solid *solid = &level->solids[i];
        if (within_reach(solid, capsule, end) &&
            sweep_solid(solid, capsule, direction, reach, &hit) &&
            (!first.solid || hit.distance < first.distance))
            first = hit;
    }
    return first;
}

// A ray is inside a box from its last entry between a pair of faces until its first exit.
static bool cast_ray(const Solid *solid, Vec origin, Vec direction, double reach, Hit *hit)
{
    double from[3], way[3], enter = -INFINITY, leave = INFINITY;
    solid_local(solid, vec_sub(origin, solid->center), from);
    solid_local(solid, direction, way);
    *hit = (Hit){.solid = solid};
    for (int i = 0; i < 3; i++) {
        if (way[i] == 0 && fabs(from[i]) > solid->half[i]) return false;
        if (way[i] == 0) continue;
        double side = way[i] > 0 ? -1 : 1;
        double near = (side * solid->half[i] - from[i]) / way[i];
        leave = fmin(leave, (-side * solid->half[i] - from[i]) / way[i]);
        if (near <= enter) continue;
        enter = near;
        hit->normal = vec_scale(solid->axes[i], side);
    }
    hit->distance = fmax(enter, 0);
    hit->point = vec_along(origin, direction, hit->distance);
    return enter <= leave && enter >= -GRAZE && enter <= reach;
}

static bool cast_sphere(const Solid *solid, Capsule sphere, Vec direction, double reach, Hit *hit)
{
    return vec_length(solid_gap(solid, sphere.base, 0).away) >= sphere.radius - GRAZE &&
           sweep_solid(solid, sphere, direction, reach, hit);
}

Hit sweep_cast(const Level *level, Vec origin, double radius, Vec direction, double reach)
{
    Hit first = {0}, hit;
    direction = vec_unit(direction);
    if (vec_length(direction) == 0 || reach < 0) return first;
    // Scripts compute in float, so a surface at exactly their reach may be a little beyond it.
    reach += GRAZE;
    Capsule sphere = {origin, 0, radius > 2 * GRAZE ? radius : 0};
    Vec end = vec_along(origin, direction, reach);
    for (int i = 0; i < level->count; i++) {
        const Solid *solid = &level->solids[i];
        if (!within_reach(solid, sphere, end)) continue;
        bool found = sphere.radius > 0 ? cast_sphere(solid, sphere, direction, reach, &hit)
                                       : cast_ray(solid, origin, direction, reach, &hit);
        if (found && (!first.solid || hit.distance < first.distance)) first = hit;
    }
    return first;
}
