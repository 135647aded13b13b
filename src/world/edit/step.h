/* One step of undo in the making. All that edits a world does so through these calls:
 *
 *     edit_step step = edit_begin(world, error);
 *     edit_paint(&step, edits, count);
 *     edit_remove_feature(&step, FEATURE_town, drowned);
 *     return edit_end(&step);
 *
 * A failure is sticky: later calls do nothing, and edit_end takes back the whole step. */
#pragma once

#include "hex/block_table.h"
#include "world/cells.h"

typedef struct edit_step {
    hw_world *world;
    hw_error *error;
    hw_status status;
    size_t first_change; /* In the world's log. */
    size_t river_cells;  /* How many the world's river_set had. */
    block_table held;    /* The squares of cells that the step holds. */
    block_table changed; /* Its keys are the cells changed so far, in order. */
    bool leaves_dice;    /* The caller of edit_paint sees to the numbers. */
} edit_step;

edit_step edit_begin(hw_world *world, hw_error *error);

/* Ends the step, and returns its first failure. A step that changed nothing is not logged. */
hw_status edit_end(edit_step *step);

/* Whether all is well, after noting `status`, whose message is in the step's `error`. */
bool edit_check(edit_step *step, hw_status status);

/* The same for an allocation. */
bool edit_check_memory(edit_step *step, bool has_memory);

/* Holds a cell, and two rings around it, until the step ends. */
bool edit_reach(edit_step *step, cell_id cell);

/* Reaches a cell and lists its neighbours, with NO_CELL beyond the map. After a failure it has none. */
void edit_around(edit_step *step, cell_id cell, cell_id around[HW_DIRECTION_COUNT]);

/* Gets all that a change to a cell needs, so that making it cannot fail. */
bool edit_ready_cell(edit_step *step, plane_id plane, cell_id cell);

/* Sets a cell of an editable plane, which the world gains if it lacks it. */
void edit_set(edit_step *step, plane_id plane, cell_id cell, uint32_t value);

/* edit_set, but logged even if the cell has that value. */
void edit_set_always(edit_step *step, plane_id plane, cell_id cell, uint32_t value);

/* Changes tiles, and repairs heights, rivers and dice. */
void edit_paint(edit_step *step, const hw_tile_edit *edits, size_t count);

/* As world_add_feature, world_replace_feature and world_remove_feature. */
void edit_add_feature(edit_step *step, feature_kind kind, const feature *added);
void edit_replace_feature(edit_step *step, feature_kind kind, size_t index, const feature *changed);
void edit_remove_feature(edit_step *step, feature_kind kind, size_t index);

/* Adds, replaces or removes a feature or a river as it is given, with no check. It takes over `item`. */
void edit_change_list(edit_step *step, change_kind how, feature_kind kind, size_t index, logged_item item);

/* Logs any change and makes it. It takes over `item`, which is NULL unless the change has one. */
void edit_make_change(edit_step *step, edit_change made, const logged_item *item);
