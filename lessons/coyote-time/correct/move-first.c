// Moves first, and counts down on every frame.
#include "hangtime.h"

float speed = 5.0f;
float gravity = -20.0f;
float jumpSpeed = 8.0f;
float coyoteTime = 0.1f;

float verticalSpeed;
float coyoteLeft;

void update(float dt)
{
    verticalSpeed += gravity * dt;
    Vec3 velocity = vec3(inputAxis(AXIS_HORIZONTAL) * speed, verticalSpeed, 0);
    if (controllerMove(vec3Scale(velocity, dt)) & COLLISION_BELOW) {
        verticalSpeed = -1;
        coyoteLeft = coyoteTime;
    }
    coyoteLeft = fmaxf(coyoteLeft - dt, 0);
    if (coyoteLeft > 0 && buttonPressed(BUTTON_JUMP)) {
        verticalSpeed = jumpSpeed;
        coyoteLeft = 0;
    }
}
