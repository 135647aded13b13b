/* Logs changes to all of a world in room that follows its runs and its edits, and not its cells. */
#include "world/edit/wholesale.h"

void edit_take_plane(edit_step *step, plane_id id, const hw_world *like)
{
    const hw_world *world = step->world;
    const bool has_any = world->planes[id] != NULL || like->planes[id] != NULL;
    if (!has_any || step->status != HW_OK ||
        !edit_check(step, world_add_plane(step->world, id, step->error))) {
        return;
    }

    const uint32_t count = (uint32_t)grid_cell_count(&world->grid);
    for (uint32_t first = 0, end = 1; first < count && step->status == HW_OK; first = end++) {
        const uint32_t old = edit_log_cell_value(world, id, first);
        const uint32_t wanted = edit_log_cell_value(like, id, first);
        if (old == wanted) {
            continue;
        }
        /* A run keeps to its row, so that its ends show it to be on the map. */
        while (end % (uint32_t)world->grid.cols != 0 && end - first < UINT16_MAX &&
               edit_log_cell_value(world, id, end) == old && edit_log_cell_value(like, id, end) == wanted) {
            end++;
        }
        const uint32_t value = (end - first) << RUN_COUNT_SHIFT | wanted;
        edit_make_change(step, (edit_change){first, value, CHANGE_RUN, (uint8_t)id, 0}, NULL);
    }
}

void edit_take_features(edit_step *step, feature_kind kind, hw_world *from)
{
    feature_set *taken = &from->features[kind];
    for (size_t index = world_feature_count(step->world, kind); index-- > 0;) {
        edit_change_list(step, CHANGE_REMOVED, kind, index, (logged_item){0});
    }
    for (size_t index = 0; index < taken->count; index++) {
        edit_change_list(step, CHANGE_ADDED, kind, index, (logged_item){.feature = taken->list[index]});
    }
    taken->count = 0;
}

void edit_take_settings(edit_step *step, const hw_config *settings)
{
    for (size_t index = 0; index < PLACE_PARAMETER_COUNT; index++) {
        logged_item item = {0};
        (void)edit_check_memory(step, logged_item_take_setting(&item, settings, place_parameters[index]));
        edit_make_change(step, (edit_change){.kind = CHANGE_SETTING, .table = (uint8_t)index}, &item);
    }
}

/* Undo comes to the edited values after it has refilled, and so puts them back. */
refill edit_begin_refill(edit_step *step, uint32_t planes)
{
    refill begun = {.planes = planes};
    if (step->status == HW_OK) {
        (void)edit_check(step, world_list_changes(step->world, &begun.changes, &begun.count, step->error));
    }
    for (size_t index = 0; index < begun.count; index++) {
        const changed_value each = begun.changes[index];
        if (planes >> each.plane & 1) {
            edit_set_always(step, each.plane, each.cell, each.value);
        }
    }
    edit_make_change(step, (edit_change){.place = planes, .kind = CHANGE_REFILL, .table = true}, NULL);
    return begun;
}

void edit_end_refill(edit_step *step, const refill *begun)
{
    edit_make_change(step, (edit_change){.place = begun->planes, .kind = CHANGE_REFILL, .table = false},
                     NULL);
}
