// Grading each student's file, on every core.
#pragma once

#include "gradebook/class.h"

// Completes the rows, and writes feedback if `feedback` names a folder. Progress goes to standard
// error if that is a terminal. Returns NULL, or the first failure to write feedback.
const char *marking_run(Class *class, const char *feedback);
