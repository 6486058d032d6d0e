// Simulated: one rule runs all the time. A jump only sets the speed.
#include "hangtime.h"

float runSpeed = 4;
float jumpSpeed = 9;
float gravity = -20;
float fallFactor = 1.5f; // multiplies gravity going down

static float verticalSpeed;

void update(float dt)
{
    if (isGrounded()) {
        if (verticalSpeed < 0) verticalSpeed = -1;
        if (buttonPressed(BUTTON_JUMP)) verticalSpeed = jumpSpeed;
    }

    float factor = verticalSpeed < 0 ? fallFactor : 1;
    verticalSpeed += gravity * factor * dt;
    float run = inputAxis(AXIS_HORIZONTAL) * runSpeed;
    controllerMove(vec3(run * dt, verticalSpeed * dt, 0));
}
