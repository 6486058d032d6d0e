#include "server/store/store.h"

#include "server/store/schema.h"

#include "base/message.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

struct Store {
    pthread_mutex_t lock;
    const StoreDriver *driver;
    const char *place;
    void *connection; // NULL while it cannot be opened
    char id[32];
    atomic_bool saving;
};

static void disconnect(void *object)
{
    Store *store = object;
    if (store->connection) store->driver->close(store->connection);
    store->connection = NULL;
}

Store *store_new(Arena *arena, const StoreDriver *driver, const char *place)
{
    Store *store = arena_alloc(arena, sizeof *store);
    *store = (Store){.lock = PTHREAD_MUTEX_INITIALIZER, .driver = driver, .place = place};
    arena_defer(arena, disconnect, store);
    return store;
}

Rows store_run(Transaction *transaction, const Statement *statement)
{
    const Store *store = transaction->store;
    Rows rows = {0};
    if (transaction->state == STORE_READY)
        transaction->state = store->driver->run(transaction->arena, store->connection, statement,
                                                &rows, &transaction->reason);
    transaction->changed |= rows.changed;
    return transaction->state == STORE_READY ? rows : (Rows){0};
}

static void begin(Transaction *transaction)
{
    const StoreDriver *driver = transaction->store->driver;
    const char *sql = transaction->mode == STORE_WRITE ? driver->begin_writing : "BEGIN";
    store_run(transaction, &(Statement){.sql = sql});
}

static bool end(Transaction *transaction)
{
    store_run(transaction, &(Statement){.sql = "COMMIT"});
    if (transaction->state == STORE_READY) return true;
    Transaction undoing = {.store = transaction->store, .arena = transaction->arena};
    if (transaction->store->connection) store_run(&undoing, &(Statement){.sql = "ROLLBACK"});
    return false;
}

// Needs the lock.
static StoreState connect_once(Store *store, Arena *arena, const char **reason)
{
    if (store->connection) return STORE_READY;
    Transaction transaction = {.store = store, .arena = arena, .mode = STORE_WRITE};
    transaction.state =
        store->driver->open(arena, store->place, &store->connection, &transaction.reason);
    begin(&transaction);
    const char *id = schema_migrate(&transaction, store->driver);
    store->saving = end(&transaction);
    if (store->saving)
        snprintf(store->id, sizeof store->id, "%s", id);
    else
        disconnect(store);
    *reason = transaction.reason;
    return transaction.state;
}

StoreState store_open(Store *store, Arena *arena, const char **reason)
{
    pthread_mutex_lock(&store->lock);
    StoreState state = connect_once(store, arena, reason);
    pthread_mutex_unlock(&store->lock);
    return state;
}

bool store_is_saving(Store *store)
{
    return store->saving;
}

Transaction store_begin(Store *store, Arena *arena, StoreMode mode)
{
    pthread_mutex_lock(&store->lock);
    Transaction transaction = {.store = store, .arena = arena, .mode = mode};
    transaction.state = connect_once(store, arena, &transaction.reason);
    if (store->connection) transaction.store_id = store->id;
    begin(&transaction);
    return transaction;
}

bool store_commit(Transaction *transaction)
{
    Store *store = transaction->store;
    bool held = end(transaction);
    // Writing nothing succeeds on a full disk too, so it proves nothing.
    if (transaction->mode == STORE_WRITE && (transaction->changed || !held)) {
        if (store->saving && !held)
            fprintf(stderr, "hangtime: %s\n",
                    message(transaction->arena, LANGUAGE_EN, "serve.not-saving", "folder",
                            store->place, "reason", transaction->reason, NULL));
        store->saving = held;
    }
    pthread_mutex_unlock(&store->lock);
    return held;
}

const char *store_first(Rows rows)
{
    return rows.count ? rows.rows[0][0] : NULL;
}

const char *store_number(const Transaction *transaction, int64_t number)
{
    return arena_printf(transaction->arena, "%lld", (long long)number);
}

int64_t store_integer(const char *value)
{
    return value ? strtoll(value, NULL, 10) : 0;
}

const char *store_now(const Transaction *transaction)
{
    return store_number(transaction, time(NULL));
}
