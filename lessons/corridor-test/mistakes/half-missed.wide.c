// The plain remainder against the whole width.
#include "hangtime.h"

bool inCorridor(Vec3 position)
{
    float x = fmodf(fabsf(position.x), 4.0f);
    float z = fmodf(fabsf(position.z), 4.0f);
    return (x >= 1.5f && x <= 2.5f && z <= 0.5f) || (z >= 1.5f && z <= 2.5f && x <= 0.5f);
}

void update(float dt)
{
    setLamp(inCorridor(getPosition()));
}
