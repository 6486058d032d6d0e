#include "hangtime.h"

// Inspector values. The checker changes them, so use their names, not their numbers.
float speed = 4.0f;      // walking, in metres a second
float jumpHeight = 2.0f; // in metres
float timeToApex = 0.4f; // seconds from take-off to the top

float verticalSpeed; // up is positive

void update(float dt)
{
    // TODO: work these two out from jumpHeight and timeToApex.
    float jumpSpeed = 5.0f;
    float gravity = -9.81f;

    if (isGrounded() && verticalSpeed < 0.0f) {
        verticalSpeed = -1.0f;
    }
    if (isGrounded() && buttonPressed(BUTTON_JUMP)) {
        verticalSpeed = jumpSpeed;
    }

    verticalSpeed += gravity * dt;
    float rise = verticalSpeed * dt; // TODO: use the frame's average speed.

    float x = inputAxis(AXIS_HORIZONTAL) * speed;
    controllerMove(vec3(x * dt, rise, 0.0f));
}
