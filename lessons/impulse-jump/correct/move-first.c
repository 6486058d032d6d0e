// Moves first, and prepares the speed for the next frame from the flags.
#include "hangtime.h"

float speed = 4.0f;
float gravity = -20.0f;
float jumpSpeed = 8.0f;

static double rise;

void update(float dt)
{
    int touched = controllerMove(vec3Scale(vec3(inputAxis(AXIS_HORIZONTAL) * speed, rise, 0), dt));
    if (touched & COLLISION_BELOW) {
        rise = buttonPressed(BUTTON_JUMP) ? jumpSpeed : -1;
        return;
    }
    if ((touched & COLLISION_ABOVE) != 0) rise = fmin(rise, 0);
    rise += gravity * dt;
}
