#include "hangtime.h"

float speed = 4.0f; // in metres a second

void update(float dt)
{
    float x = inputAxis(AXIS_HORIZONTAL); // -1 for left, 1 for right, 0 for neither
    float z = 0.0f;                       // TODO 1: read AXIS_VERTICAL in the same way.
    Vec3 direction = vec3(x, 0.0f, z);    // TODO 3: give it a length of 1.

    float distance = 1.0f * dt; // TODO 2: this is 1 metre a second. Use speed.
    controllerMove(vec3Scale(direction, distance));
}
