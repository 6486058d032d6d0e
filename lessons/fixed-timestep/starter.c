#include "hangtime.h"

// Inspector values. The checker changes them, so use their names, not their numbers.
float speed = 5.0f;     // walking, in metres a second
float gravity = -20.0f; // added to verticalSpeed each second
float jumpSpeed = 8.0f; // the speed at which every jump starts
float stepTime = 0.02f; // the length of every step, in seconds
float maxFrame = 0.1f;  // a longer frame counts as only this long

float verticalSpeed; // up is positive
float accumulator;   // for you: seconds that have passed but are not simulated yet

// One step of the game. Leave this function as it is.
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
    // TODO: simulate in steps of stepTime, limit long frames, and lose no press.
    simulate(dt, buttonPressed(BUTTON_JUMP));
}
