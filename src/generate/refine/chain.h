/* Builds the chain of passes that makes a window of cells, with all its planes in one piece of memory.
 *
 * A chain is laid out twice: first with no memory, to learn how much it needs. */
#pragma once

#include "generate/refine/refinement.h"

typedef struct chain {
    const refinement *how;
    char *memory;
    size_t used_bytes;
    pass_request passes[MOST_CHAIN_PASSES];
    size_t count;

    /* The window that the next pass works on. Its nodes are right from `window.margin` inward. */
    hw_region at;
    struct Window window;
    pass_plane columns, ground, stream, climate;
} chain;

/* Moves on to a window of a level that repeats after `period` columns, or 0 for never. */
void chain_enter(chain *c, int level, hw_region at, int period);

/* A plane of the window that only passes read, and one for the host to fill or read. */
pass_plane chain_scratch(chain *c, int cell_bytes);
pass_plane chain_shared(chain *c, int cell_bytes);

/* One row of words for the host to fill. */
pass_plane chain_row(chain *c);

/* Adds a pass whose outputs are right from `margin` inward. */
void chain_add(chain *c, int margin, pass_request request);

/* Adds the passes from the first level down to the last, whose nodes are then right in `wanted`. `*first` is
 * for the host to fill. */
void chain_add_levels(chain *c, hw_region wanted, node_window *first);

/* What the passes after those make. The host can read each, from the corner of the chain's window. */
typedef struct cell_planes {
    pass_plane of[PLANE_COUNT];
    pass_plane owners;
} cell_planes;

/* How far those passes look, in all. */
#define CELL_REACH 6

/* Adds them, for at least `planes`. */
cell_planes chain_add_cells(chain *c, plane_set planes);
