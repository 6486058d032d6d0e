// Whole-number settings, a static double, and only the move clamped.
#include "hangtime.h"

int speed = 4, gravity = -12, maxFall = 10;
static double verticalSpeed = -1;

void update(float dt)
{
    if (isGrounded() && verticalSpeed < 0) verticalSpeed = -1;
    verticalSpeed += gravity * dt;
    Vec3 velocity = vec3(inputAxis(AXIS_HORIZONTAL) * speed, fmax(verticalSpeed, -maxFall), inputAxis(AXIS_VERTICAL) * speed);
    controllerMove(vec3Scale(velocity, dt));
}
