/* What settling, flooding and laying terrain must leave of a user's work. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <hexworld/blocks.h>
#include <hexworld/terrain.h>

#include "base/hash.h"
#include "base/numbers.h"
#include "support/places.h"
#include "world/world.h"

#define ALL "towns=16 realms=3 sites=8 players=2 resources=true landmarks=true"
#define SMALL "rows=48 cols=64 seed=3 " ALL
#define LARGE "rows=1030 cols=1024 seed=3 dice=false " ALL

static const struct {
    const char *settings;
    hw_file_format format;
} forms[] = {{SMALL, HW_FORMAT_HEXW},
             {SMALL, HW_FORMAT_SPARSE},
             {LARGE, HW_FORMAT_HEXW},
             {LARGE, HW_FORMAT_SPARSE},
             {SMALL, HW_FORMAT_JSON}};

enum {
    SMALL_FORMS = 2,
    FORMS_WITH_UNDO = 4
};

static hw_world *world_in_form(hw_engine *engine, size_t form)
{
    hw_world *world = NULL;
    hw_config *config = make_config(forms[form].settings);
    assert_ok((forms[form].format == HW_FORMAT_SPARSE ? hw_world_generate_sparse : hw_world_generate)(
        engine, config, &world, &test_error));
    hw_config_free(config);
    return world;
}

static void reload(hw_engine *engine, hw_world **world, hw_file_format format)
{
    assert_ok(hw_world_save(engine, *world, scratch_path("kept"), format, &test_error));
    hw_world_free(*world);
    assert_ok(hw_world_load(engine, scratch_path("kept"), world, &test_error));
}

static void settle(hw_engine *engine, hw_world *world, const char *settings)
{
    hw_config *config = make_config(settings);
    assert_ok(hw_world_settle(engine, world, config, &test_error));
    hw_config_free(config);
}

static void annotate(hw_world *world, hw_place_type type, size_t index, const char *note)
{
    const hw_place changed = {type, place_at(world, type, index).cell, .note = note};
    assert_ok(hw_world_change_place(world, index, &changed, &test_error));
}

static size_t count_notes(const hw_world *world, hw_place_type type, const char *note)
{
    size_t count = 0;
    hw_place place;
    for (size_t index = 0; hw_world_place(world, type, index, &place); index++) {
        count += strcmp(place.note, note) == 0;
    }
    return count;
}

static uint64_t digest_of(const hw_world *world)
{
    return hash_mix(places_digest(world) + (uint64_t)world->config.realms) ^ hw_world_digest(world);
}

static void paint_all(hw_world *world, hw_tile tile)
{
    const int count = world->grid.rows * world->grid.cols;
    hw_tile_edit *edits = calloc((size_t)count, sizeof *edits);
    assert_non_null(edits);
    for (int cell = 0; cell < count; cell++) {
        edits[cell] = (hw_tile_edit){{cell / world->grid.cols, cell % world->grid.cols}, tile};
    }
    assert_ok(hw_world_edit(world, edits, (size_t)count, &test_error));
    free(edits);
}

static void flood_a_road(hw_world *world, size_t index)
{
    hw_offset *cells = NULL;
    size_t length = 0;
    assert_ok(hw_world_way(world, HW_WAY_ROAD, index, &cells, &length, &test_error));
    assert_ok(hw_world_edit(world, &(hw_tile_edit){cells[length / 2], HW_TILE_WATER}, 1, &test_error));
    free(cells);
}

/* `digests` has one more than the world has steps. */
static void expect_history(hw_world *world, const uint64_t *digests, size_t steps)
{
    assert_int_equal(hw_world_step_count(world), steps);
    for (size_t step = steps; step-- > 0;) {
        assert_true(hw_world_undo(world));
        assert_int_equal(digest_of(world), digests[step]);
    }
    for (size_t step = 1; step <= steps; step++) {
        assert_true(hw_world_redo(world));
        assert_int_equal(digest_of(world), digests[step]);
    }
}

static void settling_is_a_step_among_the_others(void **state)
{
    for (size_t form = 0; form < FORMS_WITH_UNDO; form++) {
        hw_world *world = world_in_form(*state, form);
        uint64_t digests[5] = {digest_of(world)};
        flood_a_road(world, 0);
        digests[1] = digest_of(world);
        settle(*state, world, "towns=16 realms=2");
        assert_places_are_whole(world);
        digests[2] = digest_of(world);
        assert_ok(hw_world_remove_way(world, HW_WAY_ROAD, 1, &test_error));
        digests[3] = digest_of(world);
        settle(*state, world, "towns=0");
        assert_int_equal(hw_world_way_count(world, HW_WAY_ROAD), 0);
        digests[4] = digest_of(world);
        reload(*state, &world, forms[form].format);

        /* Cells that a game is holding must follow too. */
        const hw_region held = {0, 0, 40, 40};
        assert_ok(hw_world_fetch(*state, world, held, &test_error));
        expect_history(world, digests, 4);
        hw_world_release(world, held);
        hw_world_free(world);
    }
}

static void a_streamed_copy_keeps_the_steps_since_settling(void **state)
{
    hw_world *world = world_in_form(*state, 1);
    settle(*state, world, "towns=9 realms=2");
    const uint64_t settled = digest_of(world);
    annotate(world, HW_PLACE_TOWN, 0, "Mine");
    const uint64_t digests[] = {settled, digest_of(world)};
    reload(*state, &world, HW_FORMAT_HEXW);
    expect_history(world, digests, 1);
    hw_world_free(world);
}

static void settling_does_not_depend_on_what_the_cache_has(void **state)
{
    uint64_t digests[2];
    hw_config *config = make_config("rows=300 cols=300 seed=7 towns=20 realms=4");
    for (size_t drops = 0; drops < 2; drops++) {
        hw_world *world = NULL;
        assert_ok(hw_world_generate_sparse(*state, config, &world, &test_error));
        hw_world_set_cache_size(world, drops);
        for (int way = 0; way < 10; way++) {
            assert_ok(hw_world_remove_way(world, HW_WAY_ROAD, 0, &test_error));
        }
        (void)places_digest(world);
        settle(*state, world, "towns=20 realms=7");
        digests[drops] = digest_of(world);
        hw_world_free(world);
    }
    assert_int_equal(digests[0], digests[1]);
    hw_config_free(config);
}

/* A streamed file is read by blocks if it is large, or if only a region is asked for. */
static void a_file_that_is_read_by_blocks_settles_as_it_does_whole(void **state)
{
    hw_terrain *terrain = NULL;
    assert_ok(
        hw_terrain_parse("[ash]\nbase = dirt\non = grass, forest\nshare = 0.5\n", &terrain, &test_error));
    hw_world *whole = world_in_form(*state, 3);
    hw_world *by_blocks = NULL;
    flood_a_road(whole, 0);
    reload(*state, &whole, HW_FORMAT_HEXW);
    assert_ok(
        hw_world_load_region(*state, scratch_path("kept"), (hw_region){0, 0, 1, 1}, &by_blocks, &test_error));
    assert_true(hw_world_is_sparse(by_blocks) && !hw_world_is_sparse(whole));

    const uint64_t before = digest_of(by_blocks);
    settle(*state, whole, "towns=9 realms=2 sites=3");
    settle(*state, by_blocks, "towns=9 realms=2 sites=3");
    const uint64_t settled = digest_of(by_blocks);
    assert_true(settled != before && settled == digest_of(whole));
    assert_ok(hw_world_lay_terrain(*state, whole, terrain, &test_error));
    assert_ok(hw_world_lay_terrain(*state, by_blocks, terrain, &test_error));
    assert_true(digest_of(by_blocks) != settled && digest_of(by_blocks) == digest_of(whole));

    assert_true(hw_world_undo(by_blocks) && digest_of(by_blocks) == settled);
    assert_true(hw_world_undo(by_blocks) && digest_of(by_blocks) == before);
    assert_true(hw_world_redo(by_blocks) && digest_of(by_blocks) == settled);

    reload(*state, &by_blocks, HW_FORMAT_HEXW);
    assert_int_equal(digest_of(by_blocks), settled);
    hw_world_free(by_blocks);
    assert_ok(hw_world_load(*state, scratch_path("kept.backup-1"), &by_blocks, &test_error));
    assert_true(hw_world_step_count(by_blocks) == 1 && hw_world_undo(by_blocks));
    hw_world_free(by_blocks);
    hw_world_free(whole);
    hw_terrain_free(terrain);
}

static void laying_terrain_is_a_step_among_the_others(void **state)
{
    hw_terrain *terrain = NULL;
    assert_ok(hw_terrain_parse("[ash]\nbase = dirt\non = grass, forest, sand, wheat, jungle\n", &terrain,
                               &test_error));
    for (size_t form = 0; form < SMALL_FORMS; form++) {
        hw_world *world = world_in_form(*state, form);
        uint64_t digests[3] = {digest_of(world)};
        for (size_t index = 0; index < 8; index++) {
            const hw_tile_edit edit = {place_at(world, HW_PLACE_TOWN, index).cell, HW_TILE_DIRT};
            assert_ok(hw_world_edit(world, &edit, 1, &test_error));
            hw_world_join_steps(world);
        }
        digests[1] = digest_of(world);
        assert_ok(hw_world_lay_terrain(*state, world, terrain, &test_error));
        digests[2] = digest_of(world);
        assert_int_not_equal(digests[2], digests[1]);
        reload(*state, &world, forms[form].format);
        expect_history(world, digests, 2);
        hw_world_free(world);
    }
    hw_terrain_free(terrain);
}

static void each_realm_leaves_its_note_to_a_realm_or_a_landmark(void **state)
{
    static const char *const notes[] = {"First", "Second", "Third"};
    for (size_t form = 0; form < COUNT_OF(forms); form++) {
        hw_world *world = world_in_form(*state, form);
        for (size_t index = 0; index < COUNT_OF(notes); index++) {
            annotate(world, HW_PLACE_REALM, index, notes[index]);
        }
        static const char *const fewer[] = {"towns=0", "towns=9 realms=1", "towns=5 realms=2",
                                            "towns=7 realms=3"};
        for (size_t realms = COUNT_OF(fewer); realms-- > 0;) {
            settle(*state, world, fewer[realms]);
            reload(*state, &world, forms[form].format);
            size_t on_realms = 0;
            for (size_t index = 0; index < COUNT_OF(notes); index++) {
                const size_t count = count_notes(world, HW_PLACE_REALM, notes[index]);
                assert_int_equal(count + count_notes(world, HW_PLACE_LANDMARK, notes[index]), 1);
                on_realms += count;
            }
            assert_int_equal(on_realms, realms);
        }
        hw_world_free(world);
    }
}

static size_t count_beside(const hw_world *world, const hw_place *gone)
{
    size_t count = 0;
    const index_list near = places_within(world, gone->type, region_around(gone->cell, 1));
    for (size_t index = 0; index < near.count; index++) {
        const int32_t steps =
            hw_offset_distance(place_at(world, gone->type, near.items[index]).cell, gone->cell);
        assert_true(steps > 0);
        count += steps == 1;
    }
    free(near.items);
    return count;
}

static void what_was_removed_stays_away(void **state)
{
    for (size_t form = 0; form < COUNT_OF(forms); form++) {
        hw_world *world = world_in_form(*state, form);
        hw_place gone[HW_PLACE_REALM];
        size_t beside[HW_PLACE_REALM];
        char names[HW_PLACE_REALM][HW_MAX_NAME_BYTES + 1];
        for (hw_place_type type = 0; type < HW_PLACE_REALM; type++) {
            gone[type] = place_at(world, type, 1);
            (void)snprintf(names[type], sizeof names[type], "%s", gone[type].name);
            assert_ok(hw_world_remove_place(world, type, 1, &test_error));
            beside[type] = count_beside(world, &gone[type]);
        }
        reload(*state, &world, forms[form].format);
        settle(*state, world, ALL);
        assert_int_equal(hw_world_place_count(world, HW_PLACE_TOWN), 16);
        for (hw_place_type type = 0; type < HW_PLACE_REALM; type++) {
            assert_true(count_beside(world, &gone[type]) <= beside[type]);
            hw_place place;
            for (size_t index = 0; hw_world_place(world, type, index, &place); index++) {
                assert_true(place.name[0] == '\0' || strcmp(place.name, names[type]) != 0);
            }
        }
        hw_world_free(world);
    }
}

static void a_removed_way_stays_away_and_the_others_come_back(void **state)
{
    for (size_t form = 0; form < COUNT_OF(forms); form++) {
        hw_world *world = world_in_form(*state, form);
        settle(*state, world, ALL);
        assert_ok(hw_world_remove_way(world, HW_WAY_ROAD, 2, &test_error));
        assert_ok(hw_world_remove_way(world, HW_WAY_SEA_ROUTE, 0, &test_error));
        const uint64_t digest = places_digest(world);
        reload(*state, &world, forms[form].format);
        settle(*state, world, ALL);
        assert_int_equal(places_digest(world), digest);
        hw_world_free(world);
    }
}

static void no_flood_or_drought_takes_a_text(void **state)
{
    for (size_t form = 0; form < SMALL_FORMS; form++) {
        hw_world *world = world_in_form(*state, form);
        for (hw_place_type type = 0; type < HW_PLACE_TYPE_COUNT; type++) {
            annotate(world, type, 0, "Mine");
        }
        assert_ok(
            hw_world_change_way(world, HW_WAY_ROAD, 0, &(hw_way_info){.note = "Road"}, NULL, 0, &test_error));
        assert_ok(hw_world_change_way(world, HW_WAY_SEA_ROUTE, 0, &(hw_way_info){.note = "Lane"}, NULL, 0,
                                      &test_error));
        paint_all(world, HW_TILE_GRASS);
        paint_all(world, HW_TILE_WATER);
        for (int round = 0; round < 2; round++) {
            for (hw_place_type type = 0; type < HW_PLACE_REALM; type++) {
                assert_true(count_notes(world, type, "Mine") >= 1);
            }
            assert_int_equal(count_notes(world, HW_PLACE_LANDMARK, "Mine") +
                                 count_notes(world, HW_PLACE_REALM, "Mine"),
                             2);
            assert_int_equal(count_notes(world, HW_PLACE_LANDMARK, "Road"), 1);
            assert_int_equal(count_notes(world, HW_PLACE_LANDMARK, "Lane"), 1);
            settle(*state, world, ALL);
            reload(*state, &world, forms[form].format);
        }
        annotate(world, HW_PLACE_SITE, 0, "Sunken");
        hw_world_free(world);
    }
}

static void a_named_sea_route_outlives_its_ports(void **state)
{
    hw_world *world = world_in_form(*state, 0);
    assert_ok(hw_world_change_way(world, HW_WAY_SEA_ROUTE, 0, &(hw_way_info){.name = "Lane"}, NULL, 0,
                                  &test_error));
    while (hw_world_place_count(world, HW_PLACE_TOWN) > 0) {
        assert_ok(hw_world_remove_place(world, HW_PLACE_TOWN, 0, &test_error));
    }
    hw_way_info route;
    assert_int_equal(hw_world_way_count(world, HW_WAY_SEA_ROUTE), 1);
    assert_true(hw_world_way_info(world, HW_WAY_SEA_ROUTE, 0, &route));
    assert_string_equal(route.name, "Lane");
    hw_world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(settling_is_a_step_among_the_others),
        cmocka_unit_test(a_streamed_copy_keeps_the_steps_since_settling),
        cmocka_unit_test(settling_does_not_depend_on_what_the_cache_has),
        cmocka_unit_test(a_file_that_is_read_by_blocks_settles_as_it_does_whole),
        cmocka_unit_test(laying_terrain_is_a_step_among_the_others),
        cmocka_unit_test(each_realm_leaves_its_note_to_a_realm_or_a_landmark),
        cmocka_unit_test(what_was_removed_stays_away),
        cmocka_unit_test(a_removed_way_stays_away_and_the_others_come_back),
        cmocka_unit_test(no_flood_or_drought_takes_a_text),
        cmocka_unit_test(a_named_sea_route_outlives_its_ports),
    };
    return cmocka_run_group_tests(tests, open_cpu_engine, close_engine);
}
