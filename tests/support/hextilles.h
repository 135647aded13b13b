/* Seeded hextilles with a bit of everything, and a comparison of two. */
#pragma once

#include <hexworld/hexworld.h>

#include "support/testing.h"

#define assert_node(a, b) assert_true(hw_node_equal((a), (b)))

typedef struct node_array {
    hw_node nodes[1024];
    size_t count;
} node_array;

/* The next number below `count` in the stream that `*state` is. */
int random_below(uint64_t *state, int count);

/* Blank rectangles and hexagons that touch, stand apart and lie on three layers; one in three wraps. */
hw_hextille *random_shapes(uint64_t seed);

/* Sets costs, edge costs, walls, opacity, links and two fields. All costs are multiples of a quarter, so that
 * their sums are exact. */
void furnish(hw_hextille *map, uint64_t seed);

node_array nodes_of(const hw_hextille *map);

/* Every node of `part`, moved by `by`, is in `whole` with the same contents. */
void assert_holds_copy(const hw_hextille *whole, const hw_hextille *part, hw_node by);
