/* What a user does to one place leaves the others as they were, and realms have no holes. */
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "places/names.h"
#include "support/places.h"
#include "world/cells.h"

#define AUTO "rows=100 cols=140 towns=auto realms=auto sites=auto landmarks=true "

static const char *const worlds[] = {
    AUTO "seed=1 players=2 resources=true",
    "rows=60 cols=80 seed=2 towns=20 realms=3 sites=12 landmarks=true",
    "rows=1030 cols=1024 seed=3 dice=false towns=30 realms=4 sites=9 landmarks=true"};
static const hw_place_type named_types[] = {HW_PLACE_TOWN, HW_PLACE_SITE, HW_PLACE_LANDMARK, HW_PLACE_REALM};

static void settle(hw_engine *engine, hw_world *world)
{
    assert_ok(hw_world_settle(engine, world, hw_world_config(world), &test_error));
}

static void rename_place(hw_world *world, hw_place_type type, size_t index, const char *name)
{
    const hw_place changed = {type, place_at(world, type, index).cell, .name = name};
    assert_ok(hw_world_change_place(world, index, &changed, &test_error));
}

static void a_rename_or_a_note_changes_nothing_else(void **state)
{
    for (size_t form = 0; form < COUNT_OF(worlds); form++) {
        hw_world *world = make_world(*state, "%s", worlds[form]);
        for (size_t turn = 0; turn < COUNT_OF(named_types); turn++) {
            const hw_place_type type = named_types[turn];
            rename_place(world, type, 1, hw_place_type_name(type));
            for (size_t index = 0; index < hw_world_place_count(world, type); index += 2) {
                const hw_place noted = {type, place_at(world, type, index).cell, .note = "Mine"};
                assert_ok(hw_world_change_place(world, index, &noted, &test_error));
            }
        }
        rename_place(world, HW_PLACE_TOWN, (size_t)place_at(world, HW_PLACE_REALM, 2).capital, "Seat");
        const uint64_t digest = places_digest(world);
        settle(*state, world);
        if (places_digest(world) != digest) {
            fail_msg("settling changed %s", worlds[form]);
        }
        hw_world_free(world);
    }
}

/* The places of `a`, more than 3 steps from `edited`, that `b` lacks by cell and name. */
static size_t count_lost(const hw_world *a, const hw_world *b, hw_offset edited, size_t *total)
{
    size_t lost = 0;
    hw_place old;
    hw_place now;
    for (hw_place_type type = HW_PLACE_TOWN; type <= HW_PLACE_LANDMARK; type++) {
        for (size_t index = 0; hw_world_place(a, type, index, &old); index++, ++*total) {
            bool stays = hw_offset_distance(old.cell, edited) <= 3;
            for (size_t other = 0; hw_world_place(b, type, other, &now); other++) {
                stays |= hw_offset_distance(old.cell, now.cell) == 0 && strcmp(old.name, now.name) == 0;
            }
            lost += !stays;
        }
    }
    return lost;
}

static hw_offset land_beside(const hw_world *world, hw_offset cell)
{
    hw_offset near = cell;
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        const hw_offset each = hw_offset_neighbour(cell, (hw_direction)direction);
        near = hw_tile_is_land(hw_world_cell(world, each).tile) ? each : near;
    }
    return near;
}

static void an_addition_move_or_removal_changes_only_what_is_near(void **state)
{
    for (size_t turn = 0; turn < 6; turn++) {
        const size_t form = turn / 3;
        hw_world *before = make_world(*state, "%s", worlds[form]);
        hw_world *world = make_world(*state, "%s", worlds[form]);
        const size_t capital = (size_t)place_at(world, HW_PLACE_REALM, 0).capital;
        hw_place town = {HW_PLACE_TOWN, land_beside(world, place_at(world, HW_PLACE_TOWN, capital).cell)};
        assert_ok(turn % 3 == 0   ? hw_world_add_place(world, &town, &test_error)
                  : turn % 3 == 1 ? hw_world_change_place(world, capital, &town, &test_error)
                                  : hw_world_remove_place(world, HW_PLACE_TOWN, capital, &test_error));
        settle(*state, world);
        assert_places_are_whole(world);

        /* A count that was asked for brings one more town, which may push out a site. */
        size_t total = 0;
        assert_in_range(count_lost(before, world, town.cell, &total), 0, form);
        assert_true(form == 0 || hw_world_place_count(world, HW_PLACE_TOWN) == 20);
        for (size_t index = 0; index < hw_world_place_count(before, HW_PLACE_REALM); index++) {
            assert_string_equal(place_at(world, HW_PLACE_REALM, index).name,
                                place_at(before, HW_PLACE_REALM, index).name);
        }
        hw_world_free(before);
        hw_world_free(world);
    }
}

static void a_place_gives_up_a_name_that_the_user_takes(void **state)
{
    hw_world *before = make_world(*state, "%s", worlds[0]);
    hw_world *world = make_world(*state, "%s", worlds[0]);
    const hw_place first = place_at(before, HW_PLACE_TOWN, 0);
    rename_place(world, HW_PLACE_TOWN, 5, first.name);
    settle(*state, world);
    size_t total = 0;
    assert_string_not_equal(place_at(world, HW_PLACE_TOWN, 0).name, first.name);
    assert_int_equal(count_lost(before, world, first.cell, &total), 1);

    name_text name;
    assert_ok(name_added_place(before, &first, name, &test_error));
    assert_true(name[0] != '\0' && strcmp(name, first.name) != 0);
    hw_world_free(before);
    hw_world_free(world);
}

static void most_places_outlast_a_change_to_the_land(void **state)
{
    size_t lost = 0;
    size_t total = 0;
    for (int seed = 1; seed <= 12; seed++) {
        hw_world *before = make_world(*state, AUTO "seed=%d", seed);
        hw_world *world = make_world(*state, AUTO "seed=%d", seed);
        const hw_offset middle = place_at(world, HW_PLACE_SITE, 0).cell;
        for (int cell = 0; cell < 49; cell++) {
            const hw_offset at = {clamp_int(middle.row - 3 + cell / 7, 0, 99),
                                  clamp_int(middle.col - 3 + cell % 7, 0, 139)};
            assert_ok(hw_world_edit(world, &(hw_tile_edit){at, HW_TILE_WATER}, 1, &test_error));
        }
        settle(*state, world);
        lost += count_lost(before, world, middle, &total);
        hw_world_free(before);
        hw_world_free(world);
    }
    assert_true(10 * lost < total);
}

static void no_realm_has_a_hole(void **state)
{
    hw_tile_edit edits[40 * 40];
    for (int cell = 0; cell < 40 * 40; cell++) {
        edits[cell] = (hw_tile_edit){{40 + cell / 40, 40 + cell % 40}, HW_TILE_SNOW};
    }
    hw_world *world = make_world(*state, "rows=120 cols=120 land_percent=100 towns=12 realms=1");
    assert_ok(hw_world_edit(world, edits, COUNT_OF(edits), &test_error));
    settle(*state, world);
    for (size_t index = 0; index < COUNT_OF(edits); index++) {
        assert_int_equal(
            cell_realm(world, grid_index(&world->grid, edits[index].at.row, edits[index].at.col)), 1);
    }
    hw_world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rename_or_a_note_changes_nothing_else),
        cmocka_unit_test(an_addition_move_or_removal_changes_only_what_is_near),
        cmocka_unit_test(a_place_gives_up_a_name_that_the_user_takes),
        cmocka_unit_test(most_places_outlast_a_change_to_the_land),
        cmocka_unit_test(no_realm_has_a_hole),
    };
    return cmocka_run_group_tests(tests, open_cpu_engine, close_engine);
}
