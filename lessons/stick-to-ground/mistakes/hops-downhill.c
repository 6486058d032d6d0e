// Only the reset to -1.
#include "hangtime.h"

float speed = 4.0f;
float gravity = -12.0f;
float jumpSpeed = 5.0f;

float verticalSpeed;

void update(float dt)
{
    if (isGrounded() && verticalSpeed < 0.0f) {
        verticalSpeed = -1.0f;
    }
    if (isGrounded() && buttonPressed(BUTTON_JUMP)) {
        verticalSpeed = jumpSpeed;
    }
    verticalSpeed += gravity * dt;

    Vec3 velocity = vec3(inputAxis(AXIS_HORIZONTAL) * speed, verticalSpeed, 0.0f);
    controllerMove(vec3Scale(velocity, dt));
}
