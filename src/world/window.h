/* A window: flat planes for a rectangle of cells. Algorithms, writers and painters work on these, whatever
 * the size of the world. */
#pragma once

#include "base/numbers.h"
#include "world/grid.h"
#include "world/planes.h"

typedef struct cell_window {
    hw_region region; /* It starts inside the map, and may run east past the seam of one that wraps. */
    size_t stride;    /* Cells from one row to the next. */
    int lap_cols;     /* The map's columns, if the region runs past the seam. */

    /* Each points to the region's first cell, or is NULL. `lift` is in pixels up. */
    union {
        struct {
#define WORLD_PLANE(member, item, ...) item *member;
#include "world/planes.def"
#undef WORLD_PLANE
        };
        void *planes[PLANE_COUNT];
    };
    void *memory; /* What window_free frees; NULL if the planes are borrowed. */
} cell_window;

/* Where a cell of the map is in the window's planes. */
static inline size_t window_index(const cell_window *window, int row, int col)
{
    const int along = col - window->region.col;
    return (size_t)(row - window->region.row) * window->stride +
           (size_t)(along < 0 ? along + window->lap_cols : along);
}

/* 0 if the window lacks the plane. */
static inline uint32_t window_get(const cell_window *window, plane_id id, size_t index)
{
    const void *values = window->planes[id];
    return values == NULL                             ? 0
           : plane_item_bytes(id) == sizeof(uint8_t)  ? ((const uint8_t *)values)[index]
           : plane_item_bytes(id) == sizeof(uint16_t) ? ((const uint16_t *)values)[index]
                                                      : ((const uint32_t *)values)[index];
}

void window_set(const cell_window *window, plane_id id, size_t index, uint32_t value);

/* The planes that it has. */
plane_set window_planes(const cell_window *window);

/* Bytes a cell that some planes take. */
size_t planes_cell_bytes(plane_set planes);

/* A window with memory of its own, whose cells are zeros. `out` always needs window_free. */
hw_status window_create(hw_region region, plane_set planes, cell_window *out, hw_error *error);
void window_free(cell_window *window);

/* The part of a window that has `region`, which does not cross the seam. It borrows the planes. */
cell_window window_part(const cell_window *whole, hw_region region);

/* Sets a plane of `to`, if it has it, to the same cells of `from`; to zeros if that is NULL or lacks the
 * plane. */
void window_copy_plane(const cell_window *to, plane_id id, const cell_window *from);
void window_copy(const cell_window *to, const cell_window *from);

/* The cells within `rings` steps of `at`, and a few more. */
static inline hw_region region_around(hw_offset at, int rings)
{
    return (hw_region){at.row - rings, at.col - rings, 2 * rings + 1, 2 * rings + 1};
}

static inline hw_region region_grown(hw_region region, int rings)
{
    return (hw_region){region.row - rings, region.col - rings, region.rows + 2 * rings,
                       region.cols + 2 * rings};
}

/* The public calls take all zeros for the whole. */
static inline hw_region region_or_whole(const grid *g, hw_region region)
{
    return (region.row | region.col | region.rows | region.cols) == 0 ? grid_region(g) : region;
}

static inline bool region_has(hw_region region, hw_offset at)
{
    return at.row >= region.row && at.row - region.row < region.rows && at.col >= region.col &&
           at.col - region.col < region.cols;
}

/* It may have no rows or no columns. */
static inline hw_region region_overlap(hw_region a, hw_region b)
{
    const int row = max_int(a.row, b.row);
    const int col = max_int(a.col, b.col);
    return (hw_region){row, col, max_int(min_int(a.row + a.rows, b.row + b.rows) - row, 0),
                       max_int(min_int(a.col + a.cols, b.col + b.cols) - col, 0)};
}
