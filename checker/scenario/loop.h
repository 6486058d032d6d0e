// The one frame loop. In the sandbox its Player is the script; in the replay, the script's journal.
#pragma once

#include "scenario/world.h"

typedef enum {
    CALLBACK_START,
    CALLBACK_FIXED_UPDATE,
    CALLBACK_CONTACT, // `index` is its place in the body's touches
    CALLBACK_MARKER,  // `index` is the mark's
    CALLBACK_UPDATE,
    CALLBACK_COUNT
} Callback;

typedef struct {
    void *context;
    // Runs one of the script's callbacks. False ends the scenario at once.
    bool (*run)(void *context, Callback callback, int index);
    // Ends a frame, or the start. False ends the scenario at once.
    bool (*end_frame)(void *context);
    // These two may be NULL.
    void (*write)(void *context, int variable, Vec value);
    void (*end_step)(void *context);
} Player;

// Runs a world that has just begun to its scenario's end. False if the player ended it.
bool loop_run(World *world, const Player *player);
