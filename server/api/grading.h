#pragma once

#include "server/http/request.h"

// Waits for a worker and returns the report of a check. Otherwise it replies why not, and returns
// NULL.
cJSON *grading_report(Request *request, const Task *task);
