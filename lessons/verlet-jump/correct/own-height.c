// Keeps the height in double, lands only on touching, and shows the result in update.
#include "hangtime.h"

float speed = 4.0f;
float kick = 0.12f;
float pull = -0.004f;

static double y, last;
static bool pressed;

void start(void)
{
    y = last = getPosition().y;
}

void fixedUpdate(float step)
{
    CastHit below = rayCast(vec3(getPosition().x, y, 0), vec3(0, -1, 0), 50);
    double rest = below.hit ? below.point.y + 0.01 : -1000;
    bool standing = y - rest < 0.0001 && y <= last;
    double next = y + (y - last) + (standing && pressed ? kick : pull);
    pressed = false;
    last = y;
    y = next;
    if (y < rest && y < last) y = last = rest;
}

void update(float dt)
{
    if (buttonPressed(BUTTON_JUMP)) pressed = true;
    setPosition(vec3(getPosition().x + inputAxis(AXIS_HORIZONTAL) * speed * dt, y, 0));
}
