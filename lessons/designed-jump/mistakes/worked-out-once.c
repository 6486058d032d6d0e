// Works the values out only in start.
#include "hangtime.h"

float speed = 4.0f;
float jumpHeight = 2.0f;
float timeToApex = 0.4f;

float verticalSpeed, jumpSpeed, gravity;

void start(void)
{
    jumpSpeed = 2.0f * jumpHeight / timeToApex;
    gravity = -2.0f * jumpHeight / (timeToApex * timeToApex);
}

void update(float dt)
{
    if (isGrounded() && verticalSpeed < 0.0f) {
        verticalSpeed = -1.0f;
    }
    if (isGrounded() && buttonPressed(BUTTON_JUMP)) {
        verticalSpeed = jumpSpeed;
    }

    float before = verticalSpeed;
    verticalSpeed += gravity * dt;
    float rise = (before + verticalSpeed) / 2.0f * dt;

    float x = inputAxis(AXIS_HORIZONTAL) * speed;
    controllerMove(vec3(x * dt, rise, 0.0f));
}
