/* Worlds of 2^40 cells, whose cells' numbers are past 32 bits: their places, edits, routes and files. */
#include <stdlib.h>
#include <string.h>

#include <hexworld/blocks.h>

#include "base/numbers.h"
#include "places/trace.h"
#include "support/places.h"
#include "support/saved_worlds.h"
#include "world/cells.h"

enum {
    VERSION_AT = 8 /* In a file. */
};

static hw_world *save_and_load(hw_engine *engine, const hw_world *world, int version)
{
    assert_ok(hw_world_save(engine, world, scratch_path("world"), HW_FORMAT_SPARSE, &test_error));
    char *bytes = read_bytes(scratch_path("world"), NULL);
    assert_int_equal(bytes[VERSION_AT], version);
    free(bytes);
    return load_scratch(NULL, "world");
}

static uint64_t digest_around(hw_engine *engine, const hw_world *world, hw_offset at)
{
    hw_world *crop = NULL;
    const hw_region region = region_overlap(region_around(at, 8), grid_region(&world->grid));
    assert_ok(hw_world_crop(engine, world, region, &crop, &test_error));
    const uint64_t digest = hw_world_digest(crop) ^ places_digest(crop);
    hw_world_free(crop);
    return digest;
}

static void the_far_corner_keeps_its_edits_places_and_undo_in_a_file(void **state)
{
    static const char *const shapes[] = {"rows=1048576 cols=1048576", "rows=1048576 cols=1048575 wrap=true",
                                         "shape=hexagon radius=524287"};
    for (size_t index = 0; index < COUNT_OF(shapes); index++) {
        hw_world *world = make_sparse(*state, shapes[index]);
        const int row = world->grid.rows - 1;
        const hw_offset last = {row, grid_span(&world->grid, row).end - 1};
        const hw_offset ends[2] = {{row, last.col - 3}, last};
        const uint64_t before = digest_around(*state, world, last);

        hw_tile_edit edits[4];
        for (int along = 0; along < 4; along++) {
            edits[along] = (hw_tile_edit){{row, last.col - along}, HW_TILE_GRASS};
        }
        const hw_place town = {.type = HW_PLACE_TOWN, .cell = last, .kind = "village", .name = "End"};
        assert_ok(hw_world_edit(world, edits, COUNT_OF(edits), &test_error));
        assert_ok(hw_world_add_place(world, &town, &test_error));
        assert_ok(hw_world_add_way(world, HW_WAY_ROAD, ends, 2, &test_error));
        const uint64_t with_town = digest_around(*state, world, last);
        assert_ok(hw_world_remove_place(world, HW_PLACE_TOWN, 0, &test_error));

        hw_world *loaded = save_and_load(*state, world, 3);
        assert_int_equal(digest_around(*state, loaded, last), digest_around(*state, world, last));
        assert_true(hw_world_undo(loaded));
        assert_int_equal(digest_around(*state, loaded, last), with_town);
        assert_int_equal(place_at(loaded, HW_PLACE_TOWN, 0).cell.row, row);

        hw_search *search = NULL;
        hw_path path;
        bool is_joined = false;
        assert_ok(hw_search_create(NULL, &search, &test_error));
        assert_ok(hw_world_route(search, loaded, ends[0], ends[1], &path, &test_error));
        assert_true(path.length == 4 && path.cost == 3 * hw_world_road_cost(loaded));
        assert_ok(hw_world_same_landmass(loaded, ends[0], ends[1], &is_joined, &test_error));
        assert_true(is_joined);

        assert_true(hw_world_undo(loaded) && hw_world_undo(loaded) && hw_world_undo(loaded));
        assert_int_equal(digest_around(*state, loaded, last), before);
        hw_search_free(search);
        hw_world_free(loaded);
        hw_world_free(world);
    }
}

static void only_a_world_past_32_bits_has_format_version_3(void **state)
{
    static const char *const sizes[] = {"rows=4096 cols=1048576 plan_step=1024",
                                        "rows=4097 cols=1048576 plan_step=1024"};
    for (size_t index = 0; index < COUNT_OF(sizes); index++) {
        hw_world *world = make_sparse(*state, sizes[index]);
        const hw_offset last = {world->grid.rows - 1, world->grid.cols - 1};
        assert_ok(hw_world_edit(world, &(hw_tile_edit){last, HW_TILE_CLAY}, 1, &test_error));
        hw_world *loaded = save_and_load(*state, world, 2 + (int)index);
        assert_int_equal(hw_world_cell(loaded, last).tile, HW_TILE_CLAY);
        hw_world_free(loaded);
        hw_world_free(world);
    }
}

/* It is also the fuzzer's seed for that version. It was made by
 *     hexworld --rows 65537 --cols 65536 --plan-step 1024 --towns 4 --realms 2 --land-percent 8 --sparse
 *     hexworld edit map.hexw --set 65536,65535=grass 65536,65534=grass --add 65536,65535=village
 *         --add-road 65536,65534..65536,65535
 *     hexworld edit map.hexw --remove road:65536,65534 */
static void a_file_of_version_3_still_loads(void **state)
{
    const hw_offset last = {65536, 65535};
    hw_world *world = NULL;
    size_t road = 0;
    assert_ok(hw_world_load(*state, SOURCE_DIR "/tests/fixtures/sparse-v3.hexw", &world, &test_error));
    assert_int_equal(hw_world_cell(world, last).tile, HW_TILE_GRASS);
    assert_int_equal(hw_world_places_in(world, HW_PLACE_TOWN, region_around(last, 0), NULL, 0), 1);
    assert_fails(hw_world_way_at(world, HW_WAY_ROAD, last, &road, &test_error), HW_ERROR_NOT_FOUND,
                 "no road");
    assert_true(hw_world_undo(world));
    assert_ok(hw_world_way_at(world, HW_WAY_ROAD, last, &road, &test_error));
    hw_world_free(world);
}

/* Each block traces only the pieces of a leg that come near it, and must show what the whole leg has. */
static void assert_leg_is_in_its_blocks(hw_engine *engine, const hw_world *world, const cell_id ends[2])
{
    const grid *g = &world->grid;
    tracer *t = tracer_new();
    trail course = {0};
    assert_ok(trace_waypoints(t, world, HW_WAY_ROAD, ends, 2, &course, &test_error));
    assert_true(course.count > 2048);

    hw_world *loaded = save_and_load(engine, world, 3);
    int checked = 0;
    for (size_t index = 1; index < course.count; index += course.count / 7) {
        const hw_offset at = grid_offset(g, course.items[index]);
        const int back = grid_direction(g, course.items[index], course.items[index - 1]);
        if (back < 0 || !hw_tile_is_land(hw_world_cell(loaded, at).tile)) {
            continue; /* Wide water leaves a gap. */
        }
        hw_world *crop = NULL;
        size_t way = 0;
        assert_ok(hw_world_crop(engine, loaded, region_around(at, 2), &crop, &test_error));
        assert_true(crop->cells.road[grid_index(&crop->grid, 2 + (at.row & 1), 2)] >> back & 1);
        assert_true(hw_world_way_count(crop, HW_WAY_ROAD) > 0);
        assert_ok(hw_world_way_at(loaded, HW_WAY_ROAD, at, &way, &test_error));
        hw_world_free(crop);
        checked++;
    }
    assert_true(checked >= 4);
    hw_world_free(loaded);
    free(course.items);
    tracer_free(t);
}

static void roads_and_realms_are_in_the_blocks_that_they_cross(void **state)
{
    hw_world *world = make_sparse(*state, "rows=1048576 cols=1048576 towns=60 realms=9");
    const feature_set *roads = &world->features[FEATURE_road];
    const feature *southmost = roads->list;
    for (const feature *road = roads->list; road < roads->list + roads->count; road++) {
        southmost = road->cell_count > 3 && road->cells[1] > southmost->cells[1] ? road : southmost;
    }
    assert_true(southmost->cells[1] > UINT32_MAX);
    assert_leg_is_in_its_blocks(*state, world, southmost->cells + 1);

    assert_int_equal(hw_world_place_count(world, HW_PLACE_REALM), 9);
    for (size_t index = 0; index < 9; index++) {
        const hw_place capital =
            place_at(world, HW_PLACE_TOWN, (size_t)place_at(world, HW_PLACE_REALM, index).capital);
        cell_values cell;
        assert_ok(world_read_cell(world, capital.cell, &cell, &test_error));
        assert_int_equal(cell.of[PLANE_realm], index + 1);
    }
    hw_world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_far_corner_keeps_its_edits_places_and_undo_in_a_file),
        cmocka_unit_test(only_a_world_past_32_bits_has_format_version_3),
        cmocka_unit_test(a_file_of_version_3_still_loads),
        cmocka_unit_test(roads_and_realms_are_in_the_blocks_that_they_cross),
    };
    return cmocka_run_group_tests(tests, open_cpu_engine, close_engine);
}
