// Lists the four corridors of the first room.
#include "hangtime.h"

const float pitch = 4.0f; // from one room's centre to the next
const float corridorLength = 1.0f;
const float corridorWidth = 0.5f;

float fold(float coordinate)
{
    return fabsf(coordinate) <= 2.5f ? fabsf(coordinate) : 1.0f;
}

bool isInside(float along, float across)
{
    return along >= (pitch - corridorLength) / 2.0f && across <= corridorWidth / 2.0f;
}

bool inCorridor(Vec3 position)
{
    float x = fold(position.x);
    float z = fold(position.z);
    return isInside(x, z) || isInside(z, x);
}

void update(float dt)
{
    setLamp(inCorridor(getPosition()));
}
