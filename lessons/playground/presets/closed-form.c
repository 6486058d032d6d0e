// Closed form: the parabola's own formula, exact at any frame rate.
#include "hangtime.h"

float runSpeed = 4;
float jumpSpeed = 9;
float gravity = -20;

static float floorY, airTime;
static bool jumping;

void start(void)
{
    floorY = getPosition().y;
}

static float heightAt(float time)
{
    return jumpSpeed * time + 0.5f * gravity * time * time;
}

void update(float dt)
{
    if (!jumping && buttonPressed(BUTTON_JUMP)) {
        jumping = true;
        airTime = 0;
    }

    Vec3 feet = getPosition();
    feet.x += inputAxis(AXIS_HORIZONTAL) * runSpeed * dt;
    if (jumping) {
        airTime += dt;
        float above = heightAt(airTime);
        jumping = above > 0;
        feet.y = floorY + fmaxf(above, 0);
    }
    setPosition(feet);
}
