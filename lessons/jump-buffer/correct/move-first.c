// Moves first, and keeps a flag beside a timer that counts up.
#include "hangtime.h"

float speed = 5.0f;
float gravity = -20.0f;
float jumpSpeed = 8.0f;
float bufferTime = 0.15f;

float verticalSpeed;
bool waiting;
float waited;

void update(float dt)
{
    verticalSpeed += gravity * dt;
    int hit = controllerMove(vec3Scale(vec3(inputAxis(AXIS_HORIZONTAL) * speed, verticalSpeed, 0), dt));
    if (hit & COLLISION_ABOVE) verticalSpeed = 0;
    if (buttonPressed(BUTTON_JUMP)) {
        waiting = true;
        waited = 0;
    }
    if (hit & COLLISION_BELOW) {
        verticalSpeed = waiting ? jumpSpeed : -1;
        waiting = false;
    }
    waited += dt;
    if (waited > bufferTime) waiting = false;
}
