// A static double, set in start and cleared on the ground.
#include "hangtime.h"

float gravity = -9.81f;
float speed = 4.0f;

static double verticalSpeed;

void start(void)
{
    verticalSpeed = 0;
}

void update(float dt)
{
    if (isGrounded())
        verticalSpeed = 0;
    else
        verticalSpeed -= fabs(gravity) * dt;

    float x = inputAxis(AXIS_HORIZONTAL) * speed;
    Vec3 velocity = vec3(x, verticalSpeed, 0.0f);
    controllerMove(vec3Scale(velocity, dt));
}
