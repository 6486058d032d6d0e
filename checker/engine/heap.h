// The bookkeeping of a script's malloc, apart from the memory itself. The sandbox and the replay
// each keep one, so they agree on every block, and no overrun in a script can corrupt the count.
#pragma once

#include "base/arena.h"

#include <stdbool.h>
#include <stdint.h>

enum { HEAP_CLASSES = 160 };

typedef struct {
    uint32_t offset, size;
    int next_free; // 1 + its index, or 0
    bool live;
} Block;

// A zeroed Heap is empty.
typedef struct {
    Block *blocks; // in order of offset
    int count;
    int first_free[HEAP_CLASSES];
    uint32_t used, live_bytes;
} Heap;

// Returns the block's offset, or 0 when there is no room.
uint32_t heap_allocate(Arena *arena, Heap *heap, uint32_t size);
// The live block that starts at `offset`, or NULL.
Block *heap_find(const Heap *heap, uint32_t offset);
void heap_release(Heap *heap, Block *block);
