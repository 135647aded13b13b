/* Says what a change of tiles does to the places on them. */
#pragma once

#include <stdio.h>

#include "common/report.h"

/* hw_world_edit, with a line to `listing` for each place that the change of tiles moves or removes. */
hw_status edit_tiles_under_places(hw_world *world, const hw_tile_edit *edits, size_t count, FILE *listing,
                                  hw_error *error);
