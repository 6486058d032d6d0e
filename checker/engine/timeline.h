// A playhead that fires the markers it passes. Times are floats, as scripts see them, so a time
// that a script reads and writes back is the same time.
#pragma once

#include <stdbool.h>

enum { TIMELINE_TAG_SIZE = 16 };

typedef struct {
    int kind; // as hangtime.h's MarkerKind
    float time;
    bool conditional;
    char tag[TIMELINE_TAG_SIZE];
} Mark;

typedef struct {
    Mark *marks; // in order of time
    int count;
    float length;
} Track;

typedef struct {
    float time, previous;
    int next, end; // the marks that this frame has yet to fire
} Timeline;

// Ready to fire a mark at time 0.
Timeline timeline_new(void);
// Moves the playhead on by one frame. Then call timeline_next until it gives -1.
void timeline_advance(Timeline *timeline, const Track *track, float dt);
int timeline_next(Timeline *timeline);

void timeline_set_time(Timeline *timeline, const Track *track, float time);
void timeline_set_previous(Timeline *timeline, float time);
