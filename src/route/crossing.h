/* A* on one tier, within its corridor. */
#pragma once

#include "base/heap.h"
#include "route/amendments.h"
#include "route/fares.h"

typedef struct node_trail {
    hw_offset *items;
    size_t count, capacity;
} node_trail;

typedef struct crossing {
    tier *tier;
    const amendment_list *amendments;
    hw_offset ends[2];
    bool is_end_doubtful[2]; /* Its cell may not have grown from this node, but from one beside it. */
    bool is_confined;        /* To the tier's corridor. */
    bool is_hasty;           /* It tries roads first, and gives up on what falls far behind. */

    fares fares;
    int32_t stage; /* The furthest that it has come. */
    heap waiting;
    size_t closed_count;
    bool is_over;
    node_trail found; /* From the start to the goal, or empty. */
    double cost;
} crossing;

/* The first six members must be set, and the tier have no notes. The others are zeros, or as the last
 * crossing left them. */
hw_status crossing_begin(crossing *c, hw_error *error);

/* Goes on until it is over, or the slice is used up. */
hw_status crossing_advance(crossing *c, hw_error *error);
void crossing_free(crossing *c);
