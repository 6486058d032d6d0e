// Works the values out while standing, and steps by the formula for distance.
#include "hangtime.h"

float speed = 4.0f;
float jumpHeight = 2.0f;
float timeToApex = 0.4f;

float verticalSpeed, gravity;

void start(void)
{
    gravity = -2 * jumpHeight / timeToApex / timeToApex;
}

void update(float dt)
{
    if (isGrounded()) {
        start();
        verticalSpeed = buttonPressed(BUTTON_JUMP) ? sqrtf(-2 * gravity * jumpHeight) : -1;
    }
    float rise = verticalSpeed * dt + 0.5f * gravity * dt * dt;
    controllerMove(vec3(inputAxis(AXIS_HORIZONTAL) * speed * dt, rise, 0));
    verticalSpeed += gravity * dt;
}
