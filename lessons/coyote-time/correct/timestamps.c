// Keeps a clock, and the time at which it last stood.
#include "hangtime.h"

float speed = 5.0f;
float gravity = -20.0f;
float jumpSpeed = 8.0f;
float coyoteTime = 0.1f;

static double now, stoodAt = -100, vy;

void update(float dt)
{
    now += dt;
    if (isGrounded()) {
        stoodAt = now;
        vy = -1;
    }
    if (buttonPressed(BUTTON_JUMP) && now - stoodAt <= coyoteTime) {
        vy = jumpSpeed;
        stoodAt = -100;
    }
    double dy = vy * dt + 0.5 * gravity * dt * dt;
    vy += gravity * dt;
    controllerMove(vec3(inputAxis(AXIS_HORIZONTAL) * speed * dt, dy, 0));
}
