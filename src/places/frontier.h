/* Cheapest ways over a lattice, from many sources at once or toward one goal. Costs are small whole numbers,
 * so nodes wait in a ring of buckets, and the work is linear. */
#pragma once

#include "places/lattice.h"

enum {
    FRONTIER_BUCKETS = 2048, /* More than any step adds to a node's key. */
    TOLL_CLOSED = 0          /* The node cannot be entered. */
};

#define UNREACHED UINT32_MAX

typedef struct frontier_mark {
    uint32_t cost; /* UNREACHED until it is. */
    uint32_t owner : 28;
    uint32_t back : 3; /* The hw_direction that it was reached from, or HW_DIRECTION_COUNT at a source. */
    uint32_t is_closed : 1;
} frontier_mark;

typedef struct frontier_entry {
    uint32_t node, next;
} frontier_entry;

typedef struct frontier_rules {
    const uint8_t *tolls; /* For entering each node. */
    bool minds_slopes;
    bool crosses_shores;
} frontier_rules;

/* All zeros is a frontier that has not begun. */
typedef struct frontier {
    const lattice *ground;
    frontier_mark *marks;
    size_t mark_capacity;
    uint32_t clean_marks;    /* So many are UNREACHED, but for the nodes of `entries`. */
    frontier_entry *entries; /* Each time that a node was made to wait. */
    size_t entry_count, entry_capacity;
    size_t waiting;
    uint32_t heads[FRONTIER_BUCKETS]; /* 1 plus the index of each bucket's last entry. */
    bool is_out_of_memory;
} frontier;

/* A growing list of nodes or cells. */
typedef struct trail {
    uint64_t *items;
    size_t count, capacity;
} trail;

/* False, here and below, if there is no memory. */
bool trail_add(trail *list, uint64_t item);

/* trail_add, unless the trail ends with `item` already. */
bool trail_go_to(trail *list, uint64_t item);

void trail_reverse(const trail *list);

/* Forgets the last frontier, in time that follows what it reached. */
bool frontier_begin(frontier *f, const lattice *ground);
void frontier_free(frontier *f);

void frontier_add_source(frontier *f, uint32_t node, uint32_t owner);

/* Reaches all that the sources can. */
bool frontier_spread(frontier *f, frontier_rules rules);

/* Begins a frontier from `from` and leads it toward `to`, expecting to pay `rate` a step: the higher, the
 * sooner it ends and the less it looks aside. `way` gets the nodes from one to the other, or none. */
bool frontier_find_way(frontier *f, const lattice *ground, frontier_rules rules, uint32_t from, uint32_t to,
                       int rate, trail *way);
