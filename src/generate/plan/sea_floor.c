/* The floor of a sea that a heightmap gives as flat. */
#include <stdlib.h>

#include "base/error.h"
#include "base/hash.h"
#include "base/numbers.h"
#include "generate/plan/shaping.h"
#include "os/pages.h"
#include "world/slope.h"

enum {
    Q8 = 256,
    SIDES_PER_SHELF = 70,  /* The usual shelf is as wide as the map's side over this. */
    SHELVES_PER_SWELL = 6, /* Its width changes over so many of its own. */
    /* Depths at the shelf's break, and of the abyss. */
    SHELF_DEPTH = SEA_ELEVATION / 10,
    ABYSS_DEPTH = SEA_ELEVATION - 1,
    SLOPE_SHELVES = 4, /* So far beyond the break, the floor is halfway down. */
    DRAINED_RISE = 16  /* Drained ground is this many times flatter than it was under the sea. */
};

static int64_t eased(int64_t share)
{
    return share * share * ((int64_t)3 * Q8 - 2 * share) / Q8 / Q8;
}

/* Smooth noise from -Q8 / 2 to Q8 / 2, about `size` nodes across, which meets itself at a wrapped seam. */
static int swell_at(const hw_world *world, int row, int col, int size)
{
    const int count = max_int(world->grid.cols / size, 1);
    const int64_t x = (2 * (int64_t)col + (row & 1)) * count * Q8 / 2 / world->grid.cols;
    const int64_t y = (int64_t)row * Q8 / size;
    const int64_t east = eased(x % Q8);
    const int64_t south = eased(y % Q8);
    int64_t sum = 0;
    for (int corner = 0; corner < 4; corner++) {
        const uint64_t knot =
            (uint64_t)(y / Q8 + corner / 2) << 32 | (uint64_t)((x / Q8 + corner % 2) % count);
        const int64_t value =
            (int64_t)(hash_mix(hash_mix((uint64_t)world->config.seed + (uint64_t)size) ^ knot) % Q8);
        sum += value * (corner % 2 ? east : Q8 - east) * (corner / 2 ? south : Q8 - south);
    }
    return (int)(sum / Q8 / Q8) - Q8 / 2;
}

/* `offshore` is in Q8 widths of the shelf. The floor never stops falling, so that its depths have an order.
 */
static int depth_at(int64_t offshore)
{
    const int64_t beyond = offshore - Q8;
    return (int)(beyond <= 0 ? offshore * SHELF_DEPTH / Q8
                             : SHELF_DEPTH + (ABYSS_DEPTH - SHELF_DEPTH) * beyond /
                                                 (beyond + (int64_t)SLOPE_SHELVES * Q8));
}

hw_status sea_floor_invent(runtime *rt, hw_world *world, hw_error *error)
{
    const grid *g = &world->grid;
    int16_t *offshore = large_array_new(grid_array_length(g), sizeof *offshore);
    const hw_status status = offshore != NULL
                                 ? distance_from(rt, g, world->cells.tile, GROUND_LAND, NULL, offshore, error)
                                 : FAIL_MEMORY(error, "the sea floor");
    const int64_t shelf = root_of((int64_t)grid_cell_count(g)) * Q8 / SIDES_PER_SHELF + Q8 / 2;
    const int swell = (int)(shelf * SHELVES_PER_SWELL / Q8) + 1;
    for (int row = 0; status == HW_OK && row < g->rows; row++) {
        const span inside = grid_span(g, row);
        for (int col = inside.first; col < inside.end; col++) {
            const uint32_t node = flat_index(g, row, col);
            if (world->cells.tile[node] == GROUND_SEA) {
                const int width =
                    Q8 + swell_at(world, row, col, swell) + swell_at(world, row, col, swell / 3 + 1) / 2;
                const int64_t widths = (int64_t)offshore[node] * Q8 * Q8 * Q8 / (shelf * width);
                world->cells.elevation[node] = (uint16_t)(SEA_ELEVATION - 1 - depth_at(widths));
            }
        }
    }
    free(offshore);
    return status;
}

void sea_floor_raise(hw_world *world, int64_t sea_share, survey *counts)
{
    survey_take(&world->grid, world->cells.elevation, sizeof *world->cells.elevation, NULL, 0, counts);
    const int level = min_int(sea_share > 0 ? survey_level(counts, sea_share) : 0, SEA_ELEVATION);
    const int rise = (SEA_ELEVATION - level) / DRAINED_RISE;
    for (int row = 0; row < world->grid.rows; row++) {
        const span inside = grid_span(&world->grid, row);
        for (int col = inside.first; col < inside.end; col++) {
            const uint32_t node = flat_index(&world->grid, row, col);
            const int old = world->cells.elevation[node];
            world->cells.tile[node] = old >= level ? GROUND_LAND : GROUND_SEA;
            world->cells.elevation[node] =
                (uint16_t)(old >= SEA_ELEVATION ? min_int(old + rise, UINT16_MAX)
                           : old >= level       ? SEA_ELEVATION + (old - level) / DRAINED_RISE
                                                : old * SEA_ELEVATION / max_int(level, 1));
        }
    }
}
