// The position is read once.
#include "hangtime.h"

float radius = 0.1f;
float reach = 0.2f;

Vec3 feet;

void start(void)
{
    feet = getPosition();
}

void update(float dt)
{
    Vec3 centre = feet;
    centre.y += radius;
    Vec3 down = vec3(0.0f, -1.0f, 0.0f);
    CastHit ground = sphereCast(centre, radius, down, reach);
    setLamp(ground.hit);
}
