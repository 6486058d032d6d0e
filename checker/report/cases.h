// A report as the list of test cases that TAP, JUnit and Gradescope want. A report that did not
// pass always has a case that fails: where no check does, one for the whole script comes first.
#pragma once

#include "report/report.h"

typedef enum { CASE_PASSED, CASE_FAILED, CASE_SKIPPED, CASE_ERROR, CASE_OUTCOMES } CaseOutcome;

typedef struct {
    const char *id, *title;
    CaseOutcome outcome; // an error says nothing about the script: it was not graded
    int points;
    const char *message; // why it did not pass, or ""
    const char *details; // the message and all else that is known
    const cJSON *source; // the check or the diagnostic that it came from, or NULL
} Case;

typedef struct {
    Case *items;
    int count;
    int outcomes[CASE_OUTCOMES]; // how many there are of each
} Cases;

Cases cases_from_report(Arena *arena, const Report *report);
// The report's first diagnostic that is an error, or NULL.
const cJSON *cases_first_error(const cJSON *json);
