// The command line of `hangtime serve`.
#pragma once

#include "base/message.h"

typedef struct {
    Language language; // of the terminal
    bool help, version;
    const char *host;
    int port;
    const char *data;
    bool data_chosen; // by --data, so a folder that cannot be used is a mistake to point out
    const char *lessons;
    int workers, queue;
    const char **allowed_hosts;
    int allowed_host_count;
} Options;

// Returns NULL, or what is wrong.
const char *options_parse(Arena *arena, int count, char **arguments, Options *options);
