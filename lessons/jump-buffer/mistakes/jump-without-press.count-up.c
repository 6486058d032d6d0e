// Counts up from 0, as if jump had just been pressed.
#include "hangtime.h"

float speed = 5.0f;
float gravity = -20.0f;
float jumpSpeed = 8.0f;
float bufferTime = 0.15f;

float verticalSpeed;
float sincePress;

void update(float dt)
{
    if (buttonPressed(BUTTON_JUMP)) {
        sincePress = 0.0f;
    } else {
        sincePress += dt;
    }

    if (isGrounded() && verticalSpeed < 0.0f) {
        verticalSpeed = -1.0f;
    }
    if (isGrounded() && sincePress < bufferTime) {
        verticalSpeed = jumpSpeed;
        sincePress = 99.0f;
    }
    verticalSpeed += gravity * dt;

    float x = inputAxis(AXIS_HORIZONTAL) * speed;
    CollisionFlags hit = controllerMove(vec3(x * dt, verticalSpeed * dt, 0.0f));
    if (hit & COLLISION_ABOVE) {
        verticalSpeed = 0.0f;
    }
}
