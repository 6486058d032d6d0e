// No variable at all: one read, with an offset added to it.
#include "hangtime.h"

float lift = 0.5f;
float reach = 0.7f;

void update(float dt)
{
    CastHit ground =
        rayCast(vec3Add(getPosition(), vec3(0, lift, 0)), vec3(0.0f, -1.0f, 0.0f), reach);
    setLamp(ground.hit);
}
