// Finding the column of a replay that a failure is about.
#pragma once

#include "base/json.h"

// One value for each frame, in real units. NaN is no value: a band is NaN where anything will do.
typedef struct {
    const char *column;
    int count, wrong; // how many frames there are, and the first wrong one
    const double *time, *yours, *right, *low, *high;
} Curves;

// Returns false if no column sets the script apart from a right answer.
bool curves_choose(Arena *arena, const cJSON *replay, Curves *curves);
// How far outside its band the script is at the first wrong frame, or 0.
double curves_miss(const Curves *curves);
