// Filling a class's scores into a gradebook.
#pragma once

#include "gradebook/gradebook.h"

// Rewrites the file, and adds to `account` what was done and who was left out. Returns NULL, or
// why the file was left as it was.
const char *scores_enter(const Class *class, const Gradebook *book, Text *account);
