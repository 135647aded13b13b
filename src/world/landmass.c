/* Finds whether two cells are on one landmass, in no memory and in time that follows coasts and not areas.
 *
 * A walker keeps to a fixed line toward its goal. At water it follows the coast, both ways, until that comes
 * to the line again further on. A coast that closes first has the goal on its other side. One walker starts
 * from each end, since either may be on a small island. */
#include <stdlib.h>

#include <hexworld/land.h>

#include "base/error.h"
#include "world/cells.h"

/* The edge between a land cell and the water, or the map's border, in one hw_direction of it. */
typedef struct coast_edge {
    hw_offset land;
    int seaward;
} coast_edge;

/* Its line runs along the column of `start`, and then along the goal's row. */
typedef struct walker {
    const hw_world *world;
    hw_offset start;
    int rows, cols;  /* The length of each part. */
    int south, east; /* 1 or -1. */
    int reached;     /* The steps along the line to the furthest cell that it has stood on. */
    bool is_on_coast;
    coast_edge hands[2]; /* Clockwise round the land cell, and back. */
    enum {
        WALKING,
        ARRIVED,
        CUT_OFF
    } state;
} walker;

static walker walker_between(const hw_world *world, hw_offset start, hw_offset goal)
{
    const grid *g = &world->grid;
    int across = goal.col - start.col;
    if (g->wrap && abs(across) > g->cols / 2) {
        across -= across > 0 ? g->cols : -g->cols;
    }
    return (walker){.world = world,
                    .start = start,
                    .rows = abs(goal.row - start.row),
                    .cols = abs(across),
                    .south = goal.row < start.row ? -1 : 1,
                    .east = across < 0 ? -1 : 1};
}

static hw_offset line_cell(const walker *w, int steps)
{
    const int col = w->start.col + w->east * max_int(steps - w->rows, 0);
    return (hw_offset){w->start.row + w->south * min_int(steps, w->rows),
                       floor_mod(col, w->world->grid.cols)};
}

/* The steps along the line to a cell, or -1 if it is not on it. */
static int steps_to(const walker *w, hw_offset at)
{
    const int down = (at.row - w->start.row) * w->south;
    const int along = floor_mod((at.col - w->start.col) * w->east, w->world->grid.cols);
    const bool is_on_line = along == 0 ? down >= 0 && down <= w->rows : down == w->rows && along <= w->cols;
    return is_on_line ? down + along : -1;
}

static hw_status read_is_land(const hw_world *world, hw_offset at, bool *is_land, hw_error *error)
{
    cell_values cell = {0};
    TRY(grid_contains(&world->grid, at.row, at.col) ? world_read_cell(world, at, &cell, error) : HW_OK);
    *is_land = hw_tile_is_land(cell.of[PLANE_tile]);
    return HW_OK;
}

static hw_offset neighbour_of(const grid *g, hw_offset at, int direction)
{
    const hw_offset near = hw_offset_neighbour(at, (hw_direction)direction);
    return (hw_offset){near.row, g->wrap ? floor_mod(near.col, g->cols) : near.col};
}

static hw_status follow_line(walker *w, hw_error *error)
{
    const hw_offset here = line_cell(w, w->reached);
    const bool goes_south_east = (here.row & 1) == 0;
    const int direction = w->reached >= w->rows ? (w->east > 0 ? HW_EAST : HW_WEST)
                          : w->south > 0        ? (goes_south_east ? HW_SOUTH_EAST : HW_SOUTH_WEST)
                                                : (goes_south_east ? HW_NORTH_EAST : HW_NORTH_WEST);
    bool is_land = false;
    TRY(read_is_land(w->world, line_cell(w, w->reached + 1), &is_land, error));
    w->reached += is_land;
    w->is_on_coast = !is_land;
    w->hands[0] = w->hands[1] = (coast_edge){here, direction};
    return HW_OK;
}

static hw_status follow_coast(walker *w, int hand, hw_error *error)
{
    coast_edge *edge = &w->hands[hand];
    const int turn = hand == 0 ? 1 : -1;
    const int ahead = floor_mod(edge->seaward + turn, HW_DIRECTION_COUNT);
    const hw_offset next = neighbour_of(&w->world->grid, edge->land, ahead);
    bool is_land = false;
    TRY(read_is_land(w->world, next, &is_land, error));
    *edge = is_land ? (coast_edge){next, floor_mod(edge->seaward - turn, HW_DIRECTION_COUNT)}
                    : (coast_edge){edge->land, ahead};

    const coast_edge other = w->hands[1 - hand];
    if (steps_to(w, edge->land) > w->reached) {
        w->reached = steps_to(w, edge->land);
        w->is_on_coast = false;
    } else if (edge->seaward == other.seaward && edge->land.row == other.land.row &&
               edge->land.col == other.land.col) {
        w->state = CUT_OFF;
    }
    return HW_OK;
}

static hw_status advance(walker *w, hw_error *error)
{
    if (w->reached == w->rows + w->cols) {
        w->state = ARRIVED;
        return HW_OK;
    }
    TRY(w->is_on_coast ? HW_OK : follow_line(w, error));
    for (int hand = 0; hand < 2 && w->is_on_coast && w->state == WALKING; hand++) {
        TRY(follow_coast(w, hand, error));
    }
    return HW_OK;
}

hw_status hw_world_same_landmass(const hw_world *world, hw_offset a, hw_offset b, bool *out, hw_error *error)
{
    *out = false;
    if (world->is_partial) {
        return FAIL(error, HW_ERROR_ARGUMENT,
                    "only a region of this world was read; load it whole to follow its coasts");
    }
    bool are_land[2];
    TRY(read_is_land(world, a, &are_land[0], error));
    TRY(read_is_land(world, b, &are_land[1], error));

    walker walkers[] = {walker_between(world, a, b), walker_between(world, b, a)};
    for (int turn = 0; are_land[0] && are_land[1]; turn = 1 - turn) {
        TRY(advance(&walkers[turn], error));
        if (walkers[turn].state != WALKING) {
            *out = walkers[turn].state == ARRIVED;
            break;
        }
    }
    return HW_OK;
}
