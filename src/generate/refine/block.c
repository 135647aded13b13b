/* Fills a block with refined cells. */
#include "generate/refine/block.h"

#include <stdlib.h>
#include <string.h>

#include "backend/engine.h"
#include "base/error.h"
#include "generate/refine/chain.h"
#include "generate/refine/tokens.h"
#include "os/machine.h"
#include "world/dice.h"

static cell_planes lay_out(chain *c, hw_region wanted, plane_set planes, node_window *first)
{
    c->used_bytes = c->count = 0;
    chain_add_levels(c, region_grown(wanted, CELL_REACH), first);
    return chain_add_cells(c, planes);
}

static hw_status read_first(const node_source *source, const node_window *window, hw_error *error)
{
    const size_t count = (size_t)window->at.rows * window->stride;
    memset(window->planes.ground, 0, count * sizeof *window->planes.ground);
    memset(window->planes.climate, 0, count * sizeof *window->planes.climate);
    for (size_t node = 0; node < count; node++) {
        window->planes.stream[node] = VOID_STREAM;
    }
    return source->read(source, window, error);
}

/* Snow beside it thaws, as beside any desert. */
static void force_sand(const grid *map, const cell_window *cells, hw_offset at)
{
    const hw_region inner = region_grown(cells->region, -1);
    for (int lap = -map->wrap; lap <= map->wrap; lap++) {
        const hw_offset here = {at.row, at.col + lap * map->cols};
        if (!region_has(inner, here)) {
            continue;
        }
        uint8_t *own = &cells->tile[window_index(cells, here.row, here.col)];
        *own = hw_tile_is_desert(*own) ? *own : HW_TILE_SAND;
        for (hw_direction side = 0; side < HW_DIRECTION_COUNT; side++) {
            const hw_offset near = hw_offset_neighbour(here, side);
            uint8_t *tile = &cells->tile[window_index(cells, near.row, near.col)];
            *tile = *tile == HW_TILE_SNOW ? HW_TILE_DIRT : *tile;
        }
    }
}

static hw_status hand_over(const refiner *r, const chain *c, const cell_planes *made,
                           const cell_window *block, hw_error *error)
{
    const refinement *how = &r->how;
    cell_window cells = {.region = c->at, .stride = (size_t)c->window.cols};
    for (plane_id id = 0; id < PLANE_COUNT; id++) {
        cells.planes[id] = made->of[id].cells;
    }
    if (r->forces_sand) {
        force_sand(&how->cells, &cells, r->base.robber);
    }
    for (plane_id id = 0; id < PLANE_COUNT; id++) {
        if (cells.planes[id] != NULL || id == PLANE_number) {
            window_copy_plane(block, id, &cells);
        }
    }

    if (how->config.dice) {
        deal_tokens(&how->config, &how->cells, &cells, block);
    }
    if (r->base.has_robber && region_has(block->region, r->base.robber)) {
        block->number[window_index(block, r->base.robber.row, r->base.robber.col)] = ROBBER;
    }
    if (made->owners.cells == NULL) {
        return HW_OK;
    }
    const cell_owners owners = {(const uint8_t *)made->owners.cells +
                                    window_index(&cells, block->region.row, block->region.col),
                                cells.stride, how->levels - how->last};
    return how->first->dress(how->first, owners, block, error);
}

hw_status refine_block(cell_source *self, hw_engine *engine, const cell_window *block, hw_error *error)
{
    const double started = machine_seconds();
    const refiner *r = (const refiner *)self;
    const hw_region wanted = r->how.config.dice ? whole_trays(&r->how.cells, block->region) : block->region;
    chain c;
    c.how = &r->how;
    c.memory = NULL;
    node_window first;
    (void)lay_out(&c, wanted, window_planes(block), &first);
    c.memory = malloc(c.used_bytes);
    if (c.memory == NULL) {
        return FAIL_MEMORY(error, "a block of cells");
    }

    const cell_planes made = lay_out(&c, wanted, window_planes(block), &first);
    hw_status status = read_first(r->how.first, &first, error);
    double pass_seconds = -machine_seconds();
    status = status == HW_OK ? engine_run_chain(engine, c.passes, c.count, error) : status;
    pass_seconds += machine_seconds();
    status = status == HW_OK ? hand_over(r, &c, &made, block, error) : status;
    free(c.memory);

    if (engine != NULL) {
        runtime_add_detail(engine->rt, "passes", pass_seconds);
        runtime_add_detail(engine->rt, "cpu stages", machine_seconds() - started - pass_seconds);
    }
    return status;
}
