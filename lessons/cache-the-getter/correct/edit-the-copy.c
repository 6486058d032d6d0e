// Raises the copy in place, and switches the lamp with if and else.
#include "hangtime.h"

float lift = 0.5f;
float reach = 0.7f;

void update(float dt)
{
    Vec3 origin = getPosition();
    origin.y += lift;
    CastHit ground = rayCast(origin, vec3(0.0f, -1.0f, 0.0f), reach);
    if (ground.hit)
        setLamp(true);
    else
        setLamp(false);
}
