// Writing down one run's frames as the replay produces them.
#pragma once

#include "judge/judging.h"
#include "scenario/perform.h"

typedef struct {
    Arena *arena;
    const World *world;
    Run *run;
    int first_kept;
    size_t *bytes; // what all the runs of the trial have taken so far

    Frame *frames; // the first is for the start
    int frame_capacity;
    Frame pending;
    Event *events; // of the pending frame
    int event_capacity;
    bool objects_changed;
} Recorder;

// The members up to `bytes` must be set, and the world must have begun.
void recorder_begin(Recorder *recorder, const Scenario *scenario);

void recorder_add_event(Recorder *recorder, Event event);
// Counts a call that was carried out, and makes it an event if it is one.
void recorder_add_call(Recorder *recorder, const Call *call, const Outcome *outcome);
void recorder_end_frame(Recorder *recorder, const float *claims, int claim_count);
void recorder_end(Recorder *recorder);
