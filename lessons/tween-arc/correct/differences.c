// Moves by the difference between this frame and the last, and keeps no start.
#include "hangtime.h"

Vec3 offset = {3.0f, 0.5f, 0.0f};
float height = 1.0f;
float duration = 0.8f;

float u = 1;

Vec3 arc(float at)
{
    return vec3(offset.x * at, 4 * height * at * (1 - at) + offset.y * at, offset.z * at);
}

void update(float dt)
{
    if (u == 1 && buttonPressed(BUTTON_JUMP)) u = 0;
    float next = fminf(u + dt / duration, 1);
    setPosition(vec3Add(getPosition(), vec3Sub(arc(next), arc(u))));
    u = next;
}
