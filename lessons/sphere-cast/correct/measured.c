// Looks all the way down, and compares the distance.
#include "hangtime.h"

float radius = 0.1f;
float reach = 0.2f;

void update(float dt)
{
    Vec3 feet = getPosition();
    CastHit below = sphereCast(vec3(feet.x, feet.y + radius, feet.z), radius, vec3(0, -9, 0), INFINITY);
    if (below.hit && below.distance < reach)
        setLamp(true);
    else
        setLamp(false);
}
