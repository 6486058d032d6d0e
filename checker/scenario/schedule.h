// Which of a scenario's actions are due, as its clock runs and its rules are triggered.
#pragma once

#include "scenario/world.h"

// Sums of float frame lengths fall a little short of round times.
#define SCHEDULE_SLACK 1e-5

typedef struct {
    int next_cue;
    int seen[SCENARIO_MAX_RULES];   // how often each rule's trigger has happened
    double due[SCENARIO_MAX_RULES]; // INFINITY while it is not waiting out its delay
} Schedule;

void schedule_begin(Schedule *schedule, const Setup *setup);

// Between frames: the next action for the frame about to start, or NULL when there are no more.
const Action *schedule_next(Schedule *schedule, const World *world);

// After a frame: starts the delay of each rule that the frame triggered.
void schedule_observe(Schedule *schedule, const World *world, bool was_supported);
