/* Cells as shapes: pixels, corners, edges, and exact positions inside a cell. Pure functions, safe on any
 * thread. */
#ifndef HEXWORLD_GEOMETRY_H
#define HEXWORLD_GEOMETRY_H

#include <hexworld/coords.h>

/* In pixels; `y` grows down. */
typedef struct hw_point {
    double x, y;
} hw_point;

/* Where cells lie on a screen. The steps need not make regular hexagons, but must not be 0. */
typedef struct hw_layout {
    hw_point origin;       /* The centre of cell (0, 0). */
    double step_x, step_y; /* From one cell to the next in its row, and from one row to the next. */
} hw_layout;

/* Regular hexagons, `size_px` from centre to corner, with the origin at (0, 0). */
HW_API hw_layout hw_layout_regular(double size_px);

/* A cell's centre, and the cell that holds a pixel. */
HW_API hw_point hw_axial_to_pixel(hw_layout layout, hw_axial cell);
HW_API hw_axial hw_pixel_to_axial(hw_layout layout, hw_point pixel);

/* The cell that holds a point given in fractional axial coordinates. */
HW_API hw_axial hw_axial_round(double q, double r);

/* Corners run clockwise from 0, the upper one on the east side. */
typedef struct hw_corner {
    hw_axial cell;
    int32_t index;
} hw_corner;

/* The side of a cell in direction `d`, which runs from its corner `d` to its corner `d + 1`. */
typedef struct hw_edge {
    hw_axial cell;
    hw_direction direction;
} hw_edge;

/* Three cells name each corner and two each edge. These choose one name, fit to compare or to be a key. The
 * functions below return such names. */
HW_API hw_corner hw_corner_normalise(hw_corner corner);
HW_API hw_edge hw_edge_normalise(hw_edge edge);

HW_API void hw_corner_cells(hw_corner corner, hw_axial cells[3]);
HW_API void hw_corner_edges(hw_corner corner, hw_edge edges[3]);
HW_API void hw_edge_corners(hw_edge edge, hw_corner corners[2]);

HW_API hw_point hw_corner_to_pixel(hw_layout layout, hw_corner corner);

/* The middle of the edge. */
HW_API hw_point hw_edge_to_pixel(hw_layout layout, hw_edge edge);

/* The corner, or the edge, that is nearest to a pixel. */
HW_API hw_corner hw_pixel_to_corner(hw_layout layout, hw_point pixel);
HW_API hw_edge hw_pixel_to_edge(hw_layout layout, hw_point pixel);

/* The fine steps from one cell's centre to the next. */
#define HW_FINE_UNIT (1 << 24)

/* An exact position: a cell, and fine steps from its centre along the axial axes. They are whole numbers, so
 * moves never drift, and are as precise far from the origin as near it. */
typedef struct hw_fine {
    hw_axial cell;
    int32_t q, r;
} hw_fine;

/* Moves by fine steps. The result names the cell that holds the position, so equal positions have equal
 * members. A move stops at HW_MAX_COORD. */
HW_API hw_fine hw_fine_move(hw_fine from, int64_t q, int64_t r);

/* The same, by pixels, rounded to fine steps. Opposite moves cancel exactly. */
HW_API hw_fine hw_fine_move_pixels(hw_layout layout, hw_fine from, hw_point by);

HW_API hw_point hw_fine_to_pixel(hw_layout layout, hw_fine position);
HW_API hw_fine hw_pixel_to_fine(hw_layout layout, hw_point pixel);

#endif
