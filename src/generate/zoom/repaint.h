/* Changes zoomed cells before a view shows them. */
#pragma once

#include "world/world.h"

/* Sets tiles or terrain types, and repairs heights and rivers. Unlike an edit it never moves the 7, which
 * could take a search of all the cells. HW_TILE_NONE stands for a cell's tile without its own type. It
 * sorts and alters `edits`. */
hw_status repaint(hw_world *cells, hw_tile_edit *edits, size_t count, hw_error *error);

/* Gives cells that come straight from the generator the terrain types and the edits of the world that they
 * are zoomed out from. */
hw_status repaint_as_given(hw_engine *engine, const hw_world *given, int doublings, hw_world *cells,
                           hw_error *error);
