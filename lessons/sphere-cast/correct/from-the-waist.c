// Starts a metre up, and travels that much further.
#include "hangtime.h"

float radius = 0.1f;
float reach = 0.2f;

static bool onGround(void)
{
    Vec3 waist = vec3Add(getPosition(), vec3(0, 1, 0));
    return sphereCast(waist, radius, vec3(0, -1, 0), 1 - radius + reach).hit;
}

void update(float dt)
{
    setLamp(onGround());
}
