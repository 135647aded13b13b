/* The public calls that steer the cache: its size, and a thread that makes blocks before they are needed. */
#include <stdlib.h>

#include <hexworld/blocks.h>

#include "base/error.h"
#include "base/memory.h"
#include "world/blocks/cache.h"

enum {
    MOST_QUEUED_BLOCKS = 1 << 18
};

bool hw_world_is_sparse(const hw_world *world)
{
    return world->cache != NULL;
}

void hw_world_set_cache_size(hw_world *world, size_t bytes)
{
    block_cache *cache = world->cache;
    if (cache != NULL) {
        os_lock_take(&cache->lock);
        cache->chosen_bytes = bytes;
        cache_trim(cache, cache_most_bytes(world));
        os_lock_give(&cache->lock);
    }
}

hw_cache_info hw_world_cache(const hw_world *world)
{
    block_cache *cache = world->cache;
    hw_cache_info info = {0};
    if (cache != NULL) {
        os_lock_take(&cache->lock);
        info = (hw_cache_info){.bytes = cache->bytes,
                               .most_bytes = cache_most_bytes(world),
                               .is_fetching = cache->ahead.is_running};
        os_lock_give(&cache->lock);
    }
    return info;
}

/* A block that fails is left for whoever needs it, who can report why. */
static void *fetch_queued(void *context)
{
    const hw_world *world = context;
    block_cache *cache = world->cache;
    os_lock_take(&cache->lock);
    while (cache->ahead.count > 0) {
        const block_key key = cache->ahead.keys[--cache->ahead.count];
        os_lock_give(&cache->lock);
        cached_block *block = NULL;
        if (cache_enter(world, key, &block, NULL) != HW_OK) {
            os_lock_take(&cache->lock);
        }
    }
    cache->ahead.is_running = false;
    os_condition_wake_all(&cache->changed);
    os_lock_give(&cache->lock);
    return NULL;
}

/* Needs the lock, which a thread that has stopped running takes no more. */
static void join_if_stopped(fetch_queue *ahead)
{
    if (ahead->has_thread && !ahead->is_running) {
        os_thread_join(ahead->thread);
        ahead->has_thread = false;
    }
}

void cache_stop_fetching(block_cache *cache)
{
    if (cache == NULL) {
        return;
    }
    os_lock_take(&cache->lock);
    fetch_queue *ahead = &cache->ahead;
    ahead->count = 0;
    while (ahead->is_running) {
        os_condition_wait(&cache->changed, &cache->lock);
    }
    join_if_stopped(ahead);
    free(ahead->keys);
    ahead->keys = NULL;
    os_lock_give(&cache->lock);
}

typedef struct wanted_block {
    block_key key;
    int distance; /* In cells, from the middle of the region. */
} wanted_block;

static int nearest_first(const void *left, const void *right)
{
    const wanted_block *a = left;
    const wanted_block *b = right;
    return a->distance != b->distance ? a->distance - b->distance : (a->key > b->key) - (a->key < b->key);
}

static int distance_from(int place, int first, int count)
{
    return max_int(max_int(first - place, place - (first + count - 1)), 0);
}

/* The middle of a region, with at least the `most` blocks that are nearest to that, and not many more. */
static hw_region middle_part(const grid *g, hw_region on_map, size_t most)
{
    for (int reach = SOURCE_BLOCK_SIDE;; reach *= 2) {
        const hw_offset middle = {on_map.row + on_map.rows / 2, on_map.col + on_map.cols / 2};
        const hw_region part = region_on_map(g, region_overlap(region_around(middle, reach), on_map));
        if (region_block_count(g, part) > most || (part.rows == on_map.rows && part.cols == on_map.cols)) {
            return part;
        }
    }
}

/* NULL if there is no memory. */
static wanted_block *list_wanted(const grid *g, hw_region on_map, size_t count)
{
    wanted_block *wanted = array_new(count + 1, sizeof *wanted);
    for (size_t index = 0; wanted != NULL && index < count; index++) {
        const hw_region part = region_block_part(g, on_map, index);
        const int along = floor_mod(part.col - on_map.col, g->cols);
        wanted[index] =
            (wanted_block){block_key_at(part.row, part.col),
                           max_int(distance_from(on_map.rows / 2, part.row - on_map.row, part.rows),
                                   distance_from(on_map.cols / 2, along, part.cols))};
    }
    if (wanted != NULL) {
        qsort(wanted, count, sizeof *wanted, nearest_first);
    }
    return wanted;
}

/* Needs the lock. Blocks that are there count as just used, so that they are the last to go. */
static hw_status queue_blocks(const hw_world *world, const wanted_block *wanted, size_t count,
                              hw_error *error)
{
    block_cache *cache = world->cache;
    fetch_queue *ahead = &cache->ahead;
    block_key *keys = array_new(count + 1, sizeof *keys);
    if (keys == NULL) {
        return FAIL_MEMORY(error, "fetching ahead");
    }
    free(ahead->keys);
    ahead->keys = keys;
    ahead->count = 0;
    for (size_t index = count; index-- > 0;) {
        const block_key key = wanted[index].key;
        if (cache_find(cache, key) == NULL || !cache_obtain(world, key)->is_made) {
            keys[ahead->count++] = key;
        }
    }

    if (ahead->count == 0 || ahead->is_running) {
        return HW_OK;
    }
    join_if_stopped(ahead);
    ahead->is_running = ahead->has_thread = os_thread_start(&ahead->thread, 0, fetch_queued, (void *)world);
    return ahead->is_running ? HW_OK
                             : FAIL(error, HW_ERROR_LIMIT, "the system grants no thread to fetch ahead");
}

hw_status hw_world_fetch_ahead(const hw_world *world, hw_region region, hw_error *error)
{
    if (world->cache == NULL) {
        return HW_OK;
    }
    const grid *g = &world->grid;
    const size_t block_bytes = BLOCK_CELLS * planes_cell_bytes(world->cache->planes);
    const size_t most = min_size(hw_world_cache(world).most_bytes / block_bytes, MOST_QUEUED_BLOCKS);
    const hw_region on_map = middle_part(g, region_on_map(g, region_or_whole(g, region)), most);
    const size_t count = region_block_count(g, on_map);
    wanted_block *wanted = list_wanted(g, on_map, count);
    if (wanted == NULL) {
        return FAIL_MEMORY(error, "fetching ahead");
    }
    os_lock_take(&world->cache->lock);
    const hw_status status = queue_blocks(world, wanted, min_size(count, most), error);
    os_lock_give(&world->cache->lock);
    free(wanted);
    return status;
}
