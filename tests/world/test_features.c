/* Features: keeping, removing, storing and cropping them. */
#include <stdlib.h>

#include "support/worlds.h"
#include "world/world.h"

static void add(hw_world *world, feature_kind kind, const char *name, int64_t attribute, size_t count,
                const cell_id *cells)
{
    const feature added = {.cells = cells, .cell_count = count, .name = name, .attributes = {attribute}};
    assert_ok(world_add_feature(world, kind, &added, &test_error));
}

/* Ten rows of ten, with a road along row 2 that leaves columns 2 to 5 and comes back. */
static hw_world *furnished_world(hw_engine *engine)
{
    hw_world *world = make_world(engine, "seed=1 rows=10 cols=10");
    add(world, FEATURE_town, "West", 0, 1, (cell_id[]){20});
    add(world, FEATURE_town, "Mið", 1, 1, (cell_id[]){23});
    add(world, FEATURE_realm, "Outer", 0, 0, NULL);
    add(world, FEATURE_realm, "Inner", 1, 0, NULL);
    add(world, FEATURE_road, NULL, 0, 9, (cell_id[]){20, 21, 22, 23, 24, 25, 26, 35, 34});
    return world;
}

static void removing_a_feature_renumbers_what_refers_to_later_ones(void **state)
{
    hw_world *world = furnished_world(*state);
    world_remove_feature(world, FEATURE_town, 0);
    assert_string_equal(world_feature(world, FEATURE_town, 0).name, "Mið");
    assert_int_equal(world_feature(world, FEATURE_realm, 0).attributes[0], -1);
    assert_int_equal(world_feature(world, FEATURE_realm, 1).attributes[0], 0);
    hw_world_free(world);
}

static void a_feature_must_suit_its_kind_and_the_map(void **state)
{
    hw_world *world = furnished_world(*state);
    const cell_id cells[] = {5, 100};
    const struct {
        feature_kind kind;
        feature given;
        const char *words;
    } cases[] = {{FEATURE_road, {.cells = cells, .cell_count = 1}, "cannot have 1 cells"},
                 {FEATURE_road, {.cells = cells, .cell_count = 2}, "row 10, column 0 is outside"},
                 {FEATURE_site, {.cells = cells, .cell_count = 1, .note = "caf\xe9"}, "not UTF-8"},
                 {FEATURE_harbor, {.cells = cells, .cell_count = 1, .attributes = {6}}, "six directions"}};
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        assert_fails(world_add_feature(world, cases[index].kind, &cases[index].given, &test_error),
                     HW_ERROR_ARGUMENT, cases[index].words);
    }
    hw_world_free(world);
}

static void a_crop_cuts_lines_into_pieces_and_follows_indexes(void **state)
{
    hw_world *world = furnished_world(*state);
    hw_world *crop = NULL;
    assert_ok(hw_world_crop(*state, world, (hw_region){2, 2, 4, 4}, &crop, &test_error));

    hw_offset cells[4];
    assert_int_equal(hw_world_feature_count(crop, "road"), 2);
    assert_int_equal(hw_world_feature_cells(crop, "road", 0, cells, 4), 4);
    assert_int_equal(hw_world_feature_cells(crop, "road", 1, cells, 4), 2);
    assert_memory_equal(cells, ((hw_offset[]){{1, 3}, {1, 2}}), 2 * sizeof *cells);
    assert_int_equal(hw_world_feature_count(crop, "town"), 1);
    assert_int_equal(world_feature(crop, FEATURE_realm, 0).attributes[0], -1);
    assert_int_equal(world_feature(crop, FEATURE_realm, 1).attributes[0], 0);
    hw_world_free(crop);
    hw_world_free(world);
}

typedef struct round_trip {
    hw_engine *engine;
    const hw_world *world;
    hw_file_format format;
} round_trip;

static hw_status save_and_load(void *context)
{
    const round_trip *trip = context;
    void *bytes = NULL;
    size_t size = 0;
    hw_world *again = NULL;
    hw_status status =
        hw_world_save_memory(trip->engine, trip->world, trip->format, &bytes, &size, &test_error);
    if (status == HW_OK) {
        status = hw_world_load_memory(trip->engine, bytes, size, &again, &test_error);
    }
    if (status == HW_OK) {
        hw_feature harbor;
        assert_true(hw_world_feature(again, "harbor", 0, &harbor));
        assert_string_equal(harbor.subtype, "wool");
        assert_int_equal(harbor.attributes[HARBOR_FACING], 4);
        assert_int_equal(hw_world_terrain_at(again, (hw_offset){0, 0}), HW_TILE_COUNT);
        assert_int_equal(hw_world_feature_count(again, "river"), hw_world_describe(trip->world).river_count);
    }
    free(bytes);
    hw_world_free(again);
    return status;
}

static void harbours_and_terrain_come_back_from_memory_or_fail_cleanly(void **state)
{
    (void)state;
    hw_engine *engine = make_engine((hw_engine_options){.backend = HW_BACKEND_CPU, .threads = 1});
    hw_world *world = make_world(engine, "seed=1 rows=6 cols=6");
    hw_terrain *terrain = NULL;
    assert_ok(
        hw_terrain_parse("[kelp]\nbase = water\non = deep_water water shallow_water", &terrain, &test_error));
    assert_ok(hw_world_lay_terrain(engine, world, terrain, &test_error));
    const feature harbor = {
        .cells = (cell_id[]){1}, .cell_count = 1, .subtype = "wool", .attributes = {4, 2}};
    assert_ok(world_add_feature(world, FEATURE_harbor, &harbor, &test_error));

    fail_each_allocation(save_and_load, &(round_trip){engine, world, HW_FORMAT_HEXW});
    fail_each_allocation(save_and_load, &(round_trip){engine, world, HW_FORMAT_JSON});
    hw_terrain_free(terrain);
    hw_world_free(world);
    hw_engine_free(engine);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(removing_a_feature_renumbers_what_refers_to_later_ones),
        cmocka_unit_test(a_feature_must_suit_its_kind_and_the_map),
        cmocka_unit_test(a_crop_cuts_lines_into_pieces_and_follows_indexes),
        cmocka_unit_test(harbours_and_terrain_come_back_from_memory_or_fail_cleanly),
    };
    return cmocka_run_group_tests(tests, open_cpu_engine, close_engine);
}
