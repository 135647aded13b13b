/* Edits work on a world's lists. A lesser place or way is put into those just before an edit changes it, and
 * no other is. On a world that has none, these only look in the lists. */
#pragma once

#include <hexworld/places.h>

#include "world/edit/step.h"

/* Turns an index that a user gave into one of the list. `lesser` is what feature_at gave for it. */
size_t adopt_for_user(edit_step *step, feature_kind kind, size_t index, const feature *lesser);

/* The index of the place of a type on a cell, or their count. */
size_t adopt_place_on(edit_step *step, hw_place_type type, cell_id cell);

/* It adopts nothing. */
bool has_place_on(edit_step *step, hw_place_type type, cell_id cell);

void adopt_ways_through(edit_step *step, hw_way_type type, cell_id cell);

/* Those that no longer suit a cell which the step has changed. */
void adopt_unsuited(edit_step *step);

/* Adds a cell to `regions`, which has for each block the least hw_region around the cells that were added
 * there. */
void note_in_blocks(edit_step *step, block_table *regions, cell_id cell);
