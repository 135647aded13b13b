/* Hextilles in .hexw files, alone and with a world. */
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "store/hexw/hextille_chunks.h"
#include "store/hexw/hexw.h"
#include "support/hextilles.h"
#include "support/saved_worlds.h"

static const hw_node origin = {0, 0, 0};

static void assert_same_hextille(const hw_hextille *a, const hw_hextille *b)
{
    assert_holds_copy(a, b, origin);
    assert_holds_copy(b, a, origin);
    assert_int_equal(hw_hextille_describe(a).wrap_cols, hw_hextille_describe(b).wrap_cols);
    assert_int_equal(hw_hextille_find_field(a, "flow"), hw_hextille_find_field(b, "flow"));
    assert_true(hextille_least_cost(a) == hextille_least_cost(b));
    for (hw_walk walk = hw_hextille_rows(a); hw_walk_next(&walk);) {
        assert_int_equal(hw_hextille_index(a, walk.node), hw_hextille_index(b, walk.node));
    }
}

static hw_hextille *round_trip(const hw_hextille *map)
{
    hw_hextille *loaded = NULL;
    assert_ok(hw_hextille_save(map, scratch_path("map.hexw"), &test_error));
    assert_ok(hw_hextille_load(scratch_path("map.hexw"), &loaded, &test_error));
    return loaded;
}

static hw_status try_load(void *name)
{
    hw_hextille *map = NULL;
    const hw_status status = hw_hextille_load(scratch_path(name), &map, &test_error);
    assert_int_equal(map != NULL, status == HW_OK);
    hw_hextille_free(map);
    return status;
}

static void everything_in_a_hextille_round_trips(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 12; seed++) {
        hw_hextille *map = random_shapes(seed);
        furnish(map, seed);
        hw_hextille *loaded = round_trip(map);
        assert_same_hextille(map, loaded);
        hw_hextille_free(loaded);
        hw_hextille_free(map);
    }
}

static void everything_added_to_a_world_round_trips_with_it(void **state)
{
    (void)state;
    hw_world *world = sample_world("shape = hexagon\nradius = 5");
    assert_ok(hw_hextille_add(world->hextille, hw_rectangle(9, 9), (hw_node){0, 0, 1}, &test_error));
    assert_ok(hw_world_set_tile_cost(world, HW_TILE_WATER, 0.1, &test_error));
    assert_ok(hw_world_set_tile_opaque(world, HW_TILE_FOREST, true, &test_error));
    furnish(world->hextille, 4);
    assert_ok(stored_world_save(NULL, world, scratch_path("world.hexw"), HW_FORMAT_HEXW, &test_error));

    hw_world *loaded = load_scratch(NULL, "world.hexw");
    assert_same_hextille(world->hextille, loaded->hextille);
    assert_true(hw_world_tile_cost(loaded, HW_TILE_WATER) == 0.1);
    assert_true(hw_world_tile_is_opaque(loaded, HW_TILE_FOREST));
    assert_fails(try_load("world.hexw"), HW_ERROR_INPUT, "hw_world_load");
    hw_world_free(loaded);
    hw_world_free(world);
}

static void a_huge_hextille_with_one_value_is_small_on_disk_and_in_memory(void **state)
{
    (void)state;
    const hw_node last = hw_offset_to_node((hw_offset){HW_MAX_SHAPE_SIDE - 1, HW_MAX_SHAPE_SIDE - 1}, 0);
    hw_hextille *map = NULL;
    assert_ok(hw_hextille_create(hw_rectangle(HW_MAX_SHAPE_SIDE, HW_MAX_SHAPE_SIDE), &map, &test_error));
    assert_ok(hw_hextille_set_cost(map, last, 7, &test_error));
    hw_hextille *loaded = round_trip(map);

    size_t size = 0;
    free(read_bytes(scratch_path("map.hexw"), &size));
    assert_in_range(size, 1, 500);
    assert_int_equal(loaded->rules[TABLE_COST].pages.count, 1);
    assert_true(hw_hextille_cost(loaded, last) == 7);
    hw_hextille_free(loaded);
    hw_hextille_free(map);
}

/* It was saved by version 1.0.0, and holds the values below. */
static void a_file_of_version_1_still_loads(void **state)
{
    (void)state;
    const hw_node cellar = {1, 1, -1};
    hw_hextille *map = NULL;
    hw_link link;
    char label[8];
    assert_ok(hw_hextille_load(SOURCE_DIR "/tests/fixtures/hextille-v1.hexw", &map, &test_error));
    assert_int_equal(hw_hextille_describe(map).node_count, 12 + 7);
    assert_int_equal(hw_hextille_describe(map).wrap_cols, 4);
    assert_int_equal(hw_hextille_get_int(map, hw_hextille_find_field(map, "gold"), cellar), -70000);
    assert_ok(hw_hextille_read(map, hw_hextille_find_field(map, "label"), origin, label, sizeof label,
                               &test_error));
    assert_string_equal(label, "harbour");
    assert_true(hw_hextille_cost(map, cellar) == 2.5);
    assert_true(hw_hextille_edge_cost(map, origin, HW_WEST) == 0.25);
    assert_true(hw_hextille_has_wall(map, origin, HW_EAST));
    assert_true(hw_hextille_is_opaque(map, cellar));
    assert_int_equal(hw_hextille_links(map, cellar, &link, 1), 1);
    assert_node(link.to, origin);
    assert_true(link.cost == 3);
    hw_hextille_free(map);
}

typedef struct array {
    array_kind kind;
    const void *items;
    size_t count;
} array;

/* Writes a file with sound checksums and up to three arrays. */
static void write_arrays(const array arrays[3])
{
    file_batch files = {0};
    container_writer writer = {0};
    assert_ok(file_batch_add(&files, scratch_path("made.hexw"), &writer.file, &test_error));
    container_begin(&writer);
    for (size_t index = 0; index < 3 && arrays[index].count > 0; index++) {
        assert_ok(container_write(&writer, arrays[index].kind, arrays[index].items, arrays[index].count,
                                  &test_error));
    }
    assert_ok(file_batch_finish(&files, container_end(&writer, &test_error), &test_error));
}

static void impossible_contents_are_called_corrupted(void **state)
{
    (void)state;
    const int32_t two_shapes[] = {0, 0, 2, 2, 0, 0, 0, 0, 1, 0, 0, 1, 1, 1, 0};
    const array shapes = {HEXW_SHAPES, two_shapes, 8};
    const table_arrays costs = arrays_of_rule(TABLE_COST);
    const table_arrays walls = arrays_of_rule(TABLE_WALLS);
    const uint64_t pages[] = {0, 0, UINT64_MAX};
    const struct {
        const char *words;
        array arrays[3];
    } cases[] = {
        {"no hextille", {{HEXW_LINKS, "x", 1}}},
        {"shapes are cut short", {{HEXW_SHAPES, two_shapes, 9}}},
        {"overlap", {{HEXW_SHAPES, two_shapes, 15}}},
        {"1 to 1048576", {{HEXW_SHAPES, (int32_t[]){0, 0, INT32_MAX, INT32_MAX, 0, 0, 0, 0}, 8}}},
        {"wrap", {{HEXW_SHAPES, (int32_t[]){-1, 0, 1, 1, 0, 0, 0, 0}, 8}}},
        {"kind of shape", {{HEXW_SHAPES, (int32_t[]){0, 2, 1, 1, 0, 0, 0, 0}, 8}}},
        {"unknown type", {shapes, {HEXW_FIELDS, "\1\0a\77\1\0", 6}}},
        {"HXFD is cut short", {shapes, {HEXW_FIELDS, "\1\0a\0", 4}}},
        {"no node", {shapes, {HEXW_LINKS, (char[STORED_LINK_BYTES]){9}, STORED_LINK_BYTES}}},
        {"does not match", {shapes, {walls.numbers, pages, 1}}},
        {"twice", {shapes, {walls.numbers, pages, 2}, {walls.values, (char[512]){0}, 512}}},
        {"out of range", {shapes, {walls.numbers, pages + 2, 1}, {walls.values, (char[256]){0}, 256}}},
        {"lacks", {shapes, {walls.numbers, pages, 1}, {walls.values, (char[256]){[4] = 1}, 256}}},
        {"walls", {shapes, {walls.numbers, pages, 1}, {walls.values, (char[256]){64}, 256}}},
        {"a cost", {shapes, {costs.numbers, pages, 1}, {costs.values, (double[256]){NAN}, 256}}},
        {"a cost", {shapes, {costs.numbers, pages, 1}, {costs.values, (double[256]){1}, 256}}},
    };
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        write_arrays(cases[index].arrays);
        assert_fails(try_load("made.hexw"), HW_ERROR_INPUT, cases[index].words);
        assert_non_null(strstr(test_error.message, "made.hexw"));
    }
}

static void a_hextille_of_another_shape_than_its_world_is_refused(void **state)
{
    (void)state;
    hw_world *world = sample_world("rows = 6\ncols = 6");
    world->hextille->patches.list->shape.rows = 60;
    assert_ok(stored_world_save(NULL, world, scratch_path("world.hexw"), HW_FORMAT_HEXW, &test_error));
    assert_fails(try_scratch("world.hexw"), HW_ERROR_INPUT, "does not fit its world");
    hw_world_free(world);
}

static hw_status try_save(void *map)
{
    return hw_hextille_save(map, scratch_path("map.hexw"), &test_error);
}

static void saving_and_loading_report_each_failure(void **state)
{
    (void)state;
    hw_hextille *map = random_shapes(2);
    furnish(map, 2);
    fail_each_allocation(try_save, map);
    fail_each_allocation(try_load, "map.hexw");
    assert_fails(hw_hextille_save(map, scratch_path("absent/map.hexw"), &test_error), HW_ERROR_WRITE,
                 "absent");
    assert_fails(try_load("absent.hexw"), HW_ERROR_INPUT, "absent.hexw");
    assert_fails(try_scratch("map.hexw"), HW_ERROR_INPUT, "hw_hextille_load");
    hw_hextille_free(map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everything_in_a_hextille_round_trips),
        cmocka_unit_test(everything_added_to_a_world_round_trips_with_it),
        cmocka_unit_test(a_huge_hextille_with_one_value_is_small_on_disk_and_in_memory),
        cmocka_unit_test(a_file_of_version_1_still_loads),
        cmocka_unit_test(impossible_contents_are_called_corrupted),
        cmocka_unit_test(a_hextille_of_another_shape_than_its_world_is_refused),
        cmocka_unit_test(saving_and_loading_report_each_failure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
