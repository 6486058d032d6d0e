// It moves on every frame, sometimes by nothing.
#include "hangtime.h"

float liftSpeed = 2.0f;

void update(float dt)
{
    controllerMove(vec3(0, buttonHeld(BUTTON_JUMP) * liftSpeed * dt, 0));
}
