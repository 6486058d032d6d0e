// Tries a cheap ray first, and sets the lamp only when the answer changes.
#include "hangtime.h"

float radius = 0.1f;
float reach = 0.2f;

void update(float dt)
{
    static bool lit;
    const Vec3 down = {0, -1, 0};
    Vec3 feet = getPosition();
    bool found = rayCast(feet, down, reach).hit ||
                 sphereCast(vec3Sub(feet, vec3Scale(down, radius)), radius, down, reach).hit;
    if (found != lit) setLamp(found);
    lit = found;
}
