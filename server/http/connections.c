#include "server/http/connections.h"

#include "base/io.h"

#include <pthread.h>
#include <stdatomic.h>
#include <sys/ioctl.h>
#include <sys/queue.h>
#include <sys/socket.h>

// How long a client may take over one state: as a rule, when others wait, and when we are stopping.
enum { PATIENCE_MS = 120 * 1000, CROWDED_MS = 250, STOPPING_IDLE_MS = 50, STOPPING_MS = 2000 };

struct Connection {
    int socket;
    ConnectionState state;
    int64_t since;
    TAILQ_ENTRY(Connection) link;
};

struct Connections {
    pthread_mutex_t lock;
    int capacity;
    atomic_bool winding_down;
    TAILQ_HEAD(Order, Connection) open, unused; // the open ones in the order of `since`
};

Connections *connections_new(Arena *arena, int capacity)
{
    Connections *connections = arena_alloc(arena, sizeof *connections);
    *connections = (Connections){.lock = PTHREAD_MUTEX_INITIALIZER, .capacity = capacity};
    TAILQ_INIT(&connections->open);
    TAILQ_INIT(&connections->unused);
    Connection *all = arena_alloc(arena, capacity * sizeof *all);
    for (int i = 0; i < capacity; i++)
        TAILQ_INSERT_TAIL(&connections->unused, &all[i], link);
    return connections;
}

int connections_capacity(const Connections *connections)
{
    return connections->capacity;
}

// The connection's own thread wakes, finds the socket dead, and closes it.
static void cut(Connection *connection)
{
    // With a request still unread, it is we who are slow.
    int unread = 0;
    if (connection->state == CONNECTION_IDLE) ioctl(connection->socket, FIONREAD, &unread);
    if (unread) return;
    shutdown(connection->socket, SHUT_RDWR);
    connection->state = CONNECTION_CUT;
}

static void cut_slowest(Connections *connections)
{
    Connection *connection;
    TAILQ_FOREACH (connection, &connections->open, link)
        if (connection->state != CONNECTION_WORKING) break;
    if (connection && io_now() - connection->since > CROWDED_MS) cut(connection);
}

bool connections_make_room(Connections *connections)
{
    pthread_mutex_lock(&connections->lock);
    bool room = !TAILQ_EMPTY(&connections->unused);
    if (!room) cut_slowest(connections);
    pthread_mutex_unlock(&connections->lock);
    return room;
}

Connection *connections_add(Connections *connections, int socket)
{
    pthread_mutex_lock(&connections->lock);
    Connection *connection = TAILQ_FIRST(&connections->unused);
    TAILQ_REMOVE(&connections->unused, connection, link);
    *connection = (Connection){.socket = socket, .state = CONNECTION_IDLE, .since = io_now()};
    TAILQ_INSERT_TAIL(&connections->open, connection, link);
    pthread_mutex_unlock(&connections->lock);
    return connection;
}

Connection *connections_find(Connections *connections, int socket)
{
    Connection *connection;
    pthread_mutex_lock(&connections->lock);
    TAILQ_FOREACH_REVERSE (connection, &connections->open, Order, link)
        if (connection->socket == socket) break;
    pthread_mutex_unlock(&connections->lock);
    return connection;
}

void connections_remove(Connections *connections, Connection *connection)
{
    pthread_mutex_lock(&connections->lock);
    TAILQ_REMOVE(&connections->open, connection, link);
    TAILQ_INSERT_HEAD(&connections->unused, connection, link);
    pthread_mutex_unlock(&connections->lock);
}

bool connections_enter(Connections *connections, Connection *connection, ConnectionState state)
{
    pthread_mutex_lock(&connections->lock);
    bool alive = connection->state != CONNECTION_CUT;
    if (alive) {
        connection->state = state;
        connection->since = io_now();
        TAILQ_REMOVE(&connections->open, connection, link);
        TAILQ_INSERT_TAIL(&connections->open, connection, link);
    }
    pthread_mutex_unlock(&connections->lock);
    return alive;
}

static bool cut_slow(Connections *connections, int idle_ms, int transfer_ms)
{
    int64_t now = io_now();
    Connection *connection;
    pthread_mutex_lock(&connections->lock);
    TAILQ_FOREACH (connection, &connections->open, link) {
        int64_t waited = now - connection->since;
        if (waited <= idle_ms) break;
        if (connection->state == CONNECTION_IDLE ||
            (connection->state == CONNECTION_TRANSFER && waited > transfer_ms))
            cut(connection);
    }
    bool none = TAILQ_EMPTY(&connections->open);
    pthread_mutex_unlock(&connections->lock);
    return none;
}

void connections_tidy(Connections *connections)
{
    cut_slow(connections, PATIENCE_MS, PATIENCE_MS);
}

bool connections_wind_down(Connections *connections)
{
    connections->winding_down = true;
    return cut_slow(connections, STOPPING_IDLE_MS, STOPPING_MS);
}

bool connections_winding_down(const Connections *connections)
{
    return connections->winding_down;
}
