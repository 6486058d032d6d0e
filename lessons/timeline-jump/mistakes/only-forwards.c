// Searches only the markers after the jump.
#include "hangtime.h"
#include <string.h>

void jumpTo(const char *tag, int from)
{
    for (int i = from; i < timelineMarkerCount(); i++) {
        Marker other = timelineMarker(i);
        if (other.kind == MARKER_DESTINATION && strcmp(other.tag, tag) == 0) {
            timelineSetTime(other.time);
            return;
        }
    }
}

void onMarker(Marker marker)
{
    if (marker.kind == MARKER_SIGNAL) {
        timelinePlaySignal(marker.index);
    }
    if (marker.kind == MARKER_JUMP && (!marker.conditional || buttonHeld(BUTTON_ACTION))) {
        jumpTo(marker.tag, marker.index);
    }
}

void update(float dt)
{
}
