/* The nodes that wait in a search, most promising first. */
#pragma once

#include "base/heap.h"

typedef struct candidate {
    double estimate; /* Of the whole path through it. */
    float tie_break; /* Lower goes first. */
    uint32_t visit;
} candidate;

/* With no branch, since no processor can guess the answer. */
static inline bool goes_before(const candidate *a, const candidate *b)
{
    return (a->estimate < b->estimate) | ((a->estimate == b->estimate) & (a->tie_break < b->tie_break));
}

DEFINE_HEAP(frontier, candidate, goes_before)
