// Two moves, slowed by a rounded factor when both keys are held.
#include "hangtime.h"

float speed = 4.0f;

void update(float dt)
{
    int x = inputAxis(AXIS_HORIZONTAL), z = inputAxis(AXIS_VERTICAL);
    float step = speed * dt;
    if (x != 0 && z != 0) step *= 0.7f;
    controllerMove(vec3(x * step, 0, 0));
    controllerMove(vec3(0, 0, z * step));
}
