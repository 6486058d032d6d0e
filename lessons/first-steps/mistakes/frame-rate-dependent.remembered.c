// Keeps the first dt.
#include "hangtime.h"

float speed = 4.0f;

void update(float dt)
{
    float x = inputAxis(AXIS_HORIZONTAL);
    float z = inputAxis(AXIS_VERTICAL);
    Vec3 direction = vec3Normalize(vec3(x, 0.0f, z));

    static float first;
    if (first == 0) first = dt;
    float distance = speed * first;
    controllerMove(vec3Scale(direction, distance));
}
