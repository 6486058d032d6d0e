// Writing the teacher's files. Failures return false and leave errno set.
#pragma once

#include "base/text.h"

// Creates or overwrites a file, but never through a link.
bool files_write(const char *path, const Text *bytes);
// Gives an existing file new contents, all at once or not at all. Its mode and links to it stay.
bool files_replace(const char *path, const Text *bytes);
// Makes a folder and those above it, where they are missing.
bool files_make_folder(Arena *arena, const char *path);
