/* Logs changes to all of a world in room that follows its runs and its edits, and not its cells. */
#include "world/edit/wholesale.h"

#include "world/blocks/cache.h"

/* Makes a plane of at most 16 bits equal to that of `like`. Both are worlds of one block. */
static void take_plane(edit_step *step, plane_id id, const hw_world *like)
{
    const hw_world *world = step->world;
    if (step->status != HW_OK || !edit_check(step, world_add_plane(step->world, id, step->error))) {
        return;
    }

    const cell_id count = grid_cell_count(&world->grid);
    for (cell_id first = 0, end = 1; first < count && step->status == HW_OK; first = end++) {
        const uint32_t old = world_get(world, id, first);
        const uint32_t wanted = world_get(like, id, first);
        if (old == wanted) {
            continue;
        }
        /* A run keeps to its row, so that its ends show it to be on the map. */
        while (end % (uint32_t)world->grid.cols != 0 && end - first < UINT16_MAX &&
               world_get(world, id, end) == old && world_get(like, id, end) == wanted) {
            end++;
        }
        const uint32_t value = (uint32_t)(end - first) << RUN_COUNT_SHIFT | wanted;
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
        (void)edit_check_memory(step, logged_item_take_setting(&item, settings, logged_parameters[index]));
        edit_make_change(step, (edit_change){.kind = CHANGE_SETTING, .table = (uint8_t)index}, &item);
    }
}

static void run_rule(edit_step *step, cell_makers makers, const hw_world *next, const plane_rule *rule)
{
    hw_world ruled;
    (void)edit_check(step, rule_run(next, makers, rule, &ruled, step->error));
    for (plane_id id = 0; id < PLANE_COUNT; id++) {
        if (rule_planes(rule) >> id & 1) {
            take_plane(step, id, &ruled);
        }
    }
    rule_free_planes(rule, &ruled);
}

/* Undo comes to the edited values after it has made the blocks anew, and so puts them back. */
refill edit_begin_refill(edit_step *step, cell_makers makers, const hw_world *next,
                         const plane_rule *const *rules, size_t rule_count)
{
    const block_cache *cache = step->world->cache;
    refill begun = {.rules = rules, .rule_count = rule_count};
    plane_set muted = cache != NULL ? cache->muted : 0;
    for (size_t index = 0; index < rule_count && step->status == HW_OK; index++) {
        const plane_rule *rule = rules[index];
        begun.planes |= rule_planes(rule);
        if (cache == NULL) {
            run_rule(step, makers, next, rule);
        } else if (!world_keeps_rule(step->world, rule->id)) {
            muted |= cache->source->further_planes & 1U << rule->id;
        }
    }
    if (cache == NULL || step->status != HW_OK ||
        !edit_check(step, world_list_changes(step->world, &begun.changes, &begun.count, step->error))) {
        return begun;
    }

    for (size_t index = 0; index < begun.count; index++) {
        const changed_value each = begun.changes[index];
        /* Not through edit_set, since repairs would take the cell for one that this step has changed. */
        if ((begun.planes >> each.plane & 1) && edit_ready_cell(step, each.plane, each.cell)) {
            edit_make_change(step, (edit_change){each.cell, each.value, CHANGE_CELL, (uint8_t)each.plane, 0},
                             NULL);
        }
    }
    edit_make_change(step, (edit_change){begun.planes, muted, CHANGE_REFILL, .table = true}, NULL);
    return begun;
}

void edit_end_refill(edit_step *step, const refill *begun)
{
    const block_cache *cache = step->world->cache;
    if (cache == NULL) {
        return;
    }
    for (size_t index = 0; index < begun->rule_count && step->status == HW_OK; index++) {
        (void)edit_check(step, cache_keep_rule(step->world, begun->rules[index], step->error));
    }
    const edit_change remake = {begun->planes, cache->muted & ~begun->planes, CHANGE_REFILL, .table = false};
    edit_make_change(step, remake, NULL);
}

void edit_remake(edit_step *step, bool is_before)
{
    edit_make_change(step, (edit_change){0, step->world->cache->muted, CHANGE_REFILL, .table = is_before},
                     NULL);
}
