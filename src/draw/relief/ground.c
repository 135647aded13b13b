/* Turns cells into the nodes of a relief picture, band by band. */
#include "draw/relief/ground.h"

#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "draw/relief/paints.h"
#include "os/pages.h"

enum {
    RUN_CELLS = 1024,
    LARGE_BYTES = 16 << 20,

    /* How strongly rivers show where a node is several cells, of 255. Narrow ones do not. */
    WIDE_RIVER = 220,
    MEDIUM_RIVER = 110,
    MEDIUM_RIVER_TO_STEP = 4
};

/* Colours are summed over the land, and the rest over the cells that are on the map. */
typedef struct node_sum {
    uint64_t height;
    uint32_t red, green, blue, snow, depth, river;
    uint32_t land, presence, cells;
} node_sum;

hw_status ground_create(const hw_world *world, hw_region cells, int step, ground *out, hw_error *error)
{
    const grid *whole = world_whole_grid(world);
    *out = (ground){.cells = cells,
                    .step = step,
                    .rows = ceil_div(cells.rows, step),
                    .cols = ceil_div(cells.cols, step),
                    .wraps = world->grid.wrap && cells.cols == world->grid.cols,
                    .seed = world->config.seed,
                    .world_nodes = (double)max_int(whole->rows, whole->cols) / step,
                    .zoom = ldexp(1, world->zoom) / step,
                    .whole_first = world_whole_offset(world, (hw_offset){cells.row, cells.col})};
    const size_t count = (size_t)out->rows * (size_t)out->cols;
    if (count * sizeof *out->nodes > LARGE_BYTES) {
        TRY(memory_require(count * sizeof *out->nodes, "the relief", error));
    }
    out->nodes = large_array_new(count, sizeof *out->nodes);
    out->sums = array_new((size_t)out->cols, sizeof *out->sums);
    out->paints = array_new(1, sizeof *out->paints);
    if (out->nodes == NULL || out->sums == NULL || out->paints == NULL) {
        return FAIL_MEMORY(error, "the relief");
    }
    paints_prepare(world, out->paints);
    return HW_OK;
}

void ground_free(ground *land)
{
    free(land->nodes);
    free(land->sums);
    free(land->paints);
    *land = (ground){0};
}

/* The ground's cells `first` to `first + count - 1` of a row, which may go round the world's edge. */
static void paint_cells(const ground *land, const cell_window *band, int row, int first, int count,
                        ground_node *nodes)
{
    const int cols = land->paints->world->grid.cols;
    while (count > 0) {
        const int col = floor_mod(land->cells.col + first, cols);
        const int run = min_int(count, cols - col);
        paints_apply(land->paints, band, window_index(band, row, col), run, nodes);
        nodes += run;
        first += run;
        count -= run;
    }
}

static uint32_t river_strength(uint8_t marks, int step)
{
    const int width = marks >> RIVER_WIDTH_SHIFT;
    return width > 1 ? WIDE_RIVER : width == 1 && step <= MEDIUM_RIVER_TO_STEP ? MEDIUM_RIVER : 0;
}

static void add_cell(node_sum *sum, const ground_node *cell, int step)
{
    sum->cells++;
    sum->presence += cell->presence != 0;
    sum->height += cell->height;
    sum->depth += cell->depth;
    if (cell->land != 0) {
        sum->land++;
        sum->red += cell->red;
        sum->green += cell->green;
        sum->blue += cell->blue;
        sum->snow += cell->snow;
        sum->river += river_strength(cell->river, step);
    }
}

/* A river that crosses the node has `step` of its cells. */
static ground_node mean_of(const node_sum *sum, int step)
{
    const uint32_t land = sum->land > 0 ? sum->land : 1;
    const uint32_t presence = sum->presence > 0 ? sum->presence : 1;
    return (ground_node){.height = (uint16_t)(sum->height / presence),
                         .red = (uint8_t)(sum->red / land),
                         .green = (uint8_t)(sum->green / land),
                         .blue = (uint8_t)(sum->blue / land),
                         .land = (uint8_t)(sum->land * UINT8_MAX / presence),
                         .presence = (uint8_t)((size_t)sum->presence * UINT8_MAX / max_size(sum->cells, 1)),
                         .snow = (uint8_t)(sum->snow / land),
                         .depth = (uint8_t)(sum->depth / presence),
                         .river = (uint8_t)min_size(sum->river / (uint32_t)step, UINT8_MAX)};
}

typedef struct taking {
    ground *land;
    const cell_window *band;
    int first_row, end_row; /* Of the ground's cells. */
    int task_cols;          /* Of nodes. */
    atomic_bool has_gaps;
} taking;

/* A task has some columns of nodes, so no two share a sum. */
static hw_status take_columns(void *context, task work)
{
    taking *t = context;
    const ground *land = t->land;
    const int step = land->step;
    const int first_col = (int)work.index * t->task_cols;
    const int end_col = min_int(first_col + t->task_cols, land->cols);
    const int end_cell = (int)clamp_int64((int64_t)end_col * step, 0, land->cells.cols);
    bool has_gaps = false;
    for (int row = t->first_row; row < t->end_row; row++) {
        ground_node *nodes = land->nodes + (size_t)(row / step) * (size_t)land->cols;
        for (int first = first_col * step; first < end_cell; first += RUN_CELLS) {
            ground_node run[RUN_CELLS];
            const int count = min_int(RUN_CELLS, end_cell - first);
            ground_node *cells = step == 1 ? nodes + first : run;
            paint_cells(land, t->band, land->cells.row + row, first, count, cells);
            for (int index = 0, col = first / step, left = step - first % step; index < count; index++) {
                has_gaps |= cells[index].presence == 0;
                if (step > 1) {
                    add_cell(&land->sums[col], &cells[index], step);
                    col += --left == 0;
                    left = left == 0 ? step : left;
                }
            }
        }
        for (int col = first_col;
             step > 1 && (row % step == step - 1 || row == land->cells.rows - 1) && col < end_col; col++) {
            nodes[col] = mean_of(&land->sums[col], step);
            land->sums[col] = (node_sum){0};
        }
    }
    if (has_gaps) {
        t->has_gaps = true;
    }
    return HW_OK;
}

hw_status ground_take(ground *land, runtime *rt, const cell_window *band, hw_region rows, hw_error *error)
{
    taking t = {.land = land,
                .band = band,
                .first_row = max_int(rows.row - land->cells.row, 0),
                .end_row = min_int(rows.row + rows.rows - land->cells.row, land->cells.rows),
                .task_cols = max_int(RUN_CELLS / 2 / land->step, 1)};
    TRY(runtime_parallel(rt, (size_t)ceil_div(land->cols, t.task_cols), take_columns, &t, error));
    land->has_gaps |= t.has_gaps;
    return HW_OK;
}
