// The command line of `hangtime serve`.
#pragma once

#include "server/location.h"

#include <netinet/in.h>

typedef struct {
    Language language; // of the terminal
    bool help, version, quiet;
    const char *host;
    int port;
    Location location;
    const char *lessons;
    int workers, queue;
    const char **allowed_hosts;
    int allowed_host_count;
    struct in6_addr *proxies; // those on IPv4 are mapped
    int proxy_count;
} Options;

Language options_terminal_language(void);

// Returns NULL, or what is wrong.
const char *options_parse(Arena *arena, int count, char **arguments, Options *options);
