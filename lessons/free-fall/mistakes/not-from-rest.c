// Starts at the parachute's speed.
#include "hangtime.h"

float gravity = -9.81f;
float speed = 4.0f;

float verticalSpeed = -2.0f;

void update(float dt)
{
    verticalSpeed += gravity * dt;

    float x = inputAxis(AXIS_HORIZONTAL) * speed;
    Vec3 velocity = vec3(x, verticalSpeed, 0.0f);
    controllerMove(vec3Scale(velocity, dt));
}
