// Tween: the whole arc is decided at take-off, and then played.
#include "hangtime.h"

float runSpeed = 4;
float height = 2;
float distance = 3;
float duration = 0.8f;

static Vec3 takeOff;
static float direction, progress;
static bool jumping;

void update(float dt)
{
    float run = inputAxis(AXIS_HORIZONTAL);
    if (!jumping && buttonPressed(BUTTON_JUMP)) {
        jumping = true;
        takeOff = getPosition();
        direction = run;
        progress = 0;
    }
    if (!jumping) {
        setPosition(vec3Add(getPosition(), vec3(run * runSpeed * dt, 0, 0)));
        return;
    }

    progress = fminf(progress + dt / duration, 1);
    float above = 4 * height * progress * (1 - progress);
    setPosition(vec3Add(takeOff, vec3(direction * distance * progress, above, 0)));
    jumping = progress < 1;
}
