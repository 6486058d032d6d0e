// Ignores markers once a jump is due, and makes the jump in update.
#include "hangtime.h"
#include <string.h>

float target = -1.0f;

void jumpTo(const char *tag)
{
    for (int i = 0; i < timelineMarkerCount(); i++) {
        Marker other = timelineMarker(i);
        if (other.kind == MARKER_DESTINATION && strcmp(other.tag, tag) == 0) {
            target = other.time;
            return;
        }
    }
}

void onMarker(Marker marker)
{
    if (target >= 0.0f) return;
    if (marker.kind == MARKER_SIGNAL) {
        timelinePlaySignal(marker.index);
    }
    bool allowed = !marker.conditional || buttonHeld(BUTTON_ACTION);
    if (marker.kind == MARKER_JUMP && allowed) {
        jumpTo(marker.tag);
    }
}

void update(float dt)
{
    if (target < 0.0f) return;
    timelineSetTime(target);
    timelineSetPreviousTime(timelineTime());
    target = -1.0f;
}
