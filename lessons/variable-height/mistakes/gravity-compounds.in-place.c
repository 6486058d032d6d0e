// Multiplies gravity itself, so that it grows on every frame.
#include "hangtime.h"

float speed = 4.0f;
float gravity = -12.0f;
float jumpSpeed = 8.0f;
float fallMultiplier = 3.5f;

float verticalSpeed;

void update(float dt)
{
    if (isGrounded() && verticalSpeed < 0.0f) {
        verticalSpeed = -1.0f;
    }
    if (isGrounded() && buttonPressed(BUTTON_JUMP)) {
        verticalSpeed = jumpSpeed;
    }

    if (verticalSpeed < 0.0f || !buttonHeld(BUTTON_JUMP)) {
        gravity *= fallMultiplier;
    }
    verticalSpeed += gravity * dt;

    float x = inputAxis(AXIS_HORIZONTAL) * speed;
    controllerMove(vec3(x * dt, verticalSpeed * dt, 0.0f));
}
