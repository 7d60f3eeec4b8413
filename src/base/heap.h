/* A vector of ints kept as a binary heap, with the least at the front. */
#ifndef GW_BASE_HEAP_H
#define GW_BASE_HEAP_H

#include "base/vector.h"

static inline void heap_push(job *job, ints *heap, int item) {
    if (!ints_push(job, heap, item))
        return;
    int at = heap->count - 1;
    for (; at > 0 && heap->items[(at - 1) / 2] > item; at = (at - 1) / 2)
        heap->items[at] = heap->items[(at - 1) / 2];
    heap->items[at] = item;
}

static inline int heap_pop(ints *heap) {
    int *items = heap->items, least = items[0], last = items[--heap->count], at = 0;
    for (int child = 1; child < heap->count; at = child, child = 2 * child + 1) {
        child += child + 1 < heap->count && items[child + 1] < items[child];
        if (items[child] >= last)
            break;
        items[at] = items[child];
    }
    items[at] = last;
    return least;
}

#endif
