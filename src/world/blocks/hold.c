/* Holds and releases the blocks under a region. */
#include "base/error.h"
#include "os/pages.h"
#include "world/blocks/cache.h"

#define MOST_COUNTED_CELLS (UINT64_C(1) << 32)

typedef struct holding {
    const hw_world *world;
    hw_region on_map;
} holding;

static block_key key_at(const holding *h, size_t index)
{
    const hw_region part = region_block_part(&h->world->grid, h->on_map, index);
    return block_key_at(part.row, part.col);
}

/* The cells of the blocks that are yet to be made. Where that is far more than the cache has, it is
 * estimated, since there may be millions. */
static uint64_t count_missing(const holding *h, size_t count)
{
    block_cache *cache = h->world->cache;
    const uint64_t wanted = (uint64_t)h->on_map.rows * (uint64_t)h->on_map.cols;
    os_lock_take(&cache->lock);
    const uint64_t at_hand = cache->bytes / planes_cell_bytes(cache->planes);
    const bool is_vast = wanted > at_hand + MOST_COUNTED_CELLS;
    uint64_t missing = is_vast ? wanted - at_hand : 0;
    for (size_t index = 0; !is_vast && index < count; index++) {
        const cached_block *block = cache_find(cache, key_at(h, index));
        const hw_region cells = region_of_block(&h->world->grid, key_at(h, index));
        missing += block == NULL || !block->is_made ? (uint64_t)cells.rows * (uint64_t)cells.cols : 0;
    }
    os_lock_give(&cache->lock);
    return missing;
}

/* Returns how many it held before memory ran out. */
static size_t add_holds(const holding *h, size_t count)
{
    size_t held = 0;
    os_lock_take(&h->world->cache->lock);
    for (cached_block *block; held < count && (block = cache_obtain(h->world, key_at(h, held))) != NULL;
         held++) {
        block->holds++;
    }
    os_lock_give(&h->world->cache->lock);
    return held;
}

static void remove_holds(const holding *h, size_t count)
{
    block_cache *cache = h->world->cache;
    os_lock_take(&cache->lock);
    for (size_t index = 0; index < count; index++) {
        cached_block *block = cache_find(cache, key_at(h, index));
        if (block != NULL && block->holds > (uint32_t)block->is_being_made) {
            block->holds--;
        }
    }
    cache_trim(cache, cache_most_bytes(h->world));
    os_lock_give(&cache->lock);
}

static hw_status make_block(void *context, task work)
{
    const holding *h = context;
    cached_block *block = NULL;
    TRY(cache_enter(h->world, key_at(h, work.index), &block, work.error));
    cache_leave(h->world);
    return HW_OK;
}

hw_status world_hold(const hw_world *world, runtime *rt, hw_region region, hw_error *error)
{
    if (world->cache == NULL) {
        return HW_OK;
    }
    holding h = {world, region_on_map(&world->grid, region)};
    const size_t count = region_block_count(&world->grid, h.on_map);
    const uint64_t missing = count_missing(&h, count);
    const uint64_t bytes = missing * planes_cell_bytes(world->cache->planes);
    TRY(memory_require(bytes, "so much of the world at once", error));

    const size_t held = add_holds(&h, count);
    const hw_status status =
        held == count ? runtime_parallel(missing > BLOCK_CELLS ? rt : NULL, count, make_block, &h, error)
                      : FAIL_MEMORY(error, "a block of cells");
    if (status != HW_OK) {
        remove_holds(&h, held);
    }
    return status;
}

void world_release(const hw_world *world, hw_region region)
{
    if (world->cache != NULL) {
        const holding h = {world, region_on_map(&world->grid, region)};
        remove_holds(&h, region_block_count(&world->grid, h.on_map));
    }
}
