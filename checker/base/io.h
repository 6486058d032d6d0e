// Files, descriptors and the clock. Failures return false or NULL and leave errno set.
#pragma once

#include "base/text.h"

#include <stdint.h>

// Milliseconds on a clock that never goes back.
int64_t io_now(void);
#define IO_NO_DEADLINE INT64_MAX

// Waits until `fd` can be read, or `deadline` (on io_now's clock) has passed.
bool io_wait(int fd, int64_t deadline);
// Reads exactly `size` bytes.
bool io_read(int fd, void *bytes, size_t size, int64_t deadline);
// Sends every byte to a socket. A closed peer is a failure, never a signal.
bool io_send(int fd, const void *bytes, size_t size);

// Read to the end, but stop after limit + 1 bytes, so that the caller can tell "too long".
bool io_read_to_end(int fd, size_t limit, Text *into);
bool io_read_file(const char *path, size_t limit, Text *into);

// The names in a folder, sorted, without those that start with a dot. Returns -1 on failure.
int io_list(Arena *arena, const char *folder, char ***names);
bool io_exists(const char *path);
