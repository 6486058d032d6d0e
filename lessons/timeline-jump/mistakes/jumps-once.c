// Uses each jump only once.
#include "hangtime.h"
#include <string.h>

void jumpTo(const char *tag)
{
    for (int i = 0; i < timelineMarkerCount(); i++) {
        Marker other = timelineMarker(i);
        if (other.kind == MARKER_DESTINATION && strcmp(other.tag, tag) == 0) {
            timelineSetTime(other.time);
            return;
        }
    }
}

bool used[256];

void onMarker(Marker marker)
{
    if (marker.kind == MARKER_SIGNAL) {
        timelinePlaySignal(marker.index);
    }
    bool allowed = !marker.conditional || buttonHeld(BUTTON_ACTION);
    if (marker.kind == MARKER_JUMP && allowed) {
        if (!used[marker.index]) jumpTo(marker.tag);
        used[marker.index] = true;
    }
}

void update(float dt)
{
}
