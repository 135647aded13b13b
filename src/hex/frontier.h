/* The nodes that wait in a search, most promising first: a binary heap. */
#pragma once

#include "base/memory.h"

typedef struct candidate {
    double estimate; /* Of the whole path through it. */
    float tie_break; /* Lower goes first. */
    uint32_t visit;
} candidate;

typedef struct frontier {
    candidate *heap;
    size_t count, capacity;
} frontier;

/* With no branch, since no processor can guess the answer. */
static inline bool goes_before(const candidate *a, const candidate *b)
{
    return (a->estimate < b->estimate) | ((a->estimate == b->estimate) & (a->tie_break < b->tie_break));
}

/* Puts `added` into the gap at `place`, or above it. */
static inline void frontier_rise(frontier *f, size_t place, candidate added)
{
    while (place > 0 && goes_before(&added, &f->heap[(place - 1) / 2])) {
        f->heap[place] = f->heap[(place - 1) / 2];
        place = (place - 1) / 2;
    }
    f->heap[place] = added;
}

/* False if there is no memory. */
static inline bool frontier_push(frontier *f, candidate added)
{
    if (f->count == f->capacity && !array_reserve(&f->heap, &f->capacity, f->count + 1, sizeof *f->heap)) {
        return false;
    }
    frontier_rise(f, f->count++, added);
    return true;
}

/* The gap sinks all the way before the last entry fills it, which halves the comparisons. */
static inline candidate frontier_pop(frontier *f)
{
    const candidate best = f->heap[0];
    const candidate last = f->heap[--f->count];
    size_t gap = 0;
    for (size_t child = 1; child < f->count; child = 2 * gap + 1) {
        child += child + 1 < f->count && goes_before(&f->heap[child + 1], &f->heap[child]);
        f->heap[gap] = f->heap[child];
        gap = child;
    }
    frontier_rise(f, gap, last);
    return best;
}
