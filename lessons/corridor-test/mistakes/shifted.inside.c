// The same, added before the sign is dropped.
#include "hangtime.h"

bool inCorridor(Vec3 position)
{
    float x = fabsf(fmodf(position.x + 0.25f, 4.0f));
    float z = fabsf(fmodf(position.z + 0.25f, 4.0f));
    return (x >= 1.5f && x <= 2.5f && z <= 0.5f) || (z >= 1.5f && z <= 2.5f && x <= 0.5f);
}

void update(float dt)
{
    setLamp(inCorridor(getPosition()));
}
