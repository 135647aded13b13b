/* Names the corners and edges that cells share, and finds them on a screen. */
#include <hexworld/geometry.h>

#include "hex/axial.h"

/* The cell across the edge that ends at a corner has that corner as its own `index + 2`. */
static hw_corner next_name(hw_corner corner)
{
    const hw_direction index = (hw_direction)corner.index;
    return (hw_corner){.cell = hw_axial_neighbour(corner.cell, hw_direction_turn(index, -1)),
                       .index = (int32_t)hw_direction_turn(index, 2)};
}

hw_corner hw_corner_normalise(hw_corner corner)
{
    corner.index = (int32_t)wrap_into(corner.index, HW_DIRECTION_COUNT);
    while (corner.index > 1) {
        corner = next_name(corner);
    }
    return corner;
}

hw_edge hw_edge_normalise(hw_edge edge)
{
    const hw_direction direction = hw_direction_turn(edge.direction, 0);
    if (direction < HW_WEST) {
        return (hw_edge){edge.cell, direction};
    }
    return (hw_edge){hw_axial_neighbour(edge.cell, direction), hw_direction_turn(direction, 3)};
}

void hw_corner_cells(hw_corner corner, hw_axial cells[3])
{
    for (int name = 0; name < 3; name++, corner = next_name(corner)) {
        cells[name] = corner.cell;
    }
}

void hw_corner_edges(hw_corner corner, hw_edge edges[3])
{
    for (int name = 0; name < 3; name++, corner = next_name(corner)) {
        edges[name] = hw_edge_normalise((hw_edge){corner.cell, (hw_direction)corner.index});
    }
}

void hw_edge_corners(hw_edge edge, hw_corner corners[2])
{
    for (int end = 0; end < 2; end++) {
        corners[end] =
            hw_corner_normalise((hw_corner){edge.cell, (int32_t)hw_direction_turn(edge.direction, end)});
    }
}

/* The middle of `count` cells' centres. */
static hw_point middle_of(hw_layout layout, const hw_axial *cells, int count)
{
    hw_point sum = {0, 0};
    for (int index = 0; index < count; index++) {
        const hw_point centre = hw_axial_to_pixel(layout, cells[index]);
        sum = (hw_point){sum.x + centre.x, sum.y + centre.y};
    }
    return (hw_point){sum.x / count, sum.y / count};
}

hw_point hw_corner_to_pixel(hw_layout layout, hw_corner corner)
{
    hw_axial cells[3];
    hw_corner_cells(hw_corner_normalise(corner), cells);
    return middle_of(layout, cells, 3);
}

hw_point hw_edge_to_pixel(hw_layout layout, hw_edge edge)
{
    const hw_axial cells[2] = {edge.cell, hw_axial_neighbour(edge.cell, edge.direction)};
    return middle_of(layout, cells, 2);
}

hw_corner hw_pixel_to_corner(hw_layout layout, hw_point pixel)
{
    /* Turned a twelfth of a circle clockwise, corner `d` lies in direction `d`. */
    const hw_fine position = hw_pixel_to_fine(layout, pixel);
    const hw_axial turned = {position.q - position.r, position.q + 2 * position.r};
    return hw_corner_normalise(
        (hw_corner){position.cell, (int32_t)hw_axial_direction((hw_axial){0}, turned)});
}

hw_edge hw_pixel_to_edge(hw_layout layout, hw_point pixel)
{
    const hw_fine position = hw_pixel_to_fine(layout, pixel);
    const hw_axial from_centre = {position.q, position.r};
    return hw_edge_normalise((hw_edge){position.cell, hw_axial_direction((hw_axial){0}, from_centre)});
}
