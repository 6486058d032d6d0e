#include "hangtime.h"

// Inspector values. The checker changes them, so use their names, not their numbers.
float speed = 4.0f;   // walking, in metres a second
float kick = 0.12f;   // f on a jump's first step
float pull = -0.004f; // f on every other step in the air

float previousY; // the height of the feet one step ago
bool wantsJump;  // a press that is waiting for the next step

// Finds a floor from 0 to 0.2 below the feet.
CastHit probeFloor(Vec3 feet)
{
    Vec3 centre = vec3(feet.x, feet.y + 0.1f, feet.z);
    return sphereCast(centre, 0.1f, vec3(0.0f, -1.0f, 0.0f), 0.2f);
}

void start(void)
{
    previousY = getPosition().y;
}

void fixedUpdate(float step)
{
    Vec3 feet = getPosition();
    // TODO: land, if there is a floor and the penguin is not rising.
    // TODO: choose f, and take one Verlet step.
    setPosition(feet);
}

void update(float dt)
{
    // TODO: remember a press for fixedUpdate.

    Vec3 feet = getPosition();
    feet.x += inputAxis(AXIS_HORIZONTAL) * speed * dt;
    setPosition(feet);
}
