#include "base/io.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <time.h>
#include <unistd.h>

int64_t io_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

bool io_wait(int fd, int64_t deadline)
{
    for (;;) {
        int64_t left = deadline - io_now();
        int timeout = left < 0 ? 0 : left > INT_MAX ? -1 : (int)left;
        int ready = poll(&(struct pollfd){.fd = fd, .events = POLLIN}, 1, timeout);
        if (ready == 0) errno = ETIMEDOUT;
        if (ready >= 0 || errno != EINTR) return ready > 0;
    }
}

bool io_read(int fd, void *bytes, size_t size, int64_t deadline)
{
    for (size_t done = 0; done < size;) {
        if (deadline != IO_NO_DEADLINE && !io_wait(fd, deadline)) return false;
        ssize_t count = read(fd, (char *)bytes + done, size - done);
        if (count == 0) errno = EPIPE;
        if (count <= 0 && errno != EINTR) return false;
        if (count > 0) done += (size_t)count;
    }
    return true;
}

bool io_send(int fd, const void *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t count = send(fd, (const char *)bytes + done, size - done, MSG_NOSIGNAL);
        if (count < 0 && errno != EINTR) return false;
        if (count > 0) done += (size_t)count;
    }
    return true;
}

bool io_read_to_end(int fd, size_t limit, Text *into)
{
    enum { STEP = 8192 };
    for (size_t left = limit + 1; left > 0;) {
        size_t step = left < STEP ? left : STEP;
        ssize_t count = read(fd, text_reserve(into, step), step);
        if (count == 0) break;
        if (count < 0 && errno == EINTR) continue;
        if (count < 0) return false;
        text_commit(into, (size_t)count);
        left -= (size_t)count;
    }
    return true;
}

bool io_read_file(const char *path, size_t limit, Text *into)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0) return false;
    bool done = io_read_to_end(fd, limit, into);
    int reason = errno;
    close(fd);
    errno = reason;
    return done;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

int io_list(Arena *arena, const char *folder, char ***names)
{
    DIR *directory = opendir(folder);
    if (!directory) return -1;
    char **found = NULL;
    int count = 0;
    for (struct dirent *entry; (entry = readdir(directory));)
        if (entry->d_name[0] != '.')
            *ARENA_PUSH(arena, found, count) = arena_printf(arena, "%s", entry->d_name);
    closedir(directory);
    if (found) qsort(found, (size_t)count, sizeof *found, compare_names);
    *names = found;
    return count;
}

bool io_exists(const char *path)
{
    return access(path, F_OK) == 0;
}
