/* Makes the changes of one step, holding the cells and logging as it goes. */
#include "world/edit/step.h"

#include "base/error.h"

enum {
    SQUARE_SHIFT = 6,
    HELD_RINGS = 2,
    /* 64 million cells, which take about 600 MB. */
    MOST_SQUARES = 1 << 14
};

edit_step edit_begin(hw_world *world, hw_error *error)
{
    world_will_change(world);
    edit_step step = {.world = world,
                      .error = error,
                      .first_change = world->edits.count,
                      .river_cells = world->rivers.cell_count,
                      .held = {.block_bytes = sizeof(hw_region)},
                      .changed = {.block_bytes = 1}};
    if (world->is_partial) {
        step.status =
            FAIL(error, HW_ERROR_ARGUMENT, "only a region of this world was read; load it whole to edit it");
    }
    return step;
}

hw_status edit_end(edit_step *step)
{
    hw_world *world = step->world;
    edit_log *log = &world->edits;
    if (step->status != HW_OK && log->count > step->first_change) {
        for (size_t index = log->count; index-- > step->first_change;) {
            edit_log_exchange(world, &log->changes[index], true);
        }
        edit_log_drop(log, step->first_change, log->count - step->first_change);
        log->rival_ceiling = 0;
        world->rivers.cell_count = step->river_cells;
    }

    for (size_t index = 0; index < step->held.count; index++) {
        world_release(world, *(const hw_region *)block_at(&step->held, index));
    }
    block_table_free(&step->held);
    block_table_free(&step->changed);
    return step->status;
}

bool edit_check(edit_step *step, hw_status status)
{
    step->status = step->status == HW_OK ? status : step->status;
    return step->status == HW_OK;
}

bool edit_check_memory(edit_step *step, bool has_memory)
{
    return step->status == HW_OK && (has_memory || edit_check(step, FAIL_MEMORY(step->error, "an edit")));
}

bool edit_reach(edit_step *step, cell_id cell)
{
    if (step->status != HW_OK || step->world->cache == NULL) {
        return step->status == HW_OK;
    }
    const hw_offset at = grid_offset(&step->world->grid, cell);
    const hw_region square = {at.row >> SQUARE_SHIFT << SQUARE_SHIFT, at.col >> SQUARE_SHIFT << SQUARE_SHIFT,
                              1 << SQUARE_SHIFT, 1 << SQUARE_SHIFT};
    const size_t held = step->held.count;
    const uint32_t number = block_obtain(&step->held, grid_index(&step->world->grid, square.row, square.col));
    if (!edit_check_memory(step, number != NO_BLOCK) || number < held) {
        return step->status == HW_OK;
    }
    if (held == MOST_SQUARES) {
        return edit_check(step, FAIL(step->error, HW_ERROR_LIMIT,
                                     "this edit reaches too much of a sparse world; make it in parts"));
    }

    const hw_region region = region_grown(square, HELD_RINGS);
    if (edit_check(step, world_hold(step->world, NULL, region, step->error))) {
        *(hw_region *)block_at(&step->held, number) = region;
    }
    return step->status == HW_OK;
}

void edit_around(edit_step *step, cell_id cell, cell_id around[HW_DIRECTION_COUNT])
{
    if (edit_reach(step, cell)) {
        grid_neighbours(&step->world->grid, cell, around);
        return;
    }
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        around[direction] = NO_CELL;
    }
}

/* The first change of a step ends what could be redone. */
void edit_make_change(edit_step *step, edit_change made, const logged_item *item)
{
    edit_log *log = &step->world->edits;
    if (step->status == HW_OK && log->count == step->first_change) {
        edit_log_drop(log, log->count, log->undone);
        made.flags |= CHANGE_STARTS_STEP;
    }
    if (step->status == HW_OK && edit_check_memory(step, item != NULL ? edit_log_append_item(log, made, item)
                                                                      : edit_log_append(log, made))) {
        edit_log_exchange(step->world, &log->changes[log->count - 1], false);
    } else if (item != NULL) {
        logged_item_free(item);
    }
}

bool edit_ready_cell(edit_step *step, plane_id plane, cell_id cell)
{
    return edit_reach(step, cell) && edit_check(step, world_add_plane(step->world, plane, step->error)) &&
           edit_check(step, world_expect_change(step->world, cell, step->error));
}

void edit_set_always(edit_step *step, plane_id plane, cell_id cell, uint32_t value)
{
    const size_t known = step->changed.count;
    if (edit_ready_cell(step, plane, cell) &&
        edit_check_memory(step, block_obtain(&step->changed, cell) != NO_BLOCK)) {
        const edit_change made = {.place = cell,
                                  .value = value,
                                  .kind = CHANGE_CELL,
                                  .table = (uint8_t)plane,
                                  .flags = step->changed.count > known ? CHANGE_NAMES_CELL : 0};
        edit_make_change(step, made, NULL);
    }
}

void edit_set(edit_step *step, plane_id plane, cell_id cell, uint32_t value)
{
    if (edit_reach(step, cell) && value != world_get(step->world, plane, cell)) {
        edit_set_always(step, plane, cell, value);
    }
}

void edit_change_list(edit_step *step, change_kind how, feature_kind kind, size_t index, logged_item item)
{
    const edit_change made = {.place = index, .kind = (uint8_t)how, .table = (uint8_t)kind};
    (void)edit_check_memory(step, edit_log_reserve_features(step->world, kind, 1));
    edit_make_change(step, made, &item);
}

static void put_feature(edit_step *step, change_kind how, feature_kind kind, size_t index,
                        const feature *given)
{
    logged_item item = {0};
    if (step->status == HW_OK &&
        edit_check(step, feature_copy(&step->world->grid, kind, given, &item.feature, step->error))) {
        edit_change_list(step, how, kind, index, item);
    }
}

void edit_add_feature(edit_step *step, feature_kind kind, const feature *added)
{
    if (step->status == HW_OK && edit_check(step, world_check_feature_room(step->world, kind, step->error))) {
        put_feature(step, CHANGE_ADDED, kind, world_feature_count(step->world, kind), added);
    }
}

void edit_replace_feature(edit_step *step, feature_kind kind, size_t index, const feature *changed)
{
    put_feature(step, CHANGE_REPLACED, kind, index, changed);
}

/* Keeps right an attribute of the features of `kind` that is an index into a list which is about to lose
 * feature `removed`. */
static void renumber(edit_step *step, feature_kind kind, int attribute, int64_t removed)
{
    for (size_t index = 0; index < step->world->features[kind].count; index++) {
        feature changed = world_feature(step->world, kind, index);
        int64_t *value = &changed.attributes[attribute];
        if (*value >= removed) {
            *value = *value == removed ? -1 : *value - 1;
            edit_replace_feature(step, kind, index, &changed);
        }
    }
}

void edit_remove_feature(edit_step *step, feature_kind kind, size_t index)
{
    for (feature_kind other = 0; other < FEATURE_KIND_COUNT; other++) {
        for (int attribute = 0; attribute < HW_FEATURE_ATTRIBUTES; attribute++) {
            if (feature_attribute_target(other, attribute) == kind) {
                renumber(step, other, attribute, (int64_t)index);
            }
        }
    }
    edit_change_list(step, CHANGE_REMOVED, kind, index, (logged_item){0});
}
