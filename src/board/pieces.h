/* Draws what lies on a board's hexes. Each piece is centred on the pen's origin, and has a radius of 1. */
#pragma once

#include "board/board.h"
#include "board/pen.h"

#define INK_DARK ((colour){0x33, 0x2a, 0x24, 0xff})

/* A number and its pips, or for ROBBER the robber. */
void draw_token(const pen *tool, int number);

/* A harbour's trade, and the resource that it takes. */
void draw_harbor_sign(const pen *tool, const hw_harbor *harbor);

/* Logs, a sheep, an ear of wheat, bricks or rocks; for RESOURCE_NONE, the robber. */
void draw_resource_icon(const pen *tool, resource kind);

/* A walk of planks between two points. */
void draw_pier(const pen *tool, hw_point from, hw_point to, double half_width);
