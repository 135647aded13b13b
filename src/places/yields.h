/* What a cell is worth to a player. */
#pragma once

#include "places/lattice.h"

typedef struct yield_table {
    int tiles[HW_TILE_COUNT];
    int river; /* Added on land that has one. */
} yield_table;

extern const yield_table default_yields;

/* The defaults, changed by lines such as `wheat = 6` and `river = 2`. It cuts up `text`. The error has the
 * line. */
hw_status yields_parse(char *text, yield_table *out, hw_error *error);

static inline int yield_of(const yield_table *yields, const lattice_node *node)
{
    return yields->tiles[node->tile] + (node->river != 0 ? yields->river : 0);
}
