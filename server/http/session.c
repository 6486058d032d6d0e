#include "server/http/session.h"

#include "server/http/origin.h"
#include "server/store/learners.h"

// The longest that browsers allow. Each visit to the course renews it.
enum { COOKIE_SECONDS = 400 * 24 * 60 * 60 };

// Browsers share cookies among a host's ports, so a second server with other data would replace a
// cookie of the same name, and with it the way to a learner's progress.
static const char *cookie_name(const Transaction *transaction)
{
    return arena_printf(transaction->arena, "hangtime-%s", transaction->store_id);
}

void session_set_token(Request *request, const Session *session, const char *token)
{
    const char *name = cookie_name(&session->transaction);
    reply_header(request, "Set-Cookie",
                 arena_printf(request->arena,
                              "%s=%s; Path=/; Max-Age=%d; HttpOnly; SameSite=Strict%s", name,
                              token ? token : "", token ? COOKIE_SECONDS : 0,
                              origin_is_secure(request) ? "; Secure" : ""));
}

Session session_begin(const Request *request, StoreMode mode)
{
    Session session = {.transaction = store_begin(request->server->store, request->arena, mode)};
    Transaction *transaction = &session.transaction;
    if (request->personal && transaction->store_id)
        session.token = request_cookie(request, cookie_name(transaction));
    if (session.token) session.learner = learner_by_token(transaction, session.token);
    return session;
}

Session session_begin_saving(const Request *request)
{
    Session session = session_begin(request, STORE_WRITE);
    if (!session.learner) {
        session.learner = learner_create(&session.transaction);
        session.new_token = learner_new_token(&session.transaction, session.learner);
    }
    return session;
}

bool session_commit(Request *request, Session *session)
{
    bool held = store_commit(&session->transaction);
    if (held && session->new_token) session_set_token(request, session, session->new_token);
    return held;
}

bool session_reply(Request *request, Session *session, const cJSON *answer)
{
    bool held = session_commit(request, session);
    if (held)
        reply_json(request, MHD_HTTP_OK, answer);
    else
        reply_error(request, MHD_HTTP_INSUFFICIENT_STORAGE, "http.not-saving", NULL);
    return held;
}
