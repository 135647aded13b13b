/* Pixels, corners, edges and fine positions. */
#include <math.h>

#include <hexworld/geometry.h>

#include "base/hash.h"
#include "support/testing.h"

static const hw_layout squashed = {.origin = {13, -40}, .step_x = 23, .step_y = 17};

static double apart(hw_point a, hw_point b)
{
    return hypot(a.x - b.x, a.y - b.y);
}

static bool same_corner(hw_corner a, hw_corner b)
{
    return hw_axial_equal(a.cell, b.cell) && a.index == b.index;
}

static bool same_edge(hw_edge a, hw_edge b)
{
    return hw_axial_equal(a.cell, b.cell) && a.direction == b.direction;
}

static void a_pixel_finds_the_nearest_cell_corner_and_edge(void **state)
{
    (void)state;
    const hw_layout layout = hw_layout_regular(10);
    for (int index = 0; index < 101 * 101; index++) {
        const int row = index / 101;
        const hw_point pixel = {index % 101 - 50, row - 50};
        const hw_axial cell = hw_pixel_to_axial(layout, pixel);
        const double to_cell = apart(pixel, hw_axial_to_pixel(layout, cell)) - 1e-5;
        const double to_corner =
            apart(pixel, hw_corner_to_pixel(layout, hw_pixel_to_corner(layout, pixel))) - 1e-5;
        const double to_edge = apart(pixel, hw_edge_to_pixel(layout, hw_pixel_to_edge(layout, pixel))) - 1e-5;
        for (int side = 0; side < HW_DIRECTION_COUNT; side++) {
            assert_true(to_cell < apart(pixel, hw_axial_to_pixel(layout, hw_axial_neighbour(cell, side))));
            assert_true(to_corner < apart(pixel, hw_corner_to_pixel(layout, (hw_corner){cell, side})));
            assert_true(to_edge < apart(pixel, hw_edge_to_pixel(layout, (hw_edge){cell, side})));
        }
    }
}

static void centres_lie_as_the_layout_says(void **state)
{
    (void)state;
    const hw_axial cell = hw_offset_to_axial((hw_offset){.row = -3, .col = 4});
    const hw_point centre = {13 + 4.5 * 23, -40 - 3 * 17};
    assert_true(apart(hw_axial_to_pixel(squashed, cell), centre) < 1e-9);
    assert_true(hw_axial_equal(hw_pixel_to_axial(squashed, centre), cell));
    assert_true(hw_axial_equal(hw_axial_round(-1.6, 2.9), (hw_axial){-2, 3}));
}

static void corners_run_clockwise_from_the_upper_east(void **state)
{
    (void)state;
    for (int index = 0; index < HW_DIRECTION_COUNT; index++) {
        const double angle = index * M_PI / 3 - M_PI / 6;
        assert_true(apart(hw_corner_to_pixel(hw_layout_regular(10), (hw_corner){{0, 0}, index}),
                          (hw_point){10 * cos(angle), 10 * sin(angle)}) < 1e-9);
    }
}

static void corners_and_edges_have_one_name_for_each_place(void **state)
{
    (void)state;
    enum {
        NAMES = HW_HEXAGON_CELLS(2) * HW_DIRECTION_COUNT
    };
    hw_axial cells[HW_HEXAGON_CELLS(2)];
    hw_axial_range((hw_axial){0, 0}, 2, cells, HW_HEXAGON_CELLS(2));
    for (int a = 0; a < NAMES; a++) {
        for (int b = 0; b < NAMES; b++) {
            const hw_corner corners[] = {{cells[a / 6], a % 6}, {cells[b / 6], b % 6}};
            const hw_edge edges[] = {{cells[a / 6], a % 6}, {cells[b / 6], b % 6}};
            assert_int_equal(same_corner(hw_corner_normalise(corners[0]), hw_corner_normalise(corners[1])),
                             apart(hw_corner_to_pixel(squashed, corners[0]),
                                   hw_corner_to_pixel(squashed, corners[1])) < 1);
            assert_int_equal(
                same_edge(hw_edge_normalise(edges[0]), hw_edge_normalise(edges[1])),
                apart(hw_edge_to_pixel(squashed, edges[0]), hw_edge_to_pixel(squashed, edges[1])) < 1);
        }
    }
}

static void a_corner_ends_each_of_its_three_edges(void **state)
{
    (void)state;
    for (int index = 0; index < HW_DIRECTION_COUNT; index++) {
        const hw_corner corner = {{-2, 5}, index};
        hw_edge edges[3];
        hw_corner_edges(corner, edges);
        for (int which = 0; which < 3; which++) {
            hw_corner ends[2];
            hw_edge_corners(edges[which], ends);
            assert_int_equal(same_corner(ends[0], hw_corner_normalise(corner)) +
                                 same_corner(ends[1], hw_corner_normalise(corner)),
                             1);
            assert_false(same_edge(edges[which], edges[(which + 1) % 3]));
        }
    }
}

static void a_wander_across_cells_comes_back_exactly(void **state)
{
    (void)state;
    enum {
        MOVES = 2000
    };
    const hw_fine start = hw_fine_move((hw_fine){.cell = {200000000, -70000000}}, 12345, -678);
    hw_fine position = start;
    for (int move = 0; move < 2 * MOVES; move++) {
        const double sign = move < MOVES ? 1 : -1;
        const hw_point by = {sign * hash_at(1, move % MOVES) / 1e8, -sign * hash_at(2, move % MOVES) / 1e8};
        const hw_point before = hw_fine_to_pixel(squashed, position);
        position = hw_fine_move_pixels(squashed, position, by);
        assert_true(
            apart(hw_fine_to_pixel(squashed, position), (hw_point){before.x + by.x, before.y + by.y}) < 1e-4);
        assert_true(hypot(position.q + position.r / 2.0, position.r * sqrt(3) / 2) <= HW_FINE_UNIT / sqrt(3));
    }
    assert_memory_equal(&position, &start, sizeof start);
}

static void a_position_on_a_border_has_one_name(void **state)
{
    (void)state;
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        const hw_axial step = hw_direction_vector(direction);
        const hw_axial half = hw_axial_scale(step, HW_FINE_UNIT / 2);
        const hw_fine out = hw_fine_move((hw_fine){0}, half.q, half.r);
        const hw_fine back = hw_fine_move((hw_fine){.cell = step}, -half.q, -half.r);
        assert_memory_equal(&out, &back, sizeof out);
        assert_true(hw_axial_equal(hw_fine_move(out, step.q, step.r).cell, step));
        assert_true(hw_axial_equal(hw_fine_move(out, -step.q, -step.r).cell, (hw_axial){0, 0}));
    }
}

static void wild_numbers_stop_at_the_limit(void **state)
{
    (void)state;
    assert_int_equal(hw_fine_move((hw_fine){0}, INT64_MAX, 0).cell.q, HW_MAX_COORD);
    assert_int_equal(hw_pixel_to_axial(squashed, (hw_point){-INFINITY, -40}).q, -HW_MAX_COORD);
    assert_true(hw_axial_equal(hw_axial_round(NAN, NAN), (hw_axial){0, 0}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pixel_finds_the_nearest_cell_corner_and_edge),
        cmocka_unit_test(centres_lie_as_the_layout_says),
        cmocka_unit_test(corners_run_clockwise_from_the_upper_east),
        cmocka_unit_test(corners_and_edges_have_one_name_for_each_place),
        cmocka_unit_test(a_corner_ends_each_of_its_three_edges),
        cmocka_unit_test(a_wander_across_cells_comes_back_exactly),
        cmocka_unit_test(a_position_on_a_border_has_one_name),
        cmocka_unit_test(wild_numbers_stop_at_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
