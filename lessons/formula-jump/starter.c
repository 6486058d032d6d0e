#include "hangtime.h"

// Inspector values. The checker changes them, so use their names, not their numbers.
float speed = 4.0f;     // walking, in metres a second
float jumpSpeed = 5.0f; // upwards, at take-off
float gravity = -9.81f;

bool jumping;
float airTime; // seconds since take-off
float startY;  // the height of the feet at take-off

void update(float dt)
{
    Vec3 feet = getPosition();
    feet.x += inputAxis(AXIS_HORIZONTAL) * speed * dt;

    // TODO: start a jump when the button is pressed.
    // TODO: while jumping, set feet.y from the formula, and land.

    setPosition(feet);
}
