// A script, compiled: its callbacks and its file-scope variables.
#pragma once

#include "compiler/compiler.h"
#include "scenario/journal.h"
#include "scenario/loop.h"
#include "scenario/request.h"

// The code appended to the script fills in an array of these, so the layout is fixed.
typedef struct {
    const char *name; // NULL ends the array
    void *address;
    int type; // a VariableType with TYPE_CONST and TYPE_STATIC
} Variable;

typedef struct {
    const Request *request;
    const Image *image;              // if it is not `ok`, nothing below is set
    void *callbacks[CALLBACK_COUNT]; // NULL where the script has none
    bool has_main;
    const Variable *variables;
} Program;

// It does all that it can without a script, and only then calls `await_request`.
Program program_compile(Arena *arena, const Request *(*await_request)(void));

// NULL if the script has no such variable, or one of a type that cannot be used.
const Variable *program_find(const Program *program, const char *name);
Vec variable_read(const Variable *variable);
void variable_write(const Variable *variable, Vec value);
