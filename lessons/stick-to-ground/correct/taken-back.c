// A strong reset, which is taken back on walking off an edge.
#include "hangtime.h"

float speed = 4.0f;
float gravity = -12.0f;
float jumpSpeed = 5.0f;

float verticalSpeed;

void update(float dt)
{
    bool wasGrounded = isGrounded();
    if (wasGrounded)
        verticalSpeed = buttonPressed(BUTTON_JUMP) ? jumpSpeed : -9;
    else
        verticalSpeed += gravity * dt;
    controllerMove(vec3Scale(vec3(inputAxis(AXIS_HORIZONTAL) * speed, verticalSpeed, 0), dt));
    if (wasGrounded && !isGrounded() && verticalSpeed < 0) verticalSpeed = 0;
}
