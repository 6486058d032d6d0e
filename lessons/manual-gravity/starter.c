#include "hangtime.h"

// Inspector values. The checker changes them, so use their names, not their numbers.
float speed = 4.0f;     // walking, in metres a second
float gravity = -12.0f; // added to verticalSpeed each second
float maxFall = 10.0f;  // the fastest fall allowed

float verticalSpeed; // up is positive

void update(float dt)
{
    // TODO: reset verticalSpeed on the ground, add gravity, and limit the fall.

    float x = inputAxis(AXIS_HORIZONTAL) * speed;
    float z = inputAxis(AXIS_VERTICAL) * speed;
    Vec3 velocity = vec3(x, 0.0f, z); // TODO: move by verticalSpeed too.
    controllerMove(vec3Scale(velocity, dt));
}
