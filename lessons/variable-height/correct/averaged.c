// Moves by the average of the old and new speeds, in double.
#include "hangtime.h"

float speed = 4.0f;
float gravity = -12.0f;
float jumpSpeed = 8.0f;
float fallMultiplier = 3.5f;

static double vy;

void update(float dt)
{
    if (isGrounded()) vy = buttonPressed(BUTTON_JUMP) ? jumpSpeed : -1;
    double before = vy;
    vy += gravity * (vy > 0 && buttonHeld(BUTTON_JUMP) ? 1 : fallMultiplier) * dt;
    controllerMove(vec3Scale(vec3(inputAxis(AXIS_HORIZONTAL) * speed, (before + vy) / 2, 0), dt));
}
