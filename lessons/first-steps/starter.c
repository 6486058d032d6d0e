#include "hangtime.h"

float speed = 4.0f; // in metres a second

void update(float dt)
{
    // -1 for left, 1 for right, 0 for neither.
    float x = inputAxis(AXIS_HORIZONTAL);

    // TODO 1: read AXIS_VERTICAL in the same way.
    float z = 0.0f;

    // TODO 2: this is 1 metre a second. Use speed.
    float distance = 1.0f * dt;

    // TODO 3: give this a length of 1.
    Vec3 direction = vec3(x, 0.0f, z);

    controllerMove(vec3Scale(direction, distance));
}
