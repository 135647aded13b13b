/* The named areas that the cells of a block lie in. */
#pragma once

#include "page/maker.h"
#include "page/text.h"

/* Each adds the member of a CellBlock of its name. `cells` holds the block. */
hw_status put_realms(json_text *text, const page_maker *maker, const cell_window *cells, hw_region block,
                     hw_error *error);
hw_status put_waters(json_text *text, const page_maker *maker, hw_region block, hw_error *error);

/* Adds the `runs` of an Areas, for the values of `count` cells. */
void put_runs(json_text *text, const uint32_t *values, size_t count);

static inline bool is_above_sea(const hw_world *world, const cell_window *cells, size_t cell)
{
    return world->has_elevation && world->sea_elevation > 0 && cells->elevation[cell] >= world->sea_elevation;
}
