// libmicrohttpd: from a socket to a Request, and from its Reply back to the socket.
#pragma once

#include "server/server.h"

typedef struct MHD_Daemon Daemon;

// Returns NULL on failure. Freeing the arena stops it.
Daemon *daemon_start(Arena *arena, Server *server);

// Takes one connection, for which there must be room. Returns false if the system has none.
bool daemon_accept(Daemon *daemon, Server *server, int listener);
