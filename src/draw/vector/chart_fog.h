/* The hexes of a players' map that are under fog. */
#pragma once

#include "draw/vector/chart_parts.h"

#define FOG_COLOUR RGB(0xe6e4df)

bool chart_has_fog(const chart *map, hw_offset at);

/* Over the ground and the lines, which run a little past what is known, and under symbols and names. */
void chart_draw_fog(const chart_view *view);
