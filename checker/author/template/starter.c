#include "hangtime.h"

float liftSpeed = 2.0f; // metres a second

void update(float dt)
{
    // TODO: rise while the jump button is held.
}
