// The body moves in slices too short to cross anything, and after each is pushed out of whatever
// it overlaps, losing the part of its velocity that pointed inwards.
#include "engine/body.h"

enum { PUSH_PASSES = 4, MAX_SLICES = 256 };
static const double TOUCH = 1e-4; // a gap this small is a contact

typedef struct {
    double gap; // below 0 when they overlap
    Vec normal;
} Separation;

static double reach_along(const Solid *box, Vec axis)
{
    return box->half[0] * fabs(vec_dot(box->axes[0], axis)) +
           box->half[1] * fabs(vec_dot(box->axes[1], axis));
}

// Two boxes are as far apart as their shadows are on the best of their four axes.
static Separation separate_boxes(const Solid *solid, const Solid *box)
{
    Separation best = {.gap = -INFINITY};
    for (int i = 0; i < 4; i++) {
        Vec axis = (i < 2 ? solid : box)->axes[1 - i % 2];
        double offset = vec_dot(vec_sub(box->center, solid->center), axis);
        double gap = fabs(offset) - reach_along(solid, axis) - reach_along(box, axis);
        if (gap > best.gap) best = (Separation){gap, vec_scale(axis, offset < 0 ? -1 : 1)};
    }
    return best;
}

static Solid square_at(Vec center, double half)
{
    return (Solid){.center = center, .half = {half, half}, .axes = {{1, 0, 0}, {0, 1, 0}}};
}

static Separation separate(const Solid *solid, const BodyShape *shape, Vec center)
{
    double margin = shape->half + TOUCH;
    if (center.x + margin < solid->low.x || center.x - margin > solid->high.x ||
        center.y + margin < solid->low.y || center.y - margin > solid->high.y)
        return (Separation){.gap = INFINITY};
    Vec away = solid_gap(solid, vec(center.x, center.y, solid->center.z), 0).away;
    if (!shape->square && vec_length(away) > 0)
        return (Separation){vec_length(away) - shape->half, vec_unit(away)};
    Solid square = square_at(center, shape->half);
    return separate_boxes(solid, &square);
}

// The deepest overlap goes first, so that the floor lifts a square clear of a seam in it.
static void push_out(const Level *level, const BodyShape *shape, Body *body, Vec *center)
{
    for (int pass = 0; pass < PUSH_PASSES; pass++) {
        Separation deepest = {.gap = -1e-12};
        for (int i = 0; i < level->count; i++) {
            Separation separation = separate(&level->solids[i], shape, *center);
            if (separation.gap < deepest.gap) deepest = separation;
        }
        if (vec_length(deepest.normal) == 0) return;
        *center = vec_along(*center, deepest.normal, -deepest.gap);
        double into = vec_dot(body->velocity, deepest.normal);
        if (into < 0) body->velocity = vec_along(body->velocity, deepest.normal, -into);
    }
}

static void add_touch(Body *body, Touch touch)
{
    for (int i = 0; i < body->touch_count; i++)
        if (body->touches[i].solid == touch.solid &&
            vec_distance(body->touches[i].point, touch.point) < 4 * TOUCH)
            return;
    if (body->touch_count < BODY_MAX_TOUCHES) body->touches[body->touch_count++] = touch;
}

// Touching boxes meet at whichever corners of one lie on the other.
static void add_corners(Body *body, Touch touch, const Solid *box, const Solid *other)
{
    for (int i = 0; i < 4; i++) {
        Vec corner = vec_along(box->center, box->axes[0], i % 2 ? box->half[0] : -box->half[0]);
        corner = vec_along(corner, box->axes[1], i / 2 ? box->half[1] : -box->half[1]);
        Solid point = square_at(corner, 0);
        touch.point = vec(corner.x, corner.y, 0);
        if (separate_boxes(other, &point).gap <= 2 * TOUCH) add_touch(body, touch);
    }
}

static void find_touches(const Level *level, const BodyShape *shape, Body *body, Vec center)
{
    const Body before = *body;
    body->touch_count = 0;
    for (int i = 0; i < level->count; i++) {
        const Solid *solid = &level->solids[i];
        Separation separation = separate(solid, shape, center);
        if (separation.gap > TOUCH) continue;
        Touch touch = {i, vec_along(center, separation.normal, -shape->half), separation.normal,
                       true};
        for (int k = 0; k < before.touch_count; k++)
            touch.entered &= before.touches[k].solid != i;
        if (shape->square) {
            Solid square = square_at(center, shape->half);
            add_corners(body, touch, &square, solid);
            add_corners(body, touch, solid, &square);
        } else {
            add_touch(body, touch);
        }
    }
}

void body_step(const Level *level, const BodyShape *shape, Body *body, Vec *center, double step)
{
    body->velocity = vec_along(body->velocity, body->force, step / shape->mass);
    body->velocity.y += shape->gravity * step;
    body->force = vec(0, 0, 0);
    double speed = vec_length(body->velocity);
    if (speed > BODY_MAX_SPEED) {
        body->velocity = vec_scale(body->velocity, BODY_MAX_SPEED / speed);
        speed = BODY_MAX_SPEED;
    }
    int slices = (int)fmin(1 + speed * step / (shape->half / 2), MAX_SLICES);
    for (int i = 0; i < slices; i++) {
        *center = vec_along(*center, body->velocity, step / slices);
        push_out(level, shape, body, center);
    }
    find_touches(level, shape, body, *center);
}

bool body_is_grounded(const Body *body)
{
    for (int i = 0; i < body->touch_count; i++)
        if (body->touches[i].normal.y >= LEVEL_WALKABLE) return true;
    return false;
}
