#include "hangtime.h"

// Inspector values. The checker changes them, so use their names, not their numbers.
float gravity = -9.81f; // the change in verticalSpeed each second
float speed = 4.0f;     // steering, in metres a second

float verticalSpeed; // up is positive; it starts at 0

void update(float dt)
{
    // TODO: let gravity change the speed instead.
    verticalSpeed = -2.0f;

    float x = inputAxis(AXIS_HORIZONTAL) * speed;
    Vec3 velocity = vec3(x, verticalSpeed, 0.0f);
    controllerMove(vec3Scale(velocity, dt));
}
