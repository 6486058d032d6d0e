// A folder with each student's report in a text file.
#pragma once

#include "gradebook/class.h"

// Numbers the students whose files would have the same name, even where case is ignored.
void feedback_find_twins(Class *class);

// `report` is NULL for a student who has none. Returns NULL, or the path and what went wrong.
const char *feedback_write(Arena *arena, const char *folder, const Class *class,
                           const Student *student, const cJSON *report);
