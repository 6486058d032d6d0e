// Always steps, then probes; a grounded flag decides who may jump.
#include "hangtime.h"

float speed = 4.0f;
float kick = 0.12f;
float pull = -0.004f;

float previousY;
bool grounded, wantsJump;

void start(void)
{
    previousY = getPosition().y;
}

void fixedUpdate(float step)
{
    Vec3 p = getPosition();
    float next = 2 * p.y - previousY + (wantsJump ? kick : pull);
    wantsJump = false;
    previousY = p.y;
    p.y = next;
    CastHit below = sphereCast(vec3(p.x, p.y + 0.1f, p.z), 0.1f, vec3(0, -1, 0), 0.2f);
    grounded = next < previousY && below.hit;
    if (grounded) previousY = p.y = below.point.y + 0.01f;
    setPosition(p);
}

void update(float dt)
{
    wantsJump |= grounded && buttonPressed(BUTTON_JUMP);
    setPosition(vec3Add(getPosition(), vec3(inputAxis(AXIS_HORIZONTAL) * speed * dt, 0, 0)));
}
