/* Reveals and conceals cells and sites. */
#include "places/edit/revealing.h"

#include "base/error.h"
#include "places/edit/adoption.h"
#include "world/fog.h"
#include "world/off_map.h"

static hw_status check_on_map(const grid *g, hw_offset at, hw_error *error)
{
    return grid_contains(g, at.row, at.col) ? HW_OK : fail_off_map(g, at, error);
}

static void set_around(edit_step *step, hw_offset centre, int radius, bool is_explored)
{
    const grid *g = &step->world->grid;
    const hw_region near = region_around(centre, radius);
    const hw_region cells =
        region_overlap(near, (hw_region){0, g->wrap ? near.col : 0, g->rows, g->wrap ? near.cols : g->cols});
    for (hw_offset at = {cells.row, 0}; step->status == HW_OK && at.row < cells.row + cells.rows; at.row++) {
        for (at.col = cells.col; at.col < cells.col + cells.cols; at.col++) {
            const int col = floor_mod(at.col, g->cols);
            if (hw_offset_distance(at, centre) <= radius && grid_contains(g, at.row, col)) {
                edit_set(step, PLANE_explored, grid_index(g, at.row, col), is_explored);
            }
        }
    }
}

hw_status hw_world_set_explored(hw_world *world, const hw_offset *cells, size_t count, int32_t radius,
                                bool is_explored, hw_error *error)
{
    if (radius < 0 || radius > HW_MAX_REVEALED_RADIUS) {
        return FAIL(error, HW_ERROR_ARGUMENT, "a radius must be 0 to %d, not %d", HW_MAX_REVEALED_RADIUS,
                    radius);
    }
    for (size_t index = 0; index < count; index++) {
        TRY(check_on_map(&world->grid, cells[index], error));
    }
    if (!is_explored && !hw_world_has_fog(world)) {
        return FAIL(
            error, HW_ERROR_ARGUMENT,
            "this world has no fog yet, so players know every hex; reveal those that they know first");
    }

    edit_step step = edit_begin(world, error);
    if (count > 0 && !hw_world_has_fog(world)) {
        const feature mark = fog_mark(false);
        edit_add_feature(&step, FEATURE_fog, &mark);
    }
    for (size_t index = 0; index < count; index++) {
        set_around(&step, cells[index], radius, is_explored);
    }
    return edit_end(&step);
}

void move_revealed(edit_step *step, cell_id from, cell_id to)
{
    if (from == to || !site_is_revealed(step->world, from)) {
        return;
    }
    const feature mark = revealed_mark(&to);
    if (to == NO_CELL) {
        edit_remove_feature(step, FEATURE_revealed, revealed_index(step->world, from));
    } else {
        edit_replace_feature(step, FEATURE_revealed, revealed_index(step->world, from), &mark);
    }
}

/* It becomes a user's, so that settling keeps it under its mark. */
static void reveal_site(edit_step *step, cell_id cell)
{
    const size_t index = adopt_place_on(step, HW_PLACE_SITE, cell);
    if (step->status == HW_OK) {
        feature own = world_feature(step->world, FEATURE_site, index);
        own.made_by_user = true;
        edit_replace_feature(step, FEATURE_site, index, &own);
    }
    const feature mark = revealed_mark(&cell);
    edit_add_feature(step, FEATURE_revealed, &mark);
}

hw_status hw_world_set_revealed(hw_world *world, hw_offset site, bool is_revealed, hw_error *error)
{
    TRY(check_on_map(&world->grid, site, error));
    const cell_id cell = grid_index(&world->grid, site.row, site.col);
    edit_step step = edit_begin(world, error);
    if (!has_place_on(&step, HW_PLACE_SITE, cell) && step.status == HW_OK) {
        (void)edit_check(&step,
                         FAIL(error, HW_ERROR_NOT_FOUND, "there is no site at %d,%d", site.row, site.col));
    } else if (!is_revealed) {
        move_revealed(&step, cell, NO_CELL);
    } else if (!site_is_revealed(world, cell)) {
        reveal_site(&step, cell);
    }
    return edit_end(&step);
}
