// "Pressed" lasts one frame.
#include "hangtime.h"

float liftSpeed = 2.0f;

void update(float dt)
{
    if (buttonPressed(BUTTON_JUMP)) controllerMove(vec3(0, liftSpeed * dt, 0));
}
