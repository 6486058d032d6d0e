#include "hangtime.h"

#define MAX_POOL 8

// Inspector values. The checker changes them, so use their names, not their numbers.
int poolSize = 3;      // from 1 to MAX_POOL
float lifetime = 2.5f; // how long a puff shows, in seconds

ObjectId puffs[MAX_POOL];
float timeLeft[MAX_POOL]; // for the puff with the same index
bool wasGrounded = true;

void start(void)
{
    // TODO: fill the pool with hidden puffs.
}

void showPuff(Vec3 position)
{
    spawn(PREFAB_DUST, position); // TODO: take a puff from the pool instead.
}

void update(float dt)
{
    // TODO: hide each puff whose time is up.

    if (isGrounded() && !wasGrounded) {
        showPuff(getPosition());
    }
    wasGrounded = isGrounded();
}
