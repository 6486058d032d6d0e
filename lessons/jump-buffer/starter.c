#include "hangtime.h"

// Inspector values. The checker changes them, so use their names, not their numbers.
float speed = 5.0f;       // walking, in metres a second
float gravity = -20.0f;   // added to verticalSpeed each second
float jumpSpeed = 8.0f;   // the speed at which every jump starts
float bufferTime = 0.15f; // how many seconds a press is remembered

float verticalSpeed; // up is positive
float bufferLeft;    // for you: how many of those seconds remain

void update(float dt)
{
    // TODO: fill bufferLeft when jump is pressed, and let it run down otherwise.

    if (isGrounded() && verticalSpeed < 0.0f) {
        verticalSpeed = -1.0f;
    }
    if (isGrounded() && buttonPressed(BUTTON_JUMP)) { // TODO: use a remembered press, once.
        verticalSpeed = jumpSpeed;
    }
    verticalSpeed += gravity * dt;

    float x = inputAxis(AXIS_HORIZONTAL) * speed;
    CollisionFlags hit = controllerMove(vec3(x * dt, verticalSpeed * dt, 0.0f));
    if (hit & COLLISION_ABOVE) { // a ceiling ends the climb
        verticalSpeed = 0.0f;
    }
}
