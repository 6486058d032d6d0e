// What a teacher reads after grading: how the class did, and who needs a look.
#pragma once

#include "gradebook/class.h"

void summary_write(const Class *class, Text *out);
