// Never clears its flag.
#include "hangtime.h"

float speed = 5.0f;
float gravity = -20.0f;
float jumpSpeed = 8.0f;
float coyoteTime = 0.1f;

float verticalSpeed;
float coyoteLeft;
bool jumped;

void update(float dt)
{
    if (isGrounded()) {
        coyoteLeft = coyoteTime;
    } else {
        coyoteLeft -= dt;
    }

    if (isGrounded() && verticalSpeed < 0.0f) {
        verticalSpeed = -1.0f;
    }
    if ((isGrounded() || (coyoteLeft > 0.0f && !jumped)) && buttonPressed(BUTTON_JUMP)) {
        verticalSpeed = jumpSpeed;
        jumped = true;
    }
    verticalSpeed += gravity * dt;

    float x = inputAxis(AXIS_HORIZONTAL) * speed;
    controllerMove(vec3(x * dt, verticalSpeed * dt, 0.0f));
}
