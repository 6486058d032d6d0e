#include "hangtime.h"

// Inspector values. The checker changes them, so use their names, not their numbers.
float lift = 0.5f;  // how far above the feet the ray starts
float reach = 0.7f; // how long the ray is

void update(float dt)
{
    // TODO: this works, but it asks the engine the same question three times.
    Vec3 origin = vec3(getPosition().x, getPosition().y + lift, getPosition().z);
    CastHit ground = rayCast(origin, vec3(0.0f, -1.0f, 0.0f), reach);
    setLamp(ground.hit);
}
