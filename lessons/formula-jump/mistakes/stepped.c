// Adds up a speed, as the simulated jump does.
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
        rise += gravity * dt;
        feet.y += rise * dt;
        if (feet.y < startY) {
            feet.y = startY;
            jumping = false;
        }
    }

    setPosition(feet);
}
