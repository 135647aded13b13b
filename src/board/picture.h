/* The printable picture of a board. */
#pragma once

#include "art/art.h"
#include "board/board.h"
#include "board/pen.h"

/* The pen's unit is the width of a hex, with the road beside it. */
typedef struct board_picture {
    const hw_board *board;
    const hw_art *art;
    int scale;
    int step_x, step_y;   /* Between hexes, in the art's pixels. */
    hw_point slab_centre; /* In a sprite: the middle of its face and the side below. */
    double row_pitch;     /* Between rows, in the pen's units, as are the rest. */
    double width, height, legend_top;
} board_picture;

/* Checks the options, and describes the picture in `source`, which borrows `picture`. */
hw_status board_picture_plan(const hw_board *board, const hw_art *art, const hw_board_write_options *options,
                             board_picture *picture, png_source *source, hw_error *error);
