// Learners, and the secrets that open their data: a token for each browser, and a recovery code.
// Both are random and long, so one fast hash is all that is stored. A learner is named by its id.
#pragma once

#include "server/store/columns.h"

const char *learner_create(Transaction *transaction);

// Each returns the secret, which cannot be had again. A new code replaces any earlier one.
const char *learner_new_token(Transaction *transaction, const char *learner);
const char *learner_new_code(Transaction *transaction, const char *learner);

// Each returns the learner or NULL. A code may be typed in any case, width or grouping.
const char *learner_by_token(Transaction *transaction, const char *token);
const char *learner_by_code(Transaction *transaction, const char *code);

// Gives `into` everything that `from` has, and deletes `from`.
void learner_merge(Transaction *transaction, const char *from, const char *into);
void learner_export(Transaction *transaction, const char *learner, cJSON *object);
void learner_delete(Transaction *transaction, const char *learner);
