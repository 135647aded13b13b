/* Runs a rule on a world's one block, or has its cache keep it. */
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "os/pages.h"
#include "world/blocks/cache.h"

typedef struct ruling {
    const hw_world *world;
    hw_engine *engine;
    const plane_rule *rule;
    const cell_window *cells;
    hw_region parts; /* Each of its blocks stands for one window. */
} ruling;

static hw_status fill_part(void *context, task work)
{
    const ruling *job = context;
    hw_region region = source_block_part(job->parts, work.index);
    region.cols = job->rule->likes_rows ? job->cells->region.cols : region.cols;
    const cell_window part = window_part(job->cells, region);
    return job->rule->fill(job->world, job->engine, &part, work.error);
}

hw_status rule_run(const hw_world *world, cell_makers makers, const plane_rule *rule, hw_world *next,
                   hw_error *error)
{
    const size_t count = grid_array_length(&world->grid);
    bool has_memory = true;
    *next = *world;
    for (plane_id id = 0; id < PLANE_COUNT; id++) {
        if (rule_planes(rule) >> id & 1) {
            void *values = next->cells.planes[id] = large_array_new(count, plane_item_bytes(id));
            has_memory &= values != NULL;
            if (values != NULL && (rule->changes >> id & 1) && world->cells.planes[id] != NULL) {
                memcpy(values, world->cells.planes[id], count * plane_item_bytes(id));
            }
        }
    }
    if (!has_memory) {
        return FAIL_MEMORY(error, "the world's cells");
    }

    ruling job = {world, makers.engine, rule, &next->cells, grid_region(&world->grid)};
    job.parts.cols = rule->likes_rows ? 1 : job.parts.cols;
    TRY(runtime_parallel(makers.rt, source_block_count(job.parts), fill_part, &job, error));
    return rule->finish != NULL ? rule->finish(makers.rt, next, error) : HW_OK;
}

void rule_free_planes(const plane_rule *rule, hw_world *next)
{
    for (plane_id id = 0; id < PLANE_COUNT; id++) {
        free(rule_planes(rule) >> id & 1 ? next->cells.planes[id] : NULL);
    }
}

hw_status cache_keep_rule(hw_world *world, const plane_rule *rule, hw_error *error)
{
    world_will_change(world);
    TRY(cache_add_plane(world, rule->id, error));
    world->cache->rules[rule->id] = rule;
    return HW_OK;
}

hw_status world_apply_rule(hw_world *world, cell_makers makers, const plane_rule *rule, hw_error *error)
{
    if (world->cache != NULL) {
        TRY(cache_keep_rule(world, rule, error));
        cache_remake(world, 0, world->cache->muted & ~(1U << rule->id));
        return HW_OK;
    }

    hw_world next;
    const hw_status status = rule_run(world, makers, rule, &next, error);
    if (status == HW_OK) {
        const cell_window old = world->cells;
        world->cells = next.cells;
        next.cells = old;
    }
    rule_free_planes(rule, &next);
    return status;
}

bool world_keeps_rule(const hw_world *world, plane_id id)
{
    return world->cache != NULL && world->cache->rules[id] != NULL && !(world->cache->muted >> id & 1);
}
