// No array: each ray is cast as it is made, from right to left, and misses vote against hits.
#include "hangtime.h"

int rayCount = 5;
double width = 1.2;

void update(float dt)
{
    Vec3 feet = getPosition();
    int votes = 0;
    for (int i = rayCount - 1; i >= 0; i--) {
        Vec3 offset = vec3(width * (i / (rayCount - 1.0) - 0.5), 0.3, 0);
        votes += rayCast(vec3Add(feet, offset), vec3(0, -1, 0), 0.5).hit ? 1 : -1;
    }
    setLamp(votes >= 0);
}
