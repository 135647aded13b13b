/* Blocks of one size, found by key and made when first needed, so that memory follows use and not the map. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/hash.h"

#define NO_BLOCK UINT32_MAX

/* Starts as all zeros but for `block_bytes`. Blocks are numbered in the order of making; making one may move
 * the others. */
typedef struct block_table {
    size_t block_bytes;
    size_t count;
    uint8_t *blocks;
    uint64_t *keys;  /* Of each block. */
    uint32_t *slots; /* A hash table of block numbers; `slot_count` is a power of two. */
    size_t slot_count;
    size_t block_capacity, key_capacity, slot_capacity;
} block_table;

/* The slot that holds `key`, or the free one that would. */
static inline size_t block_slot(const block_table *table, uint64_t key)
{
    const size_t mask = table->slot_count - 1;
    size_t slot = (size_t)hash_mix(key) & mask;
    while (table->slots[slot] != NO_BLOCK && table->keys[table->slots[slot]] != key) {
        slot = (slot + 1) & mask;
    }
    return slot;
}

/* A block's number, or NO_BLOCK. */
static inline uint32_t block_find(const block_table *table, uint64_t key)
{
    return table->count == 0 ? NO_BLOCK : table->slots[block_slot(table, key)];
}

static inline void *block_at(const block_table *table, size_t number)
{
    return table->blocks + number * table->block_bytes;
}

/* Finds a block or makes it, zeroed. NO_BLOCK if there is no memory. */
uint32_t block_obtain(block_table *table, uint64_t key);

/* Forgets every block at once, and keeps the memory. */
void block_table_clear(block_table *table);
void block_table_free(block_table *table);
