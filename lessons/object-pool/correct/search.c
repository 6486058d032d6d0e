// Takes the first free puff, or else the oldest, and ages the puffs after the landing.
#include "hangtime.h"

#define MAX_POOL 8

int poolSize = 3;
float lifetime = 2.5f;

typedef struct {
    ObjectId id;
    bool busy;
    float age;
} Puff;

Puff pool[MAX_POOL];
bool wasGrounded;

void start(void)
{
    for (int i = 0; i < poolSize; i++) {
        pool[i].id = spawn(PREFAB_DUST, getPosition());
        objectSetActive(pool[i].id, false);
    }
}

Puff *take(void)
{
    Puff *oldest = pool;
    for (Puff *puff = pool; puff < pool + poolSize; puff++) {
        if (!puff->busy) return puff;
        if (puff->age > oldest->age) oldest = puff;
    }
    return oldest;
}

void update(float dt)
{
    if (!wasGrounded && isGrounded()) {
        Puff *puff = take();
        *puff = (Puff){puff->id, true, 0};
        objectSetActive(puff->id, true);
        objectSetPosition(puff->id, getPosition());
    }
    wasGrounded = isGrounded();
    for (Puff *puff = pool; puff < pool + poolSize; puff++) {
        puff->age += dt;
        if (puff->busy && puff->age >= lifetime) {
            puff->busy = false;
            objectSetActive(puff->id, false);
        }
    }
}
