// The fall is not scaled by dt.
#include "hangtime.h"

float speed = 4.0f;
float gravity = -12.0f;
float maxFall = 10.0f;
float verticalSpeed;

void update(float dt)
{
    if (isGrounded() && verticalSpeed < 0) verticalSpeed = -1;
    verticalSpeed += gravity * dt;
    verticalSpeed = fmaxf(verticalSpeed, -maxFall);
    controllerMove(vec3(inputAxis(AXIS_HORIZONTAL) * speed * dt, verticalSpeed,
                        inputAxis(AXIS_VERTICAL) * speed * dt));
}
