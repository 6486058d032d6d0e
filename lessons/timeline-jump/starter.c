#include "hangtime.h"
#include <string.h>

void onMarker(Marker marker)
{
    if (marker.kind == MARKER_SIGNAL) {
        timelinePlaySignal(marker.index);
    }
    // TODO: at a MARKER_JUMP, move the playhead to the destination with the same tag.
}

// The engine moves the playhead, so there is nothing to do here.
void update(float dt)
{
}
