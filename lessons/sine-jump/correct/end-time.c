// Keeps the time at which the curve ends, and falls from rest by averaged steps.
#include "hangtime.h"

float speed = 4.0f;
float height = 2.0f;
float duration = 0.9f;
float distortion = 2.0f;
float gravity = -20.0f;

static double now, ends, base, drop;
static bool onFloor;

static double curve(void)
{
    double wave = sin(M_PI * (ends - now) / duration);
    return base + height - height * pow(1 - wave, distortion);
}

void update(float dt)
{
    Vec3 from = getPosition(), to = from;
    to.x += inputAxis(AXIS_HORIZONTAL) * speed * dt;
    if (onFloor && buttonPressed(BUTTON_JUMP)) {
        ends = now + duration;
        base = from.y;
    }
    now += dt;
    double before = drop;
    drop = now < ends ? 0 : drop + gravity * dt;
    to.y = now < ends ? curve() : from.y + (before + drop) / 2 * dt;

    CastHit hit = rayCast(vec3(to.x, from.y + 0.1f, 0), vec3(0, -1, 0), 0.3f + from.y - to.y);
    onFloor = hit.hit && to.y < from.y;
    if (onFloor) {
        to.y = hit.point.y + 0.01f;
        ends = drop = 0;
    }
    setPosition(to);
}
