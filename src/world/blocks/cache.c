/* Finds, makes and drops the blocks of the cache. */
#include "world/blocks/cache.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"

enum {
    /* By default the cache has this much, or a little over two bands: a row of pictures that lies across the
     * border of two must not make them again for each picture. */
    DEFAULT_LEAST_BYTES = 128 << 20,
    DEFAULT_ROWS = SOURCE_BLOCK_SIDE * 9 / 4
};

size_t cache_most_bytes(const hw_world *world)
{
    const block_cache *cache = world->cache;
    const size_t cols = (size_t)min_int(world->grid.cols, WIDEST_BAND_COLS);
    const size_t bands = DEFAULT_ROWS * cols * planes_cell_bytes(cache->planes);
    return cache->chosen_bytes != 0 ? cache->chosen_bytes : max_size(DEFAULT_LEAST_BYTES, bands);
}

static size_t bucket_of(block_key key)
{
    return (size_t)hash_mix(key) % CACHE_BUCKETS;
}

cached_block *cache_find(const block_cache *cache, block_key key)
{
    cached_block *block = cache->buckets[bucket_of(key)];
    while (block != NULL && block->key != key) {
        block = block->next_in_bucket;
    }
    return block;
}

static void unlist(block_cache *cache, const cached_block *block)
{
    *(block->older != NULL ? &block->older->newer : &cache->oldest) = block->newer;
    *(block->newer != NULL ? &block->newer->older : &cache->newest) = block->older;
}

static void list_as_newest(block_cache *cache, cached_block *block)
{
    block->older = cache->newest;
    block->newer = NULL;
    *(block->older != NULL ? &block->older->newer : &cache->oldest) = block;
    cache->newest = block;
}

hw_region region_of_block(const grid *g, block_key key)
{
    const block_key mask = ((block_key)1 << KEY_PLACE_BITS) - 1;
    const hw_region square = {(int)(key >> KEY_PLACE_BITS & mask) * SOURCE_BLOCK_SIDE,
                              (int)(key & mask) * SOURCE_BLOCK_SIDE, SOURCE_BLOCK_SIDE, SOURCE_BLOCK_SIDE};
    return region_overlap(square, grid_region(g));
}

cached_block *cache_obtain(const hw_world *world, block_key key)
{
    block_cache *cache = world->cache;
    cached_block *block = cache_find(cache, key);
    if (block != NULL) {
        unlist(cache, block);
    } else if ((block = array_new(1, sizeof *block)) != NULL) {
        const hw_region region = region_of_block(&world->grid, key);
        *block = (cached_block){.key = key,
                                .cells = {.region = region, .stride = (size_t)region.cols},
                                .next_in_bucket = cache->buckets[bucket_of(key)]};
        cache->buckets[bucket_of(key)] = block;
    } else {
        return NULL;
    }
    list_as_newest(cache, block);
    return block;
}

static void drop(block_cache *cache, cached_block *block)
{
    cached_block **link = &cache->buckets[bucket_of(block->key)];
    while (*link != block) {
        link = &(*link)->next_in_bucket;
    }
    *link = block->next_in_bucket;
    unlist(cache, block);
    cache->bytes -= block->bytes;
    for (plane_id id = 0; id < PLANE_COUNT; id++) {
        free(block->cells.planes[id]);
    }
    free(block);
}

void cache_trim(block_cache *cache, size_t most_bytes)
{
    for (cached_block *block = cache->oldest, *next = NULL; block != NULL && cache->bytes > most_bytes;
         block = next) {
        next = block->newer;
        if (block->holds == 0) {
            drop(cache, block);
        }
    }
}

/* False if there is no memory. */
static bool give_planes(block_cache *cache, cached_block *block, plane_set planes)
{
    const size_t cells = (size_t)block->cells.region.rows * block->cells.stride;
    for (plane_id id = 0; id < PLANE_COUNT; id++) {
        if ((planes >> id & 1) && block->cells.planes[id] == NULL) {
            block->cells.planes[id] = array_new(cells, plane_item_bytes(id));
            if (block->cells.planes[id] == NULL) {
                return false;
            }
            block->bytes += cells * plane_item_bytes(id);
            cache->bytes += cells * plane_item_bytes(id);
        }
    }
    return true;
}

plane_set cache_needed_planes(const hw_world *world, plane_set wanted)
{
    const block_cache *cache = world->cache;
    wanted |= cache->planes & PLANE_BIT(terrain);
    bool has_rule = false;
    for (plane_id id = 0; id < PLANE_COUNT; id++) {
        has_rule |= (wanted >> id & 1) && world_keeps_rule(world, id);
    }
    return wanted | (SOURCE_PLANES & ~(has_rule ? 0 : cache->source->optional_planes));
}

const plane_rule *cache_rule_wanting(const hw_world *world, plane_set planes, hw_region region)
{
    const hw_region block = region_of_block(&world->grid, block_key_at(region.row, region.col));
    for (plane_id id = 0; id < PLANE_COUNT; id++) {
        const plane_rule *rule =
            (planes >> id & 1) && world_keeps_rule(world, id) ? world->cache->rules[id] : NULL;
        if (rule != NULL && rule->wants_block != NULL && rule->wants_block(world, block)) {
            return rule;
        }
    }
    return NULL;
}

/* Asking the system for so much memory anew would take a tenth as long as making the block. */
static void exchange_spare(block_cache *cache, cell_window *window)
{
    os_lock_take(&cache->lock);
    const cell_window kept = cache->spare;
    cache->spare = *window;
    *window = kept;
    os_lock_give(&cache->lock);
}

static hw_status fill_for_rule(const hw_world *world, hw_engine *engine, const plane_rule *rule,
                               const cell_window *window, hw_error *error)
{
    cell_source *source = world->cache->source;
    const hw_region block =
        region_of_block(&world->grid, block_key_at(window->region.row, window->region.col));
    const hw_region around = region_overlap(region_grown(block, rule->margin), grid_region(&world->grid));
    const plane_set planes = window_planes(window) & (SOURCE_PLANES | source->further_planes);
    cell_window cells = {0};
    exchange_spare(world->cache, &cells);
    hw_status status = HW_OK;
    if (window_planes(&cells) != planes || cells.region.rows != around.rows ||
        cells.region.cols != around.cols) {
        window_free(&cells);
        status = window_create(around, planes, &cells, error);
    }
    cells.region = around;
    status = status == HW_OK ? source->fill(source, engine, &cells, error) : status;
    if (status == HW_OK) {
        window_copy(window, &cells);
        status = rule->take_block(world, block, &cells, error);
        exchange_spare(world->cache, &cells);
    }
    window_free(&cells);
    return status;
}

hw_status cache_make_window(const hw_world *world, hw_engine *engine, const cell_window *window,
                            hw_error *error)
{
    cell_source *source = world->cache->source;
    const plane_rule *rule =
        source->order != NULL ? cache_rule_wanting(world, window_planes(window), window->region) : NULL;
    TRY(rule != NULL ? fill_for_rule(world, engine, rule, window, error)
                     : source->fill(source, engine, window, error));
    return cache_run_rules(world, window, error);
}

hw_status cache_run_rules(const hw_world *world, const cell_window *window, hw_error *error)
{
    const block_cache *cache = world->cache;
    for (plane_id id = 0; id < PLANE_COUNT; id++) {
        const plane_rule *rule =
            window->planes[id] != NULL && world_keeps_rule(world, id) ? cache->rules[id] : NULL;
        const bool is_given = (SOURCE_PLANES | cache->source->further_planes) >> id & 1;
        if (!is_given || (rule != NULL && !(rule->changes >> id & 1))) {
            window_copy_plane(window, id, NULL);
        }
        TRY(rule != NULL ? rule->fill(world, NULL, window, error) : HW_OK);
    }
    return HW_OK;
}

/* Called, and returns, with the lock, which other threads may take meanwhile. The block is held. */
static hw_status make(const hw_world *world, cached_block *block, hw_error *error)
{
    block_cache *cache = world->cache;
    while (block->is_being_made) {
        os_condition_wait(&cache->changed, &cache->lock);
    }
    if (block->is_made) {
        return HW_OK;
    }
    if (!give_planes(cache, block, cache->planes)) {
        return FAIL_MEMORY(error, "a block of cells");
    }
    cache_trim(cache, cache_most_bytes(world));

    block->is_being_made = true;
    os_lock_give(&cache->lock);
    const hw_status status = cache_make_window(world, NULL, &block->cells, error);
    os_lock_take(&cache->lock);
    block->is_being_made = false;
    block->is_made = status == HW_OK;
    if (block->is_made) {
        changes_apply_to_block(world, block);
    }
    os_condition_wake_all(&cache->changed);
    return status;
}

hw_status cache_enter(const hw_world *world, block_key key, cached_block **out, hw_error *error)
{
    os_lock_take(&world->cache->lock);
    cached_block *block = *out = cache_obtain(world, key);
    hw_status status = block != NULL ? HW_OK : FAIL_MEMORY(error, "a block of cells");
    if (block != NULL && !block->is_made) {
        block->holds++;
        status = make(world, block, error);
        block->holds--;
    }
    if (status != HW_OK) {
        cache_leave(world);
    }
    return status;
}

void cache_leave(const hw_world *world)
{
    os_lock_give(&world->cache->lock);
}

hw_status cache_add_plane(hw_world *world, plane_id id, hw_error *error)
{
    block_cache *cache = world->cache;
    if (cache->planes >> id & 1) {
        return HW_OK;
    }
    world_will_change(world);
    for (cached_block *block = cache->oldest; block != NULL; block = block->newer) {
        if (block->is_made && !give_planes(cache, block, 1U << id)) {
            return FAIL_MEMORY(error, "the world's cells");
        }
    }
    cache->planes |= 1U << id;
    cache->ground.has_finer_kinds |= id == PLANE_terrain;
    cache->ground.has_roads |= id == PLANE_road;
    return HW_OK;
}

void cache_remake(hw_world *world, plane_set planes, plane_set muted)
{
    block_cache *cache = world->cache;
    world_will_change(world);
    os_lock_take(&cache->lock);
    cache->muted = muted;
    cache_trim(cache, 0);
    changes_forget(cache, planes);
    for (cached_block *block = cache->oldest; block != NULL; block = block->newer) {
        block->is_made = false;
        block->holds++;
        (void)make(world, block, NULL);
        block->holds--;
    }
    os_lock_give(&cache->lock);
}

void cache_free(block_cache *cache)
{
    if (cache == NULL) {
        return;
    }
    while (cache->oldest != NULL) {
        drop(cache, cache->oldest);
    }
    changes_free(cache);
    window_free(&cache->spare);
    cache->source->destroy(cache->source);
    free(cache);
}

static hw_status read_ground(lazy_ground *self, const void *borrowed, hw_offset at, uint32_t *value,
                             hw_error *error)
{
    const hw_world *world = self->owner;
    cached_block *block = NULL;
    *value = 0;
    TRY(cache_enter(world, block_key_at(at.row, at.col), &block, error));
    *value = window_get(&block->cells, (plane_id)((void *const *)borrowed - world->cells.planes),
                        window_index(&block->cells, at.row, at.col));
    cache_leave(world);
    return HW_OK;
}

hw_status world_create_from(const hw_config *config, cell_source *source, hw_world **out, hw_error *error)
{
    *out = NULL;
    block_cache *cache = array_new(1, sizeof *cache);
    if (cache == NULL) {
        source->destroy(source);
        return FAIL_MEMORY(error, "the world");
    }
    *cache = (block_cache){.source = source,
                           .planes = SOURCE_PLANES | source->further_planes,
                           .lock = OS_LOCK_INIT,
                           .changed = OS_CONDITION_INIT,
                           .changes.block_bytes = sizeof(block_table)};

    TRY(world_create_with(config, cache, out, error));
    cache->ground = (lazy_ground){.read = read_ground, .owner = *out};
    (*out)->hextille->ground.lazy = &cache->ground;
    (*out)->has_elevation = (*out)->has_climate = true;
    return HW_OK;
}

cell_source *world_source(const hw_world *world)
{
    return world->cache != NULL ? world->cache->source : NULL;
}
