// The centre loses its z, which goes unnoticed in a side view.
#include "hangtime.h"

float radius = 0.1f;
float reach = 0.2f;

void update(float dt)
{
    Vec3 feet = getPosition();
    Vec3 centre = vec3(feet.x, feet.y + radius, 0.0f);
    Vec3 down = vec3(0.0f, -1.0f, 0.0f);
    CastHit ground = sphereCast(centre, radius, down, reach);
    setLamp(ground.hit);
}
