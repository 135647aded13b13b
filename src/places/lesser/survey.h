/* Reads the ground that districts are made on: the cells of any level, as they were generated. */
#pragma once

#include "world/source.h"

#define SURVEYED_PLANES (PLANE_BIT(tile) | PLANE_BIT(elevation) | PLANE_BIT(river))

typedef struct survey {
    const hw_world *world;

    /* That which made the world's cells, if it has `fill_far`; or NULL. Without one, a level is every so many
     * of the cells, or from afar of the nodes of `outline`. */
    const cell_source *source;
    const hw_world *outline; /* May be NULL. */
    int outline_level;
} survey;

static inline grid level_grid(const grid *cells, int level)
{
    return (grid){ceil_div(cells->rows, 1 << level), ceil_div(cells->cols, 1 << level), cells->wrap,
                  cells->is_hexagon && level == 0};
}

/* The cell of level 0 that a cell of a level stands on, kept on the map. */
static inline hw_offset cell_under(const grid *cells, int level, hw_offset at)
{
    return (hw_offset){at.row << level, min_int((2 * at.col + (at.row & 1)) << level >> 1, cells->cols - 1)};
}

/* The nearest cell of a level, which may lie just beyond its grid. */
static inline hw_offset cell_over(int level, hw_offset cell)
{
    const int half = 1 << level >> 1;
    const int row = (cell.row + half) >> level;
    return (hw_offset){row, (cell.col + (row & 1 ? 0 : half)) >> level};
}

/* Sets SURVEYED_PLANES of a window that lies within a level's grid. Any thread may call it. */
hw_status survey_read(const survey *ground, int level, const cell_window *window, hw_error *error);
