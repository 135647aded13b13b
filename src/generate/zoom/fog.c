/* Gives a view the given world's fog. */
#include "generate/zoom/fog.h"

#include "base/error.h"
#include "base/numbers.h"
#include "world/fog.h"

static hw_status bound_fog(const cell_source *self, runtime *rt, hw_region *out, hw_error *error)
{
    const zoom_view *view = (const zoom_view *)self;
    TRY(fog_bounds(view->given, rt, out, error));
    if (out->rows == 0) {
        return HW_OK;
    }
    const grid *g = &view->world->grid;
    const hw_offset first = {out->row, out->col};
    const hw_offset last = {out->row + out->rows - 1, out->col + out->cols - 1};
    const int margin = 2 << max_int(view->doublings, 0);
    *out = region_joined(region_around(offset_zoomed(first, view->doublings), margin),
                         region_around(offset_zoomed(last, view->doublings), margin));
    if (g->wrap && (out->col < 0 || out->col + out->cols > g->cols)) {
        *out = (hw_region){out->row, 0, out->rows, g->cols};
    }
    *out = region_overlap(*out, grid_region(g));
    return HW_OK;
}

hw_status fog_take(zoom_view *view, hw_error *error)
{
    if (!hw_world_has_fog(view->given)) {
        return HW_OK;
    }
    TRY(world_add_feature(view->world, FEATURE_fog, &view->given->features[FEATURE_fog].list[0], error));
    if (view->doublings == 0) {
        return HW_OK;
    }
    view->paints_fog = true;
    view->base.bound_fog = bound_fog;
    view->base.further_planes |= PLANE_BIT(explored);
    return world_add_plane(view->world, PLANE_explored, error);
}

hw_status fog_paint(const zoom_view *view, const cell_window *window, hw_error *error)
{
    const hw_region region = window->region;
    hw_offset last = {-1, -1};
    bool is_explored = false;
    for (hw_offset at = {region.row, 0}; at.row < region.row + region.rows; at.row++) {
        for (at.col = region.col; at.col < region.col + region.cols; at.col++) {
            const hw_offset under = cell_zoomed(at, -view->doublings, view->given);
            if (under.row != last.row || under.col != last.col) {
                TRY(fog_read(view->given, under, &is_explored, error));
                last = under;
            }
            window->explored[window_index(window, at.row, at.col)] = is_explored;
        }
    }
    return HW_OK;
}

hw_status fog_follow_place(const zoom_view *view, feature_kind kind, const feature *given, cell_id cell,
                           hw_error *error)
{
    if (kind == FEATURE_site) {
        const feature mark = revealed_mark(&cell);
        return site_is_revealed(view->given, given->cells[0])
                   ? world_add_feature(view->world, FEATURE_revealed, &mark, error)
                   : HW_OK;
    }
    if (!view->paints_fog || kind == FEATURE_start) {
        return HW_OK;
    }
    bool is_explored = false;
    TRY(fog_read(view->given, grid_offset(&view->given->grid, given->cells[0]), &is_explored, error));
    const bool is_known = is_explored && world_changed_value(view->world, PLANE_explored, cell, 1) != 0;
    return world_restore_change(view->world, (changed_value){cell, PLANE_explored, is_known}, error);
}
