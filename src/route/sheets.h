/* The ground of a fast route: a few of a world's levels, each in square sheets that are read when needed.
 * Level 0 is the cells, and a node of level L stands for 2^L of them each way. */
#pragma once

#include "hex/block_table.h"
#include "places/lesser/survey.h"

enum {
    SHEET_SIDE = 64,
    SHEET_NODES = SHEET_SIDE * SHEET_SIDE,
    SQUARE_SIDE = 8, /* A corridor is made of such squares, so a sheet has 64. */
    MOST_TIERS = 4,

    /* Work is counted in nodes. Reading any cells uses up a slice. */
    SLICE_WORK = 8192
};

/* On level 0 a node's ways are those of the road plane. Above, they are these. */
enum {
    WAY_MAIN = 1,     /* A main road or a sea route passes. */
    WAY_DOUBTFUL = 2, /* Whatever the node's tile, some of its cells may be passable. */
    WAY_SETTLED = 4   /* People can live nearby, so lesser roads cross it whatever its tile. */
};

typedef struct sheet_ground {
    uint8_t kinds[SHEET_NODES]; /* Terrain codes; 0 beyond the map. */
    uint8_t ways[SHEET_NODES];
    bool is_as_generated; /* It lacks roads and edits. */
} sheet_ground;

/* What the search or flood in hand has learnt. It starts as zeros. */
typedef struct sheet_notes {
    union {
        float costs[SHEET_NODES];
        uint32_t marks[SHEET_NODES];
    };
    uint8_t states[SHEET_NODES];
} sheet_notes;

typedef struct sheet {
    hw_offset corner;
    uint64_t corridor;     /* A bit for each square. */
    int32_t stage, offset; /* How far along the corridor it is, in cells, and how far from its middle. */
    bool is_block_entered; /* By the corridor. Only the first sheet of a block says so. */
    sheet_ground *ground;  /* Both are NULL until they are needed. */
    sheet_notes *notes;
} sheet;

/* One level. Making a sheet may move the others. */
typedef struct tier {
    const hw_world *world;
    int level;
    grid grid;
    block_table sheets;
    size_t *work; /* Of the slice. */
} tier;

/* A sheet's number times SHEET_NODES, plus the node's place in it. */
typedef uint32_t spot_id;

#define NO_SPOT UINT32_MAX

tier tier_of(const hw_world *world, int level, size_t *work);
void tier_free(tier *t);

/* Drops the notes and the corridor, and keeps the ground. */
void tier_forget(tier *t);

/* The first gives NO_SPOT if the sheet is not there, and the second makes it. */
spot_id tier_find(const tier *t, hw_offset at);
hw_status tier_obtain(tier *t, hw_offset at, spot_id *out, hw_error *error);

/* These give a spot's sheet its ground and its notes. The first needs a source with `fill_far`. The second
 * gives level 0 its cells as they are now, and leaves the roads and edits of higher ones to far_ways_mark. */
hw_status tier_read_generated(tier *t, spot_id spot, hw_error *error);
hw_status tier_read(tier *t, spot_id spot, hw_error *error);

static inline sheet *sheet_of(const tier *t, spot_id spot)
{
    return (sheet *)block_at(&t->sheets, 0) + spot / SHEET_NODES;
}

static inline uint32_t place_in_sheet(hw_offset at)
{
    return (uint32_t)at.row % SHEET_SIDE * SHEET_SIDE + (uint32_t)at.col % SHEET_SIDE;
}

static inline hw_offset node_of(const tier *t, spot_id spot)
{
    const hw_offset corner = sheet_of(t, spot)->corner;
    return (hw_offset){corner.row + (int)(spot % SHEET_NODES / SHEET_SIDE),
                       corner.col + (int)(spot % SHEET_SIDE)};
}

static inline hw_region sheet_region(const tier *t, const sheet *s)
{
    return region_overlap((hw_region){s->corner.row, s->corner.col, SHEET_SIDE, SHEET_SIDE},
                          grid_region(&t->grid));
}

/* Takes a node across the seam. False if it is beyond the level's rectangle. */
static inline bool tier_holds(const tier *t, hw_offset *at)
{
    if (t->grid.wrap && (unsigned)at->col >= (unsigned)t->grid.cols) {
        at->col = floor_mod(at->col, t->grid.cols);
    }
    return (unsigned)at->row < (unsigned)t->grid.rows && (unsigned)at->col < (unsigned)t->grid.cols;
}

/* It may be beyond the level. */
static inline hw_offset node_beside(hw_offset at, int direction)
{
    static const int8_t rows[HW_DIRECTION_COUNT] = {0, 1, 1, 0, -1, -1};
    static const int8_t cols[2][HW_DIRECTION_COUNT] = {{1, 0, -1, -1, -1, 0}, {1, 1, 0, -1, 0, 1}};
    return (hw_offset){at.row + rows[direction], at.col + cols[at.row & 1][direction]};
}

/* The nearest node that the level has. */
static inline hw_offset node_over(const tier *t, hw_offset cell)
{
    const hw_offset at = cell_over(t->level, cell);
    return (hw_offset){min_int(at.row, t->grid.rows - 1), min_int(at.col, t->grid.cols - 1)};
}

static inline uint64_t square_bit(hw_offset at)
{
    const int across = SHEET_SIDE / SQUARE_SIDE;
    return UINT64_C(1) << ((uint32_t)at.row % SHEET_SIDE / SQUARE_SIDE * (uint32_t)across +
                           (uint32_t)at.col % SHEET_SIDE / SQUARE_SIDE);
}
