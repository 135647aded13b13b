/* Worlds whose cells come from a map.json or from arrays. */
#pragma once

#include "world/world.h"

/* Once its planes are set: marks it as imported, raises `height_px` to fit, and derives any missing
 * elevation. */
void imported_complete(hw_world *world, bool learns_numbered_tiles);
