#include "worker/shelf.h"

#include "judge/checks.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

static uint64_t stamp_files(const char *lessons, const char *id)
{
    static const char *const FILES[] = {"lesson.json", "checks.c", "en.md", "ja.md"};
    uint64_t stamp = 0;
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        char path[PATH_MAX];
        struct stat file = {0};
        snprintf(path, sizeof path, "%s/%s/%s", lessons, id, FILES[i]);
        stat(path, &file);
        const uint64_t facts[] = {file.st_ino, (uint64_t)file.st_size,
                                  (uint64_t)file.st_ctim.tv_sec, (uint64_t)file.st_ctim.tv_nsec};
        for (int k = 0; k < COUNT_OF(facts); k++)
            stamp = (stamp ^ facts[k]) * 0x100000001B3U + 1;
    }
    return stamp;
}

// The lesson's own place, or else the one that was filled longest ago.
static Shelved *find_place(Shelf *shelf, const char *id)
{
    for (int i = 0; i < SHELF_SIZE && shelf->items[i].lesson.id; i++)
        if (strcmp(shelf->items[i].lesson.id, id) == 0) return &shelf->items[i];
    Shelved *place = &shelf->items[shelf->taken];
    shelf->taken = (shelf->taken + 1) % SHELF_SIZE;
    return place;
}

const Shelved *shelf_find(Shelf *shelf, const char *id)
{
    if (!lesson_exists(shelf->lessons, id)) return NULL;
    uint64_t stamp = stamp_files(shelf->lessons, id);
    Shelved *item = find_place(shelf, id);
    if (item->lesson.id && item->stamp == stamp && !item->problem) return item;

    arena_free(&item->arena);
    item->stamp = stamp;
    item->problem = lesson_load(&item->arena, shelf->lessons, id, &item->lesson);
    if (!item->problem) item->problem = checks_compile(&item->arena, &item->lesson, &item->checks);
    return item;
}
