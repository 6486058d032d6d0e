// Keeps the average as the speed, which halves gravity.
#include "hangtime.h"

float speed = 4.0f;
float jumpHeight = 2.0f;
float timeToApex = 0.4f;

float verticalSpeed;

void update(float dt)
{
    float jumpSpeed = 2.0f * jumpHeight / timeToApex;
    float gravity = -2.0f * jumpHeight / (timeToApex * timeToApex);

    if (isGrounded() && verticalSpeed < 0.0f) {
        verticalSpeed = -1.0f;
    }
    if (isGrounded() && buttonPressed(BUTTON_JUMP)) {
        verticalSpeed = jumpSpeed;
    }

    float before = verticalSpeed;
    verticalSpeed += gravity * dt;
    verticalSpeed = (before + verticalSpeed) / 2.0f;
    float rise = verticalSpeed * dt;

    float x = inputAxis(AXIS_HORIZONTAL) * speed;
    controllerMove(vec3(x * dt, rise, 0.0f));
}
