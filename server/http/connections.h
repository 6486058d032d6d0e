// The open connections, and how long each has kept us waiting. When they run out, the slowest
// client makes way for the next, so that stalled clients cannot shut others out.
#pragma once

#include "base/arena.h"

#include <stdbool.h>

typedef struct Connections Connections;
typedef struct Connection Connection;

typedef enum {
    CONNECTION_IDLE,     // until a request's headers have arrived
    CONNECTION_TRANSFER, // a body is on its way, in or out
    CONNECTION_WORKING,  // the client waits for us, so it is never cut off
    CONNECTION_CUT,      // about to close
} ConnectionState;

Connections *connections_new(Arena *arena, int capacity);
int connections_capacity(const Connections *connections);

// Returns whether there is room for one more. If not, it starts to make some.
bool connections_make_room(Connections *connections);
// Needs room. The socket must stay open until connections_remove.
Connection *connections_add(Connections *connections, int socket);
Connection *connections_find(Connections *connections, int socket);
void connections_remove(Connections *connections, Connection *connection);

// Returns false if the connection has been cut.
bool connections_enter(Connections *connections, Connection *connection, ConnectionState state);

// Cuts off the clients that have taken too long.
void connections_tidy(Connections *connections);
// The same with little patience, for shutting down. Returns whether all have closed.
bool connections_wind_down(Connections *connections);
bool connections_winding_down(const Connections *connections);
