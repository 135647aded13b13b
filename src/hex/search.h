/* The inside of an hw_search: what it has learnt of each node, those waiting, and its results. */
#pragma once

#include <hexworld/path.h>

#include "hex/enclosure.h"
#include "hex/frontier.h"

/* Nodes are remembered in blocks of 8 by 8, so that most neighbours are found with no hashing. A node's visit
 * number is its block's number times BLOCK_NODES, plus its place in the block. */
enum {
    BLOCK_SIDE = 8,
    BLOCK_NODES = BLOCK_SIDE * BLOCK_SIDE
};

#define NO_VISIT UINT32_MAX

typedef struct visit_block {
    hw_node corner;
    uint32_t patch_hint;
    uint64_t offered, closed; /* A bit for each node. */
    double cost[BLOCK_NODES];
    uint32_t came_from[BLOCK_NODES];
} visit_block;

typedef struct node_list {
    hw_node *nodes;
    size_t count, capacity;
} node_list;

struct hw_search {
    hw_search_options options;
    block_table visits;
    frontier waiting;
    site goal; /* Of a path. */
    enclosure around_goal;
    size_t closed_count;
    uint64_t question_count;

    const lazy_ground *lazy; /* That of the map in question, and its failures when the question was put. */
    unsigned failure_count;

    bool can_trace; /* The last question was a reach. */
    int32_t wrap_cols;
    block_table layers; /* Numbers the layers met, to keep the keys of `visits` short. */

    node_list path, area;
    hw_offset *path_cells;
    double *area_costs;
    size_t path_cell_capacity, area_cost_capacity;

    size_t *area_sources, *visit_sources; /* By place in the area, and by visit. */
    size_t area_source_capacity, visit_source_capacity;
};

/* Forgets the last question, for one about `map`. */
void search_reset(hw_search *search, const hw_hextille *map);

/* Fails if a cell could not be made since then, so that the answer may be wrong. */
hw_status search_check_ground(const hw_search *search, hw_error *error);

/* Asks the user, once in many calls, whether to give up; `done` counts the calls. */
hw_status search_check_cancel(const hw_search *search, size_t done, hw_error *error);

/* False if there is no memory. */
bool search_add_to_area(hw_search *search, hw_node node, double cost);
hw_area search_area(const hw_search *search);

/* The visit number of a node that exists, made if need be; NO_VISIT if there is no memory. */
uint32_t visit_obtain(hw_search *search, const site *at, uint32_t patch_number);

/* hw_search_path in parts. The second closes at most so many nodes, and sets `out` if it reaches the goal. It
 * gives HW_ERROR_NOT_FOUND with no message. */
hw_status search_begin_path(hw_search *search, const hw_hextille *map, hw_node from, hw_node to,
                            hw_error *error);
hw_status search_advance_path(hw_search *search, const hw_hextille *map, size_t most_nodes, hw_path *out,
                              hw_error *error);

/* Makes the search's path of cells that were found in another way. */
hw_status search_adopt_path(hw_search *search, const hw_offset *cells, size_t length, double cost,
                            hw_path *out, hw_error *error);

/* Follows a closed node back to the start. */
hw_status search_trace_visit(hw_search *search, uint32_t last, hw_path *out, hw_error *error);

static inline visit_block *block_of_visit(const hw_search *search, uint32_t visit)
{
    return (visit_block *)block_at(&search->visits, 0) + visit / BLOCK_NODES;
}

static inline uint64_t bit_of_visit(uint32_t visit)
{
    return UINT64_C(1) << visit % BLOCK_NODES;
}

static inline hw_node node_of_visit(const hw_search *search, uint32_t visit)
{
    const hw_node corner = block_of_visit(search, visit)->corner;
    const int32_t place = (int32_t)(visit % BLOCK_NODES);
    return (hw_node){corner.q + place % BLOCK_SIDE, corner.r + place / BLOCK_SIDE, corner.z};
}
