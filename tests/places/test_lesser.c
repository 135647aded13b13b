/* Large worlds have places everywhere, which are the same from any side and can be edited. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/hash.h"
#include "base/numbers.h"
#include "places/kinds.h"
#include "places/lattice.h"
#include "support/places.h"
#include "world/cells.h"

#define ALL "dice=false preset=realms resources=true "
#define LEAST_LARGE ALL "rows=1025 cols=1024 "

static hw_world *crop_of(hw_engine *engine, const hw_world *world, hw_region region)
{
    hw_world *crop = NULL;
    assert_ok(hw_world_crop(engine, world, region, &crop, &test_error));
    return crop;
}

static void reload(hw_engine *engine, hw_world **world, hw_file_format format)
{
    assert_ok(hw_world_save(engine, *world, scratch_path("lesser"), format, &test_error));
    hw_world_free(*world);
    assert_ok(hw_world_load(engine, scratch_path("lesser"), world, &test_error));
}

static size_t count_in(const hw_world *world, hw_place_type type, hw_region region)
{
    return hw_world_places_in(world, type, region, NULL, 0);
}

static uint32_t road_at(const hw_world *world, hw_offset at)
{
    cell_values cell;
    assert_ok(world_read_cell(world, at, &cell, &test_error));
    return cell.of[PLANE_road] & HW_ROAD_EDGES;
}

static bool has_place(const hw_world *world, hw_offset at)
{
    return count_in(world, HW_PLACE_TOWN, region_around(at, 0)) +
               count_in(world, HW_PLACE_SITE, region_around(at, 0)) >
           0;
}

/* Every step of a way is marked on both its cells, and a road ends only at a place. Returns the cells of
 * road. */
static int assert_roads_lead_on(const hw_world *world, hw_region region)
{
    int count = 0;
    for (hw_offset at = {region.row, 0}; at.row < region.row + region.rows; at.row++) {
        for (at.col = region.col; at.col < region.col + region.cols; at.col++) {
            const uint32_t edges = road_at(world, at);
            const bool is_land = hw_tile_is_land(hw_world_cell(world, at).tile);
            hw_offset near;
            for (int direction = 0; edges != 0 && direction < HW_DIRECTION_COUNT; direction++) {
                if ((edges >> direction & 1) && cell_beside(world, at, direction, &near) &&
                    !(road_at(world, near) >> opposite_of(direction) & 1) &&
                    (is_land || !has_place(world, near))) {
                    fail_msg("a way breaks off at %d,%d", at.row, at.col);
                }
            }
            if (is_land && __builtin_popcount(edges) == 1 && !has_place(world, at)) {
                fail_msg("a road leads nowhere at %d,%d", at.row, at.col);
            }
            count += is_land && edges != 0;
        }
    }
    return count;
}

typedef struct survey_counts {
    int land, with_finds, homely, with_people;
} survey_counts;

static void survey_window(const hw_world *world, hw_region window, survey_counts *counts)
{
    int land = 0;
    int harsh = 0;
    for (int index = 0; index < window.rows * window.cols; index += 7) {
        const hw_tile tile = hw_world_cell(world, (hw_offset){window.row + index / window.cols,
                                                              window.col + index % window.cols})
                                 .tile;
        land += hw_tile_is_land(tile);
        harsh += hw_tile_is_land(tile) && !tile_is_in(TILES_HABITABLE & ~TILES_DESERT, tile);
    }
    const int roads = assert_roads_lead_on(world, window);
    if (14 * land > window.rows * window.cols) {
        counts->land++;
        counts->with_finds +=
            count_in(world, HW_PLACE_SITE, window) > 0 && count_in(world, HW_PLACE_RESOURCE, window) > 0;
        counts->homely += 2 * harsh < land;
        counts->with_people += 2 * harsh < land && roads > 0 && count_in(world, HW_PLACE_TOWN, window) > 0;
    }
}

static void there_is_something_to_find_everywhere(void **state)
{
    static const int sides[] = {4096, 65536, 1048576};
    for (size_t size = 0; size < COUNT_OF(sides); size++) {
        char settings[HW_MESSAGE_SIZE];
        (void)snprintf(settings, sizeof settings, ALL "seed=%zu rows=%d cols=%d", size + 3, sides[size],
                       sides[size]);
        hw_world *world = make_sparse(*state, settings);
        survey_counts counts = {0};
        for (uint64_t draw = 0; counts.land < 20; draw++) {
            const hw_region window = {(int)hash_below(hash_at(1, draw), (uint32_t)sides[size] - 100),
                                      (int)hash_below(hash_at(2, draw), (uint32_t)sides[size] - 150), 100,
                                      150};
            survey_window(world, window, &counts);
        }
        assert_true(counts.with_finds * 100 >= counts.land * 95);
        assert_true(counts.homely > 5 && counts.with_people * 100 >= counts.homely * 95);
        hw_world_free(world);
    }
}

static void assert_ships_keep_to_water(hw_engine *engine, const char *settings, size_t most_routes)
{
    hw_world *world = make_sparse(engine, settings);
    assert_true(hw_world_way_count(world, HW_WAY_SEA_ROUTE) > 20);
    for (size_t index = 0; index < min_size(most_routes, hw_world_way_count(world, HW_WAY_SEA_ROUTE));
         index++) {
        hw_offset *cells = NULL;
        size_t length = 0;
        assert_ok(hw_world_way(world, HW_WAY_SEA_ROUTE, index, &cells, &length, &test_error));
        assert_true(has_place(world, cells[0]) && has_place(world, cells[length - 1]));
        for (size_t step = 1; step < length; step++) {
            assert_int_equal(grid_steps(&world->grid, cells[step - 1], cells[step]), 1);
            assert_true(hw_tile_is_water(hw_world_cell(world, cells[step]).tile) == (step + 1 < length));
        }
        (void)assert_roads_lead_on(world, region_around(cells[0], 20));
        free(cells);
    }
    hw_world_free(world);
}

static void ports_are_on_the_shore_and_ships_keep_to_water(void **state)
{
    assert_ships_keep_to_water(*state, ALL "seed=2 rows=20000 cols=30000 wrap=true", 8);
    /* It has towns on the shore at the borders of districts. */
    assert_ships_keep_to_water(*state, "dice=false preset=realms seed=1 rows=2048 cols=4096", SIZE_MAX);
}

static void one_row_more_changes_little(void **state)
{
    hw_world *small = make_world(*state, ALL "rows=1024 cols=1024");
    hw_world *large = make_world(*state, LEAST_LARGE);
    for (hw_place_type type = 0; type < HW_PLACE_TYPE_COUNT; type++) {
        const size_t count = hw_world_place_count(small, type);
        assert_in_range(hw_world_place_count(large, type), count * 2 / 3, count * 3 / 2);
    }
    assert_places_are_whole(large);
    assert_true(assert_roads_lead_on(large, grid_region(&large->grid)) > 20000);
    hw_place place;
    for (size_t index = 0; hw_world_place(large, HW_PLACE_RESOURCE, index, &place); index++) {
        const place_kind *kind =
            place_kind_at(HW_PLACE_RESOURCE, (size_t)place_kind_find(HW_PLACE_RESOURCE, place.kind));
        assert_true(tile_is_in(kind->tiles, hw_world_cell(large, place.cell).tile));
    }
    hw_world_free(small);
    hw_world_free(large);
}

static void every_kind_can_appear(void **state)
{
    static const char *const sizes[] = {ALL "players=2 rows=300 cols=400", LEAST_LARGE "players=2"};
    for (size_t size = 0; size < COUNT_OF(sizes); size++) {
        hw_world *world = make_world(*state, "%s", sizes[size]);
        for (hw_place_type type = 0; type < HW_PLACE_TYPE_COUNT; type++) {
            uint64_t seen = 0;
            hw_place place;
            for (size_t index = 0; hw_world_place(world, type, index, &place); index++) {
                seen |= UINT64_C(1) << place_kind_find(type, place.kind);
            }
            for (size_t kind = 0; hw_place_kind(type, kind) != NULL; kind++) {
                if (!(seen >> kind & 1)) {
                    fail_msg("%s has no %s", sizes[size], hw_place_kind(type, kind));
                }
            }
        }
        hw_world_free(world);
    }
}

static void counts_are_counts_and_density_scales_the_rest(void **state)
{
    hw_world *counted = make_sparse(*state, "dice=false rows=3000 cols=3000 towns=30 sites=9000");
    assert_int_equal(hw_world_place_count(counted, HW_PLACE_TOWN), 30);
    assert_in_range(hw_world_place_count(counted, HW_PLACE_SITE), 9000, 9000);
    assert_false(hw_world_has_lesser_places(counted));
    hw_world_free(counted);

    hw_world *const worlds[] = {make_sparse(*state, LEAST_LARGE "place_density=0.25"),
                                make_sparse(*state, LEAST_LARGE),
                                make_sparse(*state, LEAST_LARGE "place_density=3")};
    static const hw_place_type types[] = {HW_PLACE_TOWN, HW_PLACE_SITE, HW_PLACE_RESOURCE};
    for (const hw_place_type *type = types; type < types + COUNT_OF(types); type++) {
        const size_t usual = count_in(worlds[1], *type, WHOLE_WORLD);
        assert_in_range(count_in(worlds[0], *type, WHOLE_WORLD), usual / 5, usual / 3);
        assert_in_range(count_in(worlds[2], *type, WHOLE_WORLD), usual * 5 / 2, usual * 7 / 2);
    }
    for (size_t index = 0; index < 3; index++) {
        hw_world_free(worlds[index]);
    }
}

static void every_form_of_a_world_has_the_same_places(void **state)
{
    const char *settings = ALL "seed=4 rows=700 cols=1501 wrap=true players=2";
    hw_world *whole = make_world(*state, "%s", settings);
    hw_world *sparse = make_sparse(*state, settings);
    const uint64_t digest = places_digest(whole);
    assert_true(hw_world_has_lesser_places(sparse) && !hw_world_has_lesser_places(whole));
    assert_places_are_whole(sparse);
    assert_int_equal(places_digest(sparse), digest);

    const hw_region region = {231, 440, 90, 120};
    hw_world *const crops[] = {crop_of(*state, whole, region), crop_of(*state, sparse, region)};
    assert_int_equal(places_digest(crops[0]), places_digest(crops[1]));
    assert_int_equal(hw_world_place_count(crops[1], HW_PLACE_SITE), count_in(sparse, HW_PLACE_SITE, region));
    hw_world_free(crops[0]);
    hw_world_free(crops[1]);

    static const hw_file_format formats[] = {HW_FORMAT_SPARSE, HW_FORMAT_HEXW, HW_FORMAT_JSON};
    for (size_t format = 0; format < COUNT_OF(formats); format++) {
        reload(*state, &sparse, formats[format]);
        assert_int_equal(places_digest(sparse), digest);
        assert_ok(hw_world_settle(*state, sparse, hw_world_config(whole), &test_error));
        assert_int_equal(places_digest(sparse), digest);
        assert_true(format > 0 || hw_world_undo(sparse));
    }
    hw_world_free(whole);
    hw_world_free(sparse);
}

/* A window around a city of a world with several levels of districts. */
static hw_region home_region(const hw_world *world)
{
    hw_region best = {0};
    for (size_t index = 0; index < 6; index++) {
        const hw_region near = region_around(place_at(world, HW_PLACE_TOWN, index).cell, 60);
        best = best.rows == 0 || count_in(world, HW_PLACE_TOWN, near) > count_in(world, HW_PLACE_TOWN, best)
                   ? near
                   : best;
    }
    return best;
}

static uint64_t region_digest(hw_engine *engine, const hw_world *world, hw_region region)
{
    hw_world *crop = crop_of(engine, world, region_grown(region, 60));
    const uint64_t digest = places_digest(crop);
    hw_world_free(crop);
    return digest;
}

static size_t some_index(index_list found, uint64_t turn)
{
    assert_true(found.count > 0);
    const size_t index = found.items[hash_below(hash_at(5, turn), (uint32_t)found.count)];
    free(found.items);
    return index;
}

static hw_status edit_somehow(hw_world *world, hw_region region, uint64_t turn)
{
    const hw_place_type type = hash_below(hash_at(3, turn), 3) == 0 ? HW_PLACE_SITE : HW_PLACE_TOWN;
    const size_t index = some_index(places_within(world, type, region), turn);
    const hw_offset cell = place_at(world, type, index).cell;
    const size_t way = some_index(ways_within(world, HW_WAY_ROAD, region), turn);
    switch (turn % 6) {
    case 0:
        return hw_world_change_place(world, index, &(hw_place){type, cell, .name = "Mine"}, &test_error);
    case 1:
        return hw_world_change_place(
            world, index, &(hw_place){.type = type, .cell = {cell.row + 3, cell.col - 4}}, &test_error);
    case 2:
        return hw_world_remove_place(world, type, index, &test_error);
    case 3:
        return hw_world_edit(world, &(hw_tile_edit){cell, HW_TILE_WATER}, 1, &test_error);
    case 4:
        return way < hw_world_way_count(world, HW_WAY_ROAD)
                   ? HW_ERROR_ARGUMENT
                   : hw_world_remove_way(world, HW_WAY_ROAD, way, &test_error);
    default: {
        hw_offset at = {cell.row - 2, region.col};
        while (at.col < region.col + region.cols && road_at(world, at) == 0) {
            at.col++;
        }
        return hw_world_edit(world, &(hw_tile_edit){at, HW_TILE_WATER}, 1, &test_error);
    }
    }
}

static void any_edit_keeps_roads_whole_and_is_saved_and_undone(void **state)
{
    enum {
        EDITS = 36
    };
    hw_world *world = make_sparse(*state, ALL "seed=6 rows=9000 cols=9000");
    const hw_region region = home_region(world);
    uint64_t digests[EDITS + 1] = {region_digest(*state, world, region)};
    size_t count = 0;
    for (uint64_t turn = 0; turn < EDITS; turn++) {
        const size_t steps = hw_world_step_count(world);
        const hw_status status = edit_somehow(world, region, turn);
        assert_true(status == HW_OK || status == HW_ERROR_ARGUMENT);
        (void)assert_roads_lead_on(world, region_grown(region, 20));
        if (hw_world_step_count(world) > steps) {
            digests[++count] = region_digest(*state, world, region);
        }
    }
    assert_true(count > EDITS / 2);
    reload(*state, &world, HW_FORMAT_SPARSE);
    while (count > 0) {
        assert_int_equal(region_digest(*state, world, region), digests[count--]);
        assert_true(hw_world_undo(world));
    }
    assert_int_equal(region_digest(*state, world, region), digests[0]);
    hw_world_free(world);
}

static size_t saved_bytes(hw_engine *engine, const hw_world *world)
{
    struct stat file;
    assert_ok(hw_world_save(engine, world, scratch_path("lesser"), HW_FORMAT_SPARSE, &test_error));
    assert_int_equal(stat(scratch_path("lesser"), &file), 0);
    return (size_t)file.st_size;
}

static void a_renamed_village_is_all_that_is_saved_and_stays(void **state)
{
    hw_world *world = make_sparse(*state, ALL "seed=6 rows=9000 cols=9000");
    const hw_region region = home_region(world);
    const size_t bytes = saved_bytes(*state, world);
    const size_t listed = hw_world_place_count(world, HW_PLACE_TOWN);
    const size_t towns = count_in(world, HW_PLACE_TOWN, region);

    const index_list found = places_within(world, HW_PLACE_TOWN, region);
    const size_t index = found.items[found.count - 1];
    free(found.items);
    const hw_offset cell = place_at(world, HW_PLACE_TOWN, index).cell;
    assert_true(index > listed);
    assert_ok(hw_world_change_place(
        world, index, &(hw_place){HW_PLACE_TOWN, cell, .name = "Eastwatch", .note = "Mine"}, &test_error));
    assert_string_equal(place_at(world, HW_PLACE_TOWN, index).name, "Eastwatch");
    assert_int_equal(hw_world_place_count(world, HW_PLACE_TOWN), listed + 1);
    assert_int_equal(count_in(world, HW_PLACE_TOWN, region), towns);
    assert_in_range(saved_bytes(*state, world), bytes, bytes + 600);

    const uint64_t digest = region_digest(*state, world, region);
    assert_ok(hw_world_settle(*state, world, hw_world_config(world), &test_error));
    assert_int_equal(region_digest(*state, world, region), digest);
    hw_world_free(world);
}

static bool has_named(const hw_world *world, hw_place_type type, const char *name)
{
    hw_place place;
    bool found = false;
    for (size_t index = 0; hw_world_place(world, type, index, &place); index++) {
        found |= strcmp(place.name, name) == 0;
    }
    return found;
}

static void zooming_in_keeps_every_place_and_adds_lesser_ones(void **state)
{
    hw_world *world = make_sparse(*state, ALL "seed=6 rows=9000 cols=9000");
    hw_region region = home_region(world);
    region.row &= ~1;
    hw_world *crop = crop_of(*state, world, region);
    hw_world *near = NULL;
    assert_ok(hw_world_zoom(*state, world, 4, region, &near, &test_error));
    for (hw_place_type type = 0; type <= HW_PLACE_LANDMARK; type++) {
        hw_place place;
        for (size_t index = 0; hw_world_place(crop, type, index, &place); index++) {
            assert_true(has_named(near, type, place.name));
        }
        assert_true(hw_world_place_count(near, type) > 4 * hw_world_place_count(crop, type));
    }
    hw_place town;
    for (size_t index = 0; hw_world_place(near, HW_PLACE_TOWN, index, &town); index++) {
        assert_true(strcmp(town.kind, "village") == 0 || has_named(crop, HW_PLACE_TOWN, town.name) ||
                    !region_has(region_grown(grid_region(&near->grid), -8), town.cell));
    }
    (void)assert_roads_lead_on(near, region_grown(grid_region(&near->grid), -2));
    hw_world_free(near);
    hw_world_free(crop);
    hw_world_free(world);
}

static void every_zoom_out_has_towns_that_are_there_close_up(void **state)
{
    hw_world *world = make_sparse(*state, ALL "seed=6 rows=65536 cols=65536");
    const hw_region home = home_region(world);
    for (int factor = 2; factor <= 64; factor *= 2) {
        const int side = 160 * factor;
        const hw_region region = {clamp_int(home.row - side / 2, 0, 65536 - side) / (2 * factor) * 2 * factor,
                                  clamp_int(home.col - side / 2, 0, 65536 - side) / factor * factor, side,
                                  side};
        hw_world *far = NULL;
        assert_ok(hw_world_zoom(*state, world, 1.0 / factor, region, &far, &test_error));
        assert_in_range(hw_world_place_count(far, HW_PLACE_TOWN), 3, 200);
        assert_true(hw_world_way_count(far, HW_WAY_ROAD) > 2 &&
                    hw_world_place_count(far, HW_PLACE_LANDMARK) > 0);

        const hw_place town = place_at(far, HW_PLACE_TOWN, hw_world_place_count(far, HW_PLACE_TOWN) - 1);
        const hw_offset cell = {region.row + town.cell.row * factor, region.col + town.cell.col * factor};
        hw_world *crop = crop_of(
            *state, world, region_overlap(region_around(cell, 3 * factor + 8), grid_region(&world->grid)));
        assert_true(has_named(crop, HW_PLACE_TOWN, town.name));
        hw_world_free(crop);
        hw_world_free(far);
    }
    hw_world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_is_something_to_find_everywhere),
        cmocka_unit_test(ports_are_on_the_shore_and_ships_keep_to_water),
        cmocka_unit_test(one_row_more_changes_little),
        cmocka_unit_test(every_kind_can_appear),
        cmocka_unit_test(counts_are_counts_and_density_scales_the_rest),
        cmocka_unit_test(every_form_of_a_world_has_the_same_places),
        cmocka_unit_test(any_edit_keeps_roads_whole_and_is_saved_and_undone),
        cmocka_unit_test(a_renamed_village_is_all_that_is_saved_and_stays),
        cmocka_unit_test(zooming_in_keeps_every_place_and_adds_lesser_ones),
        cmocka_unit_test(every_zoom_out_has_towns_that_are_there_close_up),
    };
    return cmocka_run_group_tests(tests, open_cpu_engine, close_engine);
}
