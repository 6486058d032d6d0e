// What `hangtime backup` and `hangtime restore` share: the command line, and how they speak.
#pragma once

#include "server/location.h"
#include "server/store/store.h"

typedef struct {
    Arena *arena;
    const char *command;
    Language language;
    const char *file;
    bool force;
    Location location;
    Store *store; // as found
} Transfer;

// Reads the command line, calls `perform` and returns the exit status.
int transfer_main(const char *command, int count, char **arguments, int (*perform)(Transfer *));

// Each prints the message `key`, in which {file}, {store} and {detail} are filled in, and returns
// the exit status.
int transfer_succeed(const Transfer *transfer, const char *key, int64_t rows);
int transfer_fail(const Transfer *transfer, const char *key, const char *detail);
// For a failed transaction. Data from a later release has a message of its own, `key`.too-new.
int transfer_fail_in(const Transfer *transfer, const char *key, const Transaction *failed);
