#include "scenario/schedule.h"

#include <stddef.h>

void schedule_begin(Schedule *schedule, const Setup *setup)
{
    schedule->next_cue = 0;
    for (int i = 0; i < setup->rule_count; i++) {
        schedule->seen[i] = 0;
        const When *when = &setup->rules[i].when;
        schedule->due[i] = when->kind == WHEN_TIME ? when->delay : INFINITY;
    }
}

const Action *schedule_next(Schedule *schedule, const World *world)
{
    const Setup *setup = world->setup;
    double now = world->time + SCHEDULE_SLACK;
    if (schedule->next_cue < setup->cue_count) {
        const Cue *cue = &setup->cues[schedule->next_cue];
        if (cue->time <= now && cue->frame <= world->frame) {
            schedule->next_cue++;
            return &cue->action;
        }
    }
    for (int i = 0; i < setup->rule_count; i++) {
        if (schedule->due[i] > now) continue;
        schedule->due[i] = INFINITY;
        return &setup->rules[i].action;
    }
    return NULL;
}

static bool is_past(const When *plane, Vec point)
{
    return vec_dot(vec_sub(point, plane->a), plane->b) >= 0;
}

static bool is_inside(const When *zone, Vec point)
{
    return point.x >= zone->a.x && point.y >= zone->a.y && point.z >= zone->a.z &&
           point.x <= zone->b.x && point.y <= zone->b.y && point.z <= zone->b.z;
}

static bool has_happened(const When *when, const World *world, bool was_supported)
{
    switch (when->kind) {
    case WHEN_LANDING: return !was_supported && world->supported;
    case WHEN_TAKEOFF: return was_supported && !world->supported;
    case WHEN_CROSSING: return !is_past(when, world->frame_start) && is_past(when, world->position);
    case WHEN_ENTERING:
        return !is_inside(when, world->frame_start) && is_inside(when, world->position);
    default: return false;
    }
}

void schedule_observe(Schedule *schedule, const World *world, bool was_supported)
{
    for (int i = 0; i < world->setup->rule_count; i++) {
        const When *when = &world->setup->rules[i].when;
        if (!has_happened(when, world, was_supported)) continue;
        if ((++schedule->seen[i] == when->nth || when->nth == 0) && isinf(schedule->due[i]))
            schedule->due[i] = world->time + when->delay;
    }
}
