/* Shapes, gluing, layers and walks. */
#include <stdlib.h>

#include "support/hextilles.h"

static const hw_node origin = {0, 0, 0};

static hw_hextille *make(hw_shape shape, int wrap_cols)
{
    hw_hextille *map = NULL;
    assert_ok(wrap_cols == 0 ? hw_hextille_create(shape, &map, &test_error)
                             : hw_hextille_create_wrapped(shape, wrap_cols, &map, &test_error));
    return map;
}

/* From the definitions of the shapes alone, trying each copy round a cylinder. */
static bool shape_holds(hw_shape shape, hw_node at, int wrap_cols, hw_node node)
{
    bool holds = false;
    for (int turn = -6; turn <= 6; turn++) {
        const hw_axial within = {node.q - at.q + turn * wrap_cols, node.r - at.r};
        const hw_offset cell = hw_axial_to_offset(within);
        holds |= shape.kind == HW_SHAPE_HEXAGON
                     ? hw_axial_distance(within, (hw_axial){0, 0}) <= shape.radius
                     : cell.row >= 0 && cell.row < shape.rows && cell.col >= 0 && cell.col < shape.cols;
    }
    return holds && node.z == at.z;
}

static void a_node_exists_where_exactly_one_shape_holds_it(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 30; seed++) {
        hw_hextille *map = random_shapes(seed);
        const int wrap_cols = hw_hextille_describe(map).wrap_cols;
        for (int place = 0; place < 32 * 32 * 3; place++) {
            const hw_node node = {place % 32 - 16, place / 32 % 32 - 16, place / (32 * 32) - 1};
            hw_shape shape;
            hw_node at;
            int owners = 0;
            for (size_t index = 0; hw_hextille_shape(map, index, &shape, &at); index++) {
                owners += shape_holds(shape, at, wrap_cols, node);
            }
            assert_int_equal(hw_hextille_contains(map, node), owners);
        }
        hw_hextille_free(map);
    }
}

static void a_shape_is_refused_exactly_when_it_overlaps(void **state)
{
    (void)state;
    const hw_shape shapes[] = {hw_hexagon(0), hw_hexagon(2), hw_rectangle(1, 5), hw_rectangle(4, 1),
                               hw_rectangle(3, 4)};
    for (int trial = 0; trial < 5 * 5 * 2 * 15 * 15; trial++) {
        const hw_shape second = shapes[trial / 5 % 5];
        const int wrap_cols = trial / 25 % 2 * 7;
        const hw_node at = {trial / 50 % 15 - 7, trial / 750 - 7, 0};
        hw_hextille *map = make(shapes[trial % 5], wrap_cols);
        bool overlaps = false;
        for (hw_walk walk = hw_hextille_rows(map); hw_walk_next(&walk);) {
            overlaps |= shape_holds(second, at, wrap_cols, walk.node);
        }
        assert_fails(hw_hextille_add(map, second, at, &test_error), overlaps ? HW_ERROR_ARGUMENT : HW_OK,
                     "overlap");
        assert_int_equal(hw_hextille_describe(map).shape_count, 2 - overlaps);
        hw_hextille_free(map);
    }
}

static int64_t reading_order(hw_node node)
{
    return ((int64_t)node.z * 1000 + node.r) * 1000 + hw_node_to_offset(node).col;
}

static void rows_visit_every_node_once_in_reading_order_with_dense_indexes(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 100; seed++) {
        hw_hextille *map = random_shapes(seed);
        const node_array all = nodes_of(map);
        bool seen[1024] = {false};
        assert_int_equal(all.count, hw_hextille_describe(map).node_count);
        for (size_t index = 0; index < all.count; index++) {
            const int64_t number = hw_hextille_index(map, all.nodes[index]);
            assert_in_range(number, 0, all.count - 1);
            assert_false(seen[number]);
            seen[number] = true;
            assert_node(hw_hextille_wrap(map, all.nodes[index]), all.nodes[index]);
            assert_true(index == 0 || reading_order(all.nodes[index - 1]) < reading_order(all.nodes[index]));
        }
        hw_hextille_free(map);
    }
}

static void a_spiral_visits_each_near_node_once_from_the_centre_out(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 300; seed++) {
        hw_hextille *map = random_shapes(seed);
        const hw_node centre = {(int)(seed % 41) - 20, (int)(seed % 37) - 18, (int)(seed % 4) - 1};
        const int radius = seed % 2 ? HW_MAX_COORD : (int)(seed % 19);
        int visits[1024] = {0};
        int last_distance = 0;
        for (hw_walk walk = hw_hextille_spiral(map, centre, radius); hw_walk_next(&walk);) {
            visits[hw_hextille_index(map, walk.node)]++;
            assert_true(hw_hextille_distance(map, centre, walk.node) >= last_distance);
            last_distance = hw_hextille_distance(map, centre, walk.node);
        }
        for (hw_walk walk = hw_hextille_rows(map); hw_walk_next(&walk);) {
            assert_int_equal(visits[hw_hextille_index(map, walk.node)],
                             walk.node.z == centre.z &&
                                 hw_hextille_distance(map, centre, walk.node) <= radius);
        }
        hw_hextille_free(map);
    }
}

static void a_spiral_covers_the_longest_strip(void **state)
{
    (void)state;
    hw_hextille *map = make(hw_rectangle(1, HW_MAX_SHAPE_SIDE), 0);
    size_t count = 0;
    for (hw_walk walk = hw_hextille_spiral(map, origin, HW_MAX_COORD); hw_walk_next(&walk);) {
        count++;
    }
    assert_int_equal(count, HW_MAX_SHAPE_SIDE);
    hw_hextille_free(map);
}

static void neighbours_cross_joins_and_the_seam(void **state)
{
    (void)state;
    hw_hextille *map = make(hw_hexagon(3), 0);
    const node_array middle = nodes_of(map);
    hw_node near;
    assert_false(hw_hextille_neighbour(map, (hw_node){3, 0, 0}, HW_EAST, &near));
    for (hw_direction side = 0; side < HW_DIRECTION_COUNT; side++) {
        assert_ok(hw_hextille_add(map, hw_hexagon(3), hw_axial_to_node(hw_hexagon_neighbour(3, side), 0),
                                  &test_error));
    }
    for (size_t index = 0; index < middle.count * HW_DIRECTION_COUNT; index++) {
        assert_true(hw_hextille_neighbour(map, middle.nodes[index / 6], index % 6, &near));
    }
    hw_hextille_free(map);

    map = make(hw_rectangle(4, 3), 6);
    assert_ok(hw_hextille_add(map, hw_rectangle(4, 3), (hw_node){3, 0, 0}, &test_error));
    assert_true(hw_hextille_neighbour(map, hw_offset_to_node((hw_offset){1, 5}, 0), HW_SOUTH_EAST, &near));
    assert_node(near, hw_offset_to_node((hw_offset){2, 0}, 0));
    assert_int_equal(hw_hextille_distance(map, origin, (hw_node){5, 0, 0}), 1);
    hw_hextille_free(map);
}

static void centred_coordinates_start_at_the_middle_node(void **state)
{
    (void)state;
    hw_hextille *map = make(hw_rectangle(7, 9), 0);
    assert_node(hw_hextille_from_centred(map, (hw_centred){0, 0, 0}),
                hw_offset_to_node((hw_offset){3, 4}, 0));
    const hw_centred below_left = hw_hextille_to_centred(map, hw_offset_to_node((hw_offset){4, 4}, 2));
    assert_memory_equal(&below_left, (&(hw_centred){1, 0, 2}), sizeof below_left);
    hw_hextille_free(map);
}

static void a_join_copies_everything_and_leaves_the_rest(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 20; seed++) {
        hw_hextille *part = random_shapes(seed);
        hw_hextille *map = make(hw_hexagon(1), hw_hextille_describe(part).wrap_cols);
        const hw_node places[] = {{5, 41, 0}, {-3, 2, 7}};
        furnish(part, seed);
        assert_ok(hw_hextille_add_field(map, "owner", HW_TYPE_UINT8, 1, NULL, &test_error));
        assert_ok(hw_hextille_join(map, part, places[0], &test_error));
        assert_ok(hw_hextille_join(map, part, places[1], &test_error));
        assert_holds_copy(map, part, places[0]);
        assert_holds_copy(map, part, places[1]);
        assert_int_equal(hw_hextille_describe(map).field_count, 3);
        assert_int_equal(hw_hextille_get_int(map, hw_hextille_find_field(map, "gold"), origin), 0);
        hw_hextille_free(map);
        hw_hextille_free(part);
    }
}

static void a_join_that_is_refused_changes_nothing(void **state)
{
    (void)state;
    hw_hextille *map = make(hw_hexagon(1), 0);
    hw_hextille *part = make(hw_hexagon(1), 0);
    hw_hextille *wrapped = make(hw_hexagon(1), 5);
    assert_ok(hw_hextille_add(part, hw_hexagon(1), (hw_node){0, 0, -1}, &test_error));
    assert_ok(hw_hextille_add_field(map, "gold", HW_TYPE_UINT8, 1, NULL, &test_error));
    assert_ok(hw_hextille_add_field(part, "wood", HW_TYPE_UINT8, 1, NULL, &test_error));
    assert_ok(hw_hextille_add_field(part, "gold", HW_TYPE_FLOAT, 1, NULL, &test_error));

    assert_fails(hw_hextille_join(map, part, (hw_node){2, 0, 1}, &test_error), HW_ERROR_ARGUMENT,
                 "at node (1, 0, 0)");
    assert_fails(hw_hextille_join(map, part, (hw_node){9, 0, 0}, &test_error), HW_ERROR_ARGUMENT, "'gold'");
    assert_fails(hw_hextille_join(map, part, (hw_node){INT32_MAX, 0, INT32_MIN}, &test_error),
                 HW_ERROR_ARGUMENT, "origin");
    assert_fails(hw_hextille_join(map, map, (hw_node){9, 0, 0}, &test_error), HW_ERROR_ARGUMENT, "itself");
    assert_fails(hw_hextille_join(map, wrapped, (hw_node){9, 0, 0}, &test_error), HW_ERROR_ARGUMENT, "wraps");
    assert_int_equal(nodes_of(map).count, 7);
    assert_int_equal(hw_hextille_describe(map).field_count, 1);
    hw_hextille_free(map);
    hw_hextille_free(part);
    hw_hextille_free(wrapped);
}

static void sizes_past_the_limits_are_refused(void **state)
{
    (void)state;
    hw_hextille *map = NULL;
    assert_fails(hw_hextille_create(hw_hexagon(-1), &map, &test_error), HW_ERROR_ARGUMENT, "radius");
    assert_fails(hw_hextille_create(hw_hexagon(INT32_MAX), &map, &test_error), HW_ERROR_ARGUMENT, "524287");
    assert_fails(hw_hextille_create(hw_rectangle(0, 3), &map, &test_error), HW_ERROR_ARGUMENT,
                 "1 to 1048576");
    assert_fails(hw_hextille_create_wrapped(hw_rectangle(2, 3), 2, &map, &test_error), HW_ERROR_ARGUMENT,
                 "itself");
    assert_fails(hw_hextille_create_wrapped(hw_rectangle(2, 3), 0, &map, &test_error), HW_ERROR_ARGUMENT,
                 "wrap");
    assert_null(map);

    map = make(hw_hexagon(524287), 0);
    assert_int_equal(hw_hextille_index(map, (hw_node){0, 524287, 0}), HW_HEXAGON_CELLS(524287) - 1);
    assert_false(hw_hextille_contains(map, (hw_node){INT32_MIN, INT32_MAX, 0}));
    assert_false(hw_hextille_contains(map, (hw_node){INT32_MIN, 5, 0}));
    assert_fails(hw_hextille_add(map, hw_hexagon(524287), (hw_node){0, 0, 1}, &test_error), HW_ERROR_LIMIT,
                 "nodes");
    for (int z = 1; z < HW_MAX_SHAPES; z++) {
        assert_ok(hw_hextille_add(map, hw_hexagon(0), (hw_node){0, 0, z}, &test_error));
    }
    assert_fails(hw_hextille_add(map, hw_hexagon(0), (hw_node){0, 0, -1}, &test_error), HW_ERROR_LIMIT,
                 "shapes");
    hw_hextille_free(map);
}

static hw_status try_join(void *part)
{
    hw_hextille *map = NULL;
    hw_status status = hw_hextille_create(hw_hexagon(0), &map, &test_error);
    if (status != HW_OK) {
        return status;
    }
    const hw_node at = {0, 0, 5};
    status = hw_hextille_join(map, part, at, &test_error);
    if (status != HW_OK) {
        assert_int_equal(hw_hextille_describe(map).node_count, 1);
        assert_int_equal(hw_hextille_describe(map).field_count, 0);
        assert_ok(hw_hextille_add(map, hw_hexagon(12), at, NULL));
        for (hw_walk walk = hw_hextille_rows(map); hw_walk_next(&walk);) {
            assert_true(hw_hextille_cost(map, walk.node) == 1);
            assert_int_equal(hw_hextille_links(map, walk.node, NULL, 0), 0);
        }
    }
    hw_hextille_free(map);
    return status;
}

static void a_join_that_runs_out_of_memory_leaves_no_trace(void **state)
{
    (void)state;
    hw_hextille *part = random_shapes(2);
    furnish(part, 2);
    fail_each_allocation(try_join, part);
    hw_hextille_free(part);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_node_exists_where_exactly_one_shape_holds_it),
        cmocka_unit_test(a_shape_is_refused_exactly_when_it_overlaps),
        cmocka_unit_test(rows_visit_every_node_once_in_reading_order_with_dense_indexes),
        cmocka_unit_test(a_spiral_visits_each_near_node_once_from_the_centre_out),
        cmocka_unit_test(a_spiral_covers_the_longest_strip),
        cmocka_unit_test(neighbours_cross_joins_and_the_seam),
        cmocka_unit_test(centred_coordinates_start_at_the_middle_node),
        cmocka_unit_test(a_join_copies_everything_and_leaves_the_rest),
        cmocka_unit_test(a_join_that_is_refused_changes_nothing),
        cmocka_unit_test(sizes_past_the_limits_are_refused),
        cmocka_unit_test(a_join_that_runs_out_of_memory_leaves_no_trace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
