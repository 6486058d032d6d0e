// Tables of the functions that compiled code may call.
#pragma once

#include <string.h>

typedef struct {
    const char *name; // NULL ends a table
    void *address;
} Symbol;

// clang-format off
#define SYMBOL_AS(name, function) {name, (void *)(function)}
// clang-format on
#define SYMBOL(function) SYMBOL_AS(#function, function)

static inline void *symbol_find(const Symbol *table, const char *name)
{
    for (; table->name; table++)
        if (table->name[0] == name[0] && strcmp(table->name, name) == 0) return table->address;
    return NULL;
}
