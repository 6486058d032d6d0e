#include "hangtime.h"

// Inspector values. The checker changes them, so use their names, not their numbers.
float radius = 0.1f; // the probe's size, in metres
float reach = 0.2f;  // how far below the feet it looks

void update(float dt)
{
    Vec3 feet = getPosition();
    debugSphere(feet, radius); // Half of this sphere is in the floor. Where should it start?

    // TODO: cast a sphere downwards, and light the lamp when it hits.
    setLamp(false);
}
