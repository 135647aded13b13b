/* Halves long legs. */
#include "places/leg_split.h"

#include "base/error.h"
#include "places/places.h"
#include "places/settlement.h"
#include "world/recipes.h"

enum {
    LONGEST_PIECE = WIDEST_WHOLE_STEP * 3 / 2,
    MOST_LEG_PATCHES = 6, /* Rows and columns together. A longer leg is another program's. */

    /* A middle lies aside by so many parts of the leg's length. With 3/8 at most, each half has 5/8 of that
     * length at most, and all the halvings together stray by less than the whole of it. */
    ASIDE_PARTS = 64,
    MOST_ASIDE = 24,
    USUAL_ASIDE = 6,
    ASIDE_STRIDE = 6
};

/* From the first end to the second, the shorter way round. */
static hw_offset span_of(const grid *g, const hw_offset ends[2])
{
    const int cols = ends[1].col - ends[0].col;
    const int lap = !g->wrap || abs(cols) <= g->cols / 2 ? 0 : cols > 0 ? -g->cols : g->cols;
    return (hw_offset){ends[1].row - ends[0].row, cols + lap};
}

static int stray_when_split(const grid *g, const hw_offset ends[2])
{
    const hw_offset across = span_of(g, ends);
    return abs(across.row) + abs(across.col) + PIECE_REACH;
}

int leg_reach(const hw_world *world)
{
    if (world->recipes != NULL) {
        return world->recipes->leg_reach(world);
    }
    /* A window may start a row early. */
    const int step = lattice_step(world);
    return step <= WIDEST_WHOLE_STEP ? step + 2 : MOST_LEG_PATCHES * step + PIECE_REACH;
}

bool leg_is_split(const grid *g, const hw_offset ends[2], int reach)
{
    return stray_when_split(g, ends) <= reach && grid_steps(g, ends[0], ends[1]) > LONGEST_PIECE;
}

int leg_stray(const grid *g, const hw_offset ends[2], int reach)
{
    return grid_steps(g, ends[0], ends[1]) <= 1 ? 0
           : leg_is_split(g, ends, reach)       ? stray_when_split(g, ends)
                                                : min_int(reach, PIECE_REACH);
}

static hw_offset middle_aside(const grid *g, const hw_offset ends[2], int aside)
{
    const hw_offset across = span_of(g, ends);
    const int col = ends[0].col + across.col / 2 - across.row * aside / ASIDE_PARTS;
    return (hw_offset){ends[0].row + across.row / 2 + across.col * aside / ASIDE_PARTS,
                       g->wrap ? floor_mod(col, g->cols) : col};
}

hw_status leg_middle(const hw_world *world, hw_way_type type, const hw_offset ends[2], hw_offset *out,
                     hw_error *error)
{
    const grid *g = &world->grid;
    *out = middle_aside(g, ends, 0);
    const uint32_t hash = place_hash(places_salt(world), PURPOSE_TOLLS, grid_index(g, out->row, out->col));
    const int usual = (int)hash_below(hash, 2 * USUAL_ASIDE + 1) - USUAL_ASIDE;

    /* Ever further from the usual place, on one side and then the other. */
    for (int turn = 0; turn <= 2 * (MOST_ASIDE - USUAL_ASIDE) / ASIDE_STRIDE; turn++) {
        const hw_offset at =
            middle_aside(g, ends, usual + (turn + 1) / 2 * (turn & 1 ? ASIDE_STRIDE : -ASIDE_STRIDE));
        uint8_t tile = HW_TILE_NONE;
        const cell_window cell = {region_around(at, 0), 1, .tile = &tile};
        TRY(grid_contains(g, at.row, at.col) ? world_read_generated(world, &cell, error) : HW_OK);
        if (tile_is_in(type == HW_WAY_ROAD ? TILES_LAND : TILES_WATER, tile)) {
            *out = at;
            break;
        }
    }
    return HW_OK;
}
