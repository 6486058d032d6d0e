// The cookie that says which learner a browser is, and transactions on that learner's behalf.
#pragma once

#include "server/http/request.h"

typedef struct {
    Transaction transaction;
    const char *token;     // from the cookie, or NULL
    const char *learner;   // NULL for a stranger, who matches no row
    const char *new_token; // for the cookie, once the transaction has committed
} Session;

// Begins a transaction as the request's learner.
Session session_begin(const Request *request, StoreMode mode);
// Begins a writing transaction, in which a stranger becomes a new learner.
Session session_begin_saving(const Request *request);

// Has the reply set the cookie. NULL removes it.
void session_set_token(Request *request, const Session *session, const char *token);

// Ends the transaction. Returns whether it held.
bool session_commit(Request *request, Session *session);
// Ends the transaction and replies with `answer`, or with 507. Returns whether it held.
bool session_reply(Request *request, Session *session, const cJSON *answer);
