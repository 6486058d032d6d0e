// The tables, and the way from any earlier release's to today's.
#pragma once

#include "server/store/store.h"

// Applies the migrations that are due and returns the store's id. A schema from a later release
// fails the transaction with STORE_TOO_NEW.
const char *schema_migrate(Transaction *transaction, const StoreDriver *driver);
