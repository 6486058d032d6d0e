#include "hangtime.h"

// Inspector values. The checker changes them, so use their names, not their numbers.
float radius = 0.1f; // the probe's size, in metres
float reach = 0.2f;  // how far below the feet it looks

void update(float dt)
{
    Vec3 feet = getPosition();

    // TODO: cast a sphere down, and show whether it hits.
    setLamp(false);
}
