// Small changes to a script, each of the kind that a learner might make by mistake.
#pragma once

#include "base/arena.h"

typedef struct {
    int line;
    const char *before, *after; // the text that was replaced, and what replaced it
    const char *source;
} Mutant;

// Swapped operators, changed constants and dropped statements. Some will not compile.
int mutants_make(Arena *arena, const char *source, Mutant **mutants);
