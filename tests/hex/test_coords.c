/* Coordinates and figures, over every cell near the origin. */
#include <math.h>
#include <stdlib.h>

#include <hexworld/coords.h>

#include "support/testing.h"

enum {
    REACH = 6,
    CELLS = HW_HEXAGON_CELLS(REACH)
};

static hw_axial cells[CELLS];

static int list_cells(void **state)
{
    (void)state;
    return hw_axial_range((hw_axial){0, 0}, REACH, cells, CELLS) != CELLS;
}

#define assert_cell(a, b) assert_true(hw_axial_equal((a), (b)))

/* Where a cell is drawn, from the meaning of "odd-r" alone. Neighbours are 1 apart. */
static double east_of(hw_axial cell)
{
    const hw_offset at = hw_axial_to_offset(cell);
    return at.col + (at.row % 2 != 0 ? 0.5 : 0);
}

static double south_of(hw_axial cell)
{
    return hw_axial_to_offset(cell).row * sqrt(3) / 2;
}

static double apart(hw_axial cell, double east, double south)
{
    return hypot(east_of(cell) - east, south_of(cell) - south);
}

static void conversions_round_trip_on_both_sides_of_zero(void **state)
{
    (void)state;
    for (size_t index = 0; index < CELLS; index++) {
        const hw_axial cell = cells[index];
        const hw_cube cube = hw_axial_to_cube(cell);
        const hw_node node = hw_axial_to_node(cell, -3);
        assert_int_equal(cube.q + cube.r + cube.s, 0);
        assert_cell(hw_cube_to_axial(cube), cell);
        assert_cell(hw_offset_to_axial(hw_axial_to_offset(cell)), cell);
        assert_true(hw_node_equal(hw_offset_to_node(hw_node_to_offset(node), -3), node));
        assert_true(hw_node_equal(hw_centred_to_node(hw_node_to_centred(node)), node));
    }
    assert_cell(hw_offset_to_axial((hw_offset){.row = -3, .col = 1}), ((hw_axial){3, -3}));
}

static void centred_x_runs_down_left_and_y_down_right(void **state)
{
    (void)state;
    assert_cell(hw_node_to_axial(hw_centred_to_node((hw_centred){1, 0, 0})),
                hw_direction_vector(HW_SOUTH_WEST));
    assert_cell(hw_node_to_axial(hw_centred_to_node((hw_centred){0, 1, 0})),
                hw_direction_vector(HW_SOUTH_EAST));
    assert_int_equal(hw_centred_to_node((hw_centred){0, 0, 2}).z, 2);
}

static void neighbours_and_diagonals_run_clockwise_from_east(void **state)
{
    (void)state;
    for (size_t index = 0; index < CELLS; index++) {
        const hw_axial cell = cells[index];
        for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
            const double angle = direction * M_PI / 3;
            const hw_axial near = hw_axial_neighbour(cell, direction);
            assert_true(apart(near, east_of(cell) + cos(angle), south_of(cell) + sin(angle)) < 1e-9);
            assert_true(apart(hw_axial_diagonal(cell, direction),
                              east_of(cell) + sqrt(3) * cos(angle + M_PI / 6),
                              south_of(cell) + sqrt(3) * sin(angle + M_PI / 6)) < 1e-9);
            assert_cell(hw_offset_to_axial(hw_offset_neighbour(hw_axial_to_offset(cell), direction)), near);
            assert_int_equal(hw_axial_direction(cell, near), direction);
        }
    }
    assert_int_equal(hw_direction_turn(HW_EAST, -7), HW_NORTH_EAST);
    assert_int_equal(hw_axial_direction((hw_axial){0, 0}, (hw_axial){-9, 2}), HW_WEST);
}

static void distance_is_one_more_than_the_nearest_neighbours(void **state)
{
    (void)state;
    for (size_t pair = 0; pair < (size_t)CELLS * CELLS; pair++) {
        const hw_axial a = cells[pair / CELLS];
        const hw_axial b = cells[pair % CELLS];
        int nearest = INT32_MAX;
        for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
            const int distance = hw_axial_distance(hw_axial_neighbour(a, direction), b);
            nearest = distance < nearest ? distance : nearest;
        }
        assert_int_equal(hw_axial_distance(a, b), hw_axial_equal(a, b) ? 0 : nearest + 1);
        assert_int_equal(hw_offset_distance(hw_axial_to_offset(a), hw_axial_to_offset(b)),
                         hw_axial_distance(a, b));
    }
    const hw_axial far = {HW_MAX_COORD, HW_MAX_COORD};
    assert_int_equal(hw_axial_distance(far, hw_axial_scale(far, -1)), 4 * HW_MAX_COORD);
}

static void rotating_and_reflecting_match_the_drawing(void **state)
{
    (void)state;
    const hw_axial centre = {2, -3};
    for (size_t index = 0; index < CELLS; index++) {
        const hw_axial cell = cells[index];
        const double length = apart(cell, east_of(centre), south_of(centre));
        const double angle = atan2(south_of(cell) - south_of(centre), east_of(cell) - east_of(centre));
        for (int sixths = -7; sixths <= 7; sixths++) {
            const double turned = angle + sixths * M_PI / 3;
            const double mirrored = 2 * sixths * M_PI / 3 - angle;
            assert_true(apart(hw_axial_rotate(cell, centre, sixths), east_of(centre) + length * cos(turned),
                              south_of(centre) + length * sin(turned)) < 1e-9);
            assert_true(apart(hw_axial_reflect(cell, centre, hw_direction_turn(HW_EAST, sixths)),
                              east_of(centre) + length * cos(mirrored),
                              south_of(centre) + length * sin(mirrored)) < 1e-9);
        }
    }
}

static void lines_are_unbroken_straight_and_the_same_from_both_ends(void **state)
{
    (void)state;
    for (size_t pair = 0; pair < (size_t)CELLS * CELLS; pair++) {
        const hw_axial a = cells[pair / CELLS];
        const hw_axial b = cells[pair % CELLS];
        hw_axial there[2 * REACH + 1];
        hw_axial back[2 * REACH + 1];
        const int steps = hw_axial_distance(a, b);
        assert_int_equal(hw_axial_line(a, b, there, 2 * REACH + 1), steps + 1);
        assert_int_equal(hw_axial_line(b, a, back, 2 * REACH + 1), steps + 1);
        assert_cell(there[0], a);
        for (int step = 1; step <= steps; step++) {
            const double part = (double)step / steps;
            assert_int_equal(hw_axial_distance(there[step - 1], there[step]), 1);
            assert_cell(there[step], back[steps - step]);
            assert_true(apart(there[step], east_of(a) + part * (east_of(b) - east_of(a)),
                              south_of(a) + part * (south_of(b) - south_of(a))) < 0.5 + 1e-9);
        }
    }
}

static size_t occurrences(const hw_axial *list, size_t count, hw_axial cell)
{
    size_t found = 0;
    for (size_t index = 0; index < count; index++) {
        found += hw_axial_equal(list[index], cell);
    }
    return found;
}

static void rings_spirals_and_ranges_hold_each_of_their_cells_once(void **state)
{
    (void)state;
    const hw_axial centre = {-1, 2};
    for (int radius = -1; radius <= REACH - 2; radius++) {
        hw_axial ring[CELLS];
        hw_axial spiral[CELLS];
        hw_axial range[CELLS];
        const size_t around = hw_axial_ring(centre, radius, ring, CELLS);
        const size_t within = hw_axial_spiral(centre, radius, spiral, CELLS);
        assert_int_equal(hw_axial_range(centre, radius, range, CELLS), within);
        for (size_t index = 0; index < CELLS; index++) {
            const int distance = hw_axial_distance(centre, cells[index]);
            assert_int_equal(occurrences(ring, around, cells[index]), distance == radius);
            assert_int_equal(occurrences(spiral, within, cells[index]), distance <= radius);
            assert_int_equal(occurrences(range, within, cells[index]), distance <= radius);
        }
        for (size_t index = 1; index < around; index++) {
            assert_int_equal(hw_axial_distance(ring[index - 1], ring[index]), 1);
            assert_cell(spiral[within - around + index], ring[index]);
        }
    }
}

static void figures_stop_at_the_capacity_and_give_their_whole_size(void **state)
{
    (void)state;
    const hw_axial origin = {0, 0};
    const hw_axial untouched = {99, 99};
    hw_axial list[3] = {[2] = untouched};
    assert_int_equal(hw_axial_ring(origin, 1000, list, 2), 6000);
    assert_int_equal(hw_axial_spiral(origin, 2, list, 2), 19);
    assert_int_equal(hw_axial_range(origin, 2, list, 2), 19);
    assert_int_equal(hw_axial_line(origin, (hw_axial){HW_MAX_COORD, 0}, list, 2), HW_MAX_COORD + 1);
    assert_cell(list[2], untouched);
    assert_int_equal(hw_axial_spiral(origin, HW_MAX_COORD, NULL, 0), HW_HEXAGON_CELLS(HW_MAX_COORD));
}

static void seven_hexagons_cover_the_middle_ones_border_once(void **state)
{
    (void)state;
    for (int radius = 0; radius < REACH; radius++) {
        for (size_t index = 0; index < CELLS; index++) {
            const int distance = hw_axial_distance((hw_axial){0, 0}, cells[index]);
            int owners = distance <= radius;
            for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
                owners += hw_axial_distance(hw_hexagon_neighbour(radius, direction), cells[index]) <= radius;
            }
            assert_in_range(owners, distance <= radius + 1, 1);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(conversions_round_trip_on_both_sides_of_zero),
        cmocka_unit_test(centred_x_runs_down_left_and_y_down_right),
        cmocka_unit_test(neighbours_and_diagonals_run_clockwise_from_east),
        cmocka_unit_test(distance_is_one_more_than_the_nearest_neighbours),
        cmocka_unit_test(rotating_and_reflecting_match_the_drawing),
        cmocka_unit_test(lines_are_unbroken_straight_and_the_same_from_both_ends),
        cmocka_unit_test(rings_spirals_and_ranges_hold_each_of_their_cells_once),
        cmocka_unit_test(figures_stop_at_the_capacity_and_give_their_whole_size),
        cmocka_unit_test(seven_hexagons_cover_the_middle_ones_border_once),
    };
    return cmocka_run_group_tests(tests, list_cells, NULL);
}
