/* Keeps the cells that differ from those that the source and the rules make. */
#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "world/blocks/cache.h"

typedef struct changed_cell {
    plane_set differs; /* The planes whose value is `now`, whatever is made. */
    uint32_t made[PLANE_COUNT], now[PLANE_COUNT];
} changed_cell;

static block_table *changes_in(const block_cache *cache, block_key key)
{
    static block_table none;
    const uint32_t number = block_find(&cache->changes, key);
    return number != NO_BLOCK ? block_at(&cache->changes, number) : &none;
}

/* NULL if there is no memory. */
static changed_cell *obtain_change(const hw_world *world, cell_id cell)
{
    const hw_offset at = grid_offset(&world->grid, cell);
    const uint32_t block = block_obtain(&world->cache->changes, block_key_at(at.row, at.col));
    if (block == NO_BLOCK) {
        return NULL;
    }
    block_table *changes = block_at(&world->cache->changes, block);
    changes->block_bytes = sizeof(changed_cell);
    const uint32_t number = block_obtain(changes, cell);
    return number != NO_BLOCK ? block_at(changes, number) : NULL;
}

static void note_made(changed_cell *change, const cell_window *cells, size_t index)
{
    for (plane_id id = 0; id < PLANE_COUNT; id++) {
        change->made[id] = window_get(cells, id, index);
        change->now[id] = change->differs >> id & 1 ? change->now[id] : change->made[id];
    }
}

static void compare(const block_cache *cache, changed_cell *change)
{
    change->differs = 0;
    for (plane_id id = 0; id < PLANE_COUNT; id++) {
        change->differs |= (plane_set)(change->now[id] != change->made[id]) << id;
    }
    /* Ways are painted by the source's tile, so a cell that has another keeps its own marks. */
    change->differs |= change->differs & PLANE_BIT(tile) ? cache->planes & PLANE_BIT(road) : 0;
}

hw_status world_expect_change(hw_world *world, cell_id cell, hw_error *error)
{
    if (world->cache == NULL) {
        return HW_OK;
    }
    const hw_offset at = grid_offset(&world->grid, cell);
    cached_block *block = NULL;
    TRY(cache_enter(world, block_key_at(at.row, at.col), &block, error));
    const bool is_first = block_find(changes_in(world->cache, block->key), cell) == NO_BLOCK;
    changed_cell *change = obtain_change(world, cell);
    if (change != NULL && is_first) {
        note_made(change, &block->cells, window_index(&block->cells, at.row, at.col));
    }
    cache_leave(world);
    return change != NULL ? HW_OK : FAIL_MEMORY(error, "the changed cells");
}

void world_set(hw_world *world, plane_id id, cell_id cell, uint32_t value)
{
    block_cache *cache = world->cache;
    if (cache == NULL) {
        window_set(&world->cells, id, (size_t)cell, value);
        return;
    }

    const hw_offset at = grid_offset(&world->grid, cell);
    os_lock_take(&cache->lock);
    const cached_block *block = cache_find(cache, block_key_at(at.row, at.col));
    const block_table *changes = changes_in(cache, block_key_at(at.row, at.col));
    changed_cell *change = block_at(changes, block_find(changes, cell));
    change->now[id] = value;
    change->differs |= 1U << id;
    if (block != NULL && block->is_made) {
        compare(cache, change);
        window_set(&block->cells, id, window_index(&block->cells, at.row, at.col), value);
    }
    os_lock_give(&cache->lock);
}

void changes_apply(const hw_world *world, const cell_window *window)
{
    const block_table *changes =
        changes_in(world->cache, block_key_at(window->region.row, window->region.col));
    for (size_t number = 0; number < changes->count; number++) {
        const changed_cell *change = block_at(changes, number);
        const hw_offset at = grid_offset(&world->grid, changes->keys[number]);
        for (plane_id id = 0; region_has(window->region, at) && id < PLANE_COUNT; id++) {
            if (change->differs >> id & 1) {
                window_set(window, id, window_index(window, at.row, at.col), change->now[id]);
            }
        }
    }
}

void changes_apply_to_block(const hw_world *world, const cached_block *block)
{
    const block_table *changes = changes_in(world->cache, block->key);
    for (size_t number = 0; number < changes->count; number++) {
        const hw_offset at = grid_offset(&world->grid, changes->keys[number]);
        note_made(block_at(changes, number), &block->cells, window_index(&block->cells, at.row, at.col));
        compare(world->cache, block_at(changes, number));
    }
    changes_apply(world, &block->cells);
}

void changes_forget(block_cache *cache, plane_set planes)
{
    for (size_t block = 0; block < cache->changes.count; block++) {
        const block_table *changes = block_at(&cache->changes, block);
        for (size_t number = 0; number < changes->count; number++) {
            ((changed_cell *)block_at(changes, number))->differs &= ~planes;
        }
    }
}

void changes_free(block_cache *cache)
{
    for (size_t block = 0; block < cache->changes.count; block++) {
        block_table_free(block_at(&cache->changes, block));
    }
    block_table_free(&cache->changes);
}

typedef struct change_list {
    changed_value *values;
    size_t count, capacity;
} change_list;

static bool list_block(const block_table *changes, change_list *list)
{
    for (size_t number = 0; number < changes->count; number++) {
        const changed_cell *change = block_at(changes, number);
        if (!array_reserve(&list->values, &list->capacity, list->count + PLANE_COUNT, sizeof *list->values)) {
            return false;
        }
        for (plane_id id = 0; id < PLANE_COUNT; id++) {
            if (change->differs >> id & 1) {
                list->values[list->count++] = (changed_value){changes->keys[number], id, change->now[id]};
            }
        }
    }
    return true;
}

hw_status world_list_changes(const hw_world *world, changed_value **values, size_t *count, hw_error *error)
{
    block_cache *cache = world->cache;
    change_list list = {0};
    bool is_whole = true;
    if (cache != NULL) {
        os_lock_take(&cache->lock);
        for (size_t block = 0; is_whole && block < cache->changes.count; block++) {
            is_whole = list_block(block_at(&cache->changes, block), &list);
        }
        os_lock_give(&cache->lock);
    }

    if (!is_whole) {
        free(list.values);
        return FAIL_MEMORY(error, "the list of changed cells");
    }
    *values = list.values;
    *count = list.count;
    return HW_OK;
}

uint32_t world_changed_value(const hw_world *world, plane_id id, cell_id cell, uint32_t made)
{
    if (world->cache == NULL) {
        return made;
    }
    const hw_offset at = grid_offset(&world->grid, cell);
    os_lock_take(&world->cache->lock);
    const block_table *changes = changes_in(world->cache, block_key_at(at.row, at.col));
    const uint32_t number = block_find(changes, cell);
    const changed_cell *change = number != NO_BLOCK ? block_at(changes, number) : NULL;
    const uint32_t value = change != NULL && (change->differs >> id & 1) ? change->now[id] : made;
    os_lock_give(&world->cache->lock);
    return value;
}

hw_status world_restore_change(hw_world *world, changed_value change, hw_error *error)
{
    changed_cell *kept = obtain_change(world, change.cell);
    if (kept == NULL) {
        return FAIL_MEMORY(error, "the changed cells");
    }
    kept->differs |= 1U << change.plane;
    kept->now[change.plane] = change.value;
    return HW_OK;
}
