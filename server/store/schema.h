// The tables, and the way from any earlier release's to today's. With each of these, a schema from
// a later release fails the transaction with STORE_TOO_NEW.
#pragma once

#include "server/store/store.h"

#include <limits.h>

enum { SCHEMA_LATEST = INT_MAX };

// Applies the migrations that are due, up to version `goal`.
void schema_migrate(Transaction *transaction, int goal);

int schema_version(Transaction *transaction);
const char *schema_store_id(Transaction *transaction);
