/* Arithmetic on Q15 fractions, and where a cell lies.
 *
 * Rules are written in what C and GLSL share, over a prelude for each. A `vint` differs from cell to cell:
 * it is one integer in a shader and a vector of neighbouring cells on the CPU. Hence `pick` for `?:`. A
 * rule's `col` is the first of those cells, and `lanes_from(col)` is the column of each. */
#pragma once

#include "rules/tuning.h"

/* A fraction, for constants. */
#define PERCENT(n) ((n)*ONE / 100)

/* The product must stay below 2 in size. */
#define TIMES(a, b) (((a) * (b)) >> 15)

/* Applies a gain that is in sixteenths. */
#define GAINED(value, gain) ((value) * (gain) / 16)

RULE vint unit_clamp(vint value)
{
    return clamp(value, 0, ONE);
}

/* Eases from 0 to ONE as `value` does. */
RULE vint ease(vint value)
{
    vint t = unit_clamp(value);
    return (TIMES(t, t) * (3 * HALF - t)) >> 14;
}

RULE vint squared(vint value)
{
    return TIMES(value, value);
}

RULE vint to_byte(vint fraction)
{
    return clamp(fraction >> 7, 0, 255);
}

RULE vint from_byte(vint value)
{
    return value * 128 + 64;
}

/* Height above the coast as a fraction of the summit's; negative at sea. */
RULE vint height_of(vint elevation)
{
    return TIMES(elevation - COAST, ONE * ONE / (SUMMIT - COAST));
}

/* -ONE at the map's west or north edge, and ONE at its east or south. Lanes past the edge repeat it. */
RULE vint eastness(Job job, int row, int col)
{
    return ((2 * min(lanes_from(col), TUNING.cols) + ((row & 1) + 1 - TUNING.cols)) * TUNING.per_col) >> 8;
}

RULE int southness(Job job, int row)
{
    return ((2 * row + 1 - TUNING.rows) * TUNING.per_row) >> 8;
}

/* The cell that lies in hw_direction `direction`. */
#define PEEK8_BESIDE(plane, row, col, direction)                                                             \
    peek8(plane, (row) + row_step(direction), (col) + col_step(row, direction))
#define PEEK16_BESIDE(plane, row, col, direction)                                                            \
    peek16(plane, (row) + row_step(direction), (col) + col_step(row, direction))

RULE int row_step(int direction)
{
    return direction % 3 == 0 ? 0 : (direction < 3 ? 1 : -1);
}

RULE int col_step(int row, int direction)
{
    int west = direction >= 2 && direction <= 4 ? 1 : 0;
    return direction % 3 == 0 ? 1 - 2 * west : (row & 1) - west;
}
