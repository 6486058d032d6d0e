// It rules out signals and the jump itself, but not another jump with the tag.
#include "hangtime.h"
#include <string.h>

void jumpTo(Marker jump)
{
    for (int i = 0; i < timelineMarkerCount(); i++) {
        Marker other = timelineMarker(i);
        if (other.kind != MARKER_SIGNAL && i != jump.index && strcmp(other.tag, jump.tag) == 0) {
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
    bool allowed = !marker.conditional || buttonHeld(BUTTON_ACTION);
    if (marker.kind == MARKER_JUMP && allowed) {
        jumpTo(marker);
    }
}

void update(float dt)
{
}
