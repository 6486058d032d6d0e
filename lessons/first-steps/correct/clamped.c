// Limits the velocity to speed, and presses on the floor.
#include "hangtime.h"

float speed = 4.0f;

void update(float dt)
{
    Vec3 velocity = {inputAxis(AXIS_HORIZONTAL) * speed, 0, inputAxis(AXIS_VERTICAL) * speed};
    if (vec3Length(velocity) > speed) velocity = vec3Scale(velocity, speed / vec3Length(velocity));
    velocity.y = -1;
    controllerMove(vec3Scale(velocity, dt));
}
