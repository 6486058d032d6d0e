// Counts the time left, and measures back from the end.
#include "hangtime.h"

Vec3 offset = {3.0f, 0.5f, 0.0f};
float height = 1.0f;
float duration = 0.8f;

static double left;
static Vec3 target;

void update(float dt)
{
    if (left > 0) {
        left = fmax(left - dt, 0);
        double v = left / duration, bulge = height * (1 - pow(2 * v - 1, 2));
        setPosition(vec3(target.x - offset.x * v, target.y - offset.y * v + bulge,
                         target.z - offset.z * v));
    } else if (buttonPressed(BUTTON_JUMP)) {
        target = vec3Add(getPosition(), offset);
        left = duration;
    }
}
