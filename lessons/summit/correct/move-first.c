// Moves first, and then prepares the speed for the next frame.
#include "hangtime.h"

float speed = 6.0f;
float gravity = -20.0f;
float fallMultiplier = 2.5f;
float maxFall = 18.0f;
float jumpSpeed = 10.0f;
float coyoteTime = 0.1f;
float bufferTime = 0.15f;

float verticalSpeed;
float coyoteLeft;
float bufferLeft;

void update(float dt)
{
    int hit = controllerMove(vec3(inputAxis(AXIS_HORIZONTAL) * speed * dt, verticalSpeed * dt, 0));
    if ((hit & COLLISION_ABOVE) && verticalSpeed > 0) verticalSpeed = 0;
    verticalSpeed += gravity * dt;
    if (verticalSpeed < 0 || !buttonHeld(BUTTON_JUMP)) verticalSpeed += gravity * (fallMultiplier - 1) * dt;
    verticalSpeed = fmaxf(verticalSpeed, -maxFall);
    if (hit & COLLISION_BELOW) {
        verticalSpeed = -1;
        coyoteLeft = coyoteTime;
    }
    if (buttonPressed(BUTTON_JUMP)) bufferLeft = bufferTime;
    coyoteLeft -= dt;
    bufferLeft -= dt;
    if (coyoteLeft > 0 && bufferLeft > 0) {
        verticalSpeed = jumpSpeed;
        coyoteLeft = bufferLeft = 0;
    }
}
