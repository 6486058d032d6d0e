// A state machine with t from 0 to 1, read before it is advanced, and a ray for the floor.
#include "hangtime.h"

float speed = 4.0f;
float height = 2.0f;
float duration = 0.9f;
float distortion = 2.0f;
float gravity = -20.0f;

typedef enum { STANDING, CURVE, FALLING } Mode;

static Mode mode;
static double t, y0, fall;

void update(float dt)
{
    Vec3 p = getPosition();
    p.x += inputAxis(AXIS_HORIZONTAL) * speed * dt;
    CastHit below = rayCast(vec3(p.x, p.y + 0.1f, 0), vec3(0, -1, 0), 100);
    double rest = below.hit ? below.point.y + 0.01 : -1000, y = p.y;
    switch (mode) {
    case STANDING:
        t = fall = 0;
        y0 = y;
        if (y > rest + 0.2)
            mode = FALLING;
        else if (buttonPressed(BUTTON_JUMP))
            mode = CURVE, t = dt / duration;
        break;
    case CURVE:
        y = y0 + height * (1 - pow(1 - sin(M_PI * fmin(t, 1)), distortion));
        if (t >= 1) mode = FALLING;
        t += dt / duration;
        break;
    case FALLING: y += fall * dt + gravity * dt * dt / 2; fall += gravity * dt;
    }
    if (y < p.y && y < rest + 0.001) {
        y = rest;
        mode = STANDING;
    }
    setPosition(vec3(p.x, y, p.z));
}
