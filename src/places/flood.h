/* Cheapest ways over a lattice, from many sources at once or toward one goal. Costs are small whole numbers,
 * so nodes wait in a ring of buckets, and the work is linear. */
#pragma once

#include "places/lattice.h"

enum {
    FLOOD_BUCKETS = 2048, /* More than any step adds to a node's key. */
    TOLL_CLOSED = 0       /* The node cannot be entered. */
};

#define UNREACHED UINT32_MAX

typedef struct flood_mark {
    uint32_t cost; /* UNREACHED until it is. */
    uint32_t owner : 28;
    uint32_t back : 3; /* The hw_direction that it was reached from, or HW_DIRECTION_COUNT at a source. */
    uint32_t is_settled : 1;
} flood_mark;

typedef struct flood_entry {
    uint32_t node, next;
} flood_entry;

typedef struct flood_rules {
    const uint8_t *tolls; /* For entering each node. */
    bool minds_slopes;
    bool crosses_shores;
    uint32_t most_cost; /* For flood_spread, which stops beyond it; 0 for no limit. */
} flood_rules;

/* All zeros is a flood that has not begun. */
typedef struct flood {
    const lattice *ground;
    flood_mark *marks;
    size_t mark_capacity;
    uint32_t clean_marks; /* So many are UNREACHED, but for the nodes of `entries`. */
    flood_entry *entries; /* Each time that a node was made to wait. */
    size_t entry_count, entry_capacity;
    size_t waiting;
    uint32_t heads[FLOOD_BUCKETS]; /* 1 plus the index of each bucket's last entry. */
    bool is_out_of_memory;
} flood;

/* A growing list of nodes or cells. */
typedef struct trail {
    uint64_t *items;
    size_t count, capacity;
} trail;

/* False, here and below, if there is no memory. */
bool trail_add(trail *list, uint64_t item);

/* trail_add, unless the trail ends with `item` already. */
bool trail_go_to(trail *list, uint64_t item);

/* Forgets the last flood, in time that follows what it reached. */
bool flood_begin(flood *f, const lattice *ground);
void flood_free(flood *f);

void flood_add_source(flood *f, uint32_t node, uint32_t owner);

/* Reaches all that the sources can. */
bool flood_spread(flood *f, flood_rules rules);

/* Begins a flood from `from` and leads it toward `to`, expecting to pay `rate` a step: the higher, the sooner
 * it ends and the less it looks aside. `way` gets the nodes from one to the other, or none. */
bool flood_find_way(flood *f, const lattice *ground, flood_rules rules, uint32_t from, uint32_t to, int rate,
                    trail *way);
