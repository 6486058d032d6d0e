// Finding a class's students, and choosing the file to grade for each.
#pragma once

#include "gradebook/class.h"

// Fills in the rows. Those without a file are complete. Returns NULL, or why the class is refused.
const char *roster_read(Class *class);
