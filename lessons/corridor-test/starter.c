#include "hangtime.h"

const float pitch = 4.0f; // from one room's centre to the next
const float corridorLength = 1.0f;
const float corridorWidth = 0.5f;

bool inCorridor(Vec3 position)
{
    // TODO: this knows only the corridor at (2, 0). Make it work for all of them.
    return fabsf(position.x - pitch / 2.0f) <= corridorLength / 2.0f &&
           fabsf(position.z) <= corridorWidth / 2.0f;
}

void update(float dt)
{
    setLamp(inCorridor(getPosition()));
}
