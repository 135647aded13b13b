/* Builds the chain of passes that makes a window of cells. */
#pragma once

#include "backend/pass_chain.h"
#include "generate/refine/refinement.h"

typedef struct chain {
    const refinement *how;
    pass_chain *passes;
    bool is_open_sea; /* It then leaves out the passes that would change nothing. */

    /* The window that the next pass works on. Its nodes are right from `window.margin` inward. */
    hw_region at;
    struct Window window;
    pass_plane columns, ground, stream, climate;
} chain;

/* Moves on to a window of a level that repeats after `period` columns, or 0 for never. */
void chain_enter(chain *c, int level, hw_region at, int period);

/* A plane of the window for a pass to write. */
pass_plane chain_scratch(chain *c, int cell_bytes);

/* Rows of words for the host to fill. */
pass_plane chain_input(chain *c, int rows);

/* Adds a pass whose outputs are right from `margin` inward. */
void chain_add(chain *c, int margin, pass_request request);

/* Adds the passes from the first level down to the last, whose nodes are then right in `wanted`. `*first` is
 * for the host to fill. */
void chain_add_levels(chain *c, hw_region wanted, node_window *first);

/* What the passes after those make, from the corner of the chain's window. One that is left out is zeros. */
typedef struct cell_planes {
    pass_plane of[PLANE_COUNT];
    pass_plane owners;
} cell_planes;

/* How far those passes look, in all. */
#define CELL_REACH 6
#define SEA_CELL_REACH 3

cell_planes chain_add_cells(chain *c);
