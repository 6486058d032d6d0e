#pragma once

#include "base/message.h"

// Asks for a new password: twice and unseen at a terminal, or else as the first line of standard
// input. Returns NULL, or the key of what is wrong.
const char *prompt_password(Arena *arena, Language language, const char **password);
