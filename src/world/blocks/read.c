/* Fills windows with a world's cells, from its one block, its cache or its source. */
#include <hexworld/blocks.h>

#include "base/error.h"
#include "os/pages.h"
#include "world/blocks/cache.h"

enum {
    /* Asking the system for less than this costs more than it can save. */
    LEAST_CHECKED_BYTES = 64 << 20
};

typedef struct reading {
    const hw_world *world;
    hw_engine *engine;
    const cell_window *window;
} reading;

static cell_window part_at(const reading *job, size_t index)
{
    return window_part(job->window, region_block_part(&job->world->grid, job->window->region, index));
}

/* Gives the lock back, so that others can go on while it copies. */
static void copy_and_leave(const hw_world *world, cached_block *block, const cell_window *to)
{
    block->holds++;
    cache_leave(world);
    window_copy(to, &block->cells);
    os_lock_take(&world->cache->lock);
    block->holds--;
    cache_leave(world);
}

static hw_status copy_from_cache(void *context, task work)
{
    const reading *job = context;
    const cell_window part = part_at(job, work.index);
    cached_block *block = NULL;
    TRY(cache_enter(job->world, block_key_at(part.region.row, part.region.col), &block, work.error));
    copy_and_leave(job->world, block, &part);
    return HW_OK;
}

typedef hw_status window_maker(const hw_world *world, hw_engine *engine, const cell_window *window,
                               hw_error *error);

/* Runs a maker that needs `planes`, through a window of its own if `part` lacks any. */
static hw_status make_part(const reading *job, window_maker *make, plane_set planes, const cell_window *part,
                           hw_error *error)
{
    if ((planes & ~window_planes(part)) == 0) {
        return make(job->world, job->engine, part, error);
    }
    cell_window full;
    hw_status status = window_create(part->region, planes | window_planes(part), &full, error);
    status = status == HW_OK ? make(job->world, job->engine, &full, error) : status;
    if (status == HW_OK) {
        window_copy(part, &full);
    }
    window_free(&full);
    return status;
}

static hw_status copy_or_make(void *context, task work)
{
    const reading *job = context;
    block_cache *cache = job->world->cache;
    const cell_window part = part_at(job, work.index);

    os_lock_take(&cache->lock);
    cached_block *block = cache_find(cache, block_key_at(part.region.row, part.region.col));
    if (block != NULL && block->is_made) {
        copy_and_leave(job->world, block, &part);
        return HW_OK;
    }
    os_lock_give(&cache->lock);

    const plane_set needed = SOURCE_PLANES | (cache->planes & PLANE_BIT(terrain));
    TRY(make_part(job, cache_make_window, needed, &part, work.error));
    os_lock_take(&cache->lock);
    changes_apply(job->world, &part);
    os_lock_give(&cache->lock);
    return HW_OK;
}

hw_status world_view(const hw_world *world, runtime *rt, hw_region region, plane_set planes, cell_window *out,
                     hw_error *error)
{
    *out = world->cells;
    if (world->cache == NULL) {
        return HW_OK;
    }

    const grid *g = &world->grid;
    region = region_on_map(g, region);
    planes &= world->cache->planes;
    const uint64_t bytes = (uint64_t)region.rows * (uint64_t)region.cols * planes_cell_bytes(planes);
    TRY(bytes >= LEAST_CHECKED_BYTES ? memory_require(bytes, "so much of the world at once", error) : HW_OK);
    TRY(window_create(region, planes, out, error));
    out->lap_cols = g->cols;
    reading job = {.world = world, .window = out};

    /* A wider one would push its own first blocks out of the cache, and make whole blocks for a few rows. */
    const bool is_cached = region.cols <= WIDEST_BAND_COLS;
    return runtime_parallel(rt, region_block_count(g, region), is_cached ? copy_from_cache : copy_or_make,
                            &job, error);
}

hw_status world_read(const hw_world *world, cell_makers makers, const cell_window *window, hw_error *error)
{
    if (world->cache == NULL) {
        window_copy(window, &world->cells);
        return HW_OK;
    }
    reading job = {world, makers.engine, window};
    return runtime_parallel(makers.rt, source_block_count(window->region), copy_or_make, &job, error);
}

static hw_status make_by_source(const hw_world *world, hw_engine *engine, const cell_window *window,
                                hw_error *error)
{
    return world->cache->source->fill(world->cache->source, engine, window, error);
}

hw_status world_read_generated(const hw_world *world, const cell_window *window, hw_error *error)
{
    if (world->cache == NULL) {
        window_copy(window, &world->cells);
        return HW_OK;
    }
    const reading job = {.world = world, .window = window};
    for (size_t index = 0; index < source_block_count(window->region); index++) {
        const cell_window part = part_at(&job, index);
        TRY(make_part(&job, make_by_source, SOURCE_PLANES, &part, error));
    }
    return HW_OK;
}

static inline void read_values(const cell_window *cells, hw_offset at, cell_values *out)
{
    const size_t index = window_index(cells, at.row, at.col);
#define WORLD_PLANE(member, ...) out->of[PLANE_##member] = cells->member != NULL ? cells->member[index] : 0;
#include "world/planes.def"
#undef WORLD_PLANE
}

hw_status world_read_cell(const hw_world *world, hw_offset at, cell_values *out, hw_error *error)
{
    if (world->cache == NULL) {
        read_values(&world->cells, at, out);
        return HW_OK;
    }
    *out = (cell_values){0};
    cached_block *block = NULL;
    TRY(cache_enter(world, block_key_at(at.row, at.col), &block, error));
    read_values(&block->cells, at, out);
    cache_leave(world);
    return HW_OK;
}

bool world_is_searchable(const hw_world *world)
{
    return world->cache == NULL ? !world->is_partial : grid_cell_count(&world->grid) <= HW_MOST_HELD_CELLS;
}

uint32_t cache_get(const hw_world *world, plane_id id, cell_id cell)
{
    cell_values values;
    (void)world_read_cell(world, grid_offset(&world->grid, cell), &values, NULL); /* It is held. */
    return values.of[id];
}
