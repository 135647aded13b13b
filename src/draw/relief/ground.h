/* The ground that a relief picture shows: a node for each cell, or for each square of cells if they are
 * smaller than its pixels. */
#pragma once

#include "base/numbers.h"
#include "os/runtime.h"
#include "world/world.h"

enum {
    GROUND_MOST_STEP = 2048 /* So that a node's sums fit. */
};

typedef struct ground_node {
    uint16_t height;          /* The sea's level is SEA_ELEVATION. */
    uint8_t red, green, blue; /* Of its land. */
    uint8_t land, presence;   /* The shares of it that are land, and that are on the map. */
    uint8_t snow, depth, rugged;
    uint8_t river; /* For a cell, as in the river plane; for a square, the share that rivers cover. */
    uint8_t flow;  /* For a cell, as in the flow plane; or 0. */
} ground_node;

typedef struct ground {
    hw_region cells; /* Of the world; past its east or west edge only if it wraps. */
    int step;        /* Cells to a node each way. */
    int rows, cols;
    bool wraps;    /* The east edge of the nodes joins the west. */
    bool has_gaps; /* Some cells are not on the map. */
    int64_t seed;
    double world_nodes;    /* The longer side of the whole world that this is a part of. */
    double zoom;           /* Nodes across one cell of the world that was first made. */
    hw_offset whole_first; /* Where `cells` starts in the world that this is a crop of. */
    struct ground_paints *paints;
    ground_node *nodes;
    struct node_sum *sums; /* Of the row of nodes that the last band ended in. */
} ground;

/* The caller frees `out` with ground_free, even after a failure. */
hw_status ground_create(const hw_world *world, hw_region cells, int step, ground *out, hw_error *error);
void ground_free(ground *land);

/* Takes those of the ground's cells that are in `rows`, which the band has. Calls go from north to south, and
 * leave out no row. `rt` may be NULL. */
hw_status ground_take(ground *land, runtime *rt, const cell_window *band, hw_region rows, hw_error *error);

/* Beyond an edge it is the nearest node, or one from the other side. */
static inline const ground_node *ground_at(const ground *land, int row, int col)
{
    if (col < 0 || col >= land->cols) {
        col = land->wraps ? floor_mod(col, land->cols) : clamp_int(col, 0, land->cols - 1);
    }
    return &land->nodes[(size_t)clamp_int(row, 0, land->rows - 1) * (size_t)land->cols + (size_t)col];
}

/* How far east a row's nodes are set, in nodes. */
static inline double ground_shift(const ground *land, int row)
{
    return land->step == 1 ? 0.5 * ((land->cells.row + clamp_int(row, 0, land->rows - 1)) & 1)
                           : 0.25 / land->step;
}
