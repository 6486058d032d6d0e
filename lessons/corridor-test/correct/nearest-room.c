// Rounds to the nearest room, in doubles, and measures from there.
#include "hangtime.h"

void update(float dt)
{
    Vec3 p = getPosition();
    double x = fabs(p.x - 4 * round(p.x / 4.0)), z = fabs(p.z - 4 * round(p.z / 4.0));
    setLamp(fmax(x, z) > 1.5 && fmin(x, z) < 0.25);
}
