// What the fuzz targets share. Each is built with libFuzzer by `make fuzz`, and with rerun.c, to
// try its saved inputs again, by `make test`.
#pragma once

#include "base/json.h"
#include "base/utf8.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static inline void fuzz_require(bool condition)
{
    if (!condition) abort();
}

// Whatever came in, what goes out is JSON in valid UTF-8.
static inline void fuzz_require_json(Arena *arena, cJSON *json)
{
    const char *text = json_print(arena, json_own(arena, json));
    fuzz_require(strcmp(text, utf8_clean(arena, text, strlen(text))) == 0);
    fuzz_require(json_parse(arena, text, strlen(text), NULL));
}
