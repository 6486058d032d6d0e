// The report as one page that needs no server. web/src/report draws it from the data put in here.
#pragma once

#include "report/report.h"

// `data` gets the report and the language, beside what the caller has put there: the lesson, the
// source and the replays. Returns false if `template` is not the one that the build makes.
bool html_write(const Report *report, const char *template, cJSON *data, Text *out);
