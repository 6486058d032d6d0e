// A second move looks for the ground, and is undone if there is none.
#include "hangtime.h"

float speed = 4.0f;
float gravity = -12.0f;
float jumpSpeed = 5.0f;

float verticalSpeed;

void update(float dt)
{
    bool stick = isGrounded();
    if (stick) verticalSpeed = 0;
    if (stick && buttonPressed(BUTTON_JUMP)) {
        verticalSpeed = jumpSpeed;
        stick = false;
    }
    verticalSpeed += gravity * dt;
    controllerMove(vec3(inputAxis(AXIS_HORIZONTAL) * speed * dt, verticalSpeed * dt, 0));
    if (stick && !(controllerMove(vec3(0, -0.3f, 0)) & COLLISION_BELOW)) controllerMove(vec3(0, 0.3f, 0));
}
