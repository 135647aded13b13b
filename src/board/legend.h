/* The key that is printed below a board. */
#pragma once

#include "board/board.h"
#include "board/pen.h"

/* In widths of the legend. */
#define LEGEND_HEIGHT 0.215

/* The pen's origin is the middle of the legend's top, and its unit the legend's width. */
void draw_legend(const pen *tool, const hw_board *board);
