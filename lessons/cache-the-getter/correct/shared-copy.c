// A file-scope copy, refreshed each frame, with the parts that never change made in start.
#include "hangtime.h"

float lift = 0.5f;
float reach = 0.7f;

static Vec3 feet, offset, down;

void start(void)
{
    feet = getPosition();
    offset = vec3(0, lift, 0);
    down = vec3(0, -5, 0);
}

static bool isNearGround(void)
{
    return rayCast(vec3Add(feet, offset), down, reach).hit;
}

void update(float dt)
{
    feet = getPosition();
    setLamp(isNearGround());
    debugSphere(feet, 0.1f);
}
