/* The parts of hw_world_for_players. The players' world starts empty, and is given only what is known: a
 * plane, a kind of feature or a setting that nothing here names stays secret. */
#pragma once

#include "world/fog.h"

typedef struct cutting {
    const hw_world *whole;
    hw_world *seen;    /* A crop of it, with the secrets. Its cells may be changed. */
    hw_offset corner;  /* The cell of the whole that is the first of `seen`. */
    hw_world *players; /* It has the grid of `seen`. */
} cutting;

/* Whether players know a cell. */
static inline bool cut_knows(const cutting *c, cell_id cell)
{
    return !hw_world_has_fog(c->seen) || cell_explored(c->seen, cell) != 0;
}

/* In this order. The first takes the tracks to secrets off the roads of `seen`. */
hw_status cut_tracks(const cutting *c, runtime *rt, hw_error *error);
hw_status cut_cells(const cutting *c, hw_error *error);
hw_status cut_places(const cutting *c, hw_error *error);
hw_status cut_ways(const cutting *c, hw_error *error);
