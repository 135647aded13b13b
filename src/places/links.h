/* Chooses which places to join. One frontier from all of them tells which are neighbours, and a link that two
 * shorter ones nearly match is dropped. */
#pragma once

#include "places/frontier.h"

typedef struct link {
    uint32_t ends[2];    /* Indexes of places. */
    uint32_t meeting[2]; /* The nodes at which the frontiers from them meet most cheaply. */
    uint32_t after[2];   /* The next link of each. */
    uint32_t cost;
    bool is_dropped;
    bool is_needed; /* A part of the cheapest tree that joins all. */
    bool is_main;
} link;

typedef struct link_graph {
    const lattice *ground;
    size_t count; /* Of places. */
    link *links;
    size_t link_count, link_capacity;

    /* By place. */
    uint32_t *berths; /* The node that its ways start from, or NO_NODE. */
    uint32_t *groups; /* For world/sets.h. Each place starts alone. */
    uint32_t *first_link, *counts;
    uint32_t *is_keeper; /* Main links lead to it. */
} link_graph;

/* False, here and below, if there is no memory. `out` always needs link_graph_free. */
bool link_graph_create(const lattice *ground, size_t count, link_graph *out);
void link_graph_free(link_graph *graph);

/* Lists the links anew, from a frontier that has spread from the places, whose indexes are its owners. */
bool links_find(link_graph *graph, const frontier *spread);

/* Puts them in order of cost, drops those that are not worth building, and joins the groups of the others. */
void links_choose(link_graph *graph, hw_way_type type);

/* Main links are what is left of the tree when its branches to all but the keepers are cut off. */
void links_find_main(const link_graph *graph);
