/* What every generated world obeys, and what a default one looks like. */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "base/numbers.h"
#include "support/refined_rules.h"

static census census_of(hw_world *world)
{
    assert_world_rules(world);
    const census found = take_census(world);
    hw_world_free(world);
    return found;
}

static uint64_t digest_of(hw_world *world)
{
    const uint64_t digest = hw_world_digest(world);
    hw_world_free(world);
    return digest;
}

static void any_number_of_threads_gives_the_same_world(void **state)
{
    const char *cases[] = {"seed=5", "seed=0 rows=333 cols=257 wrap=true plan_step=2",
                           "seed=-3 shape=hexagon radius=40"};
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        const uint64_t wanted = digest_of(make_world(*state, "%s", cases[index]));
        for (int threads = 1; threads <= 13; threads += 12) {
            hw_engine *engine =
                make_engine((hw_engine_options){.backend = HW_BACKEND_CPU, .threads = threads});
            assert_int_equal(digest_of(make_world(engine, "%s", cases[index])), wanted);
            hw_engine_free(engine);
        }
    }
}

static void every_bit_of_the_seed_counts(void **state)
{
    const uint64_t zero = digest_of(make_world(*state, "seed=0 rows=12 cols=12"));
    for (int bit = 0; bit < 64; bit++) {
        const int64_t seed = (int64_t)(UINT64_C(1) << bit);
        assert_int_not_equal(digest_of(make_world(*state, "seed=%" PRId64 " rows=12 cols=12", seed)), zero);
    }
}

static void default_worlds_look_as_they_should(void **state)
{
    for (int seed = 1; seed <= 51; seed++) {
        hw_world *world = make_world(*state, "seed=%d %s", seed, seed > 50 ? "rows=600 cols=900" : "");
        assert_quality(world);
        if (seed % 10 == 1) {
            assert_world_rules(world);
        }
        hw_world_free(world);
    }
}

static void the_rules_hold_for_every_preset_and_shape(void **state)
{
    const char *shapes[] = {"rows=70 cols=100", "rows=71 cols=91 wrap=true",
                            "shape=hexagon radius=35 wrap=false rows=71 cols=71"};
    for (size_t preset = 0; hw_preset_at(preset) != NULL; preset++) {
        for (size_t shape = 0; shape < COUNT_OF(shapes); shape++) {
            assert_true(
                census_of(make_world(*state, "preset=%s %s", hw_preset_at(preset)->name, shapes[shape]))
                    .land > 0);
        }
    }
}

static void the_rules_hold_on_every_tiny_map(void **state)
{
    for (int size = 0; size < 64; size++) {
        const int rows = 1 + size / 8;
        const int cols = 1 + size % 8;
        census_of(make_world(*state, "seed=%d rows=%d cols=%d", size, rows, cols));
        census_of(make_world(*state, "seed=%d rows=%d cols=%d wrap=true sea_level=0", size, rows, cols + 2));
        census_of(make_world(*state, "seed=%d shape=hexagon radius=%d sea_level=0.1", size, size % 6));
    }
    census_of(make_world(*state, "rows=32768 cols=1"));
    census_of(make_world(*state, "rows=1 cols=32768"));
    census_of(make_world(*state, "rows=32768 cols=3 wrap=true"));
}

static void the_rules_hold_for_random_and_extreme_settings(void **state)
{
    const char *shapes[] = {"rows=45 cols=60", "rows=140 cols=22 wrap=true", "shape=hexagon radius=24"};
    for (uint64_t round = 0; round < 240; round++) {
        hw_config *config = make_config(shapes[round % 3]);
        choose_random_settings(config, round, "generator");
        hw_world *world = NULL;
        assert_ok(hw_world_generate(*state, config, &world, &test_error));
        census_of(world);
        hw_config_free(config);
    }
}

static void land_percent_is_met_within_a_point(void **state)
{
    const char *shapes[] = {"rows=20 cols=30", "rows=90 cols=120 lake_strength=1", "shape=hexagon radius=30"};
    const int percents[] = {0, 2, 15, 50, 71, 90, 99, 100};
    for (size_t index = 0; index < 2 * COUNT_OF(shapes) * COUNT_OF(percents); index++) {
        const int percent = percents[index % COUNT_OF(percents)];
        const census c = census_of(make_world(*state, "seed=%zu %s sea_level=0.9 land_percent=%d", index,
                                              shapes[index % 3], percent));
        assert_true(fabs(100.0 * c.land / c.cells - percent) <= 1);
    }
}

static void river_count_is_met_exactly_where_the_land_allows(void **state)
{
    const int counts[] = {0, 1, 6, 300, 1500};
    for (size_t index = 0; index < COUNT_OF(counts); index++) {
        assert_int_equal(census_of(make_world(*state, "river_count=%d", counts[index])).rivers,
                         counts[index]);
    }
    assert_int_equal(census_of(make_world(*state, "river_count=40 river_max_len=5 rainfall=0")).rivers, 40);
    assert_int_equal(census_of(make_world(*state, "rows=240 river_count=4000 river_max_len=5")).rivers, 4000);
    assert_in_range(census_of(make_world(*state, "rows=9 cols=9 river_count=1000")).rivers, 1, 80);
}

static void with_no_desert_the_hottest_driest_cell_becomes_sand(void **state)
{
    hw_world *world = make_world(*state, "rows=30 cols=30 desert_thresh=1 beach_thresh=1");
    int driest = INT32_MIN;
    int robbers = INT32_MAX;
    for (int index = 0; index < 900; index++) {
        const hw_cell cell = hw_world_cell(world, (hw_offset){index / 30, index % 30});
        driest = hw_tile_is_land(cell.tile) ? max_int(driest, cell.temperature - cell.humidity) : driest;
        robbers = cell.number == 7 ? cell.temperature - cell.humidity : robbers;
    }
    assert_int_equal(robbers, driest);
    assert_int_equal(census_of(world).tiles[HW_TILE_SAND], 1);
}

static void tokens_keep_the_bags_shares_when_all_land_is_numbered(void **state)
{
    const census c =
        census_of(make_world(*state, "wrap=true sea_level=0 "
                                     "numbered_tiles=sand,dunes,grass,wheat,forest,jungle,taiga,snow,dirt,"
                                     "clay,hills,mountains,swamp,swamp_pads,swamp_reeds"));
    assert_int_equal(c.numbers[0], c.cells - c.land);
    assert_true(fabs((double)c.numbers[6] / c.land - 2 / 18.0) < 0.005);
    assert_true(fabs((double)c.numbers[12] / c.land - 1 / 18.0) < 0.005);
}

static void the_strongest_relief_does_not_overflow_into_pits(void **state)
{
    hw_world *strong = make_world(*state, "seed=3 ridge_strength=0.9 peaks_strength=0.85");
    hw_world *strongest = make_world(*state, "seed=3 ridge_strength=1 peaks_strength=1");
    int summits = 0;
    for (int index = 0; index < 200 * 300; index++) {
        const hw_offset at = {index / 300, index % 300};
        if (hw_world_cell(strong, at).elevation == UINT16_MAX) {
            assert_true(hw_world_cell(strongest, at).elevation > UINT16_MAX * 3 / 4);
            summits++;
        }
    }
    assert_true(summits > 0);
    hw_world_free(strong);
    hw_world_free(strongest);
}

static void a_small_map_is_one_playable_island(void **state)
{
    int without_wheat = 0;
    for (int seed = 0; seed < 30; seed++) {
        const census c = census_of(make_world(*state, "seed=%d rows=20 cols=30", seed));
        assert_true(c.largest_landmass > 150 && c.sea > 200 && c.rivers > 0 &&
                    c.tiles[HW_TILE_MOUNTAINS] > 0);
        assert_true(c.tiles[HW_TILE_GRASS] > 0 && c.tiles[HW_TILE_FOREST] > 0);
        without_wheat += c.tiles[HW_TILE_WHEAT] == 0;
    }
    assert_in_range(without_wheat, 0, 1);
}

static void presets_are_recognisable(void **state)
{
    for (int seed = 1; seed <= 3; seed++) {
        census c = census_of(make_world(*state, "seed=%d preset=pangaea", seed));
        assert_true(c.largest_landmass > 0.85 * c.land && c.land > 0.4 * c.cells);
        c = census_of(make_world(*state, "seed=%d preset=archipelago", seed));
        assert_true(c.landmasses > 40 && c.largest_landmass < 0.1 * c.cells);
        c = census_of(make_world(*state, "seed=%d preset=island", seed));
        assert_true(c.largest_landmass > 0.8 * c.land && c.land < 0.3 * c.cells);
        c = census_of(make_world(*state, "seed=%d preset=highlands", seed));
        assert_true(c.tiles[HW_TILE_MOUNTAINS] + c.tiles[HW_TILE_HILLS] > 0.35 * c.land);
        c = census_of(make_world(*state, "seed=%d preset=arid", seed));
        assert_true(c.tiles[HW_TILE_SAND] + c.tiles[HW_TILE_DUNES] + c.tiles[HW_TILE_CLAY] > 0.5 * c.land);
        c = census_of(make_world(*state, "seed=%d preset=frozen", seed));
        assert_true(c.tiles[HW_TILE_SNOW] + c.tiles[HW_TILE_TAIGA] > 0.6 * c.land);
    }
}

static int differences_between(const hw_world *world, int col, int other_col)
{
    int count = 0;
    for (int row = 0; row < hw_world_describe(world).rows; row++) {
        count += hw_world_cell(world, (hw_offset){row, col}).tile !=
                 hw_world_cell(world, (hw_offset){row, other_col}).tile;
    }
    return count;
}

static void a_wrapped_world_has_no_seam(void **state)
{
    int at_seam = 0;
    int beside_seam = 0;
    int crossings = 0;
    for (int seed = 0; seed < 12; seed++) {
        hw_world *world = make_world(*state, "seed=%d rows=120 cols=150 wrap=true", seed);
        at_seam += 2 * differences_between(world, 149, 0);
        beside_seam += differences_between(world, 148, 149) + differences_between(world, 0, 1);
        for (int row = 0; row < 120; row++) {
            crossings += hw_world_cell(world, (hw_offset){row, 0}).river_edges >> HW_WEST & 1;
        }
        census_of(world);
    }
    assert_true(at_seam < 1.2 * beside_seam);
    assert_true(crossings > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_number_of_threads_gives_the_same_world),
        cmocka_unit_test(every_bit_of_the_seed_counts),
        cmocka_unit_test(default_worlds_look_as_they_should),
        cmocka_unit_test(the_rules_hold_for_every_preset_and_shape),
        cmocka_unit_test(the_rules_hold_on_every_tiny_map),
        cmocka_unit_test(the_rules_hold_for_random_and_extreme_settings),
        cmocka_unit_test(land_percent_is_met_within_a_point),
        cmocka_unit_test(river_count_is_met_exactly_where_the_land_allows),
        cmocka_unit_test(with_no_desert_the_hottest_driest_cell_becomes_sand),
        cmocka_unit_test(tokens_keep_the_bags_shares_when_all_land_is_numbered),
        cmocka_unit_test(the_strongest_relief_does_not_overflow_into_pits),
        cmocka_unit_test(a_small_map_is_one_playable_island),
        cmocka_unit_test(presets_are_recognisable),
        cmocka_unit_test(a_wrapped_world_has_no_seam),
    };
    return cmocka_run_group_tests(tests, open_cpu_engine, close_engine);
}
