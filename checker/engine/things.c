#include "engine/things.h"

#include <string.h>

int things_spawn(Things *things, int prefab, Vec position)
{
    if (things->count == QUOTA_OBJECTS) return 0;
    things->items[things->count++] = (Thing){++things->last_id, prefab, true, position};
    return things->last_id;
}

Thing *things_find(Things *things, int id)
{
    for (int i = 0; i < things->count; i++)
        if (things->items[i].id == id) return &things->items[i];
    return NULL;
}

void things_remove(Things *things, Thing *thing)
{
    const Thing *end = things->items + --things->count;
    memmove(thing, thing + 1, (size_t)(end - thing) * sizeof *thing);
}
