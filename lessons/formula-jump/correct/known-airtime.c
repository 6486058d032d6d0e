// Keeps one running clock in double, and lands at the time that the formula gives.
#include "hangtime.h"

float speed = 4.0f;
float jumpSpeed = 5.0f;
float gravity = -9.81f;

static double now, began = -1, base;

void update(float dt)
{
    if (began < 0 && buttonPressed(BUTTON_JUMP)) {
        began = now;
        base = getPosition().y;
    }
    now += dt;
    Vec3 at = vec3Add(getPosition(), vec3(inputAxis(AXIS_HORIZONTAL) * speed * dt, 0, 0));
    if (began >= 0) {
        double total = -2.0 * jumpSpeed / gravity, t = fmin(now - began, total);
        at.y = base + jumpSpeed * t + gravity * pow(t, 2) / 2;
        if (t == total) began = -1;
    }
    setPosition(at);
}
