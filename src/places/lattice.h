/* The ground that places are planned on: a grid of nodes, each standing for one cell or, on a large world,
 * for a patch of them. A window is the same for a few cells of a large world. */
#pragma once

#include <stdlib.h>

#include <hexworld/places.h>

#include "os/runtime.h"
#include "world/source.h"

#define NO_NODE UINT32_MAX

enum {
    MOST_EXACT_CELLS = 1 << 20, /* A larger world is planned on patches. */

    /* A node's side picks its row of `offsets`. */
    SIDE_ODD = 1,
    SIDE_WEST = 2,
    SIDE_EAST = 4,
    SIDE_COUNT = 8
};

typedef struct lattice_node {
    uint16_t elevation;
    uint8_t tile;
    uint8_t river;  /* As the river plane, but 0 on water. Among patches only its width means much. */
    uint8_t links;  /* A bit for each hw_direction that leads from land to land, or from water to water. */
    uint8_t shores; /* And for each that leads from one to the other. */
    uint8_t side;
} lattice_node;

typedef struct lattice {
    grid grid;
    grid cells;       /* The world's. */
    hw_offset origin; /* The cell of node 0, which may lie beyond the map. Its row is even. */
    int step;         /* Cells from a node to the next. */
    uint32_t count;
    lattice_node *nodes;
    size_t capacity;
    int32_t offsets[SIDE_COUNT][HW_DIRECTION_COUNT];
} lattice;

/* That on which a world's places were planned. */
int lattice_step(const hw_world *world);

/* That on which to plan them: finer, if `settings` has counts that need the room. */
int lattice_step_for(const hw_world *world, const cell_source *source, const hw_config *settings);

/* The nearest to `wanted`, which may be any number, that a grid can have. */
int lattice_step_near(const grid *cells, int64_t wanted);

/* The shape of the world's lattice, with no nodes. */
lattice lattice_frame(const hw_world *world);

/* The same for patches of `step` of any grid. */
lattice lattice_frame_of(const grid *cells, int step);

/* The whole world's lattice. `out` always needs lattice_free. */
hw_status lattice_survey(runtime *rt, const hw_world *world, const cell_source *source, int step,
                         lattice *out, hw_error *error);

/* These differ only on a world with a source. */
typedef enum window_cells {
    AS_EDITED,
    AS_GENERATED
} window_cells;

/* Makes `window`, which is all zeros or was a window before, a node for each cell of `region` that is on the
 * map, and for at most one row above it. */
hw_status lattice_window(const hw_world *world, hw_region region, window_cells cells, lattice *window,
                         hw_error *error);

void lattice_free(lattice *ground);

/* For those who fill in nodes themselves. The first makes room for them, and is false if there is no memory.
 * The second sets their links, shores and sides. */
bool lattice_set_shape(lattice *ground, grid shape);
void lattice_link(const lattice *ground);

/* Parts two nodes that are linked. */
void lattice_cut(const lattice *ground, uint32_t node, int direction);

static inline lattice_node lattice_node_of(int tile, uint16_t elevation, uint8_t river_marks)
{
    return (lattice_node){.elevation = elevation,
                          .tile = (uint8_t)tile,
                          .river = hw_tile_is_land((hw_tile)tile) ? river_marks : 0};
}

/* The cell that a node stands on. It is on the map unless the node's tile is HW_TILE_NONE. */
hw_offset lattice_cell(const lattice *ground, uint32_t node);

/* The node nearest to a cell, or NO_NODE if a window lacks it. */
uint32_t lattice_node_at(const lattice *ground, hw_offset cell);

/* Steps between two cells or nodes of a grid, the shorter way round. */
static inline int grid_steps(const grid *g, hw_offset a, hw_offset b)
{
    const int rows = abs(b.row - a.row);
    int halves = abs(2 * (b.col - a.col) + (b.row & 1) - (a.row & 1));
    if (g->wrap && halves > g->cols) {
        halves = 2 * g->cols - halves;
    }
    return halves > rows ? (halves + rows) / 2 : rows;
}

/* The cells within `margin` of the rectangle that two span, the shorter way round. */
hw_region region_spanning(const grid *g, hw_offset a, hw_offset b, int margin);

/* Whether two regions share a cell, on either side of the seam. */
static inline bool regions_meet(const grid *g, hw_region a, hw_region b)
{
    if (max_int(a.row, b.row) >= min_int(a.row + a.rows, b.row + b.rows)) {
        return false;
    }
    bool meets = false;
    for (int lap = -g->wrap; lap <= g->wrap; lap++) {
        const int col = a.col + lap * g->cols;
        meets |= max_int(col, b.col) < min_int(col + a.cols, b.col + b.cols);
    }
    return meets;
}

static inline int lattice_steps(const lattice *ground, uint32_t a, uint32_t b)
{
    return grid_steps(&ground->grid, flat_offset(&ground->grid, a), flat_offset(&ground->grid, b));
}

static inline uint8_t lattice_side(const grid *g, hw_offset at)
{
    return (uint8_t)((at.row & 1) | (at.col == 0 ? SIDE_WEST : 0) | (at.col == g->cols - 1 ? SIDE_EAST : 0));
}

/* It is linked all round, and not across the seam. */
static inline bool node_is_inner(const lattice_node *node)
{
    return node->links == HW_ROAD_EDGES && node->side <= SIDE_ODD;
}

/* The neighbour in a direction that the node's links or shores have. */
static inline uint32_t lattice_beside(const lattice *ground, uint32_t node, int direction)
{
    return node + (uint32_t)ground->offsets[ground->nodes[node].side][direction];
}

/* The same for any direction, with the node itself where `directions` lacks it. Loops over all six then need
 * no branch, which no processor could guess. */
static inline uint32_t lattice_beside_or_self(const lattice *ground, uint32_t node, unsigned directions,
                                              int direction)
{
    return node +
           ((uint32_t)ground->offsets[ground->nodes[node].side][direction] & -(directions >> direction & 1));
}

/* Lowers each node's depth to one more than that of any node that it is linked to, and so on outward. It
 * takes two sweeps, so depths do not go round corners or far across the seam. */
void lattice_spread_depths(const lattice *ground, uint8_t *depths);

/* Removes the lowest bit of a set of directions, and returns its direction. */
static inline int take_direction(unsigned *directions)
{
    const int direction = __builtin_ctz(*directions);
    *directions &= *directions - 1;
    return direction;
}

/* Nodes side by side, in a row that is `rows_away` from a disc's centre. The nearest of the row are those
 * with an `along` from 0 to that. */
typedef struct disc_run {
    uint32_t first;
    int count, along, rows_away;
} disc_run;

static inline int steps_in_run(disc_run run, int index)
{
    return max_int(run.rows_away - min_int(run.along + index, 0), run.along + index);
}

/* The nodes within `radius` steps of a centre that are yet to be given; twice, if the way round is as short.
 */
typedef struct disc {
    grid grid;
    hw_offset centre;
    int radius;
    int row, given; /* So many nodes of that row. */
} disc;

static inline disc lattice_disc(const lattice *ground, uint32_t centre, int radius)
{
    const hw_offset at = flat_offset(&ground->grid, centre);
    return (disc){ground->grid, at, radius, max_int(at.row - radius, 0), 0};
}

/* A run ends with its row, or at the seam. False after the last. */
static inline bool disc_next(disc *d, disc_run *out)
{
    const grid *g = &d->grid;
    if (d->row > d->centre.row + d->radius || d->row >= g->rows) {
        return false;
    }
    const int rows_away = abs(d->row - d->centre.row);
    const int nearest = d->centre.col - (rows_away - (d->centre.row & 1) + (d->row & 1)) / 2;
    const int along = g->wrap ? rows_away - d->radius + d->given : max_int(rows_away - d->radius, -nearest);
    const int col = g->wrap ? floor_mod(nearest + along, g->cols) : nearest + along;
    *out = (disc_run){flat_index(g, d->row, col), min_int(d->radius + 1 - along, g->cols - col), along,
                      rows_away};
    const bool is_row_done = !g->wrap || along + out->count > d->radius;
    d->given = is_row_done ? 0 : d->given + out->count;
    d->row += is_row_done;
    return true;
}

/* Calls `visit` for each node of a disc. */
static inline void lattice_visit_disc(const lattice *ground, uint32_t centre, int radius,
                                      void (*visit)(void *context, uint32_t node, int steps), void *context)
{
    disc rest = lattice_disc(ground, centre, radius);
    for (disc_run run; disc_next(&rest, &run);) {
        for (int index = 0; index < run.count; index++) {
            visit(context, run.first + (uint32_t)index, steps_in_run(run, index));
        }
    }
}

/* Sets of tiles. */
#define TILE_BIT(name) (UINT32_C(1) << HW_TILE_##name)
#define TILES_WATER (TILE_BIT(DEEP_WATER) | TILE_BIT(WATER) | TILE_BIT(SHALLOW_WATER))
#define TILES_LAND (((UINT32_C(1) << HW_TILE_COUNT) - 1) & ~TILES_WATER & ~TILE_BIT(NONE))
#define TILES_DESERT (TILE_BIT(SAND) | TILE_BIT(DUNES))
#define TILES_WOODS (TILE_BIT(FOREST) | TILE_BIT(JUNGLE) | TILE_BIT(TAIGA))
#define TILES_SWAMP (TILE_BIT(SWAMP) | TILE_BIT(SWAMP_PADS) | TILE_BIT(SWAMP_REEDS))
#define TILES_HIGH (TILE_BIT(HILLS) | TILE_BIT(MOUNTAINS))
#define TILES_HABITABLE (TILES_LAND & ~TILE_BIT(MOUNTAINS) & ~TILE_BIT(SNOW))

static inline bool tile_is_in(uint32_t tiles, int tile)
{
    return tiles >> tile & 1;
}
