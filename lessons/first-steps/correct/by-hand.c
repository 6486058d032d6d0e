// Divides by the length, and does not move without a key.
#include "hangtime.h"

float speed = 4.0f;

void update(float dt)
{
    double x = inputAxis(AXIS_HORIZONTAL), z = inputAxis(AXIS_VERTICAL);
    double length = sqrt(x * x + z * z);
    if (length == 0) return;
    controllerMove(vec3(x / length * speed * dt, 0, z / length * speed * dt));
}
