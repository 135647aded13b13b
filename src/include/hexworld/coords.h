/* Coordinates on a grid of hexagons, pointy side up. Pure functions, safe on any thread. */
#ifndef HEXWORLD_COORDS_H
#define HEXWORLD_COORDS_H

#include <hexworld/status.h>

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

#endif
