// Applies gravity only in the air.
#include "hangtime.h"

float speed = 4.0f;
float gravity = -12.0f;
float jumpSpeed = 8.0f;
float fallMultiplier = 3.5f;

float verticalSpeed;

void update(float dt)
{
    if (isGrounded()) {
        verticalSpeed = buttonPressed(BUTTON_JUMP) ? jumpSpeed : -1.0f;
    } else if (verticalSpeed >= 0.0f && buttonHeld(BUTTON_JUMP)) {
        verticalSpeed += gravity * dt;
    } else {
        verticalSpeed += gravity * fallMultiplier * dt;
    }
    controllerMove(vec3(inputAxis(AXIS_HORIZONTAL) * speed * dt, verticalSpeed * dt, 0.0f));
}
