/* A chart drawn as a map for the wall: smooth shapes where the chart has hexes, and names that follow them.
 */
#pragma once

#include "draw/vector/chart.h"

/* Makes `map->wall` at the chart's size of hex, and fits its marks. It needs wall_free after a failure too.
 */
hw_status wall_create(chart *map, sheet *ruler, hw_error *error);
void wall_free(struct wall *w);

void wall_draw(const struct wall *w, sheet *page, bool as_sketch);
void wall_legend(const chart *map, bool with_resources, legend *key);

/* The colour around the map in a style. */
colour wall_paper_colour(hw_style style);
