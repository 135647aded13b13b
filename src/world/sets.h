/* Union-find. Each item starts as its own parent, and a parent is never a later item than its child. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

static inline uint32_t sets_root(uint32_t *parent, uint32_t item)
{
    while (parent[item] != item) {
        parent[item] = parent[parent[item]];
        item = parent[item];
    }
    return item;
}

/* False if they were in one set already. */
static inline bool sets_join(uint32_t *parent, uint32_t a, uint32_t b)
{
    a = sets_root(parent, a);
    b = sets_root(parent, b);
    parent[a > b ? a : b] = a < b ? a : b;
    return a != b;
}
