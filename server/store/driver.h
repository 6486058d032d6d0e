// What a database must offer. Statements are written once, in the SQL that SQLite and PostgreSQL
// share: values are $1, $2 and so on, and travel as text in both directions.
#pragma once

#include "base/arena.h"

#include <stdbool.h>

typedef enum {
    STORE_READY,
    STORE_UNAVAILABLE, // may pass, as a full disk does
    STORE_FORBIDDEN,   // the place cannot be written to
    STORE_DAMAGED,
    STORE_TOO_NEW, // a later release wrote it
} StoreState;

typedef struct {
    const char *sql;
    const char *const *values; // a NULL is SQL's
    int value_count;
} Statement;

typedef struct {
    const char ***rows; // rows[row][column]
    int count;
    bool changed; // whether the statement wrote a row
} Rows;

// A connection is used by one thread at a time. A failure sets `reason`.
typedef struct {
    StoreState (*open)(Arena *arena, const char *place, void **connection, const char **reason);
    StoreState (*run)(Arena *arena, void *connection, const Statement *statement, Rows *rows,
                      const char **reason);
    void (*close)(void *connection);

    const char *begin_writing; // a statement that also waits for any other writer
    const char *serial_key;    // the type of a primary key that counts up and is never reused
} StoreDriver;

// Its place is a folder, which it makes if need be.
extern const StoreDriver SQLITE_DRIVER;
