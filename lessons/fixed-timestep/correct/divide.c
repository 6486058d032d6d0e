// Works out the number of steps, and gives the press to the first.
#include "hangtime.h"

float speed = 5.0f;
float gravity = -20.0f;
float jumpSpeed = 8.0f;
float stepTime = 0.02f;
float maxFrame = 0.1f;

float verticalSpeed;
float accumulator;
bool jumpWaiting;

void simulate(float seconds, bool jump)
{
    if (isGrounded() && verticalSpeed < 0.0f) {
        verticalSpeed = -1.0f;
    }
    if (isGrounded() && jump) {
        verticalSpeed = jumpSpeed;
    }
    verticalSpeed += gravity * seconds;

    float x = inputAxis(AXIS_HORIZONTAL) * speed;
    controllerMove(vec3(x * seconds, verticalSpeed * seconds, 0.0f));
}

void update(float dt)
{
    if (dt > maxFrame) dt = maxFrame;
    accumulator += dt;
    int steps = (int)(accumulator / stepTime);
    accumulator -= steps * stepTime;
    jumpWaiting |= buttonPressed(BUTTON_JUMP);
    for (int i = 0; i < steps; i++) simulate(stepTime, jumpWaiting && i == 0);
    if (steps > 0) jumpWaiting = false;
}
