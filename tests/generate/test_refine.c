/* The generator is exact: its rules hold at every step, and a block is the same however it is asked for. */
#include <hexworld/blocks.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/numbers.h"
#include "support/refined_rules.h"
#include "support/windows.h"
#include "world/dice.h"
#include "world/source.h"

/* HEXWORLD_ROUNDS asks for a longer search. */
static uint64_t rounds_or(uint64_t usual)
{
    const char *asked = getenv("HEXWORLD_ROUNDS");
    return asked != NULL ? strtoull(asked, NULL, 10) : usual;
}

static int number_below(uint64_t round, uint64_t which, int count)
{
    return (int)hash_below(hash_at(hash_mix(round), which), (uint32_t)count);
}

/* Any step, shape and size up to `most_side`. */
static hw_config *random_map(uint64_t round, int most_side)
{
    static const char *const lands[] = {
        "", "border_strength=0 sea_level=0.1 rainfall=0.8 lake_strength=1 lake_min_coast_dist=3",
        "preset=highlands lake_min_coast_dist=0", "border_strength=0 warmth=0.35 rainfall=0.3"};
    const int rows = 1 + number_below(round, 0, most_side);
    const int cols = 3 + number_below(round, 1, most_side);
    char shape[64];
    if (round % 3 == 2) {
        (void)snprintf(shape, sizeof shape, "shape=hexagon radius=%d", rows / 2);
    } else {
        (void)snprintf(shape, sizeof shape, "rows=%d cols=%d wrap=%d", rows, cols, (int)(round % 3));
    }
    char settings[256];
    (void)snprintf(settings, sizeof settings, "%s seed=%d plan_step=%d %s", lands[number_below(round, 2, 4)],
                   (int)round, 1 << round % 11, shape);
    return make_config(settings);
}

/* The 7 is where a search of all cells puts it, and the river plane agrees with the list. */
static void assert_like_a_whole_world(hw_world *world)
{
    const size_t cells = grid_cell_count(&world->grid);
    cell_id robber = NO_CELL;
    assert_ok(robber_find(NULL, world, NO_CELL, &robber, NULL, &test_error));
    assert_true(robber == NO_CELL || world->cells.number[robber] == ROBBER);

    if (world->config.river_max_len == SETTING_AUTO) {
        const uint64_t digest = hw_world_digest(world);
        memset(world->cells.river, 0, cells);
        world_mark_rivers(world);
        assert_int_equal(hw_world_digest(world), digest);
    }
}

static void check_random_worlds(hw_engine *engine, uint64_t rounds, int most_side, bool has_random_settings)
{
    for (uint64_t round = 0; round < rounds; round++) {
        hw_config *config = random_map(round, most_side);
        if (has_random_settings) {
            choose_random_settings(config, round, "generator");
        }
        hw_world *world = NULL;
        assert_ok(hw_world_generate(engine, config, &world, &test_error));
        assert_world_rules(world);
        assert_lake_and_ice_rules(world);
        assert_drainage_rule(world);
        assert_like_a_whole_world(world);
        hw_world_free(world);
        hw_config_free(config);
    }
}

static void the_nine_rules_hold_at_every_step_and_shape(void **state)
{
    check_random_worlds(*state, rounds_or(63), 330, false);
}

static void the_nine_rules_hold_for_random_and_extreme_settings(void **state)
{
    check_random_worlds(*state, rounds_or(126), 150, true);
}

static void the_nine_rules_hold_on_tiny_maps(void **state)
{
    check_random_worlds(*state, rounds_or(126), 12, false);
}

static void assert_block_matches(cell_source *source, const hw_world *whole, hw_region region)
{
    const plane_set planes = SOURCE_PLANES | PLANE_BIT(drain) | PLANE_BIT(flow);
    cell_window block;
    assert_ok(window_create(region, planes, &block, &test_error));
    memset(block.memory, 0xa5, (size_t)region.rows * block.stride * planes_cell_bytes(planes));
    for (size_t index = 0; index < source_block_count(region); index++) {
        const cell_window part = window_part(&block, source_block_part(region, index));
        assert_ok(source->fill(source, NULL, &part, &test_error));
    }
    assert_window_is(&block, whole, planes);
    window_free(&block);
}

/* Every other block holds the 7. */
static void a_block_of_any_size_equals_that_part_of_the_whole(void **state)
{
    for (uint64_t round = 0; round < rounds_or(42); round++) {
        hw_config *config = random_map(round, 420);
        hw_world *whole = NULL;
        assert_ok(hw_world_generate(*state, config, &whole, &test_error));
        hw_world *sparse = NULL;
        assert_ok(hw_world_generate_sparse(*state, config, &sparse, &test_error));
        const grid *g = &whole->grid;
        const uint8_t *robber = memchr(whole->cells.number, ROBBER, grid_cell_count(g));

        for (uint64_t part = 0; part < 4; part++) {
            hw_offset at = {number_below(round, 10 + part, g->rows), number_below(round, 20 + part, g->cols)};
            at = robber != NULL && part % 2 == 0 ? grid_offset(g, (uint32_t)(robber - whole->cells.number))
                                                 : at;
            const int most_side = part < 2 ? 40 : 300;
            const hw_region region = {
                at.row, at.col, 1 + number_below(round, 30 + part, min_int(g->rows - at.row, most_side)),
                1 + number_below(round, 40 + part, min_int(g->cols - at.col, most_side))};
            assert_block_matches(world_source(sparse), whole, region);
        }
        hw_world_free(sparse);
        hw_world_free(whole);
        hw_config_free(config);
    }
}

static void counts_and_shares_are_met(void **state)
{
    for (int step = 1; step <= 8; step *= 2) {
        hw_world *world =
            make_world(*state, "plan_step=%d rows=300 cols=400 river_count=25 land_percent=61", step);
        const census found = take_census(world);
        assert_int_equal(found.rivers, 25);
        assert_in_range(1000 * (int64_t)found.land / found.cells, 600, 620);
        hw_world_free(world);
    }
}

static void no_dice_means_no_tokens_and_no_forced_sand(void **state)
{
    hw_world *world = make_world(*state, "rows=40 cols=60 warmth=0 beach_thresh=1 rainfall=1 dice=false");
    const census found = take_census(world);
    assert_int_equal(found.numbers[0], found.cells);
    assert_int_equal(found.largest_desert, 0);
    hw_world_free(world);
}

static hw_status generate_small(void *engine)
{
    static hw_config *config;
    config = config != NULL ? config : make_config("rows=60 cols=75 wrap=true plan_step=8");
    hw_world *world = NULL;
    const hw_status status = hw_world_generate(engine, config, &world, &test_error);
    hw_world_free(world);
    return status;
}

static void a_failed_allocation_is_an_error_and_leaks_nothing(void **state)
{
    assert_ok(generate_small(*state));
    fail_each_allocation(generate_small, *state);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_nine_rules_hold_at_every_step_and_shape),
        cmocka_unit_test(the_nine_rules_hold_for_random_and_extreme_settings),
        cmocka_unit_test(the_nine_rules_hold_on_tiny_maps),
        cmocka_unit_test(a_block_of_any_size_equals_that_part_of_the_whole),
        cmocka_unit_test(counts_and_shares_are_met),
        cmocka_unit_test(no_dice_means_no_tokens_and_no_forced_sand),
        cmocka_unit_test(a_failed_allocation_is_an_error_and_leaks_nothing),
    };
    return cmocka_run_group_tests(tests, open_cpu_engine, close_engine);
}
