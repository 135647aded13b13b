/* A world as a hextille, with costs by terrain, and routes over it. The rules of world.h apply. */
#ifndef HEXWORLD_ROUTE_H
#define HEXWORLD_ROUTE_H

#include <hexworld/path.h>
#include <hexworld/world.h>

/* The world's hextille, which the world owns: changing it is changing the world, and a .hexw keeps it. Cell
 * `at` is node hw_offset_to_node(at, 0). It has the world's shape and wrap, and shows edits at once.
 *
 * Its first fields are the world's planes, read-only: tile, elevation, lift (minus `dy`), number,
 * temperature, humidity and river (`river_edges` in its low six bits, and a width of 0 to 2 above them). They
 * are 0 on shapes that are added. A world that was read only in part has none of its saved additions. */
HW_API hw_hextille *hw_world_hextille(const hw_world *world);

/* The cost of entering a cell of a tile, where the node has none of its own. By default water is impassable,
 * and land costs from 1 for grass to 8 for mountains; HW_DEFAULT_COST brings that back. */
HW_API double hw_world_tile_cost(const hw_world *world, hw_tile tile);
HW_API hw_status hw_world_set_tile_cost(hw_world *world, hw_tile tile, double cost, hw_error *error);

/* A step along a road costs this, 0.5 by default, unless its tile costs less or is impassable, or the node or
 * the edge has a cost of its own. So does one along a sea route, where water is passable. With HW_IMPASSABLE
 * roads make no difference. It is not saved. */
HW_API double hw_world_road_cost(const hw_world *world);
HW_API hw_status hw_world_set_road_cost(hw_world *world, double cost, hw_error *error);

/* Whether a tile hides what is behind it. By default only mountains do. */
HW_API bool hw_world_tile_is_opaque(const hw_world *world, hw_tile tile);
HW_API hw_status hw_world_set_tile_opaque(hw_world *world, hw_tile tile, bool opaque, hw_error *error);

/* hw_search_path between two cells, with errors in rows, columns and tiles. Fails with HW_ERROR_NOT_FOUND if
 * there is no route or the hextille makes either end impassable. */
HW_API hw_status hw_world_route(hw_search *search, const hw_world *world, hw_offset from, hw_offset to,
                                hw_path *out, hw_error *error);

/* The same over coarser levels: far quicker on a large world, and as a rule within 10% of the cheapest. The
 * route and its cost are always true ones, and so is HW_ERROR_NOT_FOUND. It is hw_world_route on a small
 * world, with links, added shapes or a `step_cost`, and wherever the levels lead nowhere. */
HW_API hw_status hw_world_route_fast(hw_search *search, const hw_world *world, hw_offset from, hw_offset to,
                                     hw_path *out, hw_error *error);

/* hw_world_route_fast in slices, to spread it over frames. It gives the same route. */
typedef struct hw_routing hw_routing;

/* Checks the ends. The search and the world must last until the last step. The caller frees `*out` with
 * hw_routing_free, which takes NULL, at any time. */
HW_API hw_status hw_routing_begin(hw_search *search, const hw_world *world, hw_offset from, hw_offset to,
                                  hw_routing **out, hw_error *error);
HW_API void hw_routing_free(hw_routing *routing);

/* Looks at a few thousand cells, or makes a block or two. `out->length` is 0 until the route is found, which
 * then points into the search. That or a failure ends the routing. Fails with HW_ERROR_ARGUMENT if it has
 * ended, if the world or its costs have changed, or if the search has had another question. */
HW_API hw_status hw_routing_step(hw_routing *routing, hw_path *out, hw_error *error);

#endif
