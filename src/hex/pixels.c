/* Converts between pixels, exact positions and cells. */
#include <math.h>

#include <hexworld/geometry.h>

#include "base/numbers.h"
#include "hex/axial.h"

#define MAX_FINE_STEPS ((int64_t)HW_MAX_COORD * HW_FINE_UNIT)

hw_layout hw_layout_regular(double size_px)
{
    return (hw_layout){.step_x = sqrt(3.0) * size_px, .step_y = 1.5 * size_px};
}

/* One coordinate of a position after a move, in fine steps from the origin. */
static int64_t moved(int32_t cell, int32_t steps, int64_t by)
{
    const int64_t start = (int64_t)cell * HW_FINE_UNIT + steps;
    return clamp_int64(start + clamp_int64(by, -2 * MAX_FINE_STEPS, 2 * MAX_FINE_STEPS), -MAX_FINE_STEPS,
                       MAX_FINE_STEPS);
}

hw_fine hw_fine_move(hw_fine from, int64_t q, int64_t r)
{
    const int64_t end_q = moved(from.cell.q, from.q, q);
    const int64_t end_r = moved(from.cell.r, from.r, r);
    const hw_axial cell = round_to_cell(end_q, end_r, HW_FINE_UNIT, LEAN_ONE_WAY);
    return (hw_fine){.cell = cell,
                     .q = (int32_t)(end_q - (int64_t)cell.q * HW_FINE_UNIT),
                     .r = (int32_t)(end_r - (int64_t)cell.r * HW_FINE_UNIT)};
}

static int64_t fine_steps(double cells)
{
    const double farthest = 2.0 * HW_MAX_COORD;
    return isnan(cells) ? 0 : llround(fmin(fmax(cells, -farthest), farthest) * HW_FINE_UNIT);
}

hw_axial hw_axial_round(double q, double r)
{
    return hw_fine_move((hw_fine){0}, fine_steps(q), fine_steps(r)).cell;
}

hw_fine hw_fine_move_pixels(hw_layout layout, hw_fine from, hw_point by)
{
    const double rows = by.y / layout.step_y;
    return hw_fine_move(from, fine_steps(by.x / layout.step_x - rows / 2), fine_steps(rows));
}

hw_point hw_fine_to_pixel(hw_layout layout, hw_fine position)
{
    const double q = position.cell.q + (double)position.q / HW_FINE_UNIT;
    const double r = position.cell.r + (double)position.r / HW_FINE_UNIT;
    return (hw_point){layout.origin.x + layout.step_x * (q + r / 2), layout.origin.y + layout.step_y * r};
}

hw_fine hw_pixel_to_fine(hw_layout layout, hw_point pixel)
{
    const hw_point from_origin = {pixel.x - layout.origin.x, pixel.y - layout.origin.y};
    return hw_fine_move_pixels(layout, (hw_fine){0}, from_origin);
}

hw_point hw_axial_to_pixel(hw_layout layout, hw_axial cell)
{
    return hw_fine_to_pixel(layout, (hw_fine){.cell = cell});
}

hw_axial hw_pixel_to_axial(hw_layout layout, hw_point pixel)
{
    return hw_pixel_to_fine(layout, pixel).cell;
}
