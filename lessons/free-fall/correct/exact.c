// The schoolbook formula for one frame, in a move of its own.
#include "hangtime.h"

float gravity = -9.81f;
float speed = 4.0f;

float verticalSpeed;

void update(float dt)
{
    controllerMove(vec3(inputAxis(AXIS_HORIZONTAL) * speed * dt, 0, 0));
    controllerMove(vec3(0, verticalSpeed * dt + 0.5 * gravity * dt * dt, 0));
    verticalSpeed += gravity * dt;
}
