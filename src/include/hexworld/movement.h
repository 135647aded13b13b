/* What moving over a hextille costs, and what stops moves and sight. The rules of hextille.h apply.
 *
 * A step to a neighbour costs what its edge does in that direction, if that is set, and otherwise what the
 * node entered does. A step along a link costs what the link does. No step crosses a wall or enters an
 * impassable node. */
#ifndef HEXWORLD_MOVEMENT_H
#define HEXWORLD_MOVEMENT_H

#include <math.h>

#include <hexworld/hextille.h>

/* A cost is a number from 0 to HW_MAX_COST, or HW_IMPASSABLE. */
#define HW_MAX_COST 1e9
#define HW_IMPASSABLE HUGE_VAL

/* Takes back the cost that was set on a node or an edge. */
#define HW_DEFAULT_COST (-1.0)

/* The cost of entering a node: by default 1, or in a world its tile's. A missing node is impassable. */
HW_API double hw_hextille_cost(const hw_hextille *map, hw_node node);
HW_API hw_status hw_hextille_set_cost(hw_hextille *map, hw_node node, double cost, hw_error *error);

/* The cost of leaving `node` in one direction: a road, a slope or a one-way door. The way back has its own.
 * HW_DEFAULT_COST where none is set. */
HW_API double hw_hextille_edge_cost(const hw_hextille *map, hw_node node, hw_direction direction);
HW_API hw_status hw_hextille_set_edge_cost(hw_hextille *map, hw_node node, hw_direction direction,
                                           double cost, hw_error *error);

/* A wall stops moves and sight across an edge, both ways. */
HW_API bool hw_hextille_has_wall(const hw_hextille *map, hw_node node, hw_direction direction);
HW_API hw_status hw_hextille_set_wall(hw_hextille *map, hw_node node, hw_direction direction, bool wall,
                                      hw_error *error);

/* What the step from `node` to its neighbour costs, all of the above considered. */
HW_API double hw_hextille_step_cost(const hw_hextille *map, hw_node node, hw_direction direction);

/* An opaque node is seen, but hides what is behind it. By default none is, or in a world its tile says. */
HW_API bool hw_hextille_is_opaque(const hw_hextille *map, hw_node node);
HW_API hw_status hw_hextille_set_opaque(hw_hextille *map, hw_node node, bool opaque, hw_error *error);

#define HW_MAX_NODE_LINKS 64 /* From one node. */

/* A one-way step between any two nodes: a chute, a ferry or a portal. */
typedef struct hw_link {
    hw_node from, to;
    double cost;
} hw_link;

/* Makes a link or changes its cost; HW_IMPASSABLE removes it. */
HW_API hw_status hw_hextille_set_link(hw_hextille *map, hw_node from, hw_node to, double cost,
                                      hw_error *error);

/* The same, both ways. */
HW_API hw_status hw_hextille_set_stairs(hw_hextille *map, hw_node a, hw_node b, double cost, hw_error *error);

/* Copies up to `capacity` of the links that leave a node, and returns how many there are. */
HW_API size_t hw_hextille_links(const hw_hextille *map, hw_node from, hw_link *links, size_t capacity);

#endif
