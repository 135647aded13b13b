/* Dice numbers that are the same whatever the window. */
#pragma once

#include "config/settings.h"
#include "world/window.h"

/* Dice are dealt in squares called trays. This gives the cells of those that `region` touches. */
hw_region whole_trays(const grid *map, hw_region region);

/* Sets the tokens in the block's number plane, which is zero. `tiles` has those of whole_trays. */
void deal_tokens(const hw_config *config, const grid *map, const cell_window *tiles,
                 const cell_window *block);
