/* Finds the largest desert on a level that can be held, and a cell in it. */
#include "generate/seven.h"

#include "backend/engine.h"
#include "base/error.h"
#include "world/components.h"
#include "world/dice.h"

enum {
    NEAR_CELLS = 16
};

static hw_status make_tiles(refiner *r, const cell_window *window, hw_error *error)
{
    for (size_t index = 0; index < source_block_count(window->region); index++) {
        const cell_window part = window_part(window, source_block_part(window->region, index));
        TRY(r->base.fill(&r->base, NULL, &part, error));
    }
    return HW_OK;
}

static void choose_nearest(refiner *r, const cell_window *window, hw_offset centre)
{
    const hw_region region = window->region;
    int64_t least = INT64_MAX;
    for (hw_offset at = {region.row, 0}; at.row < region.row + region.rows; at.row++) {
        for (at.col = region.col; at.col < region.col + region.cols; at.col++) {
            const hw_tile tile = window->tile[window_index(window, at.row, at.col)];
            const int64_t down = at.row - centre.row;
            const int64_t across = at.col - centre.col;
            const int64_t cost = down * down + across * across + (hw_tile_is_desert(tile) ? 0 : INT32_MAX);
            if (hw_tile_is_land(tile) && cost < least) {
                least = cost;
                r->base.has_robber = true;
                r->base.robber = at;
                r->forces_sand = !hw_tile_is_desert(tile);
            }
        }
    }
}

hw_status seven_put_near(refiner *r, hw_offset at, hw_error *error)
{
    /* A node on the border may lie just off the map, and its land up to a step away. */
    const int reaches[] = {NEAR_CELLS, 1 << (r->how.levels - r->how.last)};
    hw_status status = HW_OK;
    for (size_t index = 0; status == HW_OK && !r->base.has_robber && index < COUNT_OF(reaches); index++) {
        const hw_region near = region_overlap(region_around(at, reaches[index]), grid_region(&r->how.cells));
        cell_window window;
        status = window_create(near, SOURCE_PLANES, &window, error);
        status = status == HW_OK && near.rows > 0 && near.cols > 0 ? make_tiles(r, &window, error) : status;
        if (status == HW_OK) {
            choose_nearest(r, &window, at);
        }
        window_free(&window);
    }
    return status;
}

/* `level` is the refiner's land, `halvings` above its cells. */
static hw_status find_in(refiner *r, runtime *rt, const hw_world *level, int halvings, hw_error *error)
{
    component_set deserts;
    cell_id cell = NO_CELL;
    hw_status status = world_find_components(rt, level, HW_TILE_SAND, HW_TILE_DUNES, &deserts, error);
    const bool has_desert = status == HW_OK && deserts.count > 0;
    if (has_desert) {
        r->base.robber_desert_cells = (uint64_t)deserts.list[0].area << 2 * halvings;
        status = robber_innermost(rt, &level->grid, deserts.list, NO_CELL, &cell, error);
    } else if (status == HW_OK) {
        r->base.robber_desert_cells = 1;
        cell = robber_driest_land(level, grid_region(&level->grid), NULL, NULL);
    }
    components_free(&deserts);
    if (status != HW_OK || cell == NO_CELL) {
        return status;
    }

    const hw_offset at = grid_offset(&level->grid, cell);
    if (halvings > 0) {
        return seven_put_near(
            r, (hw_offset){at.row << halvings, (2 * at.col + (at.row & 1)) << (halvings - 1)}, error);
    }
    r->base.has_robber = true;
    r->base.robber = at;
    r->forces_sand = !has_desert;
    return HW_OK;
}

hw_status seven_find(refiner *r, hw_engine *engine, hw_world *filled, hw_error *error)
{
    const cell_makers makers = {engine, engine->rt};
    const int halvings = grid_cell_count(&r->how.cells) > SEVEN_MOST_COUNTED_CELLS ? r->how.levels : 0;
    if (filled != NULL && halvings == 0) {
        TRY(find_in(r, engine->rt, filled, 0, error));
    } else {
        hw_world *level = NULL;
        hw_status status = refiner_make_level(r, (cell_makers){.rt = engine->rt}, halvings, &level, error);
        status = status == HW_OK ? find_in(r, engine->rt, level, halvings, error) : status;
        hw_world_free(level);
        TRY(status);
    }

    if (filled == NULL || !r->base.has_robber) {
        return HW_OK;
    }
    /* New sand may have had a token, which sways those near it. */
    filled->cells.number[grid_index(&filled->grid, r->base.robber.row, r->base.robber.col)] = ROBBER;
    return r->forces_sand ? refiner_fill_world(r, makers, filled, error) : HW_OK;
}
