// Finds the press by comparing the button with the last frame.
#include "hangtime.h"

float speed = 5.0f;
float gravity = -20.0f;
float jumpSpeed = 8.0f;
float bufferTime = 0.15f;

float verticalSpeed;
float bufferLeft;
bool wasDown;

void update(float dt)
{
    bool down = buttonHeld(BUTTON_JUMP), fresh = down && !wasDown;
    wasDown = down;
    if (fresh) {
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
