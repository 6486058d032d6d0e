#include "server/store/copy.h"

#include "server/store/schema.h"

#include "base/text.h"

#include <string.h>

static Table describe(Transaction *model, const char *name)
{
    Rows found = STORE_QUERY(model, "SELECT name FROM pragma_table_info($1) ORDER BY cid", name);
    Text columns = text_new(model->arena), placeholders = text_new(model->arena);
    for (int i = 0; i < found.count; i++) {
        text_printf(&columns, "%s%s", i ? ", " : "", found.rows[i][0]);
        text_printf(&placeholders, "%s$%d", i ? ", " : "", i + 1);
    }
    return (Table){name, columns.data, placeholders.data, found.count};
}

// A table's depth is its longest chain of references. The bound ends a chain that is a circle.
static const char PARENTS_FIRST[] =
    "WITH RECURSIVE chains (name, reached, depth) AS ("
    " SELECT name, name, 0 FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*'"
    " UNION SELECT name, parent.\"table\", depth + 1"
    "  FROM chains, pragma_foreign_key_list(reached) AS parent"
    "  WHERE parent.\"table\" <> reached AND depth < 100)"
    " SELECT name FROM chains GROUP BY name ORDER BY MAX(depth), name";

Tables copy_list_tables(Transaction *model)
{
    Rows names = store_run(model, &(Statement){.sql = PARENTS_FIRST});
    Tables tables = {0};
    for (int i = 0; i < names.count; i++)
        *ARENA_PUSH(model->arena, tables.items, tables.count) = describe(model, names.rows[i][0]);
    return tables;
}

static bool is_settings(const Table *table)
{
    return strcmp(table->name, "settings") == 0;
}

bool copy_would_replace(Transaction *into, Tables tables)
{
    for (int i = 0; i < tables.count; i++) {
        const char *sql =
            arena_printf(into->arena, "SELECT 1 FROM %s LIMIT 1", tables.items[i].name);
        if (!is_settings(&tables.items[i]) && store_run(into, &(Statement){.sql = sql}).count)
            return true;
    }
    return false;
}

typedef struct {
    Transaction *into;
    Statement insert;
    int64_t count;
} Filling;

static void insert_row(void *context, const char *const *row)
{
    Filling *filling = context;
    filling->insert.values = row;
    store_run(filling->into, &filling->insert);
    filling->count++;
}

static int64_t copy_rows(Transaction *from, Transaction *into, const Table *table)
{
    Arena *arena = into->arena;
    const char *insert = arena_printf(arena, "INSERT INTO %s (%s) VALUES (%s)", table->name,
                                      table->columns, table->placeholders);
    const char *select = arena_printf(arena, "SELECT %s FROM %s", table->columns, table->name);
    Filling filling = {into, {.sql = insert, .value_count = table->column_count}, 0};
    store_run(from, &(Statement){.sql = select, .on_row = insert_row, .context = &filling});
    return filling.count;
}

static int64_t read_counter(Transaction *transaction, const Table *table)
{
    const char *sql = store_driver(transaction->store)->read_counter;
    return store_integer(store_first(STORE_QUERY(transaction, sql, table->name)));
}

// The rows alone would not tell of an id whose row was deleted. A counter is never turned back,
// since an open page may still hold a later id, and PostgreSQL could not undo it.
static void copy_counter(Transaction *from, Transaction *into, const Table *table)
{
    int64_t last = read_counter(from, table);
    if (last > read_counter(into, table))
        STORE_QUERY(into, store_driver(into->store)->set_counter, table->name,
                    store_number(into, last));
}

int64_t copy_tables(Transaction *from, Transaction *into, Tables tables)
{
    for (int i = tables.count - 1; i >= 0; i--) {
        const char *sql = arena_printf(into->arena, "DELETE FROM %s", tables.items[i].name);
        store_run(into, &(Statement){.sql = sql});
    }
    int64_t total = 0;
    for (int i = 0; i < tables.count && into->state == STORE_READY; i++) {
        int64_t count = copy_rows(from, into, &tables.items[i]);
        if (!is_settings(&tables.items[i])) total += count;
    }
    for (int i = 0; i < tables.count; i++)
        copy_counter(from, into, &tables.items[i]);
    return total;
}

int64_t copy_snapshot(Transaction *from, Transaction *into)
{
    int version = schema_version(from);
    if (!version && from->state == STORE_READY) {
        from->state = STORE_DAMAGED;
        from->reason = "no schema_version";
    }
    schema_migrate(into, version);
    return copy_tables(from, into, copy_list_tables(into));
}
