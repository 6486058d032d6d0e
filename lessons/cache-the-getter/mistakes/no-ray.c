// Saves the reads by not looking at all.
#include "hangtime.h"

float lift = 0.5f;
float reach = 0.7f;

void update(float dt)
{
    setLamp(true);
}
