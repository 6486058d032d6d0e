#include "hangtime.h"

// Inspector values. The checker changes them, so use their names, not their numbers.
float speed = 6.0f;          // walking, in metres a second
float gravity = -20.0f;      // the light gravity
float fallMultiplier = 2.5f; // the heavy gravity is this many times the light one
float maxFall = 18.0f;       // the fastest fall allowed
float jumpSpeed = 10.0f;     // the speed at which every jump starts
float coyoteTime = 0.1f;     // how many seconds late a jump may be
float bufferTime = 0.15f;    // how many seconds a press is remembered

float verticalSpeed; // up is positive; the spring sets it too

void update(float dt)
{
    // TODO: everything but the walk. Add one skill at a time, and press Check after each.

    float x = inputAxis(AXIS_HORIZONTAL) * speed;
    controllerMove(vec3(x * dt, 0.0f, 0.0f));
}
