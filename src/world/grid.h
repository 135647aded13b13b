/* A world's cells by number, row after row, and who neighbours whom. */
#pragma once

#include <hexworld/world.h>

#include "base/numbers.h"

typedef uint64_t cell_id;

#define NO_CELL UINT64_MAX

typedef struct grid {
    int rows, cols;
    bool wrap;
    bool is_hexagon; /* Its radius is rows / 2. */
} grid;

/* Columns `first` to `end - 1` of a row. */
typedef struct span {
    int first, end;
} span;

static inline uint64_t grid_cell_count(const grid *g)
{
    return (uint64_t)g->rows * (uint64_t)g->cols;
}

/* Of an array with an item for each cell. Where size_t is too narrow, it is more than can be allocated. */
static inline size_t grid_array_length(const grid *g)
{
    return (size_t)min_uint64(grid_cell_count(g), SIZE_MAX);
}

static inline hw_region grid_region(const grid *g)
{
    return (hw_region){.rows = g->rows, .cols = g->cols};
}

static inline cell_id grid_index(const grid *g, int row, int col)
{
    return (cell_id)row * (cell_id)g->cols + (cell_id)col;
}

static inline hw_offset grid_offset(const grid *g, cell_id cell)
{
    return (hw_offset){.row = (int32_t)(cell / (cell_id)g->cols), .col = (int32_t)(cell % (cell_id)g->cols)};
}

static inline int opposite_of(int direction)
{
    return (direction + HW_DIRECTION_COUNT / 2) % HW_DIRECTION_COUNT;
}

/* The columns of a row that are inside the shape. */
static inline span grid_span(const grid *g, int row)
{
    if (!g->is_hexagon) {
        return (span){0, g->cols};
    }
    const int radius = g->rows / 2;
    const int missing = row < radius ? radius - row : row - radius;
    const int first = (missing + (radius & 1) - (row & 1)) / 2;
    return (span){first, first + g->cols - missing};
}

static inline bool grid_contains(const grid *g, int row, int col)
{
    if (row < 0 || row >= g->rows) {
        return false;
    }
    const span inside = grid_span(g, row);
    return col >= inside.first && col < inside.end;
}

/* The neighbours of a cell by hw_direction, with NO_CELL beyond the border. */
static inline void grid_neighbours_at(const grid *g, int row, int col, cell_id around[HW_DIRECTION_COUNT])
{
    const int west = col - 1 + (row & 1);
    const int rows[HW_DIRECTION_COUNT] = {row, row + 1, row + 1, row, row - 1, row - 1};
    const int cols[HW_DIRECTION_COUNT] = {col + 1, west + 1, west, col - 1, west, west + 1};
    const span inside = grid_span(g, row);
    const bool inner = row > 0 && row < g->rows - 1 && col > inside.first && col < inside.end - 1;

    if (__builtin_expect(inner, true)) {
        for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
            around[direction] = grid_index(g, rows[direction], cols[direction]);
        }
        return;
    }
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        const int near = g->wrap ? (cols[direction] + g->cols) % g->cols : cols[direction];
        around[direction] =
            grid_contains(g, rows[direction], near) ? grid_index(g, rows[direction], near) : NO_CELL;
    }
}

static inline void grid_neighbours(const grid *g, cell_id cell, cell_id around[HW_DIRECTION_COUNT])
{
    const hw_offset at = grid_offset(g, cell);
    grid_neighbours_at(g, at.row, at.col, around);
}

/* The neighbour in one hw_direction, which must exist. */
static inline hw_offset grid_toward(const grid *g, hw_offset at, int direction)
{
    static const int row_steps[HW_DIRECTION_COUNT] = {0, 1, 1, 0, -1, -1};
    static const int col_steps[2][HW_DIRECTION_COUNT] = {{1, 0, -1, -1, -1, 0}, {1, 1, 0, -1, 0, 1}};
    int col = at.col + col_steps[at.row & 1][direction];
    if (__builtin_expect((unsigned)col >= (unsigned)g->cols, false)) {
        col = col < 0 ? g->cols - 1 : 0;
    }
    return (hw_offset){at.row + row_steps[direction], col};
}

/* The hw_direction from one cell to another, or -1 if they are not neighbours. */
static inline int grid_direction(const grid *g, cell_id from, cell_id to)
{
    cell_id around[HW_DIRECTION_COUNT];
    grid_neighbours(g, from, around);
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        if (around[direction] == to && from != to) {
            return direction;
        }
    }
    return -1;
}
