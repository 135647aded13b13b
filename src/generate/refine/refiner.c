/* Makes refiners, and worlds that have all their cells. */
#include "generate/refine/refiner.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "generate/refine/order.h"
#include "world/course.h"

enum {
    /* With fewer blocks than threads, halves of blocks are shared out. */
    HALF_BLOCK_ROWS = SOURCE_BLOCK_SIDE / 2
};

static void destroy(cell_source *self)
{
    refiner_free((refiner *)self);
}

void refiner_free(refiner *r)
{
    if (r != NULL && r->owned != NULL) {
        r->owned->destroy(r->owned);
    }
    free(r != NULL ? r->patches : NULL);
    free(r);
}

static hw_status outline(const cell_source *self, runtime *rt, hw_world **out, int *step, hw_error *error)
{
    const refiner *r = (const refiner *)self;
    *step = 1 << (r->how.levels - r->how.last);
    const hw_status status = refiner_make_level(r, (cell_makers){.rt = rt}, r->how.levels, out, error);
    if (status != HW_OK) {
        hw_world_free(*out);
        *out = NULL;
    }
    return status;
}

static hw_status fill_far(const cell_source *self, int level, const cell_window *window, hw_error *error)
{
    refiner far = *(const refiner *)self;
    if (level > 0) {
        far.how.last = level;
        far.forces_sand = false;
        refinement_finish(&far.how);
    }
    return refiner_fill(&far.base, NULL, window, error);
}

hw_status refiner_create(refinement how, node_source *owned, refiner **out, hw_error *error)
{
    *out = array_new(1, sizeof **out);
    if (*out == NULL) {
        if (owned != NULL) {
            owned->destroy(owned);
        }
        return FAIL_MEMORY(error, "the generator");
    }
    refinement_finish(&how);
    **out = (refiner){.base = {.fill = refiner_fill,
                               .takes_orders = refiner_takes_orders,
                               .order = refiner_order,
                               .outline = how.first->has_tiles ? NULL : outline,
                               .fill_far = how.first->has_tiles || how.last > 0 ? NULL : fill_far,
                               .far_levels = how.levels,
                               .destroy = destroy,
                               .further_planes = DRAINAGE_PLANES | how.first->own_planes,
                               .optional_planes = SOURCE_PLANES & ~PLANE_BIT(tile)},
                      .how = how,
                      .owned = owned,
                      .patches = token_patches_new()};
    if ((*out)->patches == NULL) {
        refiner_free(*out);
        *out = NULL;
        return FAIL_MEMORY(error, "the generator");
    }
    return HW_OK;
}

hw_status refiner_from_afar(const refiner *whole, int level, refiner **out, hw_error *error)
{
    refinement how = whole->how;
    how.last = level;
    return refiner_create(how, NULL, out, error);
}

const refiner *refiner_of(const cell_source *source)
{
    return source != NULL && source->fill == refiner_fill ? (const refiner *)source : NULL;
}

hw_config refiner_config(const refiner *r)
{
    hw_config config = r->how.config;
    if (r->how.last > 0) {
        config.rows = r->how.cells.rows;
        config.cols = r->how.cells.cols;
        config.shape = SHAPE_RECTANGLE;
        config.radius = SETTING_AUTO;
        config.lake_min_coast_dist = far_lake_distance(&config);
    }
    return config;
}

typedef struct filling {
    refiner *source;
    hw_engine *engine;
    const cell_window *whole;
} filling;

static hw_status fill_part(void *context, task work)
{
    const filling *f = context;
    const hw_region block = source_block_part(f->whole->region, work.index / 2);
    const hw_region half = {block.row + (int)(work.index % 2) * HALF_BLOCK_ROWS, block.col, HALF_BLOCK_ROWS,
                            block.cols};
    const hw_region region = region_overlap(block, half);
    if (region.rows == 0) {
        return HW_OK;
    }
    const cell_window part = window_part(f->whole, region);
    return refiner_fill(&f->source->base, f->engine, &part, work.error);
}

hw_status refiner_fill_world(refiner *r, cell_makers makers, hw_world *world, hw_error *error)
{
    for (plane_id id = 0; id < PLANE_COUNT; id++) {
        TRY((SOURCE_PLANES | r->base.further_planes) >> id & 1 ? world_add_plane(world, id, error) : HW_OK);
    }
    world->has_elevation = world->has_climate = true;
    if (refiner_takes_orders(&r->base, makers.engine)) {
        cell_order *order = NULL;
        TRY(refiner_order(&r->base, makers.engine, &world->cells, &order, error));
        TRY(order->collect(order, makers.rt, error));
    } else {
        filling f = {r, makers.engine, &world->cells};
        TRY(runtime_parallel(makers.rt, 2 * source_block_count(world->cells.region), fill_part, &f, error));
    }
    return world_list_rivers(world, error);
}

hw_status refiner_make_level(const refiner *r, cell_makers makers, int level, hw_world **out, hw_error *error)
{
    *out = NULL;
    refiner *far = NULL;
    TRY(refiner_from_afar(r, level, &far, error));
    far->how.config.dice = false;
    const hw_config config = refiner_config(far);
    hw_status status = world_create(&config, out, error);
    status = status == HW_OK ? refiner_fill_world(far, makers, *out, error) : status;
    refiner_free(far);
    return status;
}
