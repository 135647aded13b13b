/* A value for each node, by index. All are zero, and take no memory, until their page is written. */
#pragma once

#include "hex/block_table.h"

#define PAGE_NODES 256

typedef struct node_table {
    block_table pages; /* Keyed by index / PAGE_NODES. */
} node_table;

static inline node_table table_of(size_t value_bytes)
{
    return (node_table){.pages.block_bytes = PAGE_NODES * value_bytes};
}

static inline size_t table_value_bytes(const node_table *table)
{
    return table->pages.block_bytes / PAGE_NODES;
}

static inline void *table_value_in(const node_table *table, uint32_t page, uint64_t index)
{
    if (page == NO_BLOCK) {
        return NULL;
    }
    return (uint8_t *)block_at(&table->pages, page) + index % PAGE_NODES * table_value_bytes(table);
}

/* NULL stands for zero. */
static inline void *table_find(const node_table *table, uint64_t index)
{
    return table_value_in(table, block_find(&table->pages, index / PAGE_NODES), index);
}

/* A value to write; NULL if there is no memory. It may move the table's other values. */
static inline void *table_obtain(node_table *table, uint64_t index)
{
    return table_value_in(table, block_obtain(&table->pages, index / PAGE_NODES), index);
}

static inline bool is_all_zeros(const void *bytes, size_t size)
{
    uint8_t any = 0;
    for (size_t index = 0; index < size; index++) {
        any |= ((const uint8_t *)bytes)[index];
    }
    return any == 0;
}
