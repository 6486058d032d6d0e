// Reading a command line, and the steps that commands share. Those that can meet wrong usage say
// what is wrong and exit with EXIT_USAGE.
#pragma once

#include "cli/command.h"
#include "course/course.h"

// `arguments` are those after the command's name. --help prints the help and exits.
void invocation_read(Invocation *invocation, char **arguments);
Language invocation_default_language(void);

// The option's last value, or the fallback.
const char *invocation_option(const Invocation *invocation, const char *name, const char *fallback);
// The place of --format's value in a list that ends with NULL. The first is the default.
int invocation_format(const Invocation *invocation, const char *const *formats);
uint32_t invocation_seed(const Invocation *invocation);
Course invocation_course(const Invocation *invocation);
// Returns `id` if there is such a lesson.
const char *invocation_lesson(const Invocation *invocation, const char *id);

// Prints "hangtime: " and the text on standard error, and exits with EXIT_USAGE.
_Noreturn void invocation_refuse(const char *text);
// The same for a name that is unknown, with the nearest known one unless that is NULL.
_Noreturn void invocation_refuse_name(const Invocation *invocation, const char *text,
                                      const char *nearest);

// Should standard output be coloured?
bool invocation_colour(void);
// Writes to standard output. If that fails, it says so and exits with EXIT_OUR_FAULT.
void invocation_print(const Text *text);
