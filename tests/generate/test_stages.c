/* The CPU stages on ground that is built for the purpose. */
#include <string.h>

#include <stdlib.h>

#include "base/hash.h"
#include "base/numbers.h"
#include "generate/plan/shaping.h"
#include "generate/tuning.h"
#include "support/worlds.h"
#include "world/slope.h"

enum {
    MOST_CELLS = 300 * 120
};

static uint8_t drain[MOST_CELLS], depth[MOST_CELLS], rain[MOST_CELLS], bytes[MOST_CELLS];
static uint16_t shorts[2][MOST_CELLS];
static uint32_t flow[MOST_CELLS], receiver[MOST_CELLS], order[MOST_CELLS];

static hw_world *build(const char *settings, int (*elevation_at)(int row, int col))
{
    hw_config *config = make_config(settings);
    hw_world *world = NULL;
    assert_ok(world_create(config, &world, &test_error));
    hw_config_free(config);
    for (int cell = 0; cell < world->grid.rows * world->grid.cols; cell++) {
        world->cells.elevation[cell] =
            (uint16_t)elevation_at(cell / world->grid.cols, cell % world->grid.cols);
        world->cells.tile[cell] = world->cells.elevation[cell] < SEA_ELEVATION ? GROUND_SEA : GROUND_LAND;
        world->cells.temperature[cell] = UINT8_MAX;
    }
    return world;
}

/* Every cell sheds one unit of water. */
static void run_water(hw_world *world)
{
    const rainfall even = {.amounts = rain, .runoff = {1}};
    drain_tree tree = {.drain = drain, .receiver = receiver, .order = order};
    assert_ok(drain_land(NULL, world, &tree, flow, (drained_work){0}, &test_error));
    memset(depth, 0, grid_cell_count(&world->grid));
    fill_hollows(world, &tree, depth);
    settle_lakes(world, &tree, bytes);
    gather_runoff(world, &tree, &even, flow);
}

/* Its rim is the map's border, with a notch in the west. */
static int bowl(int row, int col)
{
    return row == 4 && col == 0 ? 21500 : 20000 + 500 * max_int(abs(row - 4), abs(col - 4));
}

static void water_leaves_a_bowl_through_its_lowest_rim(void **state)
{
    (void)state;
    hw_world *world = build("rows=9 cols=9", bowl);
    run_water(world);
    assert_int_equal(drain[(size_t)4 * 9], DRAIN_OFF_MAP);
    assert_in_range(world->cells.elevation[4 * 9 + 4], 21500, 21600);
    assert_int_equal(flow[(size_t)4 * 9], 7 * 7 + 1);
    hw_world_free(world);
}

static int rubble(int row, int col)
{
    const uint32_t hash = hash_at((uint64_t)row, (uint64_t)col);
    return hash % 400 == 0 ? 0 : SEA_ELEVATION + (int)(hash >> 8) % 12 * 700;
}

static int level(int row, int col)
{
    (void)row;
    (void)col;
    return 30000;
}

static void all_water_runs_downhill_and_none_is_lost(void **state)
{
    (void)state;
    for (int round = 0; round < 4; round++) {
        hw_world *world =
            build(round % 2 ? "rows=300 cols=41 wrap=true" : "rows=300 cols=40", round < 2 ? rubble : level);
        const int cols = world->grid.cols;
        run_water(world);
        uint32_t delivered = 0;
        uint32_t land = 0;
        for (int cell = 0; cell < 300 * cols; cell++) {
            hw_offset below = {0};
            if (world->cells.elevation[cell] < SEA_ELEVATION) {
                continue;
            }
            const bool leaves = drain[cell] == DRAIN_OFF_MAP;
            assert_true(leaves ||
                        cell_beside(world, (hw_offset){cell / cols, cell % cols}, drain[cell] % 7, &below));
            assert_true(leaves || hw_world_cell(world, below).elevation <= world->cells.elevation[cell]);
            delivered += leaves || hw_world_cell(world, below).elevation < SEA_ELEVATION ? flow[cell] : 0;
            land++;
        }
        assert_int_equal(delivered, land);
        hw_world_free(world);
    }
}

static int walled_coast(int row, int col)
{
    (void)row;
    return col < 60 || col >= 240 ? 0 : col >= 145 && col < 155 ? 55000 : 18000;
}

static void a_range_casts_its_shadow_downwind_and_interiors_are_dry(void **state)
{
    (void)state;
    hw_world *world = build("rows=120 cols=300", walled_coast);
    static uint8_t east_air[MOST_CELLS], tropical_air[MOST_CELLS];
    tuning settings;
    tuning_for_plan(&world->config, 0, &settings);
    assert_ok(carry_sea_air(NULL, world, &settings, (uint8_t *const[]){bytes, east_air, tropical_air},
                            &test_error));
    const uint8_t *westerlies = bytes + (size_t)24 * 300;
    const uint8_t *trade_winds = east_air + (size_t)60 * 300;
    assert_true(westerlies[138] > westerlies[162] + 30);
    assert_true(trade_winds[162] > trade_winds[138] * 3 / 2);
    assert_true(westerlies[65] > westerlies[135] + 30);
    hw_world_free(world);
}

static void relax_until_still(const hw_world *world, int16_t *plane, int step)
{
    const int cols = world->grid.cols;
    for (bool changed = true; changed;) {
        changed = false;
        for (int index = 0; index < 6 * world->grid.rows * cols; index++) {
            hw_offset near;
            if (cell_beside(world, (hw_offset){index / 6 / cols, index / 6 % cols}, index % 6, &near) &&
                plane[index / 6] > plane[near.row * cols + near.col] + step) {
                plane[index / 6] = (int16_t)(plane[near.row * cols + near.col] + step);
                changed = true;
            }
        }
    }
}

static const char *const small_maps[] = {"rows=1 cols=9", "rows=9 cols=1", "rows=14 cols=17",
                                         "rows=13 cols=3 wrap=true", "rows=8 cols=19 wrap=true"};

static void sweeps_limit_a_slope_as_plain_relaxation_does(void **state)
{
    (void)state;
    for (uint64_t round = 0; round < 100; round++) {
        hw_world *world = build(small_maps[round % COUNT_OF(small_maps)], level);
        const size_t cells = grid_cell_count(&world->grid);
        for (size_t cell = 0; cell < cells; cell++) {
            shorts[0][cell] = shorts[1][cell] =
                hash_at(round, cell) % 30 == 0 ? hash_at(~round, cell) % 20 : FAR;
        }
        assert_ok(slope_limit(NULL, &world->grid, (int16_t *)shorts[0], (int)(round % 4), &test_error));
        relax_until_still(world, (int16_t *)shorts[1], (int)(round % 4));
        assert_memory_equal(shorts[0], shorts[1], cells * sizeof shorts[0][0]);
        hw_world_free(world);
    }
}

static void regions_are_those_of_a_plain_search(void **state)
{
    (void)state;
    for (uint64_t round = 0; round < 300; round++) {
        hw_world *world = build(small_maps[round % COUNT_OF(small_maps)], level);
        for (size_t cell = 0; cell < grid_cell_count(&world->grid); cell++) {
            world->cells.tile[cell] = hash_at(round, cell) % 100 < 45 ? GROUND_LAND : GROUND_SEA;
        }
        component_set found;
        assert_ok(components_find(NULL, &world->grid, world->cells.tile, GROUND_LAND, GROUND_LAND, &found,
                                  &test_error));
        const census plain = take_census(world);
        assert_int_equal(found.count, plain.landmasses);
        assert_int_equal(found.count > 0 ? found.list[0].area : 0, plain.largest_landmass);
        components_free(&found);
        hw_world_free(world);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(water_leaves_a_bowl_through_its_lowest_rim),
        cmocka_unit_test(all_water_runs_downhill_and_none_is_lost),
        cmocka_unit_test(a_range_casts_its_shadow_downwind_and_interiors_are_dry),
        cmocka_unit_test(sweeps_limit_a_slope_as_plain_relaxation_does),
        cmocka_unit_test(regions_are_those_of_a_plain_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
