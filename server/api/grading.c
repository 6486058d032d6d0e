// The routes that take a learner's source. A worker does the work; here it is only bytes.
#include "server/digest.h"
#include "server/http/session.h"
#include "server/routes.h"
#include "server/store/submissions.h"

#include "base/io.h"
#include "base/utf8.h"
#include "course/lesson.h"
#include "source/decode.h"

static const int HTTP_STATUS[] = {
    [ANSWER_DONE] = MHD_HTTP_OK,
    [ANSWER_BAD_REQUEST] = MHD_HTTP_BAD_REQUEST,
    [ANSWER_NOT_FOUND] = MHD_HTTP_NOT_FOUND,
    [ANSWER_TOO_LARGE] = MHD_HTTP_CONTENT_TOO_LARGE,
};

static Task task_for(const Request *request, TaskKind kind)
{
    return (Task){.kind = kind,
                  .lesson = request->lesson,
                  .seed = DEFAULT_SEED,
                  .language = request->language,
                  .body = request->body.data,
                  .size = request->body.size};
}

// Replies with a worker's answer, or that we are busy.
static void run(Request *request, const Task *task)
{
    Pool *pool = request->server->pool;
    bool waited;
    Worker *worker = pool_take(pool, &waited);
    // Those still in the queue should not wait for the sake of a client that has left it.
    if (worker && !(waited && request_abandoned(request))) {
        Answer answer = worker_ask(worker, request->arena, task);
        reply_bytes(request, HTTP_STATUS[answer.kind], REPLY_JSON, answer.json, answer.size);
    } else {
        reply_header(request, "Retry-After", "1");
        reply_error(request, MHD_HTTP_SERVICE_UNAVAILABLE, "http.busy", NULL);
    }
    if (worker) pool_give_back(pool, worker);
}

static void run_with_seed(Request *request, Task *task)
{
    const char *seed = request_query(request, "seed");
    if (seed && !seed_parse(seed, &task->seed))
        reply_error(request, MHD_HTTP_BAD_REQUEST, "http.bad-seed", seed);
    else
        run(request, task);
}

void grading_check(Request *request)
{
    Task task = task_for(request, TASK_CHECK);
    run_with_seed(request, &task);
}

void grading_replay(Request *request)
{
    Task task = task_for(request, TASK_REPLAY);
    task.check = request_query(request, "check");
    if (task.check && !lesson_id_is_valid(task.check))
        reply_error(request, MHD_HTTP_NOT_FOUND, "http.no-check", task.check);
    else
        run_with_seed(request, &task);
}

void grading_play(Request *request)
{
    Task task = task_for(request, TASK_PLAY);
    run(request, &task);
}

// A hash of the files that decide a verdict. Wording and figures are no part of it.
static const char *lesson_version(const Request *request)
{
    static const char *const FILES[] = {"lesson.json", "checks.c"};
    Arena *arena = request->arena;
    Text all = text_new(arena);
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        const char *path = arena_printf(arena, "%s/%s/%s", request->server->options.lessons,
                                        request->lesson, FILES[i]);
        io_read_file(path, LESSON_MAX_FILE_BYTES, &all);
    }
    return digest_of(arena, all.data, all.size);
}

// The text that was graded, or what can be shown of a file that is not text.
static const char *source_text(const Request *request)
{
    const Text *body = &request->body;
    Text source;
    const char *problem = source_decode(request->arena, body->data, body->size, &source);
    return problem ? utf8_clean(request->arena, body->data, body->size) : source.data;
}

void grading_submit(Request *request)
{
    Task task = task_for(request, TASK_CHECK);
    run(request, &task);
    const Reply *reply = &request->reply;
    cJSON *report = json_parse(request->arena, reply->body, reply->size, NULL);
    if (reply->status != MHD_HTTP_OK || !report) return;

    Submission submission = {.lesson = request->lesson,
                             .lesson_version = lesson_version(request),
                             .seed = task.seed,
                             .source = source_text(request),
                             .report = report};
    Session session = session_begin_saving(request);
    int64_t id = submissions_add(&session.transaction, session.learner, &submission);
    bool saved = session_commit(request, &session);
    cJSON_AddBoolToObject(report, "saved", saved);
    if (saved) cJSON_AddNumberToObject(report, "submission", (double)id);
    reply_json(request, MHD_HTTP_OK, report);
}

void grading_decode(Request *request)
{
    const Text *body = &request->body;
    Text source;
    const char *problem = source_decode(request->arena, body->data, body->size, &source);
    if (problem) {
        reply_error(request, MHD_HTTP_BAD_REQUEST, problem, NULL);
        return;
    }
    cJSON *answer = reply_object(request);
    json_add_string(answer, "source", source.data);
    reply_json(request, MHD_HTTP_OK, answer);
}
