// Pushes by as much as it walks, averages the speed, and reads the jump after moving.
#include "hangtime.h"

float speed = 4.0f;
float gravity = -12.0f;
float jumpSpeed = 5.0f;

float verticalSpeed;

void update(float dt)
{
    double x = inputAxis(AXIS_HORIZONTAL) * speed * dt;
    double y = (verticalSpeed + gravity * dt / 2) * dt;
    verticalSpeed += gravity * dt;
    if (isGrounded() && y < 0) y = -fabs(x) - 0.01;
    controllerMove(vec3(x, y, 0));
    if (isGrounded()) verticalSpeed = buttonPressed(BUTTON_JUMP) ? jumpSpeed : -2;
}
