// Runs a fuzz target once on each file named, and says how many there were.
#include "fuzz.h"

#include "base/io.h"

#include <stdio.h>

int main(int count, char **paths)
{
    for (int i = 1; i < count; i++) {
        Arena arena = {0};
        Text input = text_new(&arena);
        fuzz_require(io_read_file(paths[i], 1 << 20, &input));
        LLVMFuzzerTestOneInput((const uint8_t *)input.data, input.size);
        arena_free(&arena);
    }
    return printf("%d inputs\n", count - 1) < 0;
}
