/* Binary heaps. One starts as all zeros, and its `items` are freed with free(). */
#pragma once

#include "base/memory.h"

/* Defines the type `name`, a heap of `item`, where `goes_before` orders two pointers to items. name_push is
 * false if there is no memory. name_pop needs an item; its gap sinks all the way before the last item fills
 * it, which halves the comparisons. The order in which equal items leave decides among equally cheap paths.
 */
/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types. */
#define DEFINE_HEAP(name, item, goes_before)                                                                 \
    typedef struct name {                                                                                    \
        item *items;                                                                                         \
        size_t count, capacity;                                                                              \
    } name;                                                                                                  \
                                                                                                             \
    /* Puts `added` into the gap at `place`, or above it. */                                                 \
    static inline void name##_rise(name *self, size_t place, item added)                                     \
    {                                                                                                        \
        for (; place > 0 && goes_before(&added, &self->items[(place - 1) / 2]); place = (place - 1) / 2) {   \
            self->items[place] = self->items[(place - 1) / 2];                                               \
        }                                                                                                    \
        self->items[place] = added;                                                                          \
    }                                                                                                        \
                                                                                                             \
    static inline bool name##_push(name *self, item added)                                                   \
    {                                                                                                        \
        if (self->count == self->capacity &&                                                                 \
            !array_reserve(&self->items, &self->capacity, self->count + 1, sizeof added)) {                  \
            return false;                                                                                    \
        }                                                                                                    \
        name##_rise(self, self->count++, added);                                                             \
        return true;                                                                                         \
    }                                                                                                        \
                                                                                                             \
    static inline item name##_pop(name *self)                                                                \
    {                                                                                                        \
        item *items = self->items;                                                                           \
        const size_t count = --self->count;                                                                  \
        const item first = items[0];                                                                         \
        size_t gap = 0;                                                                                      \
        for (size_t child = 1; child < count; child = 2 * gap + 1) {                                         \
            child += child + 1 < count && goes_before(&items[child + 1], &items[child]);                     \
            items[gap] = items[child];                                                                       \
            gap = child;                                                                                     \
        }                                                                                                    \
        name##_rise(self, gap, items[count]);                                                                \
        return first;                                                                                        \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

static inline bool key_is_larger(const uint64_t *a, const uint64_t *b)
{
    return *a > *b;
}

/* Of 64-bit keys, the largest first. */
DEFINE_HEAP(heap, uint64_t, key_is_larger)
