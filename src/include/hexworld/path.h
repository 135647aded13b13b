/* Questions about a hextille: the cheapest path, what is within a budget, and what is in sight.
 *
 * They only read the hextille. An hw_search holds the memory that they work in, and keeps it for the next
 * one; it grows with the nodes explored, not with the map. One thread at a time may use a search, with any
 * hextille. Results point into the search, and last until its next question. */
#ifndef HEXWORLD_PATH_H
#define HEXWORLD_PATH_H

#include <hexworld/movement.h>

typedef struct hw_search hw_search;

/* All zeros is the default. */
typedef struct hw_search_options {
    double max_cost; /* No path may cost more, which bounds the time to find that there is none; 0: any. */

    /* Lets one kind of traveller have its own costs. It is given the hextille's cost for each step that
     * crosses no wall, which may be HW_IMPASSABLE, and returns the cost to use. It must not use the search.
     */
    double (*step_cost)(void *user, hw_node from, hw_node to, double cost);
    double least_step_cost; /* Lower results of `step_cost` count as this. The higher, the faster a path. */

    /* Asked every thousand nodes or so. True ends the question with HW_ERROR_CANCELLED. */
    bool (*is_cancelled)(void *user);

    void *user;
} hw_search_options;

typedef struct hw_path {
    const hw_node *nodes;   /* From the start to the goal, both included. */
    const hw_offset *cells; /* The same as rows and columns; hw_draw_options takes those on its map. */
    size_t length;
    double cost; /* Of its steps, so the start itself is free. */
} hw_path;

typedef struct hw_area {
    const hw_node *nodes;
    const double *costs; /* Of reaching each node, or in a view its distance. They never fall. */
    size_t count;
} hw_area;

/* `options` may be NULL. The caller frees `*out` with hw_search_free, which takes NULL. */
HW_API hw_status hw_search_create(const hw_search_options *options, hw_search **out, hw_error *error);
HW_API void hw_search_free(hw_search *search);

/* A cheapest path, by A*. Fails with HW_ERROR_NOT_FOUND if there is none. */
HW_API hw_status hw_search_path(hw_search *search, const hw_hextille *map, hw_node from, hw_node to,
                                hw_path *out, hw_error *error);

/* The nodes that can be reached for at most `budget`, `from` first. */
HW_API hw_status hw_search_reach(hw_search *search, const hw_hextille *map, hw_node from, double budget,
                                 hw_area *out, hw_error *error);

/* The same from the nearest of `count` nodes, as for territories. `(*sources)[n]` is the index in `from` of
 * the one that node `n` of the area was reached from; `sources` may be NULL. `budget` may be HW_IMPASSABLE.
 */
HW_API hw_status hw_search_spread(hw_search *search, const hw_hextille *map, const hw_node *from,
                                  size_t count, double budget, hw_area *out, const size_t **sources,
                                  hw_error *error);

/* After hw_search_reach or hw_search_spread, a cheapest path to one of its nodes, with no new search;
 * otherwise HW_ERROR_NOT_FOUND. The area stays valid, and the path lasts until the next one. */
HW_API hw_status hw_search_trace(hw_search *search, hw_node to, hw_path *out, hw_error *error);

/* Whether the line between two nodes of one layer crosses no wall, and no opaque or missing node. A line that
 * runs between two nodes may pass on either side. It is the same from both ends. */
HW_API bool hw_hextille_sees(const hw_hextille *map, hw_node from, hw_node to);

/* The field of view: the nodes within `radius` that `from` sees, in a spiral. */
HW_API hw_status hw_search_view(hw_search *search, const hw_hextille *map, hw_node from, int32_t radius,
                                hw_area *out, hw_error *error);

#endif
