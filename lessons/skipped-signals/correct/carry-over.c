// Carries over the overshoot, leaving the previous time at the destination.
#include "hangtime.h"
#include <string.h>

void jumpTo(const char *tag, float late)
{
    for (int i = 0; i < timelineMarkerCount(); i++) {
        Marker other = timelineMarker(i);
        if (other.kind == MARKER_DESTINATION && strcmp(other.tag, tag) == 0) {
            timelineSetTime(other.time + late);
            timelineSetPreviousTime(other.time);
            return;
        }
    }
}

void onMarker(Marker marker)
{
    if (marker.kind == MARKER_SIGNAL) {
        timelinePlaySignal(marker.index);
    }
    bool allowed = !marker.conditional || buttonHeld(BUTTON_ACTION);
    if (marker.kind == MARKER_JUMP && allowed) {
        jumpTo(marker.tag, timelineTime() - marker.time);
    }
}

void update(float dt)
{
}
