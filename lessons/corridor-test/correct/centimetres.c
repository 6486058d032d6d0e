// Whole centimetres, with the shift of 25 also added to the limits.
#include "hangtime.h"

int wrap(float metres)
{
    return (((int)floorf(metres * 100) + 25) % 400 + 400) % 400;
}

void update(float dt)
{
    Vec3 p = getPosition();
    int x = wrap(p.x), z = wrap(p.z);
    setLamp((x >= 175 && x < 275 && z < 50) || (z >= 175 && z < 275 && x < 50));
}
