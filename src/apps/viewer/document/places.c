/* Adds, moves, renames, reveals and removes places. */
#include <string.h>

#include "document/document.h"

/* The index of a lesser place is good only until the world changes. */
static bool find_again(const hw_world *world, const place_sight *seen, size_t *index)
{
    *index = seen->index;
    const hw_region cell = {seen->seen_at.row, seen->seen_at.col, 1, 1};
    return *index < hw_world_place_count(world, seen->type) ||
           hw_world_places_in(world, seen->type, cell, index, 1) > 0;
}

static hw_status change_world(hw_world *world, const order *task, hw_error *error)
{
    const place_sight *seen = &task->place;
    hw_place place = {.type = seen->type, .cell = seen->cell};
    if (task->kind == ORDER_TOGGLE_SITE) {
        return hw_world_set_revealed(world, seen->cell, !hw_world_is_revealed(world, seen->cell), error);
    }
    if (task->kind == ORDER_ADD_PLACE) {
        place.kind = seen->kind;
        return hw_world_add_place(world, &place, error);
    }

    /* An order that was still waiting when the window looked may have changed the list. */
    hw_place found;
    size_t index = 0;
    if (!find_again(world, seen, &index) || !hw_world_place(world, seen->type, index, &found) ||
        strcmp(found.kind, seen->kind) != 0) {
        return report_fail(error, HW_ERROR_NOT_FOUND, "that place is no longer there");
    }
    place.name = seen->name;
    place.note = seen->note;
    return task->kind == ORDER_CHANGE_PLACE ? hw_world_change_place(world, index, &place, error)
                                            : hw_world_remove_place(world, seen->type, index, error);
}

hw_status places_edit(document *open, const order *task, outcome *done, hw_error *error)
{
    const size_t steps = hw_world_step_count(open->world);
    os_lock_take(&open->lock);
    const hw_status status = change_world(open->world, task, error);
    os_lock_give(&open->lock);
    if (hw_world_step_count(open->world) > steps) {
        document_note_step(open, 0, done);
        done->touched_all = true;
    }
    return status;
}
