// Keeps no ids: a clock, a deadline for each puff, and the engine's own list of objects.
#include "hangtime.h"

#define MAX_POOL 8

int poolSize = 3;
float lifetime = 2.5f;

double now, hideAt[MAX_POOL];
int landings;
bool inAir;

void start(void)
{
    while (objectCount() < poolSize)
        objectSetActive(spawn(PREFAB_DUST, vec3(0, -100, 0)), false);
}

void update(float dt)
{
    now += dt;
    if (inAir && isGrounded()) {
        int slot = landings++ % poolSize;
        hideAt[slot] = now + lifetime;
        objectSetPosition(objectAt(slot), getPosition());
    }
    inAir = !isGrounded();
    for (int i = 0; i < poolSize; i++)
        objectSetActive(objectAt(i), now < hideAt[i]);
}
