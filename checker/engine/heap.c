// Sizes are rounded up to a class, and a freed block waits for the next request of its class.
#include "engine/heap.h"

#include "base/quota.h"

enum { ALIGNMENT = 16, STEPS_PER_DOUBLING = 8, MAX_BLOCKS = 128 * 1024 };

static int size_class(uint32_t size, uint32_t *capacity)
{
    int doublings = 0;
    uint32_t step = ALIGNMENT;
    for (; size > step * 2 * STEPS_PER_DOUBLING; step *= 2)
        doublings++;
    uint32_t steps = size ? (size + step - 1) / step : 1;
    *capacity = steps * step;
    return doublings * STEPS_PER_DOUBLING + (int)steps - 1;
}

uint32_t heap_allocate(Arena *arena, Heap *heap, uint32_t size)
{
    if (size > QUOTA_HEAP_BYTES) return 0;
    uint32_t capacity;
    int *first_free = &heap->first_free[size_class(size, &capacity)];
    Block *block;
    if (*first_free) {
        block = &heap->blocks[*first_free - 1];
        *first_free = block->next_free;
    } else {
        uint32_t offset = heap->used + ALIGNMENT;
        if (offset + capacity > QUOTA_HEAP_BYTES || heap->count == MAX_BLOCKS) return 0;
        block = ARENA_PUSH(arena, heap->blocks, heap->count);
        block->offset = offset;
        heap->used += capacity;
    }
    block->size = size;
    block->live = true;
    heap->live_bytes += size;
    return block->offset;
}

Block *heap_find(const Heap *heap, uint32_t offset)
{
    for (int low = 0, high = heap->count; low < high;) {
        int middle = (low + high) / 2;
        Block *block = &heap->blocks[middle];
        if (block->offset == offset) return block->live ? block : NULL;
        if (block->offset < offset)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

void heap_release(Heap *heap, Block *block)
{
    uint32_t capacity;
    int *first_free = &heap->first_free[size_class(block->size, &capacity)];
    heap->live_bytes -= block->size;
    block->live = false;
    block->next_free = *first_free;
    *first_free = (int)(block - heap->blocks) + 1;
}
