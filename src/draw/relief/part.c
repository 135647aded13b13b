/* Makes the ground under a rectangle of pixels, and draws it. */
#include "draw/relief/part.h"

#include <math.h>
#include <string.h>

#include "base/error.h"
#include "draw/relief/realms.h"
#include "world/cells.h"

enum {
    REACH_NODES = 4, /* Of the filters, and of a river's curves. */
    READ_ROWS = 256
};

/* The cells along one axis that pixels `first` to `first + count - 1` depend on, from a multiple of `step`.
 */
static span cells_under(int first, int count, double origin_px, double cell_px, int step)
{
    const double node_px = cell_px * step;
    return (span){((int)floor((first - RELIEF_MARGIN_PX - origin_px) / node_px) - REACH_NODES) * step,
                  ((int)ceil((first + count + RELIEF_MARGIN_PX - origin_px) / node_px) + REACH_NODES) * step};
}

static hw_status take_cells(ground *land, holders *realms, const hw_world *world, hw_error *error)
{
    const plane_set unseen = PLANE_BIT(road) | (realms->of != NULL ? 0 : PLANE_BIT(realm));
    for (int row = 0; row < land->cells.rows; row += READ_ROWS) {
        const hw_region rows = {land->cells.row + row, land->cells.col,
                                min_int(READ_ROWS, land->cells.rows - row), land->cells.cols};
        cell_window cells;
        hw_status status = world_view(world, NULL, rows, ALL_PLANES & ~unseen, &cells, error);
        status = status == HW_OK ? ground_take(land, NULL, &cells, rows, error) : status;
        if (status == HW_OK && realms->of != NULL) {
            holders_take(realms, &cells, rows);
        }
        window_free(&cells);
        TRY(status);
    }
    return HW_OK;
}

/* The part of `rect` that the world covers. */
static hw_rect on_world(const grid *g, relief_grid at, hw_rect rect)
{
    const int left = at.is_endless ? rect.x : (int)fmax(rect.x, floor(at.left + at.cell_w / 4));
    const int right = (int)fmin(rect.x + rect.width,
                                at.is_endless ? INFINITY : ceil(at.left + (g->cols + 0.25) * at.cell_w));
    const int top = (int)fmax(rect.y, floor(at.top));
    const int bottom = (int)fmin(rect.y + rect.height, ceil(at.top + g->rows * at.cell_h));
    return (hw_rect){left, top, right - left, bottom - top};
}

static hw_status draw_ground(hw_engine *engine, const relief *view, const holders *realms, hw_rect rect,
                             uint8_t *rgba, size_t stride, hw_error *error)
{
    TRY(realms->of != NULL ? realms_wash(realms, view->node_w_px, error) : HW_OK);
    TRY(relief_draw(engine, view, rect, 4, rgba, stride, error));
    if (realms->of != NULL) {
        realms_outline(realms, view, rect, rgba, stride);
    }
    return HW_OK;
}

hw_status relief_draw_part(hw_engine *engine, const hw_world *world, relief_grid grid_at, hw_rect rect,
                           uint8_t *rgba, size_t stride, hw_error *error)
{
    const grid *g = &world->grid;
    for (size_t y = 0; y < (size_t)rect.height; y++) {
        memset(rgba + y * stride, 0, (size_t)rect.width * 4);
    }
    const hw_rect inside = on_world(g, grid_at, rect);
    if (inside.width <= 0 || inside.height <= 0) {
        return HW_OK;
    }

    const int step =
        (int)fmin(fmax(floor(1 / grid_at.cell_w), 1), min_int(min_int(g->rows, g->cols), GROUND_MOST_STEP));
    const span rows = cells_under(inside.y, inside.height, grid_at.top, grid_at.cell_h, step);
    const span cols = cells_under(inside.x, inside.width, grid_at.left, grid_at.cell_w, step);
    hw_region cells = {.row = max_int(rows.first, 0), .col = g->wrap ? cols.first : max_int(cols.first, 0)};
    cells.rows = min_int(rows.end, g->rows) - cells.row;
    cells.cols = (g->wrap ? cols.end : min_int(cols.end, g->cols)) - cells.col;

    ground land;
    holders realms = {0};
    hw_status status = ground_create(world, cells, step, &land, error);
    status = status == HW_OK && grid_at.has_realms ? holders_create(&land, &realms, error) : status;
    status = status == HW_OK ? take_cells(&land, &realms, world, error) : status;
    if (status == HW_OK) {
        const relief view = {.land = &land,
                             .node_w_px = grid_at.cell_w * step,
                             .node_h_px = grid_at.cell_h * step,
                             .left_px = grid_at.left + cells.col * grid_at.cell_w,
                             .top_px = grid_at.top + cells.row * grid_at.cell_h};
        uint8_t *corner = rgba + (size_t)(inside.y - rect.y) * stride + (size_t)(inside.x - rect.x) * 4;
        status = draw_ground(engine, &view, &realms, inside, corner, stride, error);
    }
    holders_free(&realms);
    ground_free(&land);
    return status;
}
