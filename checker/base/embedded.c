#include "base/embedded.h"

#include <string.h>

const EmbeddedFile *embedded_find(const char *folder, const char *name)
{
    size_t length = strlen(folder);
    for (const EmbeddedFile *file = embedded_files; file->name; file++)
        if (strncmp(file->name, folder, length) == 0 && strcmp(file->name + length, name) == 0)
            return file;
    return NULL;
}
