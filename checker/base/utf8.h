// Making untrusted bytes fit to show.
#pragma once

#include "base/arena.h"

// Returns valid UTF-8. Invalid bytes, and control characters other than tab and newline, become
// U+FFFD, so the result can neither break a report nor steer a terminal.
char *utf8_clean(Arena *arena, const char *bytes, size_t size);
