// Moves first, and keeps a flag that the release or the top clears.
#include "hangtime.h"

float speed = 4.0f;
float gravity = -12.0f;
float jumpSpeed = 8.0f;
float fallMultiplier = 3.5f;

float verticalSpeed;

bool boosting;

void update(float dt)
{
    controllerMove(vec3(inputAxis(AXIS_HORIZONTAL) * speed * dt, verticalSpeed * dt, 0));
    verticalSpeed += (boosting ? gravity : gravity * fallMultiplier) * dt;
    if (buttonReleased(BUTTON_JUMP) || verticalSpeed <= 0) boosting = false;
    if (isGrounded()) {
        boosting = buttonPressed(BUTTON_JUMP);
        verticalSpeed = boosting ? jumpSpeed : -1;
    }
}
