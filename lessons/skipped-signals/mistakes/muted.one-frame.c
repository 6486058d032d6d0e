// Ignores markers on just the frame after a jump.
#include "hangtime.h"
#include <string.h>

int mute;

void jumpTo(const char *tag)
{
    for (int i = 0; i < timelineMarkerCount(); i++) {
        Marker other = timelineMarker(i);
        if (other.kind == MARKER_DESTINATION && strcmp(other.tag, tag) == 0) {
            timelineSetTime(other.time);
            mute = 2;
            return;
        }
    }
}

void onMarker(Marker marker)
{
    if (mute > 0) return;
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
    if (mute > 0) mute--;
}
