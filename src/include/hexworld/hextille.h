/* A hextille: hexagonal nodes in rectangles and hexagons, glued side by side and stacked in layers.
 *
 * All of its shapes lie in one space of hw_node coordinates, so nodes that touch are neighbours, whichever
 * shape each came from. Any number of threads may read one hextille; changing it needs the only access. A
 * call that fails changes nothing. */
#ifndef HEXWORLD_HEXTILLE_H
#define HEXWORLD_HEXTILLE_H

#include <hexworld/coords.h>

typedef struct hw_hextille hw_hextille;

#define HW_MAX_SHAPE_SIDE 1048576
#define HW_MAX_SHAPES 16384
#define HW_MAX_NODES (INT64_C(1) << 40)
#define HW_MAX_ORIGIN (1 << 24) /* How far from zero each coordinate of a shape's origin may be. */

typedef enum hw_shape_kind {
    HW_SHAPE_RECTANGLE = 0, /* Its origin is its row 0, column 0. Its own odd rows are shifted right. */
    HW_SHAPE_HEXAGON = 1    /* Its origin is its centre. */
} hw_shape_kind;

typedef struct hw_shape {
    hw_shape_kind kind;
    int32_t rows, cols; /* Of a rectangle. */
    int32_t radius;     /* Of a hexagon; 0 is one node. */
} hw_shape;

HW_API hw_shape hw_rectangle(int32_t rows, int32_t cols);
HW_API hw_shape hw_hexagon(int32_t radius);

typedef struct hw_hextille_info {
    size_t node_count, shape_count, field_count;
    int32_t wrap_cols; /* 0 if it does not wrap. */
    int32_t lowest_z, highest_z;
    hw_node middle; /* Of the first shape: the origin of centred coordinates. */
} hw_hextille_info;

/* Makes a hextille of one shape, with its origin at node (0, 0, 0). Nodes take no memory until something is
 * set on them. The caller frees `*out` with hw_hextille_free. */
HW_API hw_status hw_hextille_create(hw_shape shape, hw_hextille **out, hw_error *error);

/* The same, on a cylinder: on every layer, column `wrap_cols` is column 0 again. Calls take a node by any of
 * its names, and give the one whose column is 0 to `wrap_cols - 1`. */
HW_API hw_status hw_hextille_create_wrapped(hw_shape shape, int32_t wrap_cols, hw_hextille **out,
                                            hw_error *error);

/* Passes over NULL, and a hextille that a world owns. */
HW_API void hw_hextille_free(hw_hextille *map);

/* Adds a blank shape with its origin at `at`: beside the others, or on another layer. An overlap is an
 * error. */
HW_API hw_status hw_hextille_add(hw_hextille *map, hw_shape shape, hw_node at, hw_error *error);

/* The same with a copy of all of `part`, moved by `at`: its shapes, fields, costs, walls and links. Fields
 * are matched by name. `part` must not wrap, or must wrap as `map` does; the caller still owns it. */
HW_API hw_status hw_hextille_join(hw_hextille *map, const hw_hextille *part, hw_node at, hw_error *error);

HW_API hw_hextille_info hw_hextille_describe(const hw_hextille *map);

/* The shape at `index`, in the order of adding, and its origin. False past the last. */
HW_API bool hw_hextille_shape(const hw_hextille *map, size_t index, hw_shape *shape, hw_node *origin);

HW_API bool hw_hextille_contains(const hw_hextille *map, hw_node node);

/* A node's number, from 0 to `node_count - 1`, for arrays of the caller's own; -1 if there is no such node.
 * Adding shapes, saving and loading keep these numbers. */
HW_API int64_t hw_hextille_index(const hw_hextille *map, hw_node node);

/* False if either node is missing. Walls make no difference. */
HW_API bool hw_hextille_neighbour(const hw_hextille *map, hw_node node, hw_direction direction, hw_node *out);

/* The name that calls give for `node`, which need not exist. */
HW_API hw_node hw_hextille_wrap(const hw_hextille *map, hw_node node);

/* Steps as the crow flies, the shorter way round, whatever the layers. */
HW_API int32_t hw_hextille_distance(const hw_hextille *map, hw_node a, hw_node b);

/* Centred coordinates about the hextille's middle, which is not node (0, 0, 0) in a rectangle or a world. */
HW_API hw_centred hw_hextille_to_centred(const hw_hextille *map, hw_node node);
HW_API hw_node hw_hextille_from_centred(const hw_hextille *map, hw_centred place);

/* Visits nodes, each once, with no allocation:
 *
 *     for (hw_walk walk = hw_hextille_rows(map); hw_walk_next(&walk);) { use(walk.node); }
 *
 * It borrows the hextille, which may change meanwhile in all but its shapes. */
typedef struct hw_walk {
    hw_node node;
    int64_t state[12]; /* The library's own. */
} hw_walk;

/* Every node: layers from the lowest, rows from the north, and each row from the west, across joins. */
HW_API hw_walk hw_hextille_rows(const hw_hextille *map);

/* The nodes of the layer of `centre` that are within `radius` of it, in the order of hw_axial_spiral. A
 * radius of HW_MAX_COORD takes in the whole layer. */
HW_API hw_walk hw_hextille_spiral(const hw_hextille *map, hw_node centre, int32_t radius);

/* Moves `walk->node` to the next node. False when there is none. */
HW_API bool hw_walk_next(hw_walk *walk);

#endif
