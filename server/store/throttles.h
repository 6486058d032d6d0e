// Counts of guesses at a password or a code. A count lasts from its first guess for a fixed time.
#pragma once

#include "server/store/store.h"

typedef struct {
    const char *subject; // who guesses at what; only its hash is stored
    int limit, seconds;
} Throttle;

// The seconds until another guess is allowed, or 0.
int throttle_wait(Transaction *transaction, const Throttle *throttle);
void throttle_count(Transaction *transaction, const Throttle *throttle);
void throttle_clear(Transaction *transaction, const Throttle *throttle);
