// The words in which scenarios are written. Lessons see this through check.h, so it is released:
// it never gains, loses or changes a name.
#pragma once

#include "engine/vec.h"

// Bits, so that several fit in one number.
typedef enum {
    KEY_LEFT = 1,
    KEY_RIGHT = 2,
    KEY_FORWARD = 4, // +z
    KEY_BACK = 8,
    KEY_JUMP = 16,
    KEY_ACTION = 32,
} Key;

// What a scenario can do at the start of a frame. These are bits too.
typedef enum {
    DEED_KEY_DOWN = 1,
    DEED_KEY_UP = 2,
    DEED_WRITE = 4,
    DEED_TELEPORT = 8,
    DEED_LAUNCH = 16,
    DEED_LONG_FRAME = 32,
    DEED_RATE = 64,
    DEED_STOP = 128,
} Deed;

typedef enum { WHEN_TIME, WHEN_LANDING, WHEN_TAKEOFF, WHEN_CROSSING, WHEN_ENTERING } WhenKind;

// A trigger and a delay. check.h has functions that make one.
typedef struct {
    WhenKind kind;
    int nth; // which occurrence, from 1; 0 means each
    double delay;
    Vec a, b; // a point of the plane and the way across it; or a zone's low and high corners
} When;
