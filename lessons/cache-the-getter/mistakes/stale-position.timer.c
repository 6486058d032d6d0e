// Refreshes the copy ten times a second.
#include "hangtime.h"

float lift = 0.5f;
float reach = 0.7f;

Vec3 feet;
float wait;

void update(float dt)
{
    wait -= dt;
    if (wait <= 0.0f) {
        feet = getPosition();
        wait = 0.1f;
    }
    Vec3 origin = vec3(feet.x, feet.y + lift, feet.z);
    CastHit ground = rayCast(origin, vec3(0.0f, -1.0f, 0.0f), reach);
    setLamp(ground.hit);
}
