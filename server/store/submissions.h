// Graded attempts, each with what it takes to reproduce its verdict. The JSON is that of
// docs/http.md, added to `object`.
#pragma once

#include "server/store/columns.h"

typedef struct {
    const char *lesson, *lesson_version;
    uint32_t seed;
    const char *source;
    const cJSON *report; // from one of our own workers, never from a client
} Submission;

// Returns its id.
int64_t submissions_add(Transaction *transaction, const char *learner,
                        const Submission *submission);

void submissions_list(Transaction *transaction, const char *learner, const char *lesson,
                      cJSON *object);
// Returns false unless the learner has a submission with this id.
bool submissions_get(Transaction *transaction, const char *learner, const char *id, cJSON *object);
void submissions_export(Transaction *transaction, const char *learner, cJSON *object);
