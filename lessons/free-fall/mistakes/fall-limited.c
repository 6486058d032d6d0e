// A limit that nobody asked for.
#include "hangtime.h"

float gravity = -9.81f;
float speed = 4.0f;

float verticalSpeed;

void update(float dt)
{
    verticalSpeed = fmaxf(verticalSpeed + gravity * dt, -20);

    float x = inputAxis(AXIS_HORIZONTAL) * speed;
    Vec3 velocity = vec3(x, verticalSpeed, 0.0f);
    controllerMove(vec3Scale(velocity, dt));
}
