// Sine: half a wave, bent so that the jump hangs at the top.
#include "hangtime.h"

float runSpeed = 4;
float height = 2;
float duration = 0.9f;
float distortion = 2; // above 1 hangs; below 1 makes a point

static float floorY, airTime;
static bool jumping;

void start(void)
{
    floorY = getPosition().y;
}

static float heightAt(float time)
{
    if (time >= duration) return 0;
    float wave = sinf(3.14159265f * time / duration);
    return height * (1 - powf(1 - wave, distortion));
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
