// Repairs the plain remainder by testing both ends of its range.
#include "hangtime.h"

void update(float dt)
{
    float x = fabsf(fmodf(getPosition().x, 4));
    float z = fabsf(fmodf(getPosition().z, 4));
    if (x > 1.5f && x < 2.5f && (z < 0.25f || z > 3.75f))
        setLamp(true);
    else if (z > 1.5f && z < 2.5f && (x < 0.25f || x > 3.75f))
        setLamp(true);
    else
        setLamp(false);
}
