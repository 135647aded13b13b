/* Finds where straight lines cross borders. */
#include "places/lesser/waypoints.h"

#include "hex/axial.h"

hw_offset cell_between(const grid *g, hw_offset from, hw_offset to, int step)
{
    const int length = grid_steps(g, from, to);
    if (g->wrap && abs(to.col - from.col) > g->cols / 2) {
        to.col += to.col < from.col ? g->cols : -g->cols;
    }
    const hw_axial start = {from.col - row_shift(from.row), from.row};
    const hw_axial across = {to.col - row_shift(to.row) - start.q, to.row - start.r};
    const hw_axial gone = step < length ? line_cell(across, length, step, LEAN_ONE_WAY) : across;
    const int row = start.r + gone.r;
    const int col = start.q + gone.q + row_shift(row);
    return (hw_offset){row, g->wrap ? col : clamp_int(col, 0, g->cols - 1)};
}

static hw_offset on_map(const grid *g, hw_offset at)
{
    return (hw_offset){at.row, floor_mod(at.col, g->cols)};
}

static bool share_district(const way_pen *pen, hw_offset a, hw_offset b)
{
    const grid *g = pen->cells;
    return floor_div(a.col, g->cols) == floor_div(b.col, g->cols) &&
           same_district(district_key_at(pen->level, on_map(g, a)),
                         district_key_at(pen->level, on_map(g, b)));
}

/* A way that turns straight back need not have crossed. */
static bool cross(way_pen *pen, hw_offset last, hw_offset first)
{
    district *d = pen->to;
    const bool turns_back = pen->has_just_crossed && same_cell(d->points[d->point_count - 1], last) &&
                            same_cell(d->points[d->point_count - 2], first);
    pen->has_just_crossed = !turns_back;
    d->point_count -= turns_back;
    d->passages[d->passage_count - 1].count -= turns_back;
    return turns_back || (district_go_to(d, last) && district_go_to(d, first));
}

bool pen_move(way_pen *pen, hw_offset to, bool is_kept)
{
    const grid *g = pen->cells;
    const hw_offset from = pen->at;
    const int length = grid_steps(g, from, to);
    const hw_offset end = g->wrap ? cell_between(g, from, to, length) : to;
    bool ok = true;
    int inside = 0;
    for (hw_offset here = from; ok && inside < length && !share_district(pen, here, end);) {
        int outside = length;
        while (outside - inside > 1) {
            const int middle = (inside + outside) / 2;
            *(share_district(pen, here, cell_between(g, from, to, middle)) ? &inside : &outside) = middle;
        }
        here = cell_between(g, from, to, outside);
        ok = cross(pen, on_map(g, cell_between(g, from, to, inside)), on_map(g, here));
        inside = outside;
    }
    pen->at = to;
    pen->has_just_crossed &= !is_kept;
    return ok && (!is_kept || district_go_to(pen->to, to));
}
