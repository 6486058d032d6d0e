// No reset while the diver walks back.
#include "hangtime.h"

float speed = 4.0f;
float gravity = -12.0f;
float maxFall = 10.0f;
float verticalSpeed;

void update(float dt)
{
    if (isGrounded() && verticalSpeed < 0 && inputAxis(AXIS_VERTICAL) >= 0) verticalSpeed = -1;
    verticalSpeed += gravity * dt;
    verticalSpeed = fmaxf(verticalSpeed, -maxFall);
    Vec3 velocity = vec3(inputAxis(AXIS_HORIZONTAL) * speed, verticalSpeed, inputAxis(AXIS_VERTICAL) * speed);
    controllerMove(vec3Scale(velocity, dt));
}
