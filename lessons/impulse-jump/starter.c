#include "hangtime.h"

// Inspector values. The checker changes them, so use their names, not their numbers.
float speed = 4.0f;     // walking, in metres a second
float gravity = -20.0f; // added to verticalSpeed each second
float jumpSpeed = 8.0f; // upwards, at take-off

float verticalSpeed; // up is positive

void update(float dt)
{
    if (isGrounded() && verticalSpeed < 0.0f) {
        verticalSpeed = -1.0f;
    }
    // TODO: jump.
    verticalSpeed += gravity * dt;

    float x = inputAxis(AXIS_HORIZONTAL) * speed;
    controllerMove(vec3(x * dt, verticalSpeed * dt, 0.0f));
    // TODO: stop rising if that move hit a ceiling.
}
