// Adds half of the gravity before the move and half after, and jumps last.
#include "hangtime.h"

float speed = 4.0f;
float jumpHeight = 2.0f;
float timeToApex = 0.4f;

static double up;

static double gravity(void)
{
    return -2 * jumpHeight / pow(timeToApex, 2);
}

void update(float dt)
{
    up += gravity() * dt / 2;
    CollisionFlags flags =
        controllerMove(vec3Scale(vec3(inputAxis(AXIS_HORIZONTAL) * speed, up, 0), dt));
    up += gravity() * dt / 2;
    if (flags & COLLISION_BELOW) up = buttonPressed(BUTTON_JUMP) ? -gravity() * timeToApex : -1;
}
