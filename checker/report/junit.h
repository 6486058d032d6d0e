// The parts of a JUnit XML document, for one that holds a suite for each student.
#pragma once

#include "report/cases.h"

// `outcomes` counts the cases of every suite, as in Cases.
void junit_begin(Text *out, const char *name, const int *outcomes);
// `name` is also each case's class name. `output` is what the script printed.
void junit_add_suite(Text *out, const char *name, const Cases *cases, const char *output);
void junit_end(Text *out);
