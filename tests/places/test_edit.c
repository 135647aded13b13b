/* Places as a user changes them. */
#include <stdlib.h>
#include <string.h>

#include <hexworld/blocks.h>

#include "base/hash.h"
#include "support/realms.h"

#define SETTINGS "rows=40 cols=56 towns=16 realms=3 sites=8 players=2 resources=true"

static uint32_t draw(uint64_t *draws, size_t count)
{
    return hash_below(hash_at(1, (*draws)++), (uint32_t)count);
}

static hw_offset near_a_town(const hw_world *world, uint64_t *draws, uint32_t reach)
{
    const hw_offset town =
        place_at(world, HW_PLACE_TOWN, draw(draws, hw_world_place_count(world, HW_PLACE_TOWN))).cell;
    const int row = town.row + (int)draw(draws, 2 * reach + 1) - (int)reach;
    return (hw_offset){row, town.col + (int)draw(draws, 2 * reach + 1) - (int)reach};
}

static hw_status paint_patch(hw_world *world, hw_offset centre, hw_tile tile, int radius)
{
    hw_axial cells[HW_HEXAGON_CELLS(2)];
    hw_tile_edit edits[HW_HEXAGON_CELLS(2)];
    const size_t count = hw_axial_range(hw_offset_to_axial(centre), radius, cells, HW_HEXAGON_CELLS(2));
    for (size_t index = 0; index < count; index++) {
        edits[index] = (hw_tile_edit){hw_axial_to_offset(cells[index]), tile};
    }
    return hw_world_edit(world, edits, count, &test_error);
}

static hw_status settle_at_random(hw_engine *engine, hw_world *world, uint64_t *draws)
{
    hw_config *config =
        make_config(draw(draws, 2) == 0 ? "towns=12 realms=1 sites=9" : "towns=20 realms=4 sites=7");
    const hw_status status = hw_world_settle(engine, world, config, &test_error);
    hw_config_free(config);
    return status;
}

static hw_status edit_at_random(hw_engine *engine, hw_world *world, uint64_t *draws)
{
    const hw_offset cells[] = {near_a_town(world, draws, draw(draws, 4)), near_a_town(world, draws, 0)};
    const hw_place_type type = draw(draws, 4) == 0 ? HW_PLACE_SITE : HW_PLACE_TOWN;
    const hw_way_type way_type = draw(draws, 3) == 0 ? HW_WAY_SEA_ROUTE : HW_WAY_ROAD;
    const size_t index = draw(draws, hw_world_place_count(world, type));
    const size_t realm = draw(draws, hw_world_place_count(world, HW_PLACE_REALM) + 1);
    switch (draw(draws, 13)) {
    case 0:
        return hw_world_add_place(world, &(hw_place){.type = type, .cell = cells[0]}, &test_error);
    case 1:
        return hw_world_change_place(world, index, &(hw_place){.type = type, .cell = cells[0]}, &test_error);
    case 2:
        return hw_world_place_count(world, type) > 4 ? hw_world_remove_place(world, type, index, &test_error)
                                                     : HW_ERROR_ARGUMENT;
    case 3:
        return hw_world_add_way(world, way_type, cells, 2, &test_error);
    case 4:
        return hw_world_remove_way(world, way_type, draw(draws, hw_world_way_count(world, way_type)),
                                   &test_error);
    case 5:
        return paint_patch(world, cells[0], HW_TILE_GRASS, (int)draw(draws, 3));
    case 6:
        return settle_at_random(engine, world, draws);
    case 7:
        return hw_world_give_cells(world, (int32_t)realm - 1, cells, 1, (int32_t)draw(draws, 9), &test_error);
    case 8:
        return hw_world_found_realm(world, &(hw_place){.cell = cells[0]}, (int32_t)draw(draws, 6),
                                    &test_error);
    case 9:
        return hw_world_remove_place(world, HW_PLACE_REALM, realm, &test_error);
    case 10:
        return hw_world_add_place(world, &(hw_place){HW_PLACE_TOWN, cells[0], "capital"}, &test_error);
    default:
        return paint_patch(world, cells[0], HW_TILE_WATER, (int)draw(draws, 3));
    }
}

static void any_edit_keeps_places_whole_and_can_be_undone(void **state)
{
    enum {
        EDITS = 40
    };
    for (uint64_t seed = 0, draws = 0; seed < 42; seed++) {
        hw_world *world =
            make_world(*state, SETTINGS " seed=%d wrap=%s", (int)seed, seed % 2 ? "true" : "false");
        if (seed % 3 == 0) {
            hw_world *whole = world;
            assert_ok(hw_world_generate_sparse(*state, hw_world_config(whole), &world, &test_error));
            hw_world_free(whole);
        }
        uint64_t digests[EDITS + 1] = {places_digest(world)};
        size_t count = 0;
        for (int tries = 0; tries < EDITS; tries++) {
            const size_t steps = hw_world_step_count(world);
            const hw_status status = edit_at_random(*state, world, &draws);
            assert_true(status == HW_OK || status == HW_ERROR_ARGUMENT || status == HW_ERROR_NOT_FOUND);
            assert_places_are_whole(world);
            assert_realms_are_whole(world);
            if (status == HW_OK && hw_world_step_count(world) > steps) {
                digests[++count] = places_digest(world);
            }
            assert_int_equal(places_digest(world), digests[count]);
        }
        assert_true(count > EDITS / 3);
        while (count > 0) {
            assert_true(hw_world_undo(world));
            assert_int_equal(places_digest(world), digests[--count]);
        }
        hw_world_free(world);
    }
}

static bool has_road(const hw_world *world, hw_offset cell)
{
    size_t index = 0;
    return hw_world_way_at(world, HW_WAY_ROAD, cell, &index, NULL) == HW_OK;
}

static void a_flooded_town_moves_to_the_shore_with_its_roads(void **state)
{
    hw_world *world = make_world(*state, SETTINGS " land_percent=90");
    const hw_offset cell = place_at(world, HW_PLACE_TOWN, 0).cell;
    assert_true(has_road(world, cell));
    assert_ok(paint_patch(world, cell, HW_TILE_WATER, 0));

    const hw_place moved = place_at(world, HW_PLACE_TOWN, 0);
    assert_int_equal(hw_offset_distance(moved.cell, cell), 1);
    assert_true(has_road(world, moved.cell) && !has_road(world, cell));
    assert_int_equal(hw_world_place_count(world, HW_PLACE_TOWN), 16);
    hw_world_free(world);
}

static int road_edges(const hw_world *world, hw_offset at)
{
    cell_values here;
    assert_ok(world_read_cell(world, at, &here, &test_error));
    return __builtin_popcount(here.of[PLANE_road] & HW_ROAD_EDGES);
}

/* A user's highway along row 10, and a town on row 18 with a road to it. */
static hw_world *make_plain_with_a_highway(hw_engine *engine)
{
    hw_world *world = make_world(engine, "rows=40 cols=56");
    hw_offset highway[50];
    for (int cell = 0; cell < 40 * 50; cell++) {
        const hw_tile_edit edit = {{cell / 50, cell % 50}, HW_TILE_GRASS};
        assert_ok(hw_world_edit(world, &edit, 1, &test_error));
        highway[cell % 50] = (hw_offset){10, cell % 50};
    }
    assert_ok(hw_world_add_way(world, HW_WAY_ROAD, highway, 50, &test_error));
    assert_ok(hw_world_add_place(world, &(hw_place){.cell = {18, 5}}, &test_error));
    return world;
}

static void a_town_joins_the_nearest_road_and_leaves_no_spur(void **state)
{
    hw_world *world = make_plain_with_a_highway(*state);
    assert_int_equal(road_edges(world, (hw_offset){18, 5}), 1);
    assert_ok(hw_world_change_place(world, 0, &(hw_place){.cell = {12, 40}}, &test_error));
    assert_int_equal(road_edges(world, (hw_offset){12, 40}), 1);
    for (int cell = 11 * 50; cell < 40 * 50; cell++) {
        const hw_offset at = {cell / 50, cell % 50};
        assert_true(road_edges(world, at) == 0 || hw_offset_distance(at, (hw_offset){12, 40}) <= 2);
    }

    assert_ok(hw_world_add_place(world, &(hw_place){.cell = {36, 5}}, &test_error));
    assert_int_equal(road_edges(world, (hw_offset){36, 5}), 0);
    assert_places_are_whole(world);
    hw_world_free(world);
}

static void through_traffic_outlives_a_town_that_moves(void **state)
{
    hw_world *world = make_world(*state, SETTINGS " land_percent=90");
    size_t crossed = 0;
    for (size_t index = 0; index < hw_world_place_count(world, HW_PLACE_TOWN); index++) {
        const hw_offset old = place_at(world, HW_PLACE_TOWN, index).cell;
        const int edges = road_edges(world, old);
        const hw_place moved = {.cell = place_at(world, HW_PLACE_SITE, 0).cell};
        assert_ok(hw_world_change_place(world, index, &moved, &test_error));
        assert_true(edges > 1 ? road_edges(world, old) >= edges : road_edges(world, old) != 1);
        crossed += edges > 1;
        assert_true(hw_world_undo(world));
    }
    assert_true(crossed > 2);
    hw_world_free(world);
}

static void a_starts_figures_follow_tiles_and_undo(void **state)
{
    static const char *const sizes[] = {"rows=40 cols=56 players=2", "rows=2048 cols=2048 players=2"};
    for (size_t size = 0; size < 2; size++) {
        hw_config *config = make_config(sizes[size]);
        hw_world *world = NULL;
        assert_ok(hw_world_generate_sparse(*state, config, &world, &test_error));
        const hw_place before = place_at(world, HW_PLACE_START, 0);
        assert_ok(paint_patch(world, before.cell, HW_TILE_SNOW, 2));
        const hw_place after = place_at(world, HW_PLACE_START, 0);
        assert_true(after.nearby < before.nearby && !after.is_users);
        assert_true(size > 0 || after.territory < before.territory);

        assert_ok(hw_world_add_place(
            world, &(hw_place){HW_PLACE_START, {before.cell.row, before.cell.col + 1}}, &test_error));
        assert_true(place_at(world, HW_PLACE_START, 0).nearby == after.nearby);
        assert_true(hw_world_undo(world) && hw_world_undo(world));
        assert_true(place_at(world, HW_PLACE_START, 0).nearby == before.nearby);
        assert_true(place_at(world, HW_PLACE_START, 0).territory == before.territory);
        hw_config_free(config);
        hw_world_free(world);
    }
}

static void removing_a_capital_takes_up_its_road_and_crowns_another(void **state)
{
    hw_world *world = make_world(*state, "rows=40 cols=56 land_percent=90 towns=2 realms=1");
    assert_int_equal(hw_world_way_count(world, HW_WAY_ROAD), 1);
    assert_ok(hw_world_remove_place(world, HW_PLACE_TOWN, (size_t)place_at(world, HW_PLACE_REALM, 0).capital,
                                    &test_error));
    assert_int_equal(hw_world_way_count(world, HW_WAY_ROAD), 0);
    assert_int_equal(place_at(world, HW_PLACE_REALM, 0).capital, 0);
    assert_string_equal(place_at(world, HW_PLACE_TOWN, 0).kind, "capital");
    hw_world_free(world);
}

static void settling_again_keeps_what_the_user_made(void **state)
{
    hw_world *world = make_world(*state, SETTINGS " land_percent=90");
    const hw_offset ends[] = {place_at(world, HW_PLACE_SITE, 0).cell,
                              place_at(world, HW_PLACE_START, 1).cell};
    const hw_offset seat = place_at(world, HW_PLACE_REALM, 1).cell;
    assert_ok(hw_world_add_place(world, &(hw_place){HW_PLACE_TOWN, ends[0], "fort", "Mine", "Keep out"},
                                 &test_error));
    assert_ok(hw_world_add_way(world, HW_WAY_ROAD, ends, 2, &test_error));
    assert_ok(
        hw_world_change_place(world, 1, &(hw_place){HW_PLACE_REALM, seat, .name = "Ruritania"}, &test_error));
    assert_ok(
        hw_world_change_place(world, 1, &(hw_place){HW_PLACE_START, ends[1], .name = "Red"}, &test_error));

    hw_config *fewer = make_config("towns=6 realms=1 players=3");
    assert_ok(hw_world_settle(*state, world, fewer, &test_error));
    assert_places_are_whole(world);
    const hw_place kept = place_at(world, HW_PLACE_TOWN, 5);
    assert_true(kept.is_users && kept.cell.row == ends[0].row && kept.cell.col == ends[0].col);
    assert_string_equal(kept.kind, "fort");
    assert_string_equal(kept.note, "Keep out");
    assert_string_equal(place_at(world, HW_PLACE_REALM, 0).name, "Ruritania");
    assert_string_equal(place_at(world, HW_PLACE_START, 0).name, "Red");
    assert_true(has_road(world, ends[1]));
    assert_int_equal(hw_world_place_count(world, HW_PLACE_TOWN), 6);
    assert_int_equal(hw_world_place_count(world, HW_PLACE_START), 3);
    assert_int_equal(hw_world_place_count(world, HW_PLACE_SITE), 0);
    hw_config_free(fewer);
    hw_world_free(world);
}

static void a_bad_place_is_refused(void **state)
{
    hw_world *world = make_world(*state, SETTINGS);
    const hw_offset taken = place_at(world, HW_PLACE_TOWN, 0).cell;
    const hw_offset sea[] = {{0, 0}, taken};
    assert_fails(hw_world_add_place(world, &(hw_place){.cell = taken}, &test_error), HW_ERROR_ARGUMENT,
                 "already");
    assert_fails(hw_world_add_place(world, &(hw_place){.cell = sea[0]}, &test_error), HW_ERROR_ARGUMENT,
                 "water");
    assert_fails(hw_world_add_place(world, &(hw_place){.cell = {-1, 900}}, &test_error), HW_ERROR_ARGUMENT,
                 "not on the map");
    assert_fails(hw_world_add_place(world, &(hw_place){HW_PLACE_SITE, taken, .name = "a\nb"}, &test_error),
                 HW_ERROR_ARGUMENT, "control");
    assert_fails(hw_world_add_place(world, &(hw_place){HW_PLACE_SITE, taken, .name = "\xff"}, &test_error),
                 HW_ERROR_ARGUMENT, "UTF-8");
    assert_fails(hw_world_add_way(world, HW_WAY_ROAD, sea, 2, &test_error), HW_ERROR_ARGUMENT, "water");
    assert_fails(hw_world_remove_place(world, HW_PLACE_TOWN, 99, &test_error), HW_ERROR_ARGUMENT,
                 "no town 99");
    assert_false(hw_world_undo(world));
    hw_world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_edit_keeps_places_whole_and_can_be_undone),
        cmocka_unit_test(a_flooded_town_moves_to_the_shore_with_its_roads),
        cmocka_unit_test(a_town_joins_the_nearest_road_and_leaves_no_spur),
        cmocka_unit_test(through_traffic_outlives_a_town_that_moves),
        cmocka_unit_test(a_starts_figures_follow_tiles_and_undo),
        cmocka_unit_test(removing_a_capital_takes_up_its_road_and_crowns_another),
        cmocka_unit_test(settling_again_keeps_what_the_user_made),
        cmocka_unit_test(a_bad_place_is_refused),
    };
    return cmocka_run_group_tests(tests, open_cpu_engine, close_engine);
}
