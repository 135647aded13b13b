/* Makes the generator's source, and worlds that have all its cells. */
#include "generate/source.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "generate/refine/refiner.h"
#include "world/course.h"

typedef struct filling {
    cell_source *source;
    hw_engine *engine;
    const cell_window *whole;
} filling;

static hw_status fill_square(void *context, task work)
{
    const filling *f = context;
    const cell_window part = window_part(f->whole, source_block_part(f->whole->region, work.index));
    return refiner_fill(f->source, f->engine, &part, work.error);
}

static hw_status fill_world(cell_source *source, runtime *rt, hw_engine *engine, hw_world *world,
                            hw_error *error)
{
    TRY(world_add_plane(world, PLANE_course, error));
    world->has_elevation = world->has_climate = true;
    filling f = {source, engine, &world->cells};
    TRY(runtime_parallel(rt, source_block_count(world->cells.region), fill_square, &f, error));
    return world_list_rivers(world, error);
}

hw_status source_fill_world(cell_source *source, hw_engine *engine, hw_world *world, hw_error *error)
{
    runtime_stage(engine->rt, "refine");
    return fill_world(source, engine->rt, engine, world, error);
}

static hw_status outline(const cell_source *source, runtime *rt, hw_world **out, int *step, hw_error *error)
{
    const plan *p = &((const refiner *)source)->plan;
    *step = 1 << p->levels;
    *out = NULL;
    refiner *r = array_new(1, sizeof *r);
    if (r == NULL) {
        return FAIL_MEMORY(error, "the plan");
    }

    /* It borrows the planes. */
    r->plan = (plan){.config = plan_own_config(p), .map = p->nodes, .nodes = p->nodes, .planes = p->planes};
    r->plan.config.dice = false;
    plan_finish(&r->plan);
    r->plan.medium_size = p->medium_size;
    r->plan.wide_size = p->wide_size;
    hw_status status = world_create(&r->plan.config, out, error);
    status = status == HW_OK ? fill_world(&r->base, rt, NULL, *out, error) : status;
    free(r);
    if (status != HW_OK) {
        hw_world_free(*out);
        *out = NULL;
    }
    return status;
}

static void destroy(cell_source *self)
{
    plan_free(&((refiner *)self)->plan);
    free(self);
}

hw_status refiner_finish(refiner *r, hw_status status, cell_source **out)
{
    r->base =
        (cell_source){.fill = refiner_fill,
                      .outline = outline,
                      .destroy = destroy,
                      .has_robber = r->facts[FACT_HAS_ROBBER] != 0,
                      .robber = {(int32_t)r->facts[FACT_ROBBER_ROW], (int32_t)r->facts[FACT_ROBBER_COL]},
                      .robber_desert_cells = r->facts[FACT_DESERT_CELLS]};
    *out = status == HW_OK ? &r->base : NULL;
    if (status != HW_OK) {
        destroy(&r->base);
    }
    return status;
}

static hw_status create(hw_engine *engine, const hw_config *config, hw_region needed, refiner *r,
                        hw_error *error)
{
    plan *p = &r->plan;
    TRY(plan_allocate(config, plan_levels_for(config), p, error));
    TRY(world_resolve_region(&p->map, needed, &needed, error));
    engine_expect_cells(engine, (int64_t)needed.rows * needed.cols);
    TRY(plan_make(engine, p, error));
    plan_finish(p);

    robber seven = {0};
    if (config->dice) {
        runtime_stage(engine->rt, "find the 7");
        TRY(search_robber(p, engine, needed, &seven, error));
    }
    memcpy(r->facts,
           (uint64_t[FACT_COUNT]){(uint64_t)p->levels, seven.is_found, seven.is_forced,
                                  (uint64_t)seven.at.row, (uint64_t)seven.at.col, seven.desert_cells},
           sizeof r->facts);
    return HW_OK;
}

hw_status source_create(hw_engine *engine, const hw_config *config, hw_region needed, cell_source **out,
                        hw_error *error)
{
    *out = NULL;
    refiner *r = array_new(1, sizeof *r);
    return r != NULL ? refiner_finish(r, create(engine, config, needed, r, error), out)
                     : FAIL_MEMORY(error, "the plan");
}
