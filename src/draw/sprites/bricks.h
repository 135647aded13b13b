/* The picture from afar, without compositing it: each cell is a brick of its sprites' mean colour, and a
 * pixel averages the bricks that it covers. */
#pragma once

#include "draw/sprites/painter.h"

/* Red, green and blue times the area covered, and that area, in pixels of the full picture. A 64-bit sum does
 * not overflow: the largest picture has under 2^56 pixels. */
typedef uint64_t tally __attribute__((vector_size(32), aligned(8)));

/* A rectangle of the shrunken picture, as it is summed. */
typedef struct brick_sums {
    const hw_painter *painter;
    int shrink;
    hw_rect rect;
    tally *sums;
    size_t stride; /* Tallies from one row to the next. */
} brick_sums;

/* Whether the picture, halved this often, is drawn from bricks. */
bool bricks_suit(const hw_painter *painter, int shrink);

/* The cells whose bricks may reach into the rectangle. */
hw_region bricks_near(const brick_sums *to);

/* Adds the bricks of `region`, whose cells the window has. */
void bricks_lay(const brick_sums *to, const cell_window *cells, hw_region region);

/* No brick of this row or a later one is above this row of the full picture, and none of an earlier one is at
 * or below the second. */
int bricks_top(const hw_painter *painter, int row);
int bricks_bottom_before(const hw_painter *painter, int row);

void bricks_average(const tally *sums, int width, int shrink, uint8_t *rgba);
