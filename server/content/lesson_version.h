#pragma once

#include "base/arena.h"

// A hash of the files that decide a verdict. Wording and figures are no part of it.
const char *lesson_version(Arena *arena, const char *lessons, const char *id);
