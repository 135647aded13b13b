/* Makes the blocks of a block_table. */
#include "hex/block_table.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/numbers.h"

enum {
    FIRST_SLOT_COUNT = 16
};

static bool double_slots(block_table *table)
{
    const size_t slot_count = max_size(2 * table->slot_count, FIRST_SLOT_COUNT);
    if (!array_reserve(&table->slots, &table->slot_capacity, slot_count, sizeof *table->slots)) {
        return false;
    }

    table->slot_count = slot_count;
    for (size_t slot = 0; slot < slot_count; slot++) {
        table->slots[slot] = NO_BLOCK;
    }
    for (uint32_t number = 0; number < table->count; number++) {
        table->slots[block_slot(table, table->keys[number])] = number;
    }
    return true;
}

uint32_t block_obtain(block_table *table, uint64_t key)
{
    const uint32_t found = block_find(table, key);
    if (found != NO_BLOCK) {
        return found;
    }

    const size_t needed = table->count + 1;
    if (!array_reserve(&table->blocks, &table->block_capacity, needed, table->block_bytes) ||
        !array_reserve(&table->keys, &table->key_capacity, needed, sizeof *table->keys) ||
        (2 * needed > table->slot_count && !double_slots(table))) {
        return NO_BLOCK;
    }

    const uint32_t number = (uint32_t)table->count++;
    table->slots[block_slot(table, key)] = number;
    table->keys[number] = key;
    memset(block_at(table, number), 0, table->block_bytes);
    return number;
}

void block_table_clear(block_table *table)
{
    table->count = 0;
    table->slot_count = 0;
}

void block_table_free(block_table *table)
{
    free(table->blocks);
    free(table->keys);
    free(table->slots);
}
