/* A value for each node, by index. All are zero, and take no memory, until their page is written. */
#pragma once

#include "hex/block_table.h"

#define PAGE_NODES 256

typedef struct node_plane {
    block_table pages; /* Keyed by index / PAGE_NODES. */
} node_plane;

static inline node_plane plane_of(size_t value_bytes)
{
    return (node_plane){.pages.block_bytes = PAGE_NODES * value_bytes};
}

static inline size_t plane_value_bytes(const node_plane *plane)
{
    return plane->pages.block_bytes / PAGE_NODES;
}

static inline void *plane_value_in(const node_plane *plane, uint32_t page, uint32_t index)
{
    if (page == NO_BLOCK) {
        return NULL;
    }
    return (uint8_t *)block_at(&plane->pages, page) + index % PAGE_NODES * plane_value_bytes(plane);
}

/* NULL stands for zero. */
static inline void *plane_find(const node_plane *plane, uint32_t index)
{
    return plane_value_in(plane, block_find(&plane->pages, index / PAGE_NODES), index);
}

/* A value to write; NULL if there is no memory. It may move the plane's other values. */
static inline void *plane_obtain(node_plane *plane, uint32_t index)
{
    return plane_value_in(plane, block_obtain(&plane->pages, index / PAGE_NODES), index);
}

static inline bool is_all_zeros(const void *bytes, size_t size)
{
    uint8_t any = 0;
    for (size_t index = 0; index < size; index++) {
        any |= ((const uint8_t *)bytes)[index];
    }
    return any == 0;
}
