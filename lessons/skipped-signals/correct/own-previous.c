// Leaves onMarker out, and fires the markers itself from a previous time of its own.
#include "hangtime.h"
#include <string.h>

float previous = -1;

bool jump(Marker from)
{
    if (from.conditional && !buttonHeld(BUTTON_ACTION)) return false;
    for (int i = 0; i < timelineMarkerCount(); i++) {
        Marker to = timelineMarker(i);
        if (to.kind != MARKER_DESTINATION || strcmp(to.tag, from.tag)) continue;
        timelineSetTime(to.time);
        return true;
    }
    return false;
}

void update(float dt)
{
    float now = timelineTime();
    for (int i = 0; i < timelineMarkerCount(); i++) {
        Marker m = timelineMarker(i);
        if (m.time <= previous || m.time > now) continue;
        if (m.kind == MARKER_SIGNAL) timelinePlaySignal(i);
        if (m.kind == MARKER_JUMP && jump(m)) break;
    }
    previous = timelineTime();
}
