/* Realms as a user changes them, and their colours. */
#include <stdlib.h>
#include <string.h>

#include <hexworld/blocks.h>

#include "support/realms.h"

#define SETTINGS "rows=40 cols=56 land_percent=90 towns=20 realms=3"

static int32_t realm_at(const hw_world *world, hw_offset at)
{
    cell_values here;
    assert_ok(world_read_cell(world, at, &here, &test_error));
    return (int32_t)here.of[PLANE_realm] - 1;
}

static size_t seat_of(const hw_world *world, size_t realm)
{
    return (size_t)place_at(world, HW_PLACE_REALM, realm).capital;
}

static size_t lesser_town_of(const hw_world *world, int32_t realm)
{
    size_t index = 0;
    while (place_at(world, HW_PLACE_TOWN, index).realm != realm || index == seat_of(world, (size_t)realm)) {
        index++;
    }
    return index;
}

static const char *kind_of(const hw_world *world, size_t town)
{
    return place_at(world, HW_PLACE_TOWN, town).kind;
}

static void assert_labels_are_inside(const hw_world *world)
{
    hw_place realm;
    for (size_t index = 0; hw_world_place(world, HW_PLACE_REALM, index, &realm); index++) {
        assert_int_equal(realm_at(world, realm.cell), index);
    }
}

static void settle(hw_engine *engine, hw_world *world)
{
    const hw_config settings = world->config;
    assert_ok(hw_world_settle(engine, world, &settings, &test_error));
}

static void neighbours_never_share_a_colour(void **state)
{
    size_t recoloured = 0;
    for (int seed = 0; seed < 40; seed++) {
        hw_world *world = make_world(*state, "%s towns=120 realms=%d seed=%d wrap=%s",
                                     seed < 39 ? "rows=60 cols=80" : "rows=1030 cols=1024", 11 + 2 * seed,
                                     seed, seed % 2 ? "true" : "false");
        assert_true(assert_neighbours_differ(world) > 0);
        hw_world *crop = NULL;
        assert_ok(hw_world_crop(*state, world, (hw_region){20, 20, 20, 30}, &crop, &test_error));
        hw_place realm;
        for (size_t index = 0; hw_world_place(world, HW_PLACE_REALM, index, &realm); index++) {
            recoloured += realm.colour != (int32_t)index % HW_REALM_COLOURS;
            assert_int_equal(place_at(crop, HW_PLACE_REALM, index).colour, realm.colour);
        }
        if (seed % 8 == 0) {
            assert_ok(hw_world_give_cells(world, 0, &(hw_offset){30, 40}, 1, 20, &test_error));
            (void)assert_neighbours_differ(world);
            settle(*state, world);
            (void)assert_neighbours_differ(world);
        }
        hw_world_free(crop);
        hw_world_free(world);
    }
    assert_true(recoloured > 40);
}

static void a_new_capital_takes_the_seat(void **state)
{
    hw_world *world = make_world(*state, SETTINGS);
    const size_t old = seat_of(world, 1);
    const hw_offset label = place_at(world, HW_PLACE_REALM, 1).cell;
    assert_ok(hw_world_add_place(world, &(hw_place){HW_PLACE_TOWN, label, "capital"}, &test_error));
    assert_int_equal(seat_of(world, 1), 20);
    assert_string_equal(kind_of(world, old), "city");

    const hw_place crowned = {HW_PLACE_TOWN, place_at(world, HW_PLACE_TOWN, old).cell, "capital"};
    assert_ok(hw_world_change_place(world, old, &crowned, &test_error));
    assert_int_equal(seat_of(world, 1), old);
    assert_string_equal(kind_of(world, 20), "city");

    assert_ok(
        hw_world_change_place(world, old, &(hw_place){HW_PLACE_TOWN, crowned.cell, "village"}, &test_error));
    assert_int_not_equal(seat_of(world, 1), old);
    assert_string_equal(kind_of(world, old), "village");
    assert_realms_are_whole(world);
    hw_world_free(world);
}

static void a_capital_abroad_is_a_city_and_in_the_wild_holds_land(void **state)
{
    hw_world *world = make_world(*state, SETTINGS);
    const size_t seats[] = {seat_of(world, 0), seat_of(world, 1)};
    const hw_offset abroad = place_at(world, HW_PLACE_REALM, 1).cell;
    assert_ok(hw_world_change_place(world, seats[0], &(hw_place){.cell = abroad}, &test_error));
    assert_string_equal(kind_of(world, seats[0]), "city");
    assert_true(seat_of(world, 0) != seats[0] && seat_of(world, 1) == seats[1]);
    assert_true(hw_world_undo(world));

    assert_ok(hw_world_give_cells(world, -1, &abroad, 1, 1, &test_error));
    assert_ok(hw_world_change_place(world, seats[0], &(hw_place){.cell = abroad}, &test_error));
    assert_true(seat_of(world, 0) == seats[0] && realm_at(world, abroad) == 0);
    assert_true(hw_world_undo(world));

    assert_ok(hw_world_add_place(world, &(hw_place){HW_PLACE_TOWN, abroad, "capital"}, &test_error));
    assert_true(seat_of(world, 3) == 20 && realm_at(world, abroad) == 3);
    assert_int_equal(realm_at(world, (hw_offset){abroad.row, abroad.col + 2}), 1);
    assert_true(place_at(world, HW_PLACE_REALM, 3).name[0] != '\0');
    assert_labels_are_inside(world);
    hw_world_free(world);
}

static void a_world_without_realms_gains_one_only_by_founding(void **state)
{
    hw_world *world = make_world(*state, "rows=40 cols=56 land_percent=90 towns=9");
    const hw_place town = {HW_PLACE_TOWN, place_at(world, HW_PLACE_TOWN, 3).cell, "capital"};
    assert_ok(hw_world_change_place(world, 3, &town, &test_error));
    assert_int_equal(hw_world_place_count(world, HW_PLACE_REALM), 0);
    assert_ok(
        hw_world_found_realm(world, &(hw_place){.cell = town.cell, .name = "Ruritania"}, 2, &test_error));
    settle(*state, world);
    assert_string_equal(place_at(world, HW_PLACE_REALM, 0).name, "Ruritania");
    assert_int_equal(realm_at(world, town.cell), 0);
    hw_world_free(world);
}

static void a_realm_that_loses_all_can_be_given_land_again(void **state)
{
    hw_world *world = make_world(*state, SETTINGS);
    const size_t seat = seat_of(world, 2);
    const hw_offset cell = place_at(world, HW_PLACE_TOWN, seat).cell;
    assert_ok(hw_world_give_cells(world, 2, &cell, 1, 99, &test_error));
    assert_int_equal(place_at(world, HW_PLACE_REALM, 0).width, 0);
    assert_int_equal(place_at(world, HW_PLACE_REALM, 0).capital, -1);
    assert_ok(hw_world_give_cells(world, 0, &cell, 1, 2, &test_error));
    assert_true(seat_of(world, 0) == seat && seat_of(world, 2) != seat);
    assert_int_equal(realm_at(world, place_at(world, HW_PLACE_REALM, 0).cell), 0);
    assert_realms_are_whole(world);
    assert_places_are_whole(world);

    assert_fails(hw_world_give_cells(world, 3, &cell, 1, 0, &test_error), HW_ERROR_ARGUMENT, "no realm 3");
    assert_fails(hw_world_give_cells(world, 0, &cell, 1, -1, &test_error), HW_ERROR_ARGUMENT, "radius");
    assert_fails(hw_world_give_cells(world, 0, &(hw_offset){0}, 1, 0, &test_error), HW_ERROR_ARGUMENT,
                 "water");
    assert_fails(hw_world_found_realm(world, &(hw_place){0}, 1, &test_error), HW_ERROR_ARGUMENT, "water");
    assert_int_equal(hw_world_step_count(world), 2);
    hw_world_free(world);
}

static void a_dissolved_realm_stays_dissolved(void **state)
{
    hw_world *world = make_world(*state, SETTINGS);
    const hw_offset seat = place_at(world, HW_PLACE_TOWN, seat_of(world, 0)).cell;
    assert_ok(hw_world_remove_place(world, HW_PLACE_REALM, 0, &test_error));
    assert_int_equal(place_at(world, HW_PLACE_REALM, 0).colour, 1);
    settle(*state, world);
    assert_int_equal(hw_world_place_count(world, HW_PLACE_REALM), 2);
    assert_int_equal(realm_at(world, seat), -1);
    assert_places_are_whole(world);
    hw_world_free(world);
}

static hw_world *saved_and_loaded(hw_engine *engine, hw_world *world)
{
    void *bytes = NULL;
    size_t size = 0;
    assert_ok(hw_world_save_memory(engine, world, HW_FORMAT_SPARSE, &bytes, &size, &test_error));
    hw_world_free(world);
    assert_ok(hw_world_load_memory(engine, bytes, size, &world, &test_error));
    free(bytes);
    return world;
}

static void a_vast_world_keeps_its_edits_of_realms(void **state)
{
    hw_config *config = make_config("rows=65536 cols=65536 towns=60 realms=4");
    hw_world *world = NULL;
    assert_ok(hw_world_generate_sparse(*state, config, &world, &test_error));
    hw_offset cells[4];
    for (int32_t realm = 0; realm < 4; realm++) {
        cells[realm] =
            place_at(world, HW_PLACE_TOWN,
                     realm == 1 || realm == 2 ? lesser_town_of(world, realm) : seat_of(world, (size_t)realm))
                .cell;
    }
    const hw_offset far = place_at(world, HW_PLACE_TOWN, seat_of(world, 2)).cell;
    assert_ok(hw_world_give_cells(world, 0, &cells[1], 1, 3, &test_error));
    assert_ok(hw_world_found_realm(world, &(hw_place){.cell = cells[2]}, 3, &test_error));
    assert_ok(hw_world_remove_place(world, HW_PLACE_REALM, 0, &test_error));

    /* By the steps that are done. */
    static const int32_t owners[][4] = {{0, 1, 2, 3}, {0, 0, 2, 3}, {0, 0, 4, 3}, {-1, -1, 3, 2}};
    for (int steps = 3; steps >= 0; steps--) {
        world = saved_and_loaded(*state, world);
        for (size_t index = 0; index < 4; index++) {
            assert_int_equal(realm_at(world, cells[index]), owners[steps][index]);
        }
        assert_int_equal(realm_at(world, far), steps == 3 ? 1 : 2);
        assert_int_equal(hw_world_undo(world), steps > 0);
    }
    hw_config_free(config);
    hw_world_free(world);
}

static void a_sparse_world_without_places_can_have_a_realm(void **state)
{
    hw_config *config = make_config("rows=40 cols=56 land_percent=90");
    hw_world *world = NULL;
    assert_ok(hw_world_generate_sparse(*state, config, &world, &test_error));
    assert_ok(hw_world_found_realm(world, &(hw_place){.cell = {20, 20}}, 2, &test_error));
    assert_ok(hw_world_found_realm(world, &(hw_place){.cell = {20, 30}}, 2, &test_error));
    assert_ok(hw_world_remove_place(world, HW_PLACE_REALM, 0, &test_error));
    const uint64_t digest = places_digest(world);
    world = saved_and_loaded(*state, world);
    assert_int_equal(places_digest(world), digest);
    assert_true(realm_at(world, (hw_offset){20, 20}) == -1 && realm_at(world, (hw_offset){20, 30}) == 0);
    assert_ok(hw_world_remove_place(world, HW_PLACE_REALM, 0, &test_error));
    world = saved_and_loaded(*state, world);
    assert_true(hw_world_undo(world));
    assert_int_equal(places_digest(world), digest);
    hw_config_free(config);
    hw_world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(neighbours_never_share_a_colour),
        cmocka_unit_test(a_new_capital_takes_the_seat),
        cmocka_unit_test(a_capital_abroad_is_a_city_and_in_the_wild_holds_land),
        cmocka_unit_test(a_world_without_realms_gains_one_only_by_founding),
        cmocka_unit_test(a_realm_that_loses_all_can_be_given_land_again),
        cmocka_unit_test(a_dissolved_realm_stays_dissolved),
        cmocka_unit_test(a_vast_world_keeps_its_edits_of_realms),
        cmocka_unit_test(a_sparse_world_without_places_can_have_a_realm),
    };
    return cmocka_run_group_tests(tests, open_cpu_engine, close_engine);
}
