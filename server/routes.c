#include "server/routes.h"

#include "base/quota.h"

enum {
    SMALL = 4 * 1024,
    SOURCE = QUOTA_SOURCE_BYTES,
    DRAFT = 8 * QUOTA_SOURCE_BYTES, // JSON can spend six bytes on one
    PLAY = QUOTA_PLAY_REQUEST_BYTES,
};

// clang-format off
const Route ROUTES[] = {
    {"GET",    "/healthz",                        ACCESS_PUBLIC,  SMALL,  page_health},
    {"GET",    "/api/lessons",                    ACCESS_PUBLIC,  SMALL,  lessons_list},
    {"GET",    "/api/lessons/ID",                 ACCESS_PUBLIC,  SMALL,  lessons_show},
    {"GET",    "/api/lessons/ID/solution",        ACCESS_PUBLIC,  SMALL,  lessons_solution},
    {"GET",    "/api/lessons/ID/figures/NAME",    ACCESS_PUBLIC,  SMALL,  lessons_figure},
    {"GET",    "/api/measurements/heap-vs-stack", ACCESS_PUBLIC,  SMALL,  measurement_heap_vs_stack},
    {"POST",   "/api/lessons/ID/check",           ACCESS_PUBLIC,  SOURCE, grading_check},
    {"POST",   "/api/lessons/ID/play",            ACCESS_PUBLIC,  PLAY,   grading_play},
    {"POST",   "/api/lessons/ID/replay",          ACCESS_PUBLIC,  SOURCE, grading_replay},
    {"POST",   "/api/decode",                     ACCESS_PUBLIC,  SOURCE, grading_decode},

    {"GET",    "/api/progress",                   ACCESS_LEARNER, SMALL,  work_overview},
    {"GET",    "/api/progress/ID",                ACCESS_LEARNER, SMALL,  work_show},
    {"PUT",    "/api/progress/ID/draft",          ACCESS_LEARNER, DRAFT,  work_save_draft},
    {"POST",   "/api/progress/ID/visit",          ACCESS_LEARNER, SMALL,  work_visit},
    {"POST",   "/api/progress/ID/submit",         ACCESS_LEARNER, SOURCE, grading_submit},
    {"GET",    "/api/submissions/N",              ACCESS_LEARNER, SMALL,  work_submission},
    {"POST",   "/api/recovery-code",              ACCESS_LEARNER, SMALL,  account_new_code},
    {"POST",   "/api/recover",                    ACCESS_LEARNER, SMALL,  account_recover},
    {"GET",    "/api/export",                     ACCESS_LEARNER, SMALL,  account_export},
    {"DELETE", "/api/progress",                   ACCESS_LEARNER, SMALL,  account_delete},

    {"GET",    "/",                               ACCESS_PUBLIC,  SMALL,  page_index},
    {"GET",    "/index.html",                     ACCESS_PUBLIC,  SMALL,  page_index},
    {"GET",    "/lessons/ID",                     ACCESS_PUBLIC,  SMALL,  page_index},
    {"GET",    "/reference",                      ACCESS_PUBLIC,  SMALL,  page_index},
    {"GET",    "/playground",                     ACCESS_PUBLIC,  SMALL,  page_index},
    {"GET",    "/progress",                       ACCESS_PUBLIC,  SMALL,  page_index},
    {"GET",    "*",                               ACCESS_PUBLIC,  SMALL,  page_file},
    {0},
};
// clang-format on
