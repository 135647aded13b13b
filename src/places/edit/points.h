/* What the edits of places share. */
#pragma once

#include <hexworld/places.h>

#include "world/edit/step.h"
#include "world/source.h"

static inline cell_id cell_of(const hw_world *world, hw_offset at)
{
    return grid_index(&world->grid, at.row, at.col);
}

/* Replaces the place at `index`, or adds it if that is past the last. A town is of the realm that its cell
 * is. */
void put_place(edit_step *step, size_t index, hw_place place);

/* The nearest cell to a place, within 12 steps, that has one of `tiles` and no place of its type; or NO_CELL.
 */
cell_id free_cell_near(edit_step *step, const hw_place *place, uint32_t tiles);

/* Checks and adds a user's place, of which it reads what hw_world_add_place does. */
void add_place(edit_step *step, const hw_place *place);

/* A sparse world is settled on its plan, which shows no edits. This brings its new places into line with
 * them. */
void repair_settled_cells(edit_step *step, const changed_value *changes, size_t count);
