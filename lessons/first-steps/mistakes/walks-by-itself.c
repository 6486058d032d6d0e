// The name of the axis, without the call that reads it.
#include "hangtime.h"

float speed = 4.0f;

void update(float dt)
{
    float x = inputAxis(AXIS_HORIZONTAL);
    float z = AXIS_VERTICAL;
    Vec3 direction = vec3Normalize(vec3(x, 0.0f, z));

    float distance = speed * dt;
    controllerMove(vec3Scale(direction, distance));
}
