// The objects that a script spawns. They are only shown; nothing collides with them.
#pragma once

#include "base/quota.h"
#include "engine/vec.h"

#include <stdbool.h>

typedef struct {
    int id, prefab;
    bool active;
    Vec position;
} Thing;

typedef struct {
    int count, last_id;
    Thing items[QUOTA_OBJECTS]; // oldest first
} Things;

// Returns the new id, or 0 when there is no room.
int things_spawn(Things *things, int prefab, Vec position);
// NULL if there is none.
Thing *things_find(Things *things, int id);
void things_remove(Things *things, Thing *thing);
