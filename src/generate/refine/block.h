/* What turns a window of refined cells into a block of a world. */
#pragma once

#include "generate/refine/node_window.h"
#include "world/source.h"

/* The index in a window of a cell of the map. */
static inline int nodes_cell(const node_window *l, int row, int col)
{
    return nodes_index(l, row - l->at.row, col - l->at.col);
}

/* Sets the block's course and river planes, which are zero. */
void mark_block_rivers(const plan *p, node_window *cells, const cell_window *block);

/* Dice are dealt in squares called trays. This gives the cells of those that `region` touches. */
hw_region whole_trays(const grid *map, hw_region region);

/* Sets the tokens in the block's number plane, which is zero. The window has the tiles of whole_trays. */
void deal_block_tokens(const plan *p, const node_window *cells, const cell_window *block);

typedef struct robber {
    bool is_found;
    bool is_forced; /* The world has no desert, so its cell becomes one. */
    hw_offset at;
    uint64_t desert_cells;
} robber;

/* Finds the 7, unless it proves not to lie in or beside `needed`. */
hw_status search_robber(const plan *p, hw_engine *engine, hw_region needed, robber *out, hw_error *error);
