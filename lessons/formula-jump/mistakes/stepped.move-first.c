// Adds up a speed, moving before gravity.
#include "hangtime.h"

float speed = 4.0f;
float jumpSpeed = 5.0f;
float gravity = -9.81f;

bool jumping;
float airTime;
float startY, rise;

void update(float dt)
{
    Vec3 feet = getPosition();
    feet.x += inputAxis(AXIS_HORIZONTAL) * speed * dt;

    if (!jumping && buttonPressed(BUTTON_JUMP)) {
        jumping = true;
        rise = jumpSpeed;
        startY = feet.y;
    }
    if (jumping) {
        feet.y += rise * dt;
        rise += gravity * dt;
        if (feet.y < startY) {
            feet.y = startY;
            jumping = false;
        }
    }

    setPosition(feet);
}
