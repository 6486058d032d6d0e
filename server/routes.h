// Every address that the server answers, and who may use it. docs/http.md describes them.
#pragma once

#include "server/http/request.h"

typedef enum {
    ACCESS_PUBLIC,  // anyone; the handler never learns who
    ACCESS_LEARNER, // anyone, on the data of their own cookie's learner only
    ACCESS_TEACHER, // a teacher who is signed in, and teaches the path's CLASS
} Access;

// A handler always replies. It may block: the connection has a thread to itself.
typedef void Handler(Request *request);

typedef struct {
    const char *method; // NULL ends the table
    const char *path;   // ID, CLASS, NAME and N stand for one segment; * is any of the page's files
    Access access;
    size_t max_body;
    Handler *handler;
} Route;

extern const Route ROUTES[];

// In api/, a file for each group.
Handler page_index, page_file, page_health;
Handler lessons_list, lessons_show, lessons_solution, lessons_figure;
Handler measurement_heap_vs_stack;
Handler monitoring_metrics;
Handler grading_check, grading_play, grading_replay, grading_decode;
Handler submitting_submit;
Handler work_overview, work_show, work_save_draft, work_visit, work_submission;
Handler account_new_code, account_recover, account_export, account_delete;
Handler membership_join, membership_sign_in, membership_sign_out;
Handler teaching_sign_in, teaching_sign_out, teaching_show;
Handler classes_create, classes_show, classes_change, classes_new_code, classes_delete;
Handler enrolment_import;
Handler register_cards, register_rename, register_remove, register_attempts, register_submission;
Handler board_show, grades_export, regrading_step, regrading_apply;
