/* Edits keep a world within its rules, change little else, and can be taken back. */
#include <stdlib.h>

#include "base/hash.h"
#include "base/numbers.h"
#include "support/worlds.h"
#include "world/edit/step.h"

#define BASE "rows=40 cols=60"

enum {
    MOST_EDITS = 40,
    SEEDS = 48
};

static hw_offset find_cell(const hw_world *world, hw_tile tile, int number)
{
    const hw_world_info info = hw_world_describe(world);
    for (int index = 0; index < info.rows * info.cols; index++) {
        const hw_offset at = {index / info.cols, index % info.cols};
        const hw_cell cell = hw_world_cell(world, at);
        if (cell.tile == tile || cell.number == number) {
            return at;
        }
    }
    fail_msg("no such cell");
    return (hw_offset){0};
}

static void paint(hw_world *world, hw_offset at, hw_tile tile)
{
    assert_ok(hw_world_edit(world, &(hw_tile_edit){at, tile}, 1, &test_error));
}

/* Of the cells and of the rivers, in their order. */
static uint64_t state_of(const hw_world *world)
{
    uint64_t state = hw_world_digest(world);
    for (size_t index = 0; index < world->rivers.count; index++) {
        const river each = world->rivers.list[index];
        state = hash_mix(state + each.medium_from * HASH_STRIDE + each.wide_from);
        for (uint32_t step = 0; step < each.length; step++) {
            state = hash_mix(state + world->rivers.cells[each.first + step]);
        }
    }
    return state;
}

static hw_world *saved_and_loaded(hw_engine *engine, const hw_world *world)
{
    hw_world *loaded = NULL;
    assert_ok(hw_world_save(engine, world, scratch_path("w.hexw"), hw_world_format(world), &test_error));
    assert_ok(hw_world_load(engine, scratch_path("w.hexw"), &loaded, &test_error));
    return loaded;
}

/* A wandering stroke of distinct cells, often from a river's cell or its mouth, and half the time of water.
 */
static size_t random_stroke(const hw_world *world, uint64_t salt, hw_tile_edit edits[MOST_EDITS])
{
    uint64_t draws = 0;
#define DRAW(count) hash_below(hash_at(salt, draws++), (uint32_t)(count))
    uint32_t start = DRAW(grid_cell_count(&world->grid));
    if (world->rivers.count > 0 && DRAW(3) > 0) {
        const river chosen = world->rivers.list[DRAW(world->rivers.count)];
        start = world->rivers.cells[chosen.first + (DRAW(2) ? chosen.length - 1 : DRAW(chosen.length))];
    }
    hw_offset at = grid_offset(&world->grid, start);
    at = hw_world_cell(world, at).tile != HW_TILE_NONE ? at : (hw_offset){world->grid.rows / 2, 1};

    static const hw_tile likely[] = {HW_TILE_WATER, HW_TILE_WATER, HW_TILE_SAND, HW_TILE_MOUNTAINS,
                                     HW_TILE_GRASS};
    const hw_tile tile = likely[DRAW(COUNT_OF(likely))];
    const bool is_mixed = DRAW(4) == 0;
    size_t count = 0;
    const uint32_t most = DRAW(4) == 0 ? MOST_EDITS : 4;
    for (uint32_t left = 1 + DRAW(most); left > 0; left--) {
        bool is_new = true;
        for (size_t index = 0; index < count; index++) {
            is_new &= edits[index].at.row != at.row || edits[index].at.col != at.col;
        }
        if (is_new) {
            edits[count++] = (hw_tile_edit){at, is_mixed ? 1 + DRAW(HW_TILE_COUNT - 1) : tile};
        }
        hw_offset next;
        at = cell_beside(world, at, (int)DRAW(HW_DIRECTION_COUNT), &next) ? next : at;
    }
#undef DRAW
    return count;
}

static void edit_at_random(hw_engine *engine, const char *settings, int seed)
{
    enum {
        STEPS = 40,
        STEPS_BETWEEN_SAVES = 10
    };
    hw_world *world = make_world(engine, "%s seed=%d", settings, seed);
    uint64_t states[STEPS + 1] = {state_of(world)};
    for (int step = 0; step < STEPS; step++) {
        hw_tile_edit edits[MOST_EDITS];
        hw_tile_edit reversed[MOST_EDITS];
        const size_t count = random_stroke(world, hash_mix((uint64_t)seed * STEPS + step), edits);
        for (size_t index = 0; index < count; index++) {
            reversed[count - 1 - index] = edits[index];
        }
        assert_ok(hw_world_edit(world, reversed, count, &test_error));
        states[step + 1] = state_of(world);
        assert_edited_world_rules(world);
        if (step % 2 == 0) {
            assert_true(hw_world_undo(world));
            assert_ok(hw_world_edit(world, edits, count, &test_error));
        }
        if (step % STEPS_BETWEEN_SAVES == STEPS_BETWEEN_SAVES - 1) {
            hw_world *loaded = saved_and_loaded(engine, world);
            hw_world_free(world);
            world = loaded;
        }
        assert_int_equal(state_of(world), states[step + 1]);
    }

    for (int step = STEPS; step > 0; step--) {
        assert_true(hw_world_undo(world));
        assert_int_equal(state_of(world), states[step - 1]);
    }
    assert_false(hw_world_undo(world));
    for (int step = 1; step <= STEPS; step++) {
        assert_true(hw_world_redo(world));
        assert_int_equal(state_of(world), states[step]);
    }
    assert_false(hw_world_redo(world));
    hw_world_free(world);
}

static void any_edits_in_any_order_keep_the_rules_and_undo_exactly(void **state)
{
    static const char *const kinds[] = {
        "rows=30 cols=40 river_count=25",
        "rows=9 cols=10 wrap=true",
        "rows=32 cols=40",
        "rows=24 cols=30 wrap=true preset=arid river_count=30",
        "shape=hexagon radius=12 river_count=20 height_max_neighbor_delta=9",
        "rows=24 cols=24 river_count=60 river_max_len=3 lake_strength=1 lake_min_coast_dist=1",
        "rows=20 cols=24 land_percent=100 river_count=15 height_max_neighbor_delta=1",
    };
    for (int seed = 0; seed < SEEDS; seed++) {
        edit_at_random(*state, kinds[seed % COUNT_OF(kinds)], seed);
    }
}

static void a_sparse_world_takes_edits_as_the_whole_one_does(void **state)
{
    enum {
        STEPS = 60
    };
    hw_config *config = make_config("rows=40 cols=300 dice=false");
    hw_world *whole = NULL;
    hw_world *sparse = NULL;
    assert_ok(hw_world_generate(*state, config, &whole, &test_error));
    assert_ok(hw_world_generate_sparse(*state, config, &sparse, &test_error));
    const uint64_t first = hw_world_digest(sparse);
    for (uint64_t step = 0; step < STEPS; step++) {
        hw_tile_edit edits[MOST_EDITS];
        const size_t count = random_stroke(whole, hash_mix(step), edits);
        assert_ok(hw_world_edit(whole, edits, count, &test_error));
        assert_ok(hw_world_edit(sparse, edits, count, &test_error));
    }

    hw_world *loaded = saved_and_loaded(*state, sparse);
    for (uint32_t cell = 0; cell < grid_cell_count(&whole->grid); cell++) {
        const hw_cell found = hw_world_cell(loaded, grid_offset(&whole->grid, cell));
        const hw_cell wanted = hw_world_cell(whole, grid_offset(&whole->grid, cell));
        assert_true(found.tile == wanted.tile && found.elevation == wanted.elevation &&
                    found.dy == wanted.dy);
        assert_int_equal(found.river_edges != 0, wanted.river_edges != 0);
    }
    while (hw_world_undo(loaded)) {
    }
    assert_int_equal(hw_world_digest(loaded), first);
    hw_world_free(loaded);
    hw_world_free(sparse);
    hw_world_free(whole);
    hw_config_free(config);
}

static void a_sparse_world_keeps_one_7_on_a_desert(void **state)
{
    hw_config *config = make_config("rows=40 cols=60");
    hw_world *world = NULL;
    assert_ok(hw_world_generate_sparse(*state, config, &world, &test_error));
    for (int turn = 0; turn < 5; turn++) {
        paint(world, find_cell(world, HW_TILE_COUNT, 7), HW_TILE_FOREST);
        hw_world *loaded = saved_and_loaded(*state, world);
        hw_world_free(world);
        world = loaded;
        assert_int_equal(take_census(world).numbers[7], 1);
        assert_true(hw_tile_is_desert(hw_world_cell(world, find_cell(world, HW_TILE_COUNT, 7)).tile));
    }
    hw_world_free(world);
    hw_config_free(config);
}

/* The cell that is a share of the way down the longest river. */
static hw_offset along_longest_river(const hw_world *world, uint32_t percent)
{
    river longest = {0};
    for (size_t index = 0; index < world->rivers.count; index++) {
        longest = world->rivers.list[index].length > longest.length ? world->rivers.list[index] : longest;
    }
    return grid_offset(&world->grid,
                       world->rivers.cells[longest.first + (longest.length - 1) * percent / 100]);
}

static void water_over_a_river_ends_it_and_other_rivers_keep_their_places(void **state)
{
    hw_world *world = make_world(*state, BASE " river_count=8");
    hw_world *before = make_world(*state, BASE " river_count=8");
    paint(world, along_longest_river(world, 50), HW_TILE_WATER);
    assert_edited_world_rules(world);
    size_t moved = 0;
    for (size_t index = 0; index < before->rivers.count; index++) {
        moved += world->rivers.list[index].first != before->rivers.list[index].first;
    }
    assert_in_range(moved, 1, before->rivers.count / 2);
    hw_world_free(before);
    hw_world_free(world);
}

static void a_river_is_led_on_through_land_at_its_mouth(void **state)
{
    hw_world *world = make_world(*state, BASE);
    const hw_offset mouth = along_longest_river(world, 100);
    assert_true(hw_tile_is_water(hw_world_cell(world, mouth).tile));
    paint(world, mouth, HW_TILE_GRASS);
    assert_true(__builtin_popcount(hw_world_cell(world, mouth).river_edges) >= 2);
    assert_edited_world_rules(world);
    hw_world_free(world);
}

static void a_peak_raised_from_water_stands_high(void **state)
{
    hw_world *world = make_world(*state, BASE);
    const hw_offset at = {12, 43};
    paint(world, at, HW_TILE_WATER);
    paint(world, at, HW_TILE_MOUNTAINS);
    assert_true(hw_world_cell(world, at).elevation > UINT16_MAX / 2 && hw_world_cell(world, at).dy < 0);
    assert_edited_world_rules(world);
    hw_world_free(world);
}

static void a_second_7_goes_when_its_desert_does(void **state)
{
    hw_world *world = make_world(*state, BASE);
    const hw_offset first = find_cell(world, HW_TILE_COUNT, 7);
    const hw_offset second = {39, 59};
    const uint32_t cell = grid_index(&world->grid, second.row, second.col);
    world->cells.tile[cell] = HW_TILE_SAND;
    world->cells.number[cell] = 7;
    paint(world, second, HW_TILE_WATER);
    assert_int_equal(hw_world_cell(world, second).number, 0);
    assert_int_equal(hw_world_cell(world, first).number, 7);
    hw_world_free(world);
}

static void a_world_without_dice_gains_no_token_and_no_sand(void **state)
{
    hw_world *world = make_world(*state, BASE " dice=false desert_thresh=1 beach_thresh=1");
    const hw_offset at = find_cell(world, HW_TILE_GRASS, -1);
    paint(world, at, HW_TILE_FOREST);
    assert_int_equal(hw_world_cell(world, at).number, 0);
    assert_int_equal(hw_world_last_changes(world, NULL, 0), 1);
    hw_world_free(world);
}

static void joined_steps_stay_one_after_saving(void **state)
{
    hw_world *world = make_world(*state, BASE);
    paint(world, (hw_offset){5, 5}, HW_TILE_SNOW);
    const uint64_t before = state_of(world);
    paint(world, (hw_offset){20, 41}, HW_TILE_WATER);
    paint(world, (hw_offset){20, 42}, HW_TILE_WATER);
    hw_world_join_steps(world);

    hw_world *loaded = saved_and_loaded(*state, world);
    assert_int_equal(hw_world_step_count(loaded), 2);
    assert_true(hw_world_undo(loaded));
    assert_int_equal(state_of(loaded), before);
    paint(loaded, (hw_offset){6, 6}, HW_TILE_SNOW);
    assert_false(hw_world_redo(loaded));
    hw_world_free(loaded);
    hw_world_free(world);
}

static void features_are_undone_after_saving_with_the_indexes_that_name_them(void **state)
{
    hw_world *world = make_world(*state, BASE);
    const cell_id cells[] = {100, 200};
    edit_step step = edit_begin(world, &test_error);
    edit_add_feature(&step, FEATURE_town, &(feature){&cells[0], 1, "Ash", .attributes = {-1}});
    edit_add_feature(&step, FEATURE_town, &(feature){&cells[1], 1, "Elm", .attributes = {0}});
    edit_add_feature(&step, FEATURE_realm, &(feature){.name = "Wold", .attributes = {1}});
    assert_ok(edit_end(&step));
    step = edit_begin(world, &test_error);
    edit_remove_feature(&step, FEATURE_town, 0);
    assert_ok(edit_end(&step));

    hw_world *loaded = saved_and_loaded(*state, world);
    assert_int_equal(world_feature(loaded, FEATURE_realm, 0).attributes[0], 0);
    assert_true(hw_world_undo(loaded));
    assert_string_equal(world_feature(loaded, FEATURE_town, 0).name, "Ash");
    assert_int_equal(world_feature(loaded, FEATURE_realm, 0).attributes[0], 1);
    assert_true(hw_world_undo(loaded) && world_feature_count(loaded, FEATURE_town) == 0);
    assert_true(hw_world_redo(loaded) && hw_world_redo(loaded));
    assert_string_equal(world_feature(loaded, FEATURE_town, 0).name, "Elm");
    hw_world_free(loaded);
    hw_world_free(world);
}

static void a_cell_keeps_its_token_and_no_other_changes(void **state)
{
    hw_world *world = make_world(*state, "rows=30 cols=40");
    const hw_offset at = find_cell(world, HW_TILE_MOUNTAINS, -1);
    const int number = hw_world_cell(world, at).number;
    paint(world, at, HW_TILE_WHEAT);
    assert_int_equal(hw_world_cell(world, at).number, number);
    assert_int_equal(hw_world_last_changes(world, NULL, 0), 1);
    hw_world_free(world);
}

static void losing_the_last_desert_makes_another_elsewhere(void **state)
{
    hw_world *world = make_world(*state, "rows=20 cols=20 desert_thresh=1 beach_thresh=1");
    const hw_offset at = find_cell(world, HW_TILE_COUNT, 7);
    paint(world, at, HW_TILE_FOREST);
    assert_int_equal(hw_world_cell(world, at).tile, HW_TILE_FOREST);
    assert_int_equal(hw_world_last_changes(world, NULL, 0), 2);
    assert_dice_rules(world);
    hw_world_free(world);
}

static void land_raised_from_the_sea_and_sunk_again_keeps_every_rule(void **state)
{
    hw_world *world = make_world(*state, "rows=30 cols=40");
    const hw_offset at = find_cell(world, HW_TILE_DEEP_WATER, -1);
    paint(world, at, HW_TILE_HILLS);
    assert_world_rules(world);
    paint(world, at, HW_TILE_WATER);
    assert_world_rules(world);
    assert_true(hw_world_cell(world, at).elevation < hw_world_describe(world).sea_elevation);
    hw_world_free(world);
}

static void one_bad_edit_changes_nothing(void **state)
{
    hw_world *world = make_world(*state, "shape=hexagon radius=4");
    const uint64_t digest = hw_world_digest(world);
    const hw_tile_edit edits[] = {{{4, 4}, HW_TILE_SNOW}, {{0, 0}, HW_TILE_SNOW}, {{4, 4}, HW_TILE_NONE}};
    assert_fails(hw_world_edit(world, edits, 2, &test_error), HW_ERROR_ARGUMENT, "0,0 is not on the map");
    assert_fails(hw_world_edit(world, edits + 2, 1, &test_error), HW_ERROR_ARGUMENT, "land or water");
    assert_int_equal(hw_world_digest(world), digest);
    hw_world_free(world);
}

static hw_status attempt_edit(void *world)
{
    const uint64_t before = state_of(world);
    const hw_tile_edit edits[] = {{find_cell(world, HW_TILE_COUNT, 7), HW_TILE_SNOW},
                                  {{17, 41}, HW_TILE_GRASS},
                                  {{20, 42}, HW_TILE_WATER}};
    const hw_status status = hw_world_edit(world, edits, COUNT_OF(edits), &test_error);
    assert_int_equal(state_of(world) == before, status != HW_OK);
    return status;
}

static void an_edit_without_memory_changes_nothing(void **state)
{
    hw_world *world = make_world(*state, BASE);
    fail_each_allocation(attempt_edit, world);
    assert_edited_world_rules(world);
    hw_world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_edits_in_any_order_keep_the_rules_and_undo_exactly),
        cmocka_unit_test(a_sparse_world_takes_edits_as_the_whole_one_does),
        cmocka_unit_test(a_sparse_world_keeps_one_7_on_a_desert),
        cmocka_unit_test(water_over_a_river_ends_it_and_other_rivers_keep_their_places),
        cmocka_unit_test(a_river_is_led_on_through_land_at_its_mouth),
        cmocka_unit_test(a_peak_raised_from_water_stands_high),
        cmocka_unit_test(a_second_7_goes_when_its_desert_does),
        cmocka_unit_test(a_world_without_dice_gains_no_token_and_no_sand),
        cmocka_unit_test(joined_steps_stay_one_after_saving),
        cmocka_unit_test(features_are_undone_after_saving_with_the_indexes_that_name_them),
        cmocka_unit_test(a_cell_keeps_its_token_and_no_other_changes),
        cmocka_unit_test(losing_the_last_desert_makes_another_elsewhere),
        cmocka_unit_test(land_raised_from_the_sea_and_sunk_again_keeps_every_rule),
        cmocka_unit_test(one_bad_edit_changes_nothing),
        cmocka_unit_test(an_edit_without_memory_changes_nothing),
    };
    return cmocka_run_group_tests(tests, open_cpu_engine, close_engine);
}
