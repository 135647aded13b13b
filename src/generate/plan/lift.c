/* How far each cell is raised in the picture. It starts as a curve of elevation, is smoothed, and is then
 * lowered as little as it can be until neighbours are close, lakes are level and water never climbs. */
#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "generate/plan/stages.h"
#include "generate/tuning.h"
#include "world/slope.h"

enum {
    CURVE_SHIFT = 6,
    CURVE_POINTS = 1 << (16 - CURVE_SHIFT),
    FRACTION_BITS = 8, /* Of a pixel, while smoothing. */
    SHORE_PX = 2,      /* Land stands at least this high, so that its earth edge shows. */
    RIVER_FALL_PX = 2, /* A river's sprites overlap by this much, so it never falls further at once. */
};

typedef struct cell_stack {
    uint32_t *cells;
    size_t count, capacity;
} cell_stack;

typedef struct settling {
    hw_world *world;
    const uint8_t *drain;
    uint16_t curve[CURVE_POINTS];
    uint16_t *from, *to;
    cell_stack lowered[UINT8_MAX + 1]; /* By their new lift; their neighbours are yet to follow. */
} settling;

static void draw_curve(settling *s)
{
    const hw_config *config = &s->world->config;
    const int first = SEA_ELEVATION >> CURVE_SHIFT;
    for (int point = first; point < CURVE_POINTS; point++) {
        const double height =
            power_of((double)(point - first) / (CURVE_POINTS - 1 - first), config->height_gamma);
        s->curve[point] = (uint16_t)(height * (double)(config->height_px << FRACTION_BITS));
    }
}

static void follow_curve(void *context, int first_row, int end_row, int worker)
{
    (void)worker;
    const settling *s = context;
    const uint16_t *elevation = s->world->cells.elevation;
    const size_t end = flat_index(&s->world->grid, end_row, 0);
    for (size_t cell = flat_index(&s->world->grid, first_row, 0); cell < end; cell++) {
        s->to[cell] = s->curve[elevation[cell] >> CURVE_SHIFT];
    }
}

/* A cell counts twice, and stands in for neighbours beyond the border. */
static void smooth_edge(const settling *s, int row, int col)
{
    const uint32_t cell = flat_index(&s->world->grid, row, col);
    uint32_t around[HW_DIRECTION_COUNT];
    flat_neighbours_at(&s->world->grid, row, col, around);
    uint32_t sum = 2U * s->from[cell];
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        sum += s->from[around[direction] != NO_INDEX ? around[direction] : cell];
    }
    s->to[cell] = (uint16_t)(sum / 8);
}

static void smooth_rows(void *context, int first_row, int end_row, int worker)
{
    (void)worker;
    const settling *s = context;
    const grid *g = &s->world->grid;
    for (int row = first_row; row < end_row; row++) {
        const bool outer = row == 0 || row == g->rows - 1;
        for (int col = 0; col < g->cols; col += outer ? 1 : max_int(g->cols - 1, 1)) {
            smooth_edge(s, row, col);
        }
        if (outer) {
            continue;
        }

        const uint16_t *restrict here = s->from + flat_index(g, row, 0);
        const uint16_t *restrict north = here - g->cols + (row & 1);
        const uint16_t *restrict south = here + g->cols + (row & 1);
        uint16_t *restrict to = s->to + flat_index(g, row, 0);
        for (int col = 1, end = g->cols - 1; col < end; col++) {
            to[col] = (uint16_t)((2U * here[col] + here[col - 1] + here[col + 1] + north[col - 1] +
                                  north[col] + south[col - 1] + south[col]) /
                                 8);
        }
    }
}

static void round_rows(void *context, int first_row, int end_row, int worker)
{
    (void)worker;
    const settling *s = context;
    const int16_t shore = (int16_t)min_int(SHORE_PX, (int)s->world->config.height_px);
    const uint16_t *restrict elevation = s->world->cells.elevation;
    uint16_t *restrict heights = s->to;
    const size_t end = flat_index(&s->world->grid, end_row, 0);
    for (size_t cell = flat_index(&s->world->grid, first_row, 0); cell < end; cell++) {
        const int16_t pixels =
            (int16_t)((uint16_t)(heights[cell] + (1 << FRACTION_BITS) / 2) >> FRACTION_BITS);
        heights[cell] = (uint16_t)(elevation[cell] < SEA_ELEVATION ? 0 : pixels > shore ? pixels : shore);
    }
}

static void store_rows(void *context, int first_row, int end_row, int worker)
{
    (void)worker;
    const settling *s = context;
    const uint16_t *restrict heights = s->to;
    uint8_t *restrict lift = s->world->cells.lift;
    const size_t end = flat_index(&s->world->grid, end_row, 0);
    for (size_t cell = flat_index(&s->world->grid, first_row, 0); cell < end; cell++) {
        lift[cell] = (uint8_t)heights[cell];
    }
}

static bool is_lake(const hw_world *world, uint32_t cell)
{
    return hw_tile_is_water(world->cells.tile[cell]) && world->cells.elevation[cell] >= SEA_ELEVATION;
}

/* How much higher than `cell` its neighbour `near` may be. */
static int allowed_rise(const settling *s, uint32_t cell, uint32_t near, int direction)
{
    const hw_world *world = s->world;
    const int step = (int)world->config.height_max_neighbor_delta;
    if (s->drain[cell] == direction || (is_lake(world, cell) && is_lake(world, near))) {
        return 0;
    }
    return world->cells.river[cell] >> direction & 1 ? min_int(step, RIVER_FALL_PX) : step;
}

static bool drains_upward(const settling *s, hw_offset at, uint32_t cell)
{
    if (s->drain[cell] >= HW_DIRECTION_COUNT) {
        return false;
    }
    const hw_offset below = grid_toward(&s->world->grid, at, s->drain[cell]);
    return s->world->cells.lift[flat_index(&s->world->grid, below.row, below.col)] >
           s->world->cells.lift[cell];
}

static bool hold_down_neighbours(settling *s, uint32_t cell)
{
    hw_world *world = s->world;
    uint32_t around[HW_DIRECTION_COUNT];
    flat_neighbours(&world->grid, cell, around);
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        const uint32_t near = around[direction];
        if (near == NO_INDEX || world->cells.lift[near] <= world->cells.lift[cell]) {
            continue;
        }
        const int most = world->cells.lift[cell] + allowed_rise(s, cell, near, direction);
        if (world->cells.lift[near] > most) {
            world->cells.lift[near] = (uint8_t)most;
            cell_stack *stack = &s->lowered[most];
            if (!array_reserve(&stack->cells, &stack->capacity, stack->count + 1, sizeof near)) {
                return false;
            }
            stack->cells[stack->count++] = near;
        }
    }
    return true;
}

/* Only lakes and streams can break a limit now. What they lower is taken up lowest first, so that little is
 * lowered twice. */
static bool level_water(settling *s)
{
    const hw_world world = *s->world;
    bool has_memory = true;
    for (hw_offset at = {0, 0}; has_memory && at.row < world.grid.rows; at.row++) {
        for (at.col = 0; has_memory && at.col < world.grid.cols; at.col++) {
            const uint32_t cell = flat_index(&world.grid, at.row, at.col);
            if (world.cells.river[cell] != 0 || is_lake(&world, cell) || drains_upward(s, at, cell)) {
                has_memory = hold_down_neighbours(s, cell);
            }
        }
    }
    for (int lift = 0; lift <= UINT8_MAX; lift++) {
        cell_stack *stack = &s->lowered[lift];
        while (has_memory && stack->count > 0) {
            const uint32_t cell = stack->cells[--stack->count];
            has_memory = world.cells.lift[cell] != lift || hold_down_neighbours(s, cell);
        }
        free(stack->cells);
    }
    return has_memory;
}

hw_status lift_solve(runtime *rt, hw_world *world, const uint8_t *drain, uint16_t *first, uint16_t *second,
                     hw_error *error)
{
    const grid *g = &world->grid;
    settling s = {.world = world, .drain = drain, .from = second, .to = first};
    draw_curve(&s);
    TRY(runtime_bands(rt, g->rows, g->cols, follow_curve, &s, error));
    for (int pass = 0; pass < world->config.height_smooth_passes; pass++) {
        uint16_t *smoothed = s.to;
        s.to = s.from;
        s.from = smoothed;
        TRY(runtime_bands(rt, g->rows, g->cols, smooth_rows, &s, error));
    }

    TRY(runtime_bands(rt, g->rows, g->cols, round_rows, &s, error));
    TRY(slope_limit(rt, g, (int16_t *)s.to, (int)world->config.height_max_neighbor_delta, error));
    TRY(runtime_bands(rt, g->rows, g->cols, store_rows, &s, error));

    return level_water(&s) ? HW_OK : FAIL_MEMORY(error, "drawing heights");
}
