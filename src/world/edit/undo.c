/* Takes steps of the log back and brings them again. */
#include "base/numbers.h"
#include "world/edit/step.h"

/* Changes `first` to `end - 1` of the log. */
typedef struct step_range {
    size_t first, end;
} step_range;

static step_range last_step(const edit_log *log)
{
    size_t first = log->count;
    while (first > 0 && !(log->changes[--first].flags & CHANGE_STARTS_STEP)) {
    }
    return (step_range){first, log->count};
}

static step_range next_step(const edit_log *log)
{
    const size_t limit = log->count + log->undone;
    size_t end = min_size(log->count + 1, limit);
    while (end < limit && !(log->changes[end].flags & CHANGE_STARTS_STEP)) {
        end++;
    }
    return (step_range){log->count, end};
}

static edit_change *change_at(const edit_log *log, step_range range, size_t turn, bool is_undo)
{
    return &log->changes[is_undo ? range.end - 1 - turn : range.first + turn];
}

/* Gets all that the exchange needs, so that it cannot fail. False too if a list lacks a place that the step
 * names, as it may in a damaged file. */
static bool prepare(edit_step *step, step_range range, bool is_undo)
{
    hw_world *world = step->world;
    int64_t gained[FEATURE_KIND_COUNT] = {0};
    for (size_t turn = 0; turn < range.end - range.first && step->status == HW_OK; turn++) {
        const edit_change *c = change_at(&world->edits, range, turn, is_undo);
        if (c->kind == CHANGE_CELL || c->kind == CHANGE_RUN) {
            (void)edit_ready_cell(step, c->table, c->place);
        } else if (change_is_of_list(c)) {
            const bool inserts = c->kind == (is_undo ? CHANGE_REMOVED : CHANGE_ADDED);
            int64_t *more = &gained[c->table];
            if ((int64_t)c->place >= (int64_t)world_feature_count(world, c->table) + *more + inserts) {
                return false;
            }
            *more += inserts ? 1 : c->kind == CHANGE_REPLACED ? 0 : -1;
            (void)edit_check_memory(step,
                                    *more <= 0 || edit_log_reserve_features(world, c->table, (size_t)*more));
        }
    }
    return step->status == HW_OK;
}

static void mark_rivers_anew(hw_world *world)
{
    const river_set *rivers = &world->rivers;
    for (size_t index = 0; index < rivers->cell_count; index++) {
        world_set(world, PLANE_river, rivers->cells[index], 0);
    }
    world_mark_rivers(world);
}

/* True if it changed features. */
static bool exchange_step(hw_world *world, step_range range, bool is_undo)
{
    bool has_items = false;
    bool needs_marks = false;
    for (size_t turn = 0; turn < range.end - range.first; turn++) {
        edit_change *c = change_at(&world->edits, range, turn, is_undo);
        edit_log_exchange(world, c, is_undo);
        has_items |= change_is_of_list(c);
        needs_marks |= c->kind == CHANGE_RIVER_MARKS;
    }
    if (needs_marks) {
        mark_rivers_anew(world);
    }
    return has_items;
}

static bool travel(hw_world *world, bool is_undo)
{
    edit_log *log = &world->edits;
    const step_range range = is_undo ? last_step(log) : next_step(log);
    edit_step holder = edit_begin(world, NULL);
    bool is_done = range.first < range.end && prepare(&holder, range, is_undo);
    if (is_done && exchange_step(world, range, is_undo) && world_check_features(world, NULL) != HW_OK) {
        (void)exchange_step(world, range, !is_undo);
        is_done = false;
    }
    (void)edit_end(&holder);

    if (is_done) {
        const size_t all = log->count + log->undone;
        log->count = is_undo ? range.first : range.end;
        log->undone = all - log->count;
        log->rival_ceiling = 0;
    }
    return is_done;
}

bool hw_world_undo(hw_world *world)
{
    return travel(world, true);
}

bool hw_world_redo(hw_world *world)
{
    return travel(world, false);
}

void hw_world_join_steps(hw_world *world)
{
    const step_range last = last_step(&world->edits);
    if (last.first > 0) {
        world->edits.changes[last.first].flags &= (uint8_t)~CHANGE_STARTS_STEP;
    }
}

size_t hw_world_step_count(const hw_world *world)
{
    size_t steps = 0;
    for (size_t index = 0; index < world->edits.count; index++) {
        steps += (world->edits.changes[index].flags & CHANGE_STARTS_STEP) != 0;
    }
    return steps;
}

size_t hw_world_last_changes(const hw_world *world, hw_offset *cells, size_t capacity)
{
    const step_range last = last_step(&world->edits);
    size_t count = 0;
    for (size_t index = last.first; index < last.end; index++) {
        const edit_change *c = &world->edits.changes[index];
        if (c->kind == CHANGE_CELL && (c->flags & CHANGE_NAMES_CELL) && count++ < capacity) {
            cells[count - 1] = grid_offset(&world->grid, c->place);
        }
    }
    return count;
}
