/* What the readers and writers of both formats demand of a world, so that one that was read is safe to draw
 * and edit. Messages do not name the file. */
#pragma once

#include "os/runtime.h"
#include "world/world.h"

enum {
    MIN_RIVER_CELLS = 2,
    /* A cell lies in the course of one river, and each river has one more, its mouth. */
    RIVER_CELLS_PER_CELL = 2
};

/* Refuses to save a world of which only a region was read. */
hw_status stored_require_whole(const hw_world *world, hw_error *error);

/* Turns HW_ERROR_ARGUMENT into HW_ERROR_INPUT: a bad value in a file is not the caller's fault. */
hw_status stored_blame_input(hw_status status, hw_error *error);

/* Applies a stored setting. One that only a later release knows is passed over, and sets `*is_unread`. */
hw_status stored_setting_apply(hw_config *config, const char *name, const char *value, bool *is_unread,
                               hw_error *error);

/* Checks that the size, shape and wrap go together, and sets the radius to match. */
hw_status stored_check_grid(hw_config *config, hw_error *error);

/* Whether a plane may hold that value in a cell that lies in the map. */
bool stored_is_possible(const hw_world *world, plane_id id, cell_id cell, uint32_t value);

/* Checks the cells of a window, which were stored with that many realms. */
hw_status stored_check_rows(runtime *rt, const hw_world *world, const cell_window *rows, size_t realms,
                            hw_error *error);

/* Checks the layout, the rivers, and the cells of `rows`, if it has any, in a world of one block. */
hw_status stored_check_world(runtime *rt, const hw_world *world, hw_region rows, hw_error *error);
