// Counts the time in the air, and keeps a flag for the jump.
#include "hangtime.h"

float speed = 5.0f;
float gravity = -20.0f;
float jumpSpeed = 8.0f;
float coyoteTime = 0.1f;

float verticalSpeed;
float airTime;
bool jumped;

void update(float dt)
{
    if (isGrounded()) {
        airTime = 0;
        jumped = false;
        verticalSpeed = -1;
    } else {
        verticalSpeed += gravity * dt;
    }
    if (buttonPressed(BUTTON_JUMP) && !jumped && airTime < coyoteTime) {
        verticalSpeed = jumpSpeed;
        jumped = true;
    }
    controllerMove(vec3Scale(vec3(inputAxis(AXIS_HORIZONTAL) * speed, verticalSpeed, 0), dt));
    airTime += dt;
}
