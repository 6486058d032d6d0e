// Pairs jumps with destinations once, searching backwards, and jumps from update.
#include "hangtime.h"
#include <string.h>

int target[256];
int pending = -1;

void start(void)
{
    for (int i = 0; i < timelineMarkerCount(); i++) {
        Marker jump = timelineMarker(i);
        target[i] = -1;
        for (int j = timelineMarkerCount() - 1; j >= 0; j--) {
            Marker m = timelineMarker(j);
            if (m.kind == MARKER_DESTINATION && !strncmp(m.tag, jump.tag, sizeof m.tag))
                target[i] = j;
        }
    }
}

void onMarker(Marker marker)
{
    switch (marker.kind) {
    case MARKER_SIGNAL: timelinePlaySignal(marker.index); break;
    case MARKER_JUMP:
        if (marker.conditional && !buttonHeld(BUTTON_ACTION)) break;
        pending = target[marker.index];
        break;
    default: break;
    }
}

void update(float dt)
{
    if (pending >= 0) timelineSetTime(timelineMarker(pending).time);
    pending = -1;
}
