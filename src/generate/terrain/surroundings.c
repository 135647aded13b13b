/* Gathers the cells around a block, and answers from them in a way that no choice of block can change. */
#include "generate/terrain/surroundings.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "world/token_bag.h"

/* A mark is 0 where there is no cell. */
enum {
    MARK_NUMBER = 0x0f,
    MARK_SEA = 0x10,
    MARK_NOT_SEA = 0x20,

    FARTHEST = UINT8_MAX - 1,
    COLOURS = 3 /* Enough that no cell has a neighbour's. */
};

static void mark_cells(const hw_world *world, const cell_window *cells, uint8_t *marks, size_t stride)
{
    for (size_t row = 0; row < (size_t)cells->region.rows; row++) {
        const uint8_t *tiles = cells->tile + row * cells->stride;
        const uint8_t *numbers = cells->number + row * cells->stride;
        const uint16_t *heights = cells->elevation + row * cells->stride;
        for (size_t col = 0; col < (size_t)cells->region.cols; col++) {
            const bool is_sea = hw_tile_is_water(tiles[col]) && heights[col] < world->sea_elevation;
            const int mark = (is_sea ? MARK_SEA : MARK_NOT_SEA) | (numbers[col] & MARK_NUMBER);
            marks[row * stride + col] = (uint8_t)(tiles[col] != HW_TILE_NONE ? mark : 0);
        }
    }
}

static uint8_t *mark_at(const surroundings *around, int row, int col)
{
    const hw_region region = around->region;
    return around->marks + (size_t)(row - region.row) * (size_t)region.cols + (size_t)(col - region.col);
}

static hw_status mark_part(const hw_world *world, hw_region part, uint8_t *marks, size_t stride,
                           hw_error *error)
{
    cell_window cells;
    hw_status status =
        window_create(part, PLANE_BIT(tile) | PLANE_BIT(number) | PLANE_BIT(elevation), &cells, error);
    status = status == HW_OK ? world_read_generated(world, &cells, error) : status;
    if (status == HW_OK) {
        mark_cells(world, &cells, marks, stride);
    }
    window_free(&cells);
    return status;
}

hw_status surroundings_gather(const hw_world *world, hw_region block, int margin, surroundings *out,
                              hw_error *error)
{
    const grid *g = &world->grid;
    const hw_region region = region_grown(block, margin);
    *out = (surroundings){world, region, array_new((size_t)region.rows, (size_t)region.cols)};
    if (out->marks == NULL) {
        return FAIL_MEMORY(error, "laying terrain");
    }

    const int first_lap = g->wrap ? floor_div(region.col, g->cols) : 0;
    const int last_lap = g->wrap ? floor_div(region.col + region.cols - 1, g->cols) : 0;
    for (int lap = first_lap; lap <= last_lap; lap++) {
        hw_region piece = region_overlap(region, (hw_region){0, lap * g->cols, g->rows, g->cols});
        uint8_t *marks = mark_at(out, piece.row, piece.col);
        piece.col -= lap * g->cols;
        TRY(mark_part(world, piece, marks, (size_t)region.cols, error));
    }
    return HW_OK;
}

/* Passes distances on to the south and east if `way` is 1, or to the north and west if it is -1. */
static void spread_distances(uint8_t *distances, hw_region region, int way)
{
    const ptrdiff_t cols = region.cols;
    for (int row = way > 0 ? 1 : region.rows - 2; row >= 0 && row < region.rows; row += way) {
        uint8_t *here = distances + row * cols;
        const uint8_t *behind = here - way * cols + ((region.row + row) & 1);
        for (ptrdiff_t col = 1; col < cols - 1; col++) {
            here[col] = (uint8_t)min_int(here[col], min_int(behind[col - 1], behind[col]) + 1);
        }
        for (ptrdiff_t col = way > 0 ? 1 : cols - 2; col >= 0 && col < cols; col += way) {
            here[col] = (uint8_t)min_int(here[col], here[col - way] + 1);
        }
    }
}

hw_status surroundings_coast_distances(const surroundings *around, hw_region block, uint8_t *distances,
                                       size_t stride, hw_error *error)
{
    const hw_region region = around->region;
    const size_t count = (size_t)region.rows * (size_t)region.cols;
    uint8_t *found = array_new(count, 1);
    if (found == NULL) {
        return FAIL_MEMORY(error, "laying terrain");
    }

    static const uint8_t goals[] = {MARK_SEA, MARK_NOT_SEA};
    for (size_t goal = 0; goal < COUNT_OF(goals); goal++) {
        for (size_t index = 0; index < count; index++) {
            found[index] = around->marks[index] & goals[goal] ? 0 : FARTHEST;
        }
        spread_distances(found, region, 1);
        spread_distances(found, region, -1);
        for (int row = 0; row < block.rows; row++) {
            const uint8_t *from = found + (mark_at(around, block.row + row, block.col) - around->marks);
            uint8_t *to = distances + (size_t)row * stride;
            for (int col = 0; col < block.cols; col++) {
                to[col] = goal == 0 || from[col] > 0 ? from[col] : to[col];
            }
        }
    }
    free(found);
    return HW_OK;
}

/* Cells draw their tokens by turns, and no two neighbours have the same turn. The last column of a wrapped
 * world comes after all others, since the colours need not meet at the seam. */
static int turn_of(const grid *g, hw_offset at)
{
    const int col = g->wrap ? floor_mod(at.col, g->cols) : at.col;
    const int colour = floor_mod(col + 2 * (at.row & 1), COLOURS);
    return g->wrap && col == g->cols - 1 ? COLOURS + at.row % 2 : colour;
}

/* NOLINTNEXTLINE(misc-no-recursion): each call is for an earlier turn, and there are five. */
uint8_t surroundings_token(const surroundings *around, hw_offset at)
{
    const grid *g = &around->world->grid;
    uint32_t allowed = FULL_BAG;
    for (hw_direction direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        const hw_offset near = hw_offset_neighbour(at, direction);
        const uint8_t mark = *mark_at(around, near.row, near.col);
        const bool draws_first = mark != 0 && (mark & MARK_NUMBER) == 0 && turn_of(g, near) < turn_of(g, at);
        allowed &= ~tokens_forbidden_by[draws_first ? surroundings_token(around, near) : mark & MARK_NUMBER];
    }
    const cell_id place = world_whole_index(around->world, at.row, floor_mod(at.col, g->cols));
    return token_any_of(allowed, hash_at(hash_salt(around->world->config.seed, HASH_TERRAIN), place));
}
