/* Axial arithmetic for inner loops, and rounding to a cell in whole numbers alone. */
#pragma once

#include <stdlib.h>

#include <hexworld/coords.h>

static const hw_axial direction_vectors[HW_DIRECTION_COUNT] = {{1, 0},  {0, 1},  {-1, 1},
                                                               {-1, 0}, {0, -1}, {1, -1}};

/* `divisor` is positive. */
static inline int64_t floor_div64(int64_t value, int64_t divisor)
{
    return value / divisor - (value % divisor < 0);
}

/* Brings `value` into 0..period-1. Most values are there already, and skip the division. */
static inline int64_t wrap_into(int64_t value, int64_t period)
{
    return value >= 0 && value < period ? value : value - floor_div64(value, period) * period;
}

/* A cell's column less its q. */
static inline int32_t row_shift(int32_t row)
{
    return (row - (row & 1)) / 2;
}

/* How far east of the origin a cell is drawn, in half cells. */
static inline int64_t half_cells_east(int32_t q, int32_t r)
{
    return 2 * (int64_t)q + r;
}

/* The steps to a cell that lies `east` half cells to the east and `south` rows to the south. */
static inline int64_t steps_to(int64_t east, int64_t south)
{
    const int64_t beyond = llabs(east) - llabs(south);
    return llabs(south) + (beyond > 0 ? beyond / 2 : 0);
}

/* Which of the two cells gets a point that lies on the edge between them. */
typedef enum lean {
    LEAN_ONE_WAY = 0,
    LEAN_OTHER_WAY = 1
} lean;

/* The cell that holds the point (q, r) / unit. The result moves with the point, ties included. */
hw_axial round_to_cell(int64_t q, int64_t r, int64_t unit, lean ties);

/* The cell `step` steps along the line from the origin to `end`, which is `length` steps away. */
hw_axial line_cell(hw_axial end, int32_t length, int32_t step, lean ties);

/* The cell at `position` in the ring about the origin. */
hw_axial ring_cell(int32_t radius, int64_t position);

static inline int64_t ring_length(int32_t radius)
{
    return radius == 0 ? 1 : HW_DIRECTION_COUNT * (int64_t)radius;
}
