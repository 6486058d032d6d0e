// Keeps a clock and a deadline, and averages the speeds.
#include "hangtime.h"

float speed = 5.0f;
float gravity = -20.0f;
float jumpSpeed = 8.0f;
float bufferTime = 0.15f;

static double now, deadline = -1, vy;

void update(float dt)
{
    now += dt;
    if (buttonPressed(BUTTON_JUMP)) deadline = now + bufferTime;
    if (isGrounded()) {
        vy = -1;
        if (now <= deadline) {
            vy = jumpSpeed;
            deadline = -1;
        }
    }
    double dy = vy * dt + 0.5 * gravity * dt * dt;
    vy += gravity * dt;
    if (controllerMove(vec3(inputAxis(AXIS_HORIZONTAL) * speed * dt, dy, 0)) & COLLISION_ABOVE) vy = 0;
}
