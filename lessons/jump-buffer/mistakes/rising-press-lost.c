// Remembers presses only while falling.
#include "hangtime.h"

float speed = 5.0f;
float gravity = -20.0f;
float jumpSpeed = 8.0f;
float bufferTime = 0.15f;

float verticalSpeed;
float bufferLeft;

void update(float dt)
{
    if (buttonPressed(BUTTON_JUMP) && verticalSpeed <= 0.0f) {
        bufferLeft = bufferTime;
    } else {
        bufferLeft -= dt;
    }

    if (isGrounded() && verticalSpeed < 0.0f) {
        verticalSpeed = -1.0f;
    }
    if (isGrounded() && bufferLeft > 0.0f) {
        verticalSpeed = jumpSpeed;
        bufferLeft = 0.0f;
    }
    verticalSpeed += gravity * dt;

    float x = inputAxis(AXIS_HORIZONTAL) * speed;
    CollisionFlags hit = controllerMove(vec3(x * dt, verticalSpeed * dt, 0.0f));
    if (hit & COLLISION_ABOVE) {
        verticalSpeed = 0.0f;
    }
}
