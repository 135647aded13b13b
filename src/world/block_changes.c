/* Keeps the cells of a sparse world that differ from its source's. */
#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "world/block_cache.h"
#include "world/blocks.h"

typedef struct changed_cell {
    uint32_t differs; /* A bit for each plane whose value is not the one that was made. */
    uint32_t made[PLANE_COUNT], now[PLANE_COUNT];
} changed_cell;

_Static_assert(PLANE_COUNT <= 32, "each plane needs a bit");

static size_t change_count(const cached_block *block)
{
    return block->changes != NULL ? block->changes->count : 0;
}

static hw_offset place_of_change(const hw_world *world, const cached_block *block, size_t number)
{
    return grid_offset(&world->grid, (uint32_t)block->changes->keys[number]);
}

/* NULL if there is no memory. */
static changed_cell *obtain_change(cached_block *block, uint32_t cell)
{
    if (block->changes == NULL) {
        block->changes = array_new(1, sizeof *block->changes);
    }
    if (block->changes == NULL) {
        return NULL;
    }
    block->changes->block_bytes = sizeof(changed_cell);
    const uint32_t number = block_obtain(block->changes, cell);
    return number != NO_BLOCK ? block_at(block->changes, number) : NULL;
}

void world_mark_changed(hw_world *world, uint32_t cell)
{
    if (!world_is_sparse(world)) {
        return;
    }
    block_cache *cache = world->cache;
    const hw_offset at = grid_offset(&world->grid, cell);
    cached_block *block = cache_block_at(cache, at);
    const cell_window window = world_window(world, region_around(at, 0));

    os_lock_take(&cache->lock);
    cache_drop_packed(block);
    const size_t count_before = change_count(block);
    changed_cell *change = obtain_change(block, cell);
    cache->lost_a_change |= change == NULL;
    for (plane_id id = 0; change != NULL && change_count(block) > count_before && id < PLANE_COUNT; id++) {
        change->made[id] = window_get(&window, id, at);
    }
    os_lock_give(&cache->lock);
}

void changes_capture(const hw_world *world, cached_block *block)
{
    if (!block->is_present) {
        return;
    }
    const cell_window window = world_window(world, cache_block_region(world, block));
    for (size_t number = 0; number < change_count(block); number++) {
        changed_cell *change = block_at(block->changes, number);
        const hw_offset at = place_of_change(world, block, number);
        change->differs = 0;
        for (plane_id id = 0; id < PLANE_COUNT; id++) {
            change->now[id] = window_get(&window, id, at);
            change->differs |= (uint32_t)(change->now[id] != change->made[id]) << id;
        }
        /* Ways are painted by the source's tile, so a cell that has another keeps its own marks. */
        change->differs |= (change->differs >> PLANE_tile & (world->road != NULL)) << PLANE_road;
    }
}

void changes_apply(const hw_world *world, cached_block *block, const cell_window *window)
{
    changes_capture(world, block);
    for (size_t number = 0; number < change_count(block); number++) {
        changed_cell *change = block_at(block->changes, number);
        const hw_offset at = place_of_change(world, block, number);
        for (plane_id id = 0; region_has(window->region, at) && id < PLANE_COUNT; id++) {
            change->made[id] = window_get(window, id, at);
            if (change->differs >> id & 1) {
                window_set(window, id, at, change->now[id]);
            }
        }
    }
}

void world_refill(hw_world *world, uint32_t planes)
{
    block_cache *cache = world->cache;
    cache_forget(world);
    for (int index = 0; index < cache->across * cache->down; index++) {
        cached_block *block = &cache->blocks[index];
        changes_capture(world, block);
        for (size_t number = 0; number < change_count(block); number++) {
            ((changed_cell *)block_at(block->changes, number))->differs &= ~planes;
        }
        if (block->is_present) {
            const cell_window window = world_window(world, cache_block_region(world, block));
            block->is_present = false;
            cache->lost_a_change |= cache_make_window(world, NULL, &window, NULL) != HW_OK;
            block->is_present = true;
        }
    }
}

typedef struct change_list {
    changed_value *values;
    size_t count, capacity;
} change_list;

static bool list_block(const hw_world *world, cached_block *block, change_list *list)
{
    changes_capture(world, block);
    for (size_t number = 0; number < change_count(block); number++) {
        const changed_cell *change = block_at(block->changes, number);
        if (!array_reserve(&list->values, &list->capacity, list->count + PLANE_COUNT, sizeof *list->values)) {
            return false;
        }
        for (plane_id id = 0; id < PLANE_COUNT; id++) {
            if (change->differs >> id & 1) {
                list->values[list->count++] =
                    (changed_value){(uint32_t)block->changes->keys[number], id, change->now[id]};
            }
        }
    }
    return true;
}

hw_status world_list_changes(const hw_world *world, changed_value **values, size_t *count, hw_error *error)
{
    block_cache *cache = world->cache;
    change_list list = {0};
    os_lock_take(&cache->lock);
    bool is_whole = !cache->lost_a_change;
    for (int index = 0; is_whole && index < cache->across * cache->down; index++) {
        is_whole = list_block(world, &cache->blocks[index], &list);
    }
    os_lock_give(&cache->lock);

    if (!is_whole) {
        free(list.values);
        return FAIL_MEMORY(error, "the list of changed cells");
    }
    *values = list.values;
    *count = list.count;
    return HW_OK;
}

hw_status world_restore_change(hw_world *world, changed_value change, hw_error *error)
{
    cached_block *block = cache_block_at(world->cache, grid_offset(&world->grid, change.cell));
    changed_cell *kept = obtain_change(block, change.cell);
    if (kept == NULL) {
        return FAIL_MEMORY(error, "the changed cells");
    }
    kept->differs |= UINT32_C(1) << change.plane;
    kept->now[change.plane] = change.value;
    return HW_OK;
}
