/* What is kept on nodes and edges: fields, costs, walls and links. */
#include <stdio.h>

#include "base/numbers.h"
#include "support/hextilles.h"

static const hw_node west = {0, 0, 0};
static const hw_node east = {1, 0, 0};
static const hw_node missing = {0, 0, 9};
static hw_hextille *map;

static int make_map(void **state)
{
    (void)state;
    return hw_hextille_create(hw_hexagon(5), &map, NULL);
}

static int free_map(void **state)
{
    (void)state;
    hw_hextille_free(map);
    return 0;
}

static hw_field_id add_field(const char *name, hw_type type, int count)
{
    hw_field_id field = HW_NO_FIELD;
    assert_ok(hw_hextille_add_field(map, name, type, count, &field, &test_error));
    assert_int_equal(hw_hextille_find_field(map, name), field);
    return field;
}

static void integer_fields_hold_their_whole_range_and_no_more(void **state)
{
    (void)state;
    const struct {
        const char *name;
        hw_type type;
        int64_t low, high;
    } cases[] = {{"u8", HW_TYPE_UINT8, 0, 255},
                 {"i8", HW_TYPE_INT8, -128, 127},
                 {"u16", HW_TYPE_UINT16, 0, 65535},
                 {"i16", HW_TYPE_INT16, -32768, 32767},
                 {"u32", HW_TYPE_UINT32, 0, UINT32_MAX},
                 {"i32", HW_TYPE_INT32, INT32_MIN, INT32_MAX},
                 {"i64", HW_TYPE_INT64, INT64_MIN, INT64_MAX}};
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        const hw_field_id field = add_field(cases[index].name, cases[index].type, 1);
        assert_int_equal(hw_hextille_get_int(map, field, east), 0);
        assert_ok(hw_hextille_set_int(map, field, east, cases[index].high, &test_error));
        assert_ok(hw_hextille_set_int(map, field, west, cases[index].low, &test_error));
        if (cases[index].type != HW_TYPE_INT64) {
            assert_fails(hw_hextille_set_int(map, field, east, cases[index].high + 1, &test_error),
                         HW_ERROR_ARGUMENT, "holds");
            assert_fails(hw_hextille_set_int(map, field, west, cases[index].low - 1, &test_error),
                         HW_ERROR_ARGUMENT, "holds");
        }
        assert_fails(hw_hextille_set_real(map, field, west, 0.5, &test_error), HW_ERROR_ARGUMENT, "integers");
        assert_int_equal(hw_hextille_get_int(map, field, east), cases[index].high);
        assert_int_equal(hw_hextille_get_int(map, field, west), cases[index].low);
    }
}

static void real_fields_convert_to_and_from_integers(void **state)
{
    (void)state;
    const hw_field_id narrow = add_field("narrow", HW_TYPE_FLOAT, 1);
    const hw_field_id wide = add_field("wide", HW_TYPE_DOUBLE, 1);
    assert_ok(hw_hextille_set_real(map, narrow, west, -2.75, &test_error));
    assert_ok(hw_hextille_set_int(map, narrow, east, 7, &test_error));
    assert_ok(hw_hextille_set_real(map, wide, west, 1e300, &test_error));
    assert_fails(hw_hextille_set_real(map, narrow, west, 1e300, &test_error), HW_ERROR_ARGUMENT, "too large");
    assert_true(hw_hextille_get_real(map, narrow, west) == -2.75);
    assert_true(hw_hextille_get_real(map, narrow, east) == 7);
    assert_int_equal(hw_hextille_get_int(map, narrow, west), -2);
    assert_int_equal(hw_hextille_get_int(map, wide, west), INT64_MAX);
}

static void a_field_holds_a_struct_and_covers_later_shapes(void **state)
{
    (void)state;
    const hw_field_id field = add_field("position", HW_TYPE_INT32, 4);
    const hw_fine written = {{1, -2}, 3, -4};
    hw_fine found = written;
    assert_ok(hw_hextille_add(map, hw_hexagon(9), missing, &test_error));
    assert_ok(hw_hextille_read(map, field, missing, &found, sizeof found, &test_error));
    assert_memory_equal(&found, &(hw_fine){0}, sizeof found);
    assert_ok(hw_hextille_write(map, field, missing, &written, sizeof written, &test_error));
    assert_ok(hw_hextille_read(map, field, missing, &found, sizeof found, &test_error));
    assert_memory_equal(&found, &written, sizeof found);
    assert_fails(hw_hextille_read(map, field, west, &found, 4, &test_error), HW_ERROR_ARGUMENT, "16 bytes");
}

static void wrong_fields_and_nodes_are_named(void **state)
{
    (void)state;
    const hw_field_id gold = add_field("gold", HW_TYPE_INT32, 1);
    char name[HW_MAX_FIELD_NAME + 2];
    (void)snprintf(name, sizeof name, "%064d", 0);
    assert_fails(hw_hextille_add_field(map, name, HW_TYPE_INT8, 1, NULL, &test_error), HW_ERROR_ARGUMENT,
                 "63");
    assert_fails(hw_hextille_add_field(map, "gold", HW_TYPE_INT8, 1, NULL, &test_error), HW_ERROR_ARGUMENT,
                 "already");
    assert_fails(hw_hextille_add_field(map, "a", 9, 1, NULL, &test_error), HW_ERROR_ARGUMENT, "type");
    assert_fails(hw_hextille_add_field(map, "a", HW_TYPE_DOUBLE, 33, NULL, &test_error), HW_ERROR_ARGUMENT,
                 "1 to 32");
    assert_fails(hw_hextille_set_int(map, HW_NO_FIELD, west, 1, &test_error), HW_ERROR_ARGUMENT, "no field");
    assert_fails(hw_hextille_set_int(map, gold, missing, 1, &test_error), HW_ERROR_ARGUMENT, "(0, 0, 9)");
    assert_int_equal(hw_hextille_get_int(map, HW_NO_FIELD, west), 0);
    assert_int_equal(hw_hextille_get_int(map, gold, missing), 0);

    for (int count = 1; count < HW_MAX_FIELDS; count++) {
        (void)snprintf(name, sizeof name, "%d", count);
        add_field(name, HW_TYPE_INT8, 1);
    }
    assert_fails(hw_hextille_add_field(map, "a", HW_TYPE_INT8, 1, NULL, &test_error), HW_ERROR_LIMIT, "256");
}

static void an_edges_cost_wins_one_way_unless_the_node_is_impassable(void **state)
{
    (void)state;
    assert_ok(hw_hextille_set_cost(map, east, 5, &test_error));
    assert_true(hw_hextille_step_cost(map, west, HW_EAST) == 5);
    assert_ok(hw_hextille_set_edge_cost(map, west, HW_EAST, 0, &test_error));
    assert_true(hw_hextille_step_cost(map, west, HW_EAST) == 0);
    assert_true(hw_hextille_step_cost(map, east, HW_WEST) == 1);
    assert_ok(hw_hextille_set_cost(map, east, HW_IMPASSABLE, &test_error));
    assert_true(hw_hextille_step_cost(map, west, HW_EAST) == HW_IMPASSABLE);

    assert_ok(hw_hextille_set_cost(map, east, HW_DEFAULT_COST, &test_error));
    assert_ok(hw_hextille_set_edge_cost(map, west, HW_EAST, HW_DEFAULT_COST, &test_error));
    assert_true(hw_hextille_step_cost(map, west, HW_EAST) == 1);
    assert_fails(hw_hextille_set_cost(map, east, NAN, &test_error), HW_ERROR_ARGUMENT, "cost");
    assert_fails(hw_hextille_set_cost(map, east, -2, &test_error), HW_ERROR_ARGUMENT, "cost");
    assert_fails(hw_hextille_set_edge_cost(map, east, 6, 1, &test_error), HW_ERROR_ARGUMENT, "direction");
}

static void a_wall_is_shared_even_with_a_shape_added_later(void **state)
{
    (void)state;
    const hw_node rim = {5, 0, 0};
    const hw_node beyond = {6, 0, 0};
    assert_ok(hw_hextille_set_wall(map, rim, HW_EAST, true, &test_error));
    assert_ok(hw_hextille_add(map, hw_hexagon(0), beyond, &test_error));
    assert_true(hw_hextille_has_wall(map, beyond, HW_WEST));
    assert_true(hw_hextille_step_cost(map, beyond, HW_WEST) == HW_IMPASSABLE);
    assert_ok(hw_hextille_set_wall(map, beyond, HW_WEST, false, &test_error));
    assert_true(hw_hextille_step_cost(map, rim, HW_EAST) == 1);
}

static void links_are_changed_removed_and_limited(void **state)
{
    (void)state;
    hw_link link;
    assert_ok(hw_hextille_set_stairs(map, west, east, 3, &test_error));
    assert_ok(hw_hextille_set_link(map, west, east, 4, &test_error));
    assert_ok(hw_hextille_set_link(map, east, west, HW_IMPASSABLE, &test_error));
    assert_int_equal(hw_hextille_links(map, east, NULL, 0), 0);
    assert_int_equal(hw_hextille_links(map, west, &link, 1), 1);
    assert_true(link.cost == 4);
    assert_fails(hw_hextille_set_link(map, west, west, 1, &test_error), HW_ERROR_ARGUMENT, "itself");
    assert_fails(hw_hextille_set_link(map, west, missing, 1, &test_error), HW_ERROR_ARGUMENT, "no node");

    const node_array all = nodes_of(map);
    const hw_node hub = all.nodes[all.count - 1];
    const hw_node extra = all.nodes[HW_MAX_NODE_LINKS];
    for (size_t index = 0; index < HW_MAX_NODE_LINKS; index++) {
        assert_ok(hw_hextille_set_link(map, hub, all.nodes[index], 1, &test_error));
    }
    assert_fails(hw_hextille_set_stairs(map, extra, hub, 1, &test_error), HW_ERROR_LIMIT, "64");
    assert_int_equal(hw_hextille_links(map, extra, NULL, 0), 0);
    assert_ok(hw_hextille_set_link(map, hub, all.nodes[3], HW_IMPASSABLE, &test_error));
    assert_ok(hw_hextille_set_stairs(map, extra, hub, 1, &test_error));
}

static hw_status try_setting(void *context)
{
    (void)context;
    hw_hextille *fresh = NULL;
    hw_status status = hw_hextille_create(hw_hexagon(1), &fresh, &test_error);
    status = status ? status : hw_hextille_add_field(fresh, "gold", HW_TYPE_INT8, 1, NULL, &test_error);
    status = status ? status : hw_hextille_set_int(fresh, 0, west, 1, &test_error);
    status = status ? status : hw_hextille_set_cost(fresh, west, 2, &test_error);
    status = status ? status : hw_hextille_set_wall(fresh, west, HW_EAST, true, &test_error);
    status = status ? status : hw_hextille_set_opaque(fresh, west, true, &test_error);
    status = status ? status : hw_hextille_set_stairs(fresh, west, east, 1, &test_error);
    assert_true(fresh == NULL || hw_hextille_links(fresh, west, NULL, 0) == (status == HW_OK));
    hw_hextille_free(fresh);
    return status;
}

static void setting_reports_each_failed_allocation(void **state)
{
    (void)state;
    fail_each_allocation(try_setting, NULL);
}

int main(void)
{
#define TEST(name) cmocka_unit_test_setup_teardown(name, make_map, free_map)
    const struct CMUnitTest tests[] = {
        TEST(integer_fields_hold_their_whole_range_and_no_more),
        TEST(real_fields_convert_to_and_from_integers),
        TEST(a_field_holds_a_struct_and_covers_later_shapes),
        TEST(wrong_fields_and_nodes_are_named),
        TEST(an_edges_cost_wins_one_way_unless_the_node_is_impassable),
        TEST(a_wall_is_shared_even_with_a_shape_added_later),
        TEST(links_are_changed_removed_and_limited),
        TEST(setting_reports_each_failed_allocation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
