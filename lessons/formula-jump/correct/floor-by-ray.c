// Asks a ray for the floor, and has no flag: a timer below 0 means standing.
#include "hangtime.h"

float speed = 4.0f;
float jumpSpeed = 5.0f;
float gravity = -9.81f;

float airTime = -1;

void update(float dt)
{
    Vec3 feet = getPosition();
    float floorY = rayCast(vec3Add(feet, vec3(0, 1, 0)), vec3(0, -1, 0), 100).point.y + 0.01f;
    float above = airTime * (jumpSpeed + gravity * airTime / 2);
    if (airTime >= 0 && above >= 0)
        airTime += dt;
    else
        airTime = buttonPressed(BUTTON_JUMP) ? 0 : -1;
    feet.x += inputAxis(AXIS_HORIZONTAL) * speed * dt;
    feet.y = floorY + fmaxf(above, 0);
    setPosition(feet);
}
