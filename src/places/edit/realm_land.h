/* Work on all the land of realms, which a world keeps as a plane, or as domains and the cells that edits
 * changed. On a sparse world the cost follows those, and not its cells. */
#pragma once

#include "places/realm_traits.h"
#include "world/edit/step.h"

/* The index of the realm that has a cell, or -1. */
int32_t realm_on(edit_step *step, cell_id cell);

/* Some cell of a realm, or NO_CELL if none is found. */
cell_id realm_find_land(edit_step *step, int32_t realm);

/* Notes which realms are neighbours. */
void realms_find_neighbours(edit_step *step, colouring *c);

/* Removes a realm's feature. Its land becomes nobody's, and that of later realms follows their indexes. */
void realm_remove_with_land(edit_step *step, size_t realm);
