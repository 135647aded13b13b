/* A block of a world as a world of its own. */
#pragma once

#include "world/sweep.h"

/* An ordinary world with the cells, features and fields of `region`, which lies in the map. */
hw_status world_crop(const hw_world *world, cell_makers makers, hw_region region, hw_world **out,
                     hw_error *error);

/* Two parts of that: the settings to create the crop with, and then all but its cells and features. */
hw_config crop_config(const hw_world *world, hw_region region);
hw_status crop_take_traits(hw_world *copy, const hw_world *world, hw_region region, hw_error *error);

/* A course leads only to another cell of the map. The river plane still shows the river leaving. */
void crop_cut_courses(const hw_world *crop, const cell_window *window);

/* Steps along a row of a crop to its next cell on the border, or beyond the last. */
static inline int crop_next_border_col(const hw_world *crop, hw_offset at)
{
    const bool is_inner = at.row > (crop->origin.first.row & 1) && at.row < crop->grid.rows - 1;
    return is_inner && at.col < crop->grid.cols - 1 ? crop->grid.cols - 1 : at.col + 1;
}
