// Files to serve. The page's are read once, at start, so no address ever becomes a path.
#pragma once

#include "base/text.h"

#define ASSETS_PAGE "/index.html"

typedef struct {
    const char *address;
    const char *type;
    const char *tag; // for ETag
    Text content;
} Asset;

typedef struct {
    Asset *files;
    int count;
} Assets;

// Reads one file, leaving `address` NULL.
bool asset_read(Arena *arena, const char *path, Asset *asset);

// Reads a folder and those inside it. A missing folder gives no files.
void assets_load(Arena *arena, const char *folder, Assets *assets);
const Asset *assets_find(const Assets *assets, const char *address);
