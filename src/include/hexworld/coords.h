/* Coordinates on a grid of hexagons, pointy side up. Pure functions, safe on any thread.
 *
 * Coordinates may be negative. They, and every radius and result, must lie within HW_MAX_COORD of zero. */
#ifndef HEXWORLD_COORDS_H
#define HEXWORLD_COORDS_H

#include <hexworld/status.h>

#define HW_MAX_COORD (1 << 28)

/* Row 0 is north, and odd rows are shifted half a cell right ("odd-r"). */
typedef struct hw_offset {
    int32_t row, col;
} hw_offset;

/* Clockwise as drawn, so the opposite of `d` is `(d + 3) % 6`. */
typedef enum hw_direction {
    HW_EAST = 0,
    HW_SOUTH_EAST = 1,
    HW_SOUTH_WEST = 2,
    HW_WEST = 3,
    HW_NORTH_WEST = 4,
    HW_NORTH_EAST = 5
} hw_direction;

#define HW_DIRECTION_COUNT 6

/* `q` grows east and `r`, which is the row, south-east. Unlike offsets, these add like vectors. */
typedef struct hw_axial {
    int32_t q, r;
} hw_axial;

/* Axial, with the third axis spelled out: q + r + s = 0. */
typedef struct hw_cube {
    int32_t q, r, s;
} hw_cube;

/* A cell on a layer: axial, and `z`, which grows toward the viewer. */
typedef struct hw_node {
    int32_t q, r, z;
} hw_node;

/* `x` grows down-left, `y` down-right and `z`, the layer, toward the viewer: q = -x and r = x + y. */
typedef struct hw_centred {
    int32_t x, y, z;
} hw_centred;

HW_API hw_axial hw_offset_to_axial(hw_offset cell);
HW_API hw_offset hw_axial_to_offset(hw_axial cell);
HW_API hw_cube hw_axial_to_cube(hw_axial cell);
HW_API hw_axial hw_cube_to_axial(hw_cube cell);
HW_API hw_node hw_axial_to_node(hw_axial cell, int32_t z);
HW_API hw_axial hw_node_to_axial(hw_node node);
HW_API hw_node hw_offset_to_node(hw_offset cell, int32_t z);
HW_API hw_offset hw_node_to_offset(hw_node node);
HW_API hw_node hw_centred_to_node(hw_centred place);
HW_API hw_centred hw_node_to_centred(hw_node node);

/* Turns clockwise by any number of sixths of a circle; 3 gives the opposite. */
HW_API hw_direction hw_direction_turn(hw_direction direction, int sixths);

/* One step in a direction. */
HW_API hw_axial hw_direction_vector(hw_direction direction);

HW_API bool hw_node_equal(hw_node a, hw_node b);
HW_API bool hw_axial_equal(hw_axial a, hw_axial b);
HW_API hw_axial hw_axial_add(hw_axial a, hw_axial b);
HW_API hw_axial hw_axial_subtract(hw_axial a, hw_axial b);
HW_API hw_axial hw_axial_scale(hw_axial vector, int32_t factor);

HW_API hw_axial hw_axial_neighbour(hw_axial cell, hw_direction direction);
HW_API hw_offset hw_offset_neighbour(hw_offset cell, hw_direction direction);

/* The cell two steps away, between `direction` and the next one clockwise. */
HW_API hw_axial hw_axial_diagonal(hw_axial cell, hw_direction direction);

/* The direction that points most nearly at `to`; east if the cells are the same. */
HW_API hw_direction hw_axial_direction(hw_axial from, hw_axial to);

/* In steps. */
HW_API int32_t hw_axial_distance(hw_axial a, hw_axial b);
HW_API int32_t hw_offset_distance(hw_offset a, hw_offset b);

/* Turns clockwise about `centre` by any number of sixths of a circle. */
HW_API hw_axial hw_axial_rotate(hw_axial cell, hw_axial centre, int sixths);

/* Mirrors in the line that runs through `centre` in the direction `axis`. */
HW_API hw_axial hw_axial_reflect(hw_axial cell, hw_axial centre, hw_direction axis);

/* Each of these four writes up to `capacity` cells, and returns how many the whole figure has. `cells` may be
 * NULL if `capacity` is 0. A negative radius has no cells.
 *
 * A line holds both ends, and the same cells whichever comes first. A ring runs clockwise from its north-west
 * corner. A spiral is the rings from 0 to `radius`; a range is the same cells by rows. */
HW_API size_t hw_axial_line(hw_axial from, hw_axial to, hw_axial *cells, size_t capacity);
HW_API size_t hw_axial_ring(hw_axial centre, int32_t radius, hw_axial *cells, size_t capacity);
HW_API size_t hw_axial_spiral(hw_axial centre, int32_t radius, hw_axial *cells, size_t capacity);
HW_API size_t hw_axial_range(hw_axial centre, int32_t radius, hw_axial *cells, size_t capacity);

/* The cells in a spiral or a range, for the size of an array. */
#define HW_HEXAGON_CELLS(radius) (3 * (size_t)(radius) * ((size_t)(radius) + 1) + 1)

/* Hexagons of one radius tile the plane. This is the centre of the one beside the hexagon at the origin,
 * along its side between the corner in `direction` and the next one clockwise. */
HW_API hw_axial hw_hexagon_neighbour(int32_t radius, hw_direction direction);

#endif
