// A forked process takes a page fault for each page that it first touches. Taking them together,
// while it waits for its request, is cheaper and keeps them out of the learner's wait.
#pragma once

// Once, in the fork server: notes the memory that is in use.
void warm_prepare(void);
// In each sandbox. It is only advice to the kernel, so it cannot fail.
void warm_up(void);
