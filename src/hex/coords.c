/* Converts between coordinates, and does arithmetic on them. */
#include "hex/axial.h"

hw_axial hw_offset_to_axial(hw_offset cell)
{
    return (hw_axial){.q = cell.col - row_shift(cell.row), .r = cell.row};
}

hw_offset hw_axial_to_offset(hw_axial cell)
{
    return (hw_offset){.row = cell.r, .col = cell.q + row_shift(cell.r)};
}

hw_cube hw_axial_to_cube(hw_axial cell)
{
    return (hw_cube){cell.q, cell.r, -cell.q - cell.r};
}

hw_axial hw_cube_to_axial(hw_cube cell)
{
    return (hw_axial){cell.q, cell.r};
}

hw_node hw_axial_to_node(hw_axial cell, int32_t z)
{
    return (hw_node){cell.q, cell.r, z};
}

hw_axial hw_node_to_axial(hw_node node)
{
    return (hw_axial){node.q, node.r};
}

hw_node hw_offset_to_node(hw_offset cell, int32_t z)
{
    return hw_axial_to_node(hw_offset_to_axial(cell), z);
}

hw_offset hw_node_to_offset(hw_node node)
{
    return hw_axial_to_offset(hw_node_to_axial(node));
}

hw_node hw_centred_to_node(hw_centred place)
{
    return (hw_node){.q = -place.x, .r = place.x + place.y, .z = place.z};
}

hw_centred hw_node_to_centred(hw_node node)
{
    return (hw_centred){.x = -node.q, .y = node.q + node.r, .z = node.z};
}

hw_direction hw_direction_turn(hw_direction direction, int sixths)
{
    return (hw_direction)wrap_into((int64_t)(int)direction + sixths, HW_DIRECTION_COUNT);
}

hw_axial hw_direction_vector(hw_direction direction)
{
    return direction_vectors[hw_direction_turn(direction, 0)];
}

bool hw_node_equal(hw_node a, hw_node b)
{
    return a.q == b.q && a.r == b.r && a.z == b.z;
}

bool hw_axial_equal(hw_axial a, hw_axial b)
{
    return a.q == b.q && a.r == b.r;
}

hw_axial hw_axial_add(hw_axial a, hw_axial b)
{
    return (hw_axial){a.q + b.q, a.r + b.r};
}

hw_axial hw_axial_subtract(hw_axial a, hw_axial b)
{
    return (hw_axial){a.q - b.q, a.r - b.r};
}

hw_axial hw_axial_scale(hw_axial vector, int32_t factor)
{
    return (hw_axial){vector.q * factor, vector.r * factor};
}

hw_axial hw_axial_neighbour(hw_axial cell, hw_direction direction)
{
    return hw_axial_add(cell, hw_direction_vector(direction));
}

hw_offset hw_offset_neighbour(hw_offset cell, hw_direction direction)
{
    return hw_axial_to_offset(hw_axial_neighbour(hw_offset_to_axial(cell), direction));
}

hw_axial hw_axial_diagonal(hw_axial cell, hw_direction direction)
{
    return hw_axial_neighbour(hw_axial_neighbour(cell, direction), hw_direction_turn(direction, 1));
}

hw_direction hw_axial_direction(hw_axial from, hw_axial to)
{
    const hw_cube way = hw_axial_to_cube(hw_axial_subtract(to, from));
    hw_direction best = HW_EAST;
    int64_t best_alignment = 0;
    for (hw_direction direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        const hw_cube step = hw_axial_to_cube(direction_vectors[direction]);
        const int64_t alignment = (int64_t)way.q * step.q + (int64_t)way.r * step.r + (int64_t)way.s * step.s;
        if (alignment > best_alignment) {
            best = direction;
            best_alignment = alignment;
        }
    }
    return best;
}

int32_t hw_axial_distance(hw_axial a, hw_axial b)
{
    return (int32_t)steps_to(half_cells_east(b.q, b.r) - half_cells_east(a.q, a.r), (int64_t)b.r - a.r);
}

int32_t hw_offset_distance(hw_offset a, hw_offset b)
{
    return hw_axial_distance(hw_offset_to_axial(a), hw_offset_to_axial(b));
}

/* Where `vector` lands if the q axis is turned to one direction and the r axis to another. */
static hw_axial along_axes(hw_axial vector, hw_direction q_axis, hw_direction r_axis)
{
    return hw_axial_add(hw_axial_scale(hw_direction_vector(q_axis), vector.q),
                        hw_axial_scale(hw_direction_vector(r_axis), vector.r));
}

hw_axial hw_axial_rotate(hw_axial cell, hw_axial centre, int sixths)
{
    const hw_direction east = hw_direction_turn(HW_EAST, sixths);
    return hw_axial_add(centre,
                        along_axes(hw_axial_subtract(cell, centre), east, hw_direction_turn(east, 1)));
}

hw_axial hw_axial_reflect(hw_axial cell, hw_axial centre, hw_direction axis)
{
    const hw_direction east = hw_direction_turn(axis, (int)axis);
    return hw_axial_add(centre,
                        along_axes(hw_axial_subtract(cell, centre), east, hw_direction_turn(east, -1)));
}

hw_axial hw_hexagon_neighbour(int32_t radius, hw_direction direction)
{
    return along_axes((hw_axial){radius + 1, radius}, direction, hw_direction_turn(direction, 1));
}
