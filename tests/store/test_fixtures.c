/* Files that version 1 wrote still hold what they held. Users have files like them, so never remake a
 * fixture: add one for each new version.
 *
 * The first three are of one world. The .hexw also has an edit, and things set on its hextille. */
#include <hexworld/hexworld.h>

#include "base/numbers.h"
#include "support/saved_worlds.h"

#define FIXTURE(name) SOURCE_DIR "/tests/fixtures/" name

static hw_world *load(const char *path)
{
    hw_world *world = NULL;
    assert_ok(stored_world_load(NULL, path, (hw_region){0}, &world, &test_error));
    return world;
}

static void assert_settings(const hw_config *config)
{
    static const char *const wanted[][2] = {
        {"seed", "7"},
        {"rows", "10"},
        {"cols", "12"},
        {"land_percent", "65"},
        {"river_count", "3"},
        {"shape", "rectangle"},
        {"wrap", "false"},
        {"sea_level", "0.44"},
        {"radius", "auto"},
        {"height_px", "60"},
        {"numbered_tiles", "clay,forest,hills,jungle,mountains,swamp,swamp_pads,swamp_reeds,taiga,wheat"}};
    for (size_t index = 0; index < COUNT_OF(wanted); index++) {
        char value[HW_VALUE_SIZE];
        assert_ok(hw_config_get(config, wanted[index][0], value, &test_error));
        assert_string_equal(value, wanted[index][1]);
    }
}

static void each_file_gives_its_settings(void **state)
{
    (void)state;
    static const char *const paths[] = {FIXTURE("settings-v1.conf"), FIXTURE("map-v1.json"),
                                        FIXTURE("map-v1.hexw")};
    for (size_t index = 0; index < COUNT_OF(paths); index++) {
        hw_config *config = NULL;
        assert_ok(hw_config_create(&config, &test_error));
        assert_ok(hw_config_apply_preset(config, "island", &test_error));
        assert_ok(hw_config_load(config, paths[index], &test_error));
        assert_settings(config);
        hw_config_free(config);
    }
}

static void the_json_holds_its_cells_and_rivers(void **state)
{
    (void)state;
    hw_world *world = load(FIXTURE("map-v1.json"));
    assert_settings(hw_world_config(world));
    assert_true(world->generator_version == 1 && world->sea_elevation == 16384 && world->layout.step_x == 23);

    /* Each value is weighted by its place, from 1, so that no cell can change or move unnoticed. */
    int64_t sums[4] = {0};
    for (uint32_t index = 0; index < grid_cell_count(&world->grid); index++) {
        const hw_cell cell = hw_world_cell(world, grid_offset(&world->grid, index));
        const int64_t values[] = {cell.tile, cell.dy, cell.number, cell.elevation};
        for (size_t plane = 0; plane < COUNT_OF(sums); plane++) {
            sums[plane] += (index + 1) * values[plane];
        }
    }
    assert_memory_equal(sums, ((int64_t[]){48046, -17236, 25700, 159122970}), sizeof sums);

    hw_offset cells[4];
    assert_int_equal(hw_world_describe(world).river_count, 3);
    assert_int_equal(hw_world_river(world, 2, cells, COUNT_OF(cells)), 4);
    assert_memory_equal(cells, ((hw_offset[]){{5, 2}, {6, 3}, {7, 2}, {8, 2}}), sizeof cells);
    assert_true(world->rivers.list[0].medium_from == 10 && world->rivers.list[0].wide_from == 15);
    hw_world_free(world);
}

static void the_hexw_holds_that_world_with_its_climate_and_an_edit(void **state)
{
    (void)state;
    hw_world *original = load(FIXTURE("map-v1.json"));
    hw_world *world = load(FIXTURE("map-v1.hexw"));
    const hw_cell cell = hw_world_cell(world, (hw_offset){4, 5});
    assert_true(cell.tile == HW_TILE_JUNGLE && cell.temperature == 175 && cell.humidity == 63);

    assert_true(hw_world_undo(world));
    assert_false(hw_world_undo(world));
    assert_same_world(world, original);
    hw_world_free(world);
    hw_world_free(original);
}

static void the_hexw_holds_its_hextille(void **state)
{
    (void)state;
    hw_world *world = load(FIXTURE("map-v1.hexw"));
    const hw_hextille *map = hw_world_hextille(world);
    const hw_node ground = hw_offset_to_node((hw_offset){2, 3}, 0);
    const hw_node upstairs = {0, 0, 1};

    assert_int_equal(hw_hextille_describe(map).node_count, 10 * 12 + 7);
    assert_int_equal(hw_hextille_get_int(map, hw_hextille_find_field(map, "gold"), ground), -70000);
    assert_true(hw_hextille_get_real(map, hw_hextille_find_field(map, "light"), upstairs) == 0.25);
    assert_true(hw_hextille_cost(map, ground) == 2.5 && hw_hextille_edge_cost(map, ground, HW_WEST) == 4);
    assert_true(hw_hextille_has_wall(map, ground, HW_EAST) && hw_hextille_is_opaque(map, upstairs));
    assert_true(hw_world_tile_cost(world, HW_TILE_WATER) == 9);

    hw_link link;
    assert_int_equal(hw_hextille_links(map, ground, &link, 1), 1);
    assert_true(hw_node_equal(link.to, upstairs) && link.cost == 6);
    hw_world_free(world);
}

/* The fuzzers gain nothing from a seed that is refused. These were made by
 *     hexworld --rows 24 --cols 30 --plan-step 4 --towns 3 --realms 1 --sparse
 *     hexworld --rows 12 --cols 14 --land-percent 80 --towns 4 --realms 2 --sites 2 --crop 2,2,7,8 --zoom 2
 *         --outputs json,world --planes drain,flow */
static void the_sparse_and_zoomed_files_of_generator_3_load(void **state)
{
    (void)state;
    hw_engine *engine = NULL;
    hw_world *world = NULL;
    assert_ok(hw_engine_create(&(hw_engine_options){.backend = HW_BACKEND_CPU}, &engine, &test_error));
    assert_ok(hw_world_load(engine, FIXTURE("sparse-generator-3.hexw"), &world, &test_error));
    assert_int_equal(hw_world_format(world), HW_FORMAT_SPARSE);
    assert_int_equal(hw_world_place_count(world, HW_PLACE_TOWN), 3);
    assert_int_not_equal(hw_world_cell(world, (hw_offset){23, 29}).tile, HW_TILE_NONE);
    hw_world_free(world);
    hw_engine_free(engine);

    hw_world *from_json = load(FIXTURE("zoomed-generator-3.json"));
    hw_world *from_hexw = load(FIXTURE("zoomed-generator-3.hexw"));
    assert_true(hw_world_zoom_factor(from_json) == 2 && hw_world_zoom_factor(from_hexw) == 2);
    assert_true(from_json->grid.rows == 14 && from_json->grid.cols == 16);
    assert_true(hw_world_digest(from_json) == hw_world_digest(from_hexw));
    hw_world_free(from_hexw);
    hw_world_free(from_json);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_file_gives_its_settings),
        cmocka_unit_test(the_json_holds_its_cells_and_rivers),
        cmocka_unit_test(the_hexw_holds_that_world_with_its_climate_and_an_edit),
        cmocka_unit_test(the_hexw_holds_its_hextille),
        cmocka_unit_test(the_sparse_and_zoomed_files_of_generator_3_load),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
