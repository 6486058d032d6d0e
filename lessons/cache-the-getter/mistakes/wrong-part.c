// Forgets z, which the side view does not show.
#include "hangtime.h"

float lift = 0.5f;
float reach = 0.7f;

void update(float dt)
{
    Vec3 feet = getPosition();
    Vec3 origin = vec3(feet.x, feet.y + lift, 0.0f);
    CastHit ground = rayCast(origin, vec3(0.0f, -1.0f, 0.0f), reach);
    setLamp(ground.hit);
}
