/* Lists the cells of lines, rings, spirals and ranges. */
#include "base/numbers.h"
#include "hex/axial.h"

/* Lines where two cube coordinates differ by a whole number cut each cell into six triangles. The triangle
 * gives the cell. A point on such a line is treated as lying just beside it, always on the same side. */
hw_axial round_to_cell(int64_t q, int64_t r, int64_t unit, lean ties)
{
    const int64_t s = -q - r;
    const int64_t nudge = ties;
    const int64_t a = floor_div64(q - r - nudge, unit);
    const int64_t b = floor_div64(r - s - nudge, unit);
    const int64_t c = floor_div64(s - q - (1 - nudge), unit);
    return (hw_axial){(int32_t)floor_div64(a - c + 1, 3), (int32_t)floor_div64(b - a + 1, 3)};
}

hw_axial line_cell(hw_axial end, int32_t length, int32_t step, lean ties)
{
    return round_to_cell((int64_t)end.q * step, (int64_t)end.r * step, max_int(length, 1), ties);
}

hw_axial ring_cell(int32_t radius, int64_t position)
{
    if (radius == 0) {
        return (hw_axial){0, 0};
    }
    const int side = (int)(position / radius);
    const hw_axial corner =
        hw_axial_scale(hw_direction_vector(hw_direction_turn(HW_NORTH_WEST, side)), radius);
    return hw_axial_add(corner, hw_axial_scale(direction_vectors[side], (int32_t)(position % radius)));
}

size_t hw_axial_line(hw_axial from, hw_axial to, hw_axial *cells, size_t capacity)
{
    const int32_t length = hw_axial_distance(from, to);
    const hw_axial end = hw_axial_subtract(to, from);
    for (int32_t step = 0; step <= length && (size_t)step < capacity; step++) {
        cells[step] = hw_axial_add(from, line_cell(end, length, step, LEAN_ONE_WAY));
    }
    return (size_t)length + 1;
}

size_t hw_axial_ring(hw_axial centre, int32_t radius, hw_axial *cells, size_t capacity)
{
    const size_t count = radius < 0 ? 0 : (size_t)ring_length(radius);
    for (size_t position = 0; position < min_size(count, capacity); position++) {
        cells[position] = hw_axial_add(centre, ring_cell(radius, (int64_t)position));
    }
    return count;
}

static size_t cells_within(int32_t radius)
{
    return radius < 0 ? 0 : HW_HEXAGON_CELLS(radius);
}

size_t hw_axial_spiral(hw_axial centre, int32_t radius, hw_axial *cells, size_t capacity)
{
    size_t written = 0;
    for (int32_t ring = 0; ring <= radius && written < capacity; ring++) {
        written += hw_axial_ring(centre, ring, cells + written, capacity - written);
    }
    return cells_within(radius);
}

size_t hw_axial_range(hw_axial centre, int32_t radius, hw_axial *cells, size_t capacity)
{
    size_t written = 0;
    for (int32_t r = -radius; r <= radius && written < capacity; r++) {
        const int32_t last = radius - max_int(r, 0);
        for (int32_t q = -radius - min_int(r, 0); q <= last && written < capacity; q++) {
            cells[written++] = hw_axial_add(centre, (hw_axial){q, r});
        }
    }
    return cells_within(radius);
}
