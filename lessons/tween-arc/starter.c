#include "hangtime.h"

// Inspector values. The checker changes them, so use their names, not their numbers.
Vec3 offset = {3.0f, 0.5f, 0.0f}; // from the hop's start to its end
float height = 1.0f;              // above the straight line between them
float duration = 0.8f;            // in seconds

bool hopping;
float elapsed; // seconds since the hop began
Vec3 from;     // where it began

void update(float dt)
{
    if (buttonPressed(BUTTON_JUMP)) {
        // TODO: start a hop, instead of arriving at once.
        setPosition(vec3Add(getPosition(), offset));
    }
    // TODO: while hopping, work out u and put the penguin on the arc.
}
