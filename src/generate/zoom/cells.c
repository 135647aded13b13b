/* Chooses how to make a world's land at another scale. */
#include "generate/zoom/cells.h"

#include <hexworld/blocks.h>
#include <stdlib.h>
#include <string.h>

#include "backend/engine.h"
#include "base/error.h"
#include "generate/seven.h"
#include "generate/zoom/given.h"
#include "generate/zoom/sample.h"
#include "world/dice.h"
#include "world/terrain.h"

enum {
    FEWEST_WRAPPED_COLS = 4
};

static int scaled_up(int count, int doublings)
{
    return doublings >= 0 ? count << doublings : ceil_div(count, 1 << -doublings);
}

/* A hexagon becomes a rectangle with empty corners. */
static hw_config scaled_config(const hw_world *world, int doublings)
{
    hw_config config = world->config;
    config.rows = scaled_up(world->grid.rows, doublings);
    config.cols = scaled_up(world->grid.cols, doublings);
    config.shape = SHAPE_RECTANGLE;
    config.radius = SETTING_AUTO;
    if (doublings < 0) {
        config.wrap = config.wrap && config.cols >= FEWEST_WRAPPED_COLS;
        config.lake_min_coast_dist = far_lake_distance(&config);
    }
    return config;
}

static hw_status find_given_seven(const hw_world *world, cell_id *out, hw_error *error)
{
    const cell_source *source = world_source(world);
    if (source == NULL) {
        const uint8_t *found = memchr(world->cells.number, ROBBER, grid_array_length(&world->grid));
        *out = found != NULL ? (cell_id)(found - world->cells.number) : NO_CELL;
        return HW_OK;
    }

    const cell_id first = grid_index(&world->grid, source->robber.row, source->robber.col);
    *out = source->has_robber ? first : NO_CELL;
    changed_value *changes = NULL;
    size_t count = 0;
    TRY(world_list_changes(world, &changes, &count, error));
    for (const changed_value *change = changes; change < END_OF(changes, count); change++) {
        if (change->plane == PLANE_number && (change->value == ROBBER || change->cell == *out)) {
            *out = change->value == ROBBER ? change->cell : NO_CELL;
        }
    }
    free(changes);
    return HW_OK;
}

/* It frees `owned`, which is NULL or `world`, even after a failure. */
static hw_status refine_cells(hw_engine *engine, const hw_world *world, hw_world *owned, int doublings,
                              const hw_config *config, hw_world **out, hw_error *error)
{
    node_source *nodes = NULL;
    TRY(given_nodes_create(engine->rt, world, owned, &nodes, error));
    refinement how = {
        .config = *config, .first = nodes, .levels = doublings, .zoom = world->zoom + MOST_LEVELS};
    how.config.river_count = config->river_count == 0 ? 0 : SETTING_AUTO;
    refiner *r = NULL;
    TRY(refiner_create(how, nodes, &r, error));
    TRY(world_create_from(config, &r->base, out, error));

    cell_id seven = NO_CELL;
    TRY(config->dice ? find_given_seven(world, &seven, error) : HW_OK);
    if (seven != NO_CELL) {
        const hw_offset at = grid_offset(&world->grid, seven);
        r->base.has_robber = r->forces_sand = true;
        r->base.robber = (hw_offset){at.row << doublings, (2 * at.col + (at.row & 1)) << (doublings - 1)};
        r->base.robber_desert_cells = 1;
    }
    return HW_OK;
}

static hw_status view_level(const refiner *whole, int halvings, const hw_config *config, hw_world **out,
                            hw_error *error)
{
    refiner *r = NULL;
    TRY(refiner_from_afar(whole, whole->how.last + halvings, &r, error));
    TRY(world_create_from(config, &r->base, out, error));
    r->base.robber_desert_cells = whole->base.robber_desert_cells >> 2 * halvings;
    const hw_offset at = {whole->base.robber.row >> halvings, whole->base.robber.col >> halvings};
    return whole->base.has_robber ? seven_put_near(r, at, error) : HW_OK;
}

/* From a world's plan, where it has no levels that are this far up, or none that can be stopped at. */
static hw_status from_outline(hw_engine *engine, const cell_source *source, int halvings, hw_config *config,
                              hw_world **out, hw_error *error)
{
    hw_world *outline = NULL;
    int step = 0;
    TRY(source->outline(source, engine->rt, &outline, &step, error));
    const int doublings = __builtin_ctz((unsigned)step) - halvings;
    if (doublings > 0) {
        const int64_t most_cols = ((outline->grid.cols + INT64_C(1)) << doublings) - 1;
        config->cols = config->wrap ? clamp_int64(config->cols, 1, most_cols) : config->cols;
        return refine_cells(engine, outline, outline, doublings, config, out, error);
    }
    config->rows = scaled_up(outline->grid.rows, doublings);
    config->cols = scaled_up(outline->grid.cols, doublings);
    const hw_status status = sample_world(engine, outline, -doublings, config, out, error);
    hw_world_free(outline);
    return status;
}

static hw_status zoom_out(hw_engine *engine, const hw_world *world, int halvings, hw_world **out,
                          bool *reads_cells, hw_error *error)
{
    /* Past the cells that a zoomed world was made from, it is those that are zoomed out. */
    const refiner *r = refiner_of(world_source(world));
    while (r != NULL && r->how.first->has_tiles && halvings > r->how.levels - r->how.last) {
        halvings -= r->how.levels - r->how.last;
        world = given_world(r->how.first);
        r = refiner_of(world_source(world));
    }

    hw_config config = scaled_config(world, -halvings);
    const cell_source *source = world_source(world);
    const int levels_above = r != NULL ? r->how.levels - r->how.last : 0;
    if (r != NULL && halvings <= levels_above) {
        *reads_cells = r->how.first->has_tiles;
        return view_level(r, halvings, &config, out, error);
    }
    if (source != NULL && source->outline != NULL && (levels_above > 0 || !world_is_searchable(world))) {
        *reads_cells = false;
        return from_outline(engine, source, halvings, &config, out, error);
    }
    if (config.rows * config.cols > HW_MOST_HELD_CELLS) {
        return FAIL(
            error, HW_ERROR_LIMIT,
            "a file of cells can be zoomed out to at most %lld cells, and this would be %lld; zoom out "
            "further, or use the world's sparse file",
            (long long)HW_MOST_HELD_CELLS, (long long)(config.rows * config.cols));
    }
    return sample_world(engine, world, halvings, &config, out, error);
}

static hw_status take_after(const hw_world *world, int doublings, bool reads_cells, hw_world *zoomed,
                            hw_error *error)
{
    zoomed->zoom = world->zoom + doublings;
    zoomed->layout = world->layout;
    zoomed->has_climate = world->has_climate;
    zoomed->is_imported = world->is_imported;
    zoomed->has_stored_config = world->has_stored_config;
    zoomed->is_crop = world->is_crop;
    if (world->is_crop) {
        const hw_offset first = world_whole_offset(world, (hw_offset){0, 0});
        const grid *whole = &world->origin.whole;
        zoomed->origin = (crop_origin){
            .first = doublings > 0 ? (hw_offset){first.row << doublings, first.col << doublings}
                                   : (hw_offset){first.row >> -doublings & ~1, first.col >> -doublings},
            .whole = {.rows = scaled_up(whole->rows, doublings),
                      .cols = scaled_up(whole->cols, doublings),
                      .wrap = whole->wrap}};
    }
    for (int index = 0; reads_cells && index < world->own_terrain.count; index++) {
        TRY(world_add_terrain_type(zoomed, &world->own_terrain.list[index], error));
    }
    return HW_OK;
}

hw_status zoom_cells(hw_engine *engine, const hw_world *world, int doublings, hw_world **out,
                     bool *reads_cells, hw_error *error)
{
    *out = NULL;
    *reads_cells = true;
    const hw_config config = scaled_config(world, doublings);
    hw_status status = doublings > 0 ? refine_cells(engine, world, NULL, doublings, &config, out, error)
                                     : zoom_out(engine, world, -doublings, out, reads_cells, error);
    status = status == HW_OK ? take_after(world, doublings, *reads_cells, *out, error) : status;
    if (status != HW_OK) {
        hw_world_free(*out);
        *out = NULL;
    }
    return status;
}

hw_status zoom_cells_expect(hw_engine *engine, hw_world *zoomed, hw_region wanted, hw_error *error)
{
    const refiner *r = refiner_of(world_source(zoomed));
    if (r == NULL || r->owned == NULL || !r->owned->has_tiles) {
        return HW_OK;
    }
    const int levels = r->how.levels;
    const hw_region under = {wanted.row >> levels, wanted.col >> levels, scaled_up(wanted.rows, -levels),
                             scaled_up(wanted.cols, -levels)};
    return given_nodes_expect(engine->rt, r->owned, under, error);
}
