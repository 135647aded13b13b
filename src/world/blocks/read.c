/* Fills windows with a world's cells, from its one block, its cache or its source. */
#include <hexworld/blocks.h>

#include "base/error.h"
#include "os/pages.h"
#include "world/blocks/cache.h"
#include "world/order.h"

enum {
    /* Asking the system for less than this costs more than it can save. */
    LEAST_CHECKED_BYTES = 64 << 20,
    /* With so many blocks for each thread, two at a time still share out evenly. */
    PAIRED_BLOCKS_PER_THREAD = 8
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

static void apply_changes(const hw_world *world, const cell_window *part)
{
    os_lock_take(&world->cache->lock);
    changes_apply(world, part);
    os_lock_give(&world->cache->lock);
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

    TRY(make_part(job, cache_make_window, cache_needed_planes(job->world, window_planes(&part)), &part,
                  work.error));
    apply_changes(job->world, &part);
    return HW_OK;
}

static hw_status finish_made(void *context, task work)
{
    const reading *job = context;
    const cell_window part = part_at(job, work.index);
    TRY(cache_run_rules(job->world, &part, work.error));
    apply_changes(job->world, &part);
    return HW_OK;
}

/* Two blocks side by side have less margin than each alone. */
static hw_status make_pair(void *context, task work)
{
    const reading *job = context;
    const hw_region all = job->window->region;
    const size_t across = source_block_count((hw_region){0, all.col, 1, all.cols});
    const size_t pairs = (across + 1) / 2;
    const size_t first = work.index / pairs * across + work.index % pairs * 2;
    const size_t count = work.index % pairs * 2 + 1 < across ? 2 : 1;
    hw_region both = source_block_part(all, first);
    both.cols += count == 2 ? source_block_part(all, first + 1).cols : 0;
    const cell_window part = window_part(job->window, both);
    cell_source *source = job->world->cache->source;
    TRY(source->fill(source, job->engine, &part, work.error));
    for (work.index = first; work.index < first + count; work.index++) {
        TRY(finish_made(context, work));
    }
    return HW_OK;
}

static hw_status view(const hw_world *world, runtime *rt, bool keeps_blocks, hw_region region,
                      plane_set planes, cell_window *out, hw_error *error)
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
    const bool is_cached = keeps_blocks && region.cols <= WIDEST_BAND_COLS;
    return runtime_parallel(rt, region_block_count(g, region), is_cached ? copy_from_cache : copy_or_make,
                            &job, error);
}

hw_status world_view(const hw_world *world, runtime *rt, hw_region region, plane_set planes, cell_window *out,
                     hw_error *error)
{
    return view(world, rt, true, region, planes, out, error);
}

hw_status world_view_once(const hw_world *world, runtime *rt, hw_region region, plane_set planes,
                          cell_window *out, hw_error *error)
{
    return view(world, rt, false, region, planes, out, error);
}

bool world_takes_orders(const hw_world *world, const hw_engine *engine)
{
    const cell_source *source = world_source(world);
    return source != NULL && source->takes_orders != NULL && source->takes_orders(source, engine);
}

plane_set world_planes_to_order(const hw_world *world, plane_set wanted)
{
    return cache_needed_planes(world, wanted);
}

static bool is_mostly_cached(const hw_world *world, hw_region region)
{
    size_t cached = 0;
    os_lock_take(&world->cache->lock);
    for (size_t index = 0; index < source_block_count(region); index++) {
        const hw_region part = source_block_part(region, index);
        cached += cache_find(world->cache, block_key_at(part.row, part.col)) != NULL;
    }
    os_lock_give(&world->cache->lock);
    return 2 * cached > source_block_count(region);
}

/* Whether the source should make all of a window as it stands. */
static bool suits_source(const hw_world *world, const cell_window *window, size_t least_blocks)
{
    const plane_set planes = window_planes(window);
    return world->cache->source->order != NULL && cache_needed_planes(world, planes) == planes &&
           source_block_count(window->region) >= least_blocks && !is_mostly_cached(world, window->region) &&
           cache_rule_wanting(world, planes, window->region) == NULL;
}

hw_status world_order(const hw_world *world, hw_engine *engine, const cell_window *window, world_reading *out,
                      hw_error *error)
{
    *out = (world_reading){.world = world, .engine = engine, .window = *window};
    if (!world_takes_orders(world, engine) || !suits_source(world, window, 2)) {
        return HW_OK;
    }
    return world->cache->source->order(world->cache->source, engine, window, &out->order, error);
}

hw_status world_collect(world_reading *started, runtime *rt, hw_error *error)
{
    if (started->world->cache == NULL) {
        window_copy(&started->window, &started->world->cells);
        return HW_OK;
    }
    cell_order *order = started->order;
    started->order = NULL;
    TRY(order != NULL ? order->collect(order, rt, error) : HW_OK);
    reading job = {started->world, started->engine, &started->window};
    const hw_region all = job.window->region;
    const size_t blocks = source_block_count(all);
    if (order == NULL &&
        suits_source(job.world, job.window, PAIRED_BLOCKS_PER_THREAD * (size_t)runtime_threads(rt))) {
        const size_t across = source_block_count((hw_region){0, all.col, 1, all.cols});
        return runtime_parallel(rt, blocks / across * ((across + 1) / 2), make_pair, &job, error);
    }
    return runtime_parallel(rt, blocks, order != NULL ? finish_made : copy_or_make, &job, error);
}

void world_drop_order(world_reading *started)
{
    if (started->order != NULL) {
        started->order->drop(started->order);
        started->order = NULL;
    }
}

hw_status world_read(const hw_world *world, cell_makers makers, const cell_window *window, hw_error *error)
{
    world_reading started;
    TRY(world_order(world, makers.engine, window, &started, error));
    return world_collect(&started, makers.rt, error);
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
        TRY(make_part(&job, make_by_source, SOURCE_PLANES & ~world->cache->source->optional_planes, &part,
                      error));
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
