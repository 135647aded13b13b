/* Edits keep the dice lawful, change little else, and can be taken back. */
#include "base/hash.h"
#include "support/worlds.h"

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

static void any_edits_keep_the_dice_rules_and_undo_exactly(void **state)
{
    enum {
        STEPS = 400
    };
    hw_world *world = make_world(*state, "rows=9 cols=10 wrap=true");
    uint64_t digests[STEPS];
    for (uint64_t step = 0; step < STEPS; step++) {
        digests[step] = hw_world_digest(world);
        hw_tile_edit edits[3];
        for (uint64_t index = 0; index < 3; index++) {
            const uint32_t hash = hash_at(step, index);
            edits[index] =
                (hw_tile_edit){{(int)(hash % 9), (int)(hash / 9 % 10)}, 1 + hash / 90 % (HW_TILE_COUNT - 1)};
        }
        const size_t count = 1 + step % 3;
        assert_ok(hw_world_edit(world, edits, count, &test_error));
        assert_dice_rules(world);
        assert_in_range(hw_world_last_changes(world, NULL, 0), count, count + 2);
    }
    for (int step = STEPS - 1; step >= 0; step--) {
        assert_true(hw_world_undo(world));
        assert_int_equal(hw_world_digest(world), digests[step]);
    }
    assert_false(hw_world_undo(world));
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
    const uint64_t digest = hw_world_digest(world);
    const hw_tile_edit edit = {find_cell(world, HW_TILE_COUNT, 7), HW_TILE_SNOW};
    const hw_status status = hw_world_edit(world, &edit, 1, &test_error);
    assert_int_equal(hw_world_digest(world) == digest, status != HW_OK);
    return status;
}

static void an_edit_without_memory_changes_nothing(void **state)
{
    hw_world *world = make_world(*state, "rows=30 cols=40");
    fail_each_allocation(attempt_edit, world);
    hw_world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_edits_keep_the_dice_rules_and_undo_exactly),
        cmocka_unit_test(a_cell_keeps_its_token_and_no_other_changes),
        cmocka_unit_test(losing_the_last_desert_makes_another_elsewhere),
        cmocka_unit_test(land_raised_from_the_sea_and_sunk_again_keeps_every_rule),
        cmocka_unit_test(one_bad_edit_changes_nothing),
        cmocka_unit_test(an_edit_without_memory_changes_nothing),
    };
    return cmocka_run_group_tests(tests, open_cpu_engine, close_engine);
}
