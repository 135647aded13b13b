/* Finds where the robber's 7 goes. */
#include <stdlib.h>

#include "base/error.h"
#include "base/numbers.h"
#include "os/pages.h"
#include "world/cells.h"
#include "world/components.h"
#include "world/dice.h"
#include "world/slope.h"

/* The cells around a desert, with a margin that is not desert. An even first row keeps the stagger. */
static hw_region frame_of(const grid *g, const component *desert)
{
    span cols = {g->cols, 0};
    for (const cell_run *run = desert->runs; run < desert->runs + desert->run_count; run++) {
        const int col = grid_offset(g, run->first).col;
        cols = (span){min_int(cols.first, col), max_int(cols.end, col + (int)(run->end - run->first))};
    }
    const int first_row = (grid_offset(g, desert->runs[0].first).row - 1) & ~1;
    const int end_row = grid_offset(g, desert->runs[desert->run_count - 1].first).row + 2;
    const int margin = g->wrap && cols.first == 0 && cols.end == g->cols ? 0 : 1;
    return (hw_region){first_row, cols.first - margin, end_row - first_row,
                       cols.end - cols.first + 2 * margin};
}

/* What to add to a run's cells to have their places in the frame. */
static int64_t shift_of(const grid *g, hw_region frame, const cell_run *run)
{
    const hw_offset at = grid_offset(g, run->first);
    return (int64_t)(at.row - frame.row) * frame.cols + at.col - frame.col - (int64_t)run->first;
}

hw_status robber_innermost(runtime *rt, const grid *g, const component *desert, cell_id current, cell_id *out,
                           hw_error *error)
{
    const hw_region frame = frame_of(g, desert);
    const grid framed = {.rows = frame.rows, .cols = frame.cols, .wrap = g->wrap};
    int16_t *depth = large_array_new(grid_array_length(&framed), sizeof *depth);
    if (depth == NULL) {
        return FAIL_MEMORY(error, "the largest desert");
    }

    const cell_run *const end = desert->runs + desert->run_count;
    for (const cell_run *run = desert->runs; run < end; run++) {
        const int64_t shift = shift_of(g, frame, run);
        for (cell_id cell = run->first; cell < run->end; cell++) {
            depth[(int64_t)cell + shift] = FAR;
        }
    }
    const hw_status status = slope_limit(rt, &framed, depth, 1, error);

    int deepest = 0;
    for (const cell_run *run = desert->runs; run < end; run++) {
        const int64_t shift = shift_of(g, frame, run);
        for (cell_id cell = run->first; cell < run->end; cell++) {
            if (depth[(int64_t)cell + shift] + (cell == current) > deepest) {
                deepest = depth[(int64_t)cell + shift];
                *out = cell;
            }
        }
    }
    free(depth);
    return status;
}

hw_status robber_find(runtime *rt, const hw_world *world, cell_id current, cell_id *out,
                      uint32_t *rival_cells, hw_error *error)
{
    *out = NO_CELL;
    component_set deserts;
    hw_status status = world_find_components(rt, world, HW_TILE_SAND, HW_TILE_DUNES, &deserts, error);
    if (status == HW_OK && deserts.count > 0) {
        const component *largest = deserts.list;
        for (size_t index = 1; index < deserts.count && deserts.list[index].area == largest->area; index++) {
            largest = component_holds(&deserts.list[index], current) ? &deserts.list[index] : largest;
        }
        status = robber_innermost(rt, &world->grid, largest, current, out, error);
    }
    if (rival_cells != NULL) {
        *rival_cells = status == HW_OK && deserts.count > 1 ? deserts.list[1].area : 0;
    }
    components_free(&deserts);
    return status;
}

/* A world from a map.json has no climate, so its tiles stand in for humidity and its rows for heat. */
static int aridity_of(const hw_world *world, cell_id cell)
{
    if (world->has_climate) {
        return cell_temperature(world, cell) - cell_humidity(world, cell);
    }
    const hw_tile tile = cell_tile(world, cell);
    const int dryness = tile == HW_TILE_DIRT || tile == HW_TILE_CLAY ? 2 : tile == HW_TILE_GRASS;
    const int rows = world->grid.rows;
    return dryness * INT8_MAX - abs(2 * grid_offset(&world->grid, cell).row - rows) * INT8_MAX / rows;
}

cell_id robber_driest_land(const hw_world *world, hw_region area, spared_test *is_spared, const void *context)
{
    enum {
        SPARED_PENALTY = 2 * (UINT8_MAX + 1)
    };
    cell_id driest = NO_CELL;
    int best = INT32_MIN;
    for (int row = area.row; row < area.row + area.rows; row++) {
        for (int col = area.col; col < area.col + area.cols; col++) {
            const cell_id cell = grid_index(&world->grid, row, col);
            int score = aridity_of(world, cell);
            if (!hw_tile_is_land(cell_tile(world, cell)) || score <= best) {
                continue;
            }
            score -= is_spared != NULL && is_spared(context, cell) ? SPARED_PENALTY : 0;
            if (score > best) {
                best = score;
                driest = cell;
            }
        }
    }
    return driest;
}
