// Copying all that one store holds into another, of either kind. What there is to copy is read
// from the schema itself, so a new table or column needs no change here.
#pragma once

#include "server/store/store.h"

typedef struct {
    const char *name;
    const char *columns, *placeholders; // each a list with commas
    int column_count;
} Table;

typedef struct {
    Table *items; // each after those that it refers to
    int count;
} Tables;

// `model` must be on SQLite, and have been made by our own migrations.
Tables copy_list_tables(Transaction *model);

// Whether anything but the store's own settings is in it.
bool copy_would_replace(Transaction *into, Tables tables);
// Empties the tables in `into` and fills them. Returns the number of rows, settings aside.
int64_t copy_tables(Transaction *from, Transaction *into, Tables tables);

// Gives an empty SQLite file the schema version that `from` has, and all its rows.
int64_t copy_snapshot(Transaction *from, Transaction *into);
