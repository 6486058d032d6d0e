#include "engine/timeline.h"

#include <math.h>

Timeline timeline_new(void)
{
    return (Timeline){.previous = -1};
}

static int count_up_to(const Track *track, float time)
{
    int count = 0;
    while (count < track->count && track->marks[count].time <= time)
        count++;
    return count;
}

void timeline_advance(Timeline *timeline, const Track *track, float dt)
{
    timeline_set_time(timeline, track, timeline->time + dt);
    timeline->next = count_up_to(track, timeline->previous);
    timeline->end = count_up_to(track, timeline->time);
    timeline->previous = timeline->time;
}

int timeline_next(Timeline *timeline)
{
    return timeline->next < timeline->end ? timeline->next++ : -1;
}

void timeline_set_time(Timeline *timeline, const Track *track, float time)
{
    timeline->time = fminf(fmaxf(time, 0), track->length);
}

void timeline_set_previous(Timeline *timeline, float time)
{
    timeline->previous = time;
    timeline->end = timeline->next;
}
