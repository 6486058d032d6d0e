// Assumes that every floor is at height 0.
#include "hangtime.h"

float radius = 0.1f;
float reach = 0.2f;

void update(float dt)
{
    setLamp(getPosition().y <= reach);
}
