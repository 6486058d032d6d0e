// Keeps each part in a variable, but still reads once for each.
#include "hangtime.h"

float lift = 0.5f;
float reach = 0.7f;

void update(float dt)
{
    float x = getPosition().x;
    float y = getPosition().y;
    float z = getPosition().z;
    Vec3 origin = vec3(x, y + lift, z);
    CastHit ground = rayCast(origin, vec3(0.0f, -1.0f, 0.0f), reach);
    setLamp(ground.hit);
}
