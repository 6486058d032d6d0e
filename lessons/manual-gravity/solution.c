#include "hangtime.h"

float speed = 4.0f;
float gravity = -12.0f;
float maxFall = 10.0f;

float verticalSpeed;

void update(float dt)
{
    if (isGrounded() && verticalSpeed < 0.0f) {
        verticalSpeed = -1.0f;
    }
    verticalSpeed += gravity * dt;
    if (verticalSpeed < -maxFall) {
        verticalSpeed = -maxFall;
    }

    float x = inputAxis(AXIS_HORIZONTAL) * speed;
    float z = inputAxis(AXIS_VERTICAL) * speed;
    Vec3 velocity = vec3(x, verticalSpeed, z);
    controllerMove(vec3Scale(velocity, dt));
}
