// Shutting a process in: no files, no network, no other processes, and bounded memory.
#pragma once

#include <stdbool.h>

enum { CONFINE_LOW_PRIORITY = 10 };

// Builds the system-call filter, once, for every later fork.
bool confine_prepare(void);

// Afterwards the process can only use memory, lower its own priority, and read and write
// descriptor 0. Any other system call kills it with SIGSYS.
bool confine_self(void);
