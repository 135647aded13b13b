/* What a zoomed world holds beside its land: places, ways, realms and edits. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/numbers.h"
#include "places/tracks.h"
#include "support/places.h"
#include "support/refined_rules.h"
#include "world/cells.h"

#define SETTLED "towns=14 realms=3 sites=10 landmarks=true resources=true players=2 "
#define WHOLE ((hw_region){0})

static const char *const shapes[] = {
    SETTLED "seed=1 rows=44 cols=60", SETTLED "seed=2 rows=41 cols=64 wrap=true",
    SETTLED "seed=3 shape=hexagon radius=22", "preset=archipelago " SETTLED "seed=4 rows=50 cols=71"};

static hw_world *zoomed(hw_engine *engine, const hw_world *world, double zoom, hw_region region)
{
    hw_world *out = NULL;
    assert_ok(hw_world_zoom(engine, world, zoom, region, &out, &test_error));
    return out;
}

static hw_offset enlarged(hw_offset at, int factor)
{
    return (hw_offset){at.row * factor, at.col * factor + (at.row % 2) * factor / 2};
}

static uint32_t value_at(const hw_world *world, plane_id id, hw_offset at)
{
    cell_values cell;
    assert_ok(world_read_cell(world, at, &cell, &test_error));
    return cell.of[id];
}

static bool is_water(const hw_world *world, hw_offset at)
{
    return hw_tile_is_water(hw_world_cell(world, at).tile);
}

/* Hashes of what is on each cell of a region: its planes, its places, and the steps of its ways. */
static uint64_t *contents_of(const hw_world *world, hw_offset corner, hw_region region)
{
    uint64_t *sums = calloc((size_t)region.rows * (size_t)region.cols, sizeof *sums);
    assert_non_null(sums);
#define SUM_AT(at)                                                                                           \
    sums[((at).row + corner.row - region.row) * region.cols + (at).col + corner.col - region.col]
#define IS_IN(at) region_has(region, (hw_offset){(at).row + corner.row, (at).col + corner.col})
    for (hw_offset at = {0, 0}; at.row < world->grid.rows; at.row++) {
        for (at.col = 0; at.col < world->grid.cols; at.col++) {
            for (plane_id id = 0; IS_IN(at) && id < PLANE_COUNT; id++) {
                /* A crop's courses stop at its border. */
                SUM_AT(at) = hash_mix(SUM_AT(at) + (id != PLANE_course ? value_at(world, id, at) : 0));
            }
        }
    }
    const hw_region own = {region.row - corner.row, region.col - corner.col, region.rows, region.cols};
    for (hw_place_type type = 0; type < HW_PLACE_REALM; type++) {
        const index_list places = places_within(world, type, own);
        for (size_t index = 0; index < places.count; index++) {
            const hw_place place = place_at(world, type, places.items[index]);
            for (const char *letter = place.name; IS_IN(place.cell) && *letter != '\0'; letter++) {
                SUM_AT(place.cell) = hash_mix(SUM_AT(place.cell) + (uint8_t)*letter + (uint64_t)place.width);
            }
            if (IS_IN(place.cell)) {
                SUM_AT(place.cell) += 1 + type;
            }
        }
        free(places.items);
    }
    for (hw_way_type type = HW_WAY_ROAD; type <= HW_WAY_SEA_ROUTE; type++) {
        const index_list ways = ways_within(world, type, own);
        for (size_t index = 0; index < ways.count; index++) {
            hw_offset *cells = NULL;
            size_t length = 0;
            assert_ok(hw_world_way(world, type, ways.items[index], &cells, &length, &test_error));
            for (size_t step = 1; step < length; step++) {
                const int along = cells[step].col - cells[step - 1].col;
                const int down = cells[step].row - cells[step - 1].row;
                if (IS_IN(cells[step]) && IS_IN(cells[step - 1]) && abs(along) <= 1 && abs(down) <= 1) {
                    SUM_AT(cells[step]) += hash_mix(100 + 10 * (uint64_t)type + (uint64_t)(3 * down + along));
                }
            }
            free(cells);
        }
        free(ways.items);
    }
#undef SUM_AT
#undef IS_IN
    return sums;
}

static void assert_is_part_of(const hw_world *part, const hw_world *whole)
{
    hw_offset first;
    hw_offset whole_first;
    (void)hw_world_origin(part, &first);
    (void)hw_world_origin(whole, &whole_first);
    const hw_region region = {first.row, first.col, part->grid.rows - first.row % 2, part->grid.cols};
    uint64_t *found = contents_of(part, (hw_offset){first.row & ~1, first.col}, region);
    uint64_t *wanted = contents_of(whole, (hw_offset){whole_first.row & ~1, whole_first.col}, region);
    for (int index = 0; index < region.rows * region.cols; index++) {
        if (found[index] != wanted[index]) {
            fail_msg("at zoom %g, %d,%d differs", hw_world_zoom_factor(part),
                     region.row + index / region.cols, region.col + index % region.cols);
        }
    }
    free(found);
    free(wanted);
}

static void assert_places_carry_on(const hw_world *world, const hw_world *near, int factor)
{
    for (hw_place_type type = 0; type < HW_PLACE_TYPE_COUNT; type++) {
        const size_t count = hw_world_place_count(world, type);
        assert_true(type < HW_PLACE_START ? hw_world_place_count(near, type) >= count
                                          : hw_world_place_count(near, type) == count);
        for (size_t index = 0; index < hw_world_place_count(world, type); index++) {
            const hw_place was = place_at(world, type, index);
            const hw_place is = place_at(near, type, index);
            assert_int_equal(is.cell.row, enlarged(was.cell, factor).row);
            assert_int_equal(is.cell.col, enlarged(was.cell, factor).col);
            assert_string_equal(is.name, was.name);
            assert_string_equal(is.kind, was.kind);
            assert_string_equal(is.note, was.note);
            assert_true(is.is_users == was.is_users && is.realm == was.realm && is.capital == was.capital);
            assert_int_equal(is.width, was.width * factor);
        }
    }
}

/* Returns how often the ways turn between the cells that they had. */
static size_t assert_ways_carry_on(const hw_world *world, const hw_world *near, hw_way_type type, int factor)
{
    size_t turns = 0;
    assert_true(hw_world_way_count(near, type) >= hw_world_way_count(world, type));
    for (size_t index = 0; index < hw_world_way_count(world, type); index++) {
        hw_offset *was = NULL;
        hw_offset *is = NULL;
        size_t was_length = 0;
        size_t length = 0;
        size_t passed = 0;
        assert_ok(hw_world_way(world, type, index, &was, &was_length, &test_error));
        assert_ok(hw_world_way(near, type, index, &is, &length, &test_error));
        for (size_t step = 0; step < length; step++) {
            const hw_offset next = enlarged(was[passed], factor);
            if (is[step].row == next.row && is[step].col == next.col) {
                passed++;
            } else {
                assert_true(passed > 0 && is_water(near, is[step]) == (type == HW_WAY_SEA_ROUTE));
                turns += is[step].row - is[step - 1].row != is[step + 1].row - is[step].row;
            }
            assert_true((passed == was_length) == (step + 1 == length));
        }
        free(was);
        free(is);
    }
    return turns;
}

static void zoomed_in_places_keep_their_cells_and_ways_join_them(void **state)
{
    size_t turns = 0;
    size_t sea_routes = 0;
    for (size_t index = 0; index < 2 * COUNT_OF(shapes); index++) {
        const int factor = 2 << index % 3;
        hw_world *world = make_world(*state, "%s", shapes[index % COUNT_OF(shapes)]);
        hw_place town = place_at(world, HW_PLACE_TOWN, 1);
        town.note = "The ferry leaves at dawn.";
        assert_ok(hw_world_change_place(world, 1, &town, &test_error));

        hw_world *near = zoomed(*state, world, factor, WHOLE);
        hw_offset origin;
        assert_true(hw_world_zoom_factor(near) == factor && !hw_world_origin(near, &origin));
        assert_false(hw_world_is_sparse(near));
        assert_places_carry_on(world, near, factor);
        assert_true(factor < 8 ||
                    hw_world_place_count(near, HW_PLACE_TOWN) > hw_world_place_count(world, HW_PLACE_TOWN));
        turns += assert_ways_carry_on(world, near, HW_WAY_ROAD, factor);
        (void)assert_ways_carry_on(world, near, HW_WAY_SEA_ROUTE, factor);
        sea_routes += hw_world_way_count(near, HW_WAY_SEA_ROUTE);
        hw_world_free(world);
        assert_places_are_whole(near);
        hw_world_free(near);
    }
    assert_true(turns > 500 && sea_routes > 0);
}

static void a_port_stays_by_the_sea_and_its_inlet_keeps_the_rules(void **state)
{
    size_t ports = 0;
    for (int seed = 0; seed < 4; seed++) {
        hw_world *world =
            make_world(*state, "preset=archipelago seed=%d rows=40 cols=50 towns=16 dice=false", seed);
        hw_world *near = zoomed(*state, world, 4 << seed % 2, WHOLE);
        for (size_t index = 0; index < hw_world_way_count(near, HW_WAY_SEA_ROUTE); index++, ports += 2) {
            hw_offset *cells = NULL;
            size_t length = 0;
            assert_ok(hw_world_way(near, HW_WAY_SEA_ROUTE, index, &cells, &length, &test_error));
            assert_true(!is_water(near, cells[0]) && is_water(near, cells[1]));
            assert_true(!is_water(near, cells[length - 1]) && is_water(near, cells[length - 2]));
            free(cells);
        }
        assert_edited_world_rules(near);
        assert_drainage_rule(near);
        hw_world_free(near);
        hw_world_free(world);
    }
    assert_true(ports > 0);
}

static void a_crop_may_be_zoomed_further_than_its_whole(void **state)
{
    hw_world *world = make_sparse(*state, "rows=8 cols=32768 plan_step=4 dice=false");
    hw_world *near = NULL;
    assert_fails(hw_world_zoom(*state, world, 64, WHOLE, &near, &test_error), HW_ERROR_LIMIT,
                 "crop the world");
    near = zoomed(*state, world, 64, (hw_region){3, 32767, 1, 1});
    assert_true(near->grid.rows == 64 && near->origin.first.col == 32767 * 64);
    assert_int_equal(is_water(near, (hw_offset){0, 32}), is_water(world, (hw_offset){3, 32767}));
    hw_world_free(near);
    hw_world_free(world);
}

static void assert_fewer_places(const hw_world *world, const hw_world *far, int factor)
{
    uint8_t *is_taken = calloc(grid_cell_count(&far->grid), 1);
    assert_non_null(is_taken);
    hw_place is;
    for (hw_place_type type = 0; type < HW_PLACE_REALM; type++) {
        for (size_t index = 0, given = 0; hw_world_place(far, type, index, &is); index++, given++) {
            while (strcmp(place_at(world, type, given).name, is.name) != 0) {
                given++;
            }
            assert_true(is.rank < 3 || is.is_users || type == HW_PLACE_START);
            assert_true(type == HW_PLACE_START ||
                        abs(place_at(world, type, given).cell.row - is.cell.row * factor) <= 3 * factor);
            assert_int_equal(is_taken[grid_index(&far->grid, is.cell.row, is.cell.col)]++, 0);
        }
    }
    free(is_taken);
    assert_in_range(hw_world_place_count(far, HW_PLACE_TOWN), 1,
                    hw_world_place_count(world, HW_PLACE_TOWN) - 1);
    assert_int_equal(hw_world_place_count(far, HW_PLACE_REALM), hw_world_place_count(world, HW_PLACE_REALM));
}

static void zoomed_out_only_what_matters_is_left(void **state)
{
    for (int index = 0; index < 6; index++) {
        const int factor = 2 << index % 3;
        char settings[HW_VALUE_SIZE];
        (void)snprintf(settings, sizeof settings, "preset=realms seed=%d rows=120 cols=160 wrap=%d", index,
                       index == 4);
        hw_world *world = index % 2 ? make_sparse(*state, settings) : make_world(*state, "%s", settings);
        hw_world *far = zoomed(*state, world, 1.0 / factor, WHOLE);
        assert_true(far->grid.rows == 120 / factor && far->grid.cols == 160 / factor);
        assert_fewer_places(world, far, factor);
        assert_in_range(hw_world_way_count(far, HW_WAY_ROAD), 1, hw_world_way_count(world, HW_WAY_ROAD) - 1);
        assert_places_are_whole(far);
        hw_world_free(far);
        hw_world_free(world);
    }
}

static hw_region some_region(const grid *g, uint64_t salt, int longest)
{
    const int rows = 1 + (int)hash_below(hash_at(salt, 0), (uint32_t)min_int(longest, g->rows));
    const int cols = 1 + (int)hash_below(hash_at(salt, 1), (uint32_t)min_int(longest, g->cols));
    return (hw_region){(int)hash_below(hash_at(salt, 2), (uint32_t)(g->rows - rows + 1)),
                       (int)hash_below(hash_at(salt, 3), (uint32_t)(g->cols - cols + 1)), rows, cols};
}

static void any_crop_is_a_part_of_the_whole_held_or_not(void **state)
{
    static const double zooms[] = {4, 0.5, 2, 0.25, 8};
    for (size_t index = 0; index < 10; index++) {
        const double zoom = zooms[index % COUNT_OF(zooms)];
        const char *settings = shapes[index % COUNT_OF(shapes)];
        hw_world *world = index % 2 ? make_sparse(*state, settings) : make_world(*state, "%s", settings);
        hw_world *whole = zoomed(*state, world, zoom, WHOLE);
        for (uint64_t round = 0; round < 5; round++) {
            const hw_region region = round == 0 ? WHOLE : some_region(&world->grid, 5 * index + round, 36);
            hw_world *part = NULL;
            hw_region cells;
            assert_ok((round % 2 ? hw_world_zoom : hw_world_zoom_sparse)(*state, world, zoom, region, &part,
                                                                         &test_error));
            assert_ok(hw_zoom_region(zoom, world->grid.rows, world->grid.cols, region, &cells, &test_error));
            assert_true(part->origin.first.row == cells.row && part->origin.first.col == cells.col);
            assert_true(part->grid.rows == cells.rows + cells.row % 2 && part->grid.cols == cells.cols);
            assert_is_part_of(part, whole);
            hw_world_free(part);
        }
        hw_world_free(whole);
        hw_world_free(world);
    }
}

static void ways_between_waypoints_are_the_same_in_every_crop(void **state)
{
    hw_world *world = make_sparse(*state, "seed=5 rows=1100 cols=1100 towns=40 realms=4 dice=false");
    const hw_offset town = place_at(world, HW_PLACE_TOWN, 0).cell;
    for (int is_out = 0; is_out < 2; is_out++) {
        const double zoom = is_out ? 0.125 : 4;
        const int side = is_out ? 256 : 30;
        const hw_region region = {clamp_int(town.row - side / 2, 0, 1100 - side),
                                  clamp_int(town.col - side / 2, 0, 1100 - side), side, side};
        hw_world *part = zoomed(*state, world, zoom, region);
        hw_world *all = NULL;
        hw_world *cut = NULL;
        hw_region cells;
        assert_ok(hw_zoom_region(zoom, 1100, 1100, region, &cells, &test_error));
        assert_ok(hw_world_zoom_sparse(*state, world, zoom, WHOLE, &all, &test_error));
        assert_ok(hw_world_crop(*state, all, cells, &cut, &test_error));
        assert_true(hw_world_way_count(part, HW_WAY_ROAD) > 0);
        assert_is_part_of(part, cut);
        hw_world_free(cut);
        hw_world_free(all);
        hw_world_free(part);
    }
    hw_world_free(world);
}

static void zooms_compose_and_a_crop_gains_no_border(void **state)
{
    hw_world *world = make_world(*state, "%s", shapes[0]);
    hw_world *crop = NULL;
    assert_ok(hw_world_crop(*state, world, (hw_region){11, 13, 20, 24}, &crop, &test_error));
    hw_world *near = zoomed(*state, crop, 4, WHOLE);
    hw_world *nearer = zoomed(*state, near, 2, (hw_region){3, 4, 10, 12});
    hw_world *back = zoomed(*state, near, 0.25, WHOLE);
    assert_true(near->grid.rows == 80 && near->grid.cols == 96);
    assert_true(near->origin.first.row == 44 && near->origin.first.col == 52);
    assert_true(nearer->origin.first.row == 94 && nearer->origin.first.col == 112);
    assert_true(hw_world_zoom_factor(nearer) == 8 && hw_world_zoom_factor(back) == 1);
    assert_true(back->grid.rows == 20 && back->grid.cols == 24 && back->origin.first.col == 13);
    for (hw_offset at = {1, 0}; at.row < 21; at.row++) {
        for (at.col = 0; at.col < 24; at.col++) {
            const hw_offset there = {enlarged(at, 4).row - 4, enlarged(at, 4).col};
            assert_int_not_equal(hw_world_cell(near, there).tile, HW_TILE_NONE);
            assert_int_equal(is_water(near, there), is_water(crop, at));
        }
    }
    assert_int_equal(hw_world_place_count(back, HW_PLACE_TOWN), hw_world_place_count(crop, HW_PLACE_TOWN));
    hw_world *worlds[] = {world, crop, near, nearer, back};
    for (size_t index = 0; index < COUNT_OF(worlds); index++) {
        hw_world_free(worlds[index]);
    }
}

static void a_zoom_of_one_changes_nothing(void **state)
{
    hw_world *world = make_world(*state, "%s", shapes[1]);
    hw_world *same = zoomed(*state, world, 1, WHOLE);
    assert_int_equal(hw_world_digest(same), hw_world_digest(world));
    assert_int_equal(places_digest(same), places_digest(world));
    assert_true(!same->is_crop && same->unzoomed.rows == 0);
    hw_world_free(same);
    hw_world_free(world);
}

/* The road plane at a cell, less the tracks to sites. */
static uint32_t shown_road(const hw_world *world, const track_list *tracks, hw_offset at)
{
    uint32_t road = value_at(world, PLANE_road, at) & HW_ROAD_EDGES;
    for (size_t index = 0; index < tracks->count; index++) {
        road &= tracks->cells[index].cell == grid_index(&world->grid, at.row, at.col)
                    ? ~tracks->cells[index].bits
                    : ~0U;
    }
    return road;
}

/* With sites hidden, a cell has a road in the zoomed world if it had one before. Counts the cells of tracks,
 * and those of them that still show none: a new road may cross one. */
static void count_hidden(const hw_world *world, const hw_world *near, hw_region region, size_t counts[2])
{
    track_list was;
    track_list is;
    assert_ok(tracks_find(world, 1 << HW_PLACE_SITE, grid_region(&world->grid), &was, &test_error));
    assert_ok(tracks_find(near, 1 << HW_PLACE_SITE, grid_region(&near->grid), &is, &test_error));
    for (hw_offset at = {region.row + 1, 0}; at.row < region.row + region.rows - 1; at.row++) {
        for (at.col = region.col + 1; at.col < region.col + region.cols - 1; at.col++) {
            const hw_offset there = {enlarged(at, 4).row - 4 * region.row,
                                     enlarged(at, 4).col - 4 * region.col};
            assert_true(shown_road(near, &is, there) != 0 || shown_road(world, &was, at) == 0);
            const bool is_track = shown_road(world, &was, at) == 0 && value_at(world, PLANE_road, at) != 0;
            counts[0] += is_track;
            counts[1] += is_track && shown_road(near, &is, there) == 0;
        }
    }
    free(was.cells);
    free(is.cells);
}

static void tracks_to_hidden_sites_stay_hidden(void **state)
{
    hw_world *world = make_world(*state, "seed=2 rows=70 cols=90 land_percent=70 towns=50 sites=200");
    size_t hidden[2][2] = {{0, 0}, {0, 0}};
    for (uint64_t round = 0; round < 16; round++) {
        hw_region region = round == 0 ? grid_region(&world->grid) : some_region(&world->grid, round, 50);
        region.row &= ~1;
        hw_world *crop = NULL;
        assert_ok(hw_world_crop(*state, world, region, &crop, &test_error));
        hw_world *near =
            round % 2 ? zoomed(*state, crop, 4, WHOLE) : zoomed(*state, world, 4, round ? region : WHOLE);
        count_hidden(world, near, region, hidden[round % 2]);
        hw_world_free(near);
        hw_world_free(crop);
    }
    for (size_t form = 0; form < 2; form++) {
        assert_true(hidden[form][0] > 10);
        assert_in_range(hidden[form][1], hidden[form][0] * 3 / 4, hidden[form][0]);
    }
    hw_world_free(world);
}

/* A cell of a zoomed world with only land, or only water, for two rings. */
static hw_offset find_expanse(const hw_world *far, bool wants_water, int skipped)
{
    for (hw_offset at = {4, 0}; at.row < far->grid.rows - 4; at.row += 6) {
        for (at.col = 4; at.col < far->grid.cols - 4; at.col += 6) {
            bool is_even = true;
            for (int near = 0; near < 25; near++) {
                is_even &=
                    is_water(far, (hw_offset){at.row - 2 + near / 5, at.col - 2 + near % 5}) == wants_water;
            }
            if (is_even && skipped-- == 0) {
                return at;
            }
        }
    }
    fail_msg("the world has too few");
    return (hw_offset){0};
}

static void paint_square(hw_world *world, hw_offset first, int side, hw_tile tile)
{
    for (int index = 0; index < side * side; index++) {
        const hw_tile_edit edit = {{first.row + index / side, first.col + index % side}, tile};
        assert_ok(hw_world_edit(world, &edit, 1, &test_error));
    }
}

static int count_near(const hw_world *far, hw_offset at, bool wants_water)
{
    int count = 0;
    for (int near = 0; near < 25; near++) {
        count += is_water(far, (hw_offset){at.row - 2 + near / 5, at.col - 2 + near % 5}) == wants_water;
    }
    return count;
}

static void lakes_and_islands_that_were_painted_show_from_afar(void **state)
{
    enum {
        FACTOR = 8,
        PATCHES = 4
    };
    hw_world *world = make_sparse(*state, "seed=6 rows=640 cols=800 land_percent=50 dice=false");
    hw_world *before = zoomed(*state, world, 1.0 / FACTOR, WHOLE);
    for (int index = 0; index < 2 * PATCHES; index++) {
        const hw_offset middle = enlarged(find_expanse(before, index % 2, index / 2), FACTOR);
        paint_square(world, (hw_offset){middle.row - index + 1, middle.col - 3 * index % FACTOR}, FACTOR,
                     index % 2 ? HW_TILE_FOREST : HW_TILE_WATER);
    }
    const hw_offset speck = enlarged(find_expanse(before, true, PATCHES), FACTOR);
    paint_square(world, (hw_offset){speck.row + 1, speck.col + 1}, 2, HW_TILE_FOREST);

    hw_world *after = zoomed(*state, world, 1.0 / FACTOR, WHOLE);
    for (int index = 0; index < 2 * PATCHES; index++) {
        assert_in_range(count_near(after, find_expanse(before, index % 2, index / 2), !(index % 2)), 1, 3);
    }
    assert_int_equal(count_near(after, find_expanse(before, true, PATCHES), false), 0);
    assert_edited_world_rules(after);
    hw_world_free(after);
    hw_world_free(before);
    hw_world_free(world);
}

static void realms_and_own_terrain_show_from_afar(void **state)
{
    hw_world *world = make_sparse(*state, "seed=7 rows=1100 cols=1100 towns=40 realms=6 dice=false");
    hw_terrain *terrain = NULL;
    assert_ok(hw_terrain_parse("[heath]\nbase = grass\non = grass, forest, wheat\nshare = 0.5\nscale = 120\n",
                               &terrain, &test_error));
    assert_ok(hw_world_lay_terrain(*state, world, terrain, &test_error));
    hw_world *far = zoomed(*state, world, 1.0 / 16, WHOLE);
    int land = 0;
    int same_realm = 0;
    int heath = 0;
    int same_heath = 0;
    for (hw_offset at = {0, 0}; at.row < far->grid.rows; at.row++) {
        for (at.col = 0; at.col < far->grid.cols - 1; at.col++) {
            const bool is_heath = hw_world_terrain_at(far, at) == HW_TILE_COUNT;
            land += !is_water(far, at);
            same_realm += value_at(far, PLANE_realm, at) != 0 &&
                          value_at(far, PLANE_realm, at) == value_at(world, PLANE_realm, enlarged(at, 16));
            same_realm += !is_water(far, at) && value_at(far, PLANE_realm, at) == 0 &&
                          value_at(world, PLANE_realm, enlarged(at, 16)) == 0;
            heath += is_heath;
            same_heath += is_heath && hw_world_terrain_at(world, enlarged(at, 16)) == HW_TILE_COUNT;
        }
    }
    assert_true(land > 0 && 100 * same_realm >= 95 * land);
    assert_true(heath > 20 && 100 * same_heath >= 60 * heath);
    hw_terrain_free(terrain);
    hw_world_free(far);
    hw_world_free(world);
}

static void a_large_result_is_made_on_demand(void **state)
{
    hw_world *world = make_world(*state, "seed=1 rows=130 cols=130 towns=8");
    hw_world *near = zoomed(*state, world, 64, WHOLE);
    const hw_offset town = enlarged(place_at(world, HW_PLACE_TOWN, 0).cell, 64);
    assert_true(hw_world_is_sparse(near) && near->grid.rows == 130 * 64);
    assert_true(!is_water(near, town) && value_at(near, PLANE_road, town) != 0);
    assert_fails(hw_world_save(*state, near, scratch_path("near"), HW_FORMAT_SPARSE, &test_error),
                 HW_ERROR_ARGUMENT, "a zoomed world has no plan");

    hw_world *back = zoomed(*state, near, 1.0 / 64, WHOLE);
    hw_world *far = zoomed(*state, near, 1.0 / 256, WHOLE);
    hw_world *direct = zoomed(*state, world, 0.25, WHOLE);
    assert_int_equal(hw_world_digest(back), hw_world_digest(world));
    assert_int_equal(places_digest(back), places_digest(world));
    assert_int_equal(hw_world_digest(far), hw_world_digest(direct));
    hw_world *worlds[] = {direct, far, back, near, world};
    for (size_t index = 0; index < COUNT_OF(worlds); index++) {
        hw_world_free(worlds[index]);
    }
}

static void a_sparse_zoom_is_saved_with_whole_ways(void **state)
{
    hw_world *world = make_world(*state, "%s", shapes[3]);
    hw_world *held = zoomed(*state, world, 4, WHOLE);
    hw_world *sparse = NULL;
    assert_ok(hw_world_zoom_sparse(*state, world, 4, WHOLE, &sparse, &test_error));
    for (hw_file_format format = HW_FORMAT_HEXW; format <= HW_FORMAT_JSON; format++) {
        hw_world *loaded = NULL;
        assert_ok(hw_world_save(*state, sparse, scratch_path("near"), format, &test_error));
        assert_ok(hw_world_load(*state, scratch_path("near"), &loaded, &test_error));
        assert_int_equal(places_digest(loaded), places_digest(held));
        assert_int_equal(hw_world_digest(loaded), hw_world_digest(held));
        assert_places_are_whole(loaded);
        hw_world_free(loaded);
    }
    hw_world_free(sparse);
    hw_world_free(held);
    hw_world_free(world);
}

static void zooms_that_cannot_be_are_refused(void **state)
{
    hw_world *world = make_world(*state, "rows=8 cols=8");
    hw_world *out = world;
    const double zooms[] = {0, -2, 3, 0.3, 128, 1.0 / 2048, NAN, INFINITY};
    for (size_t index = 0; index < COUNT_OF(zooms); index++) {
        assert_fails(hw_world_zoom(*state, world, zooms[index], WHOLE, &out, &test_error), HW_ERROR_ARGUMENT,
                     "power of two");
        assert_null(out);
    }
    assert_fails(hw_world_zoom(*state, world, 2, (hw_region){4, 4, 5, 1}, &out, &test_error),
                 HW_ERROR_ARGUMENT, "must lie inside");
    hw_region cells;
    assert_fails(hw_zoom_region(2, 8, HW_MAX_SIDE / 2 + 1, WHOLE, &cells, &test_error), HW_ERROR_LIMIT,
                 "limit");
    assert_ok(hw_zoom_region(64, HW_MAX_SIDE, HW_MAX_SIDE, (hw_region){HW_MAX_SIDE - 1, 0, 1, 1}, &cells,
                             &test_error));
    hw_world_free(world);
}

typedef struct attempt {
    hw_engine *engine;
    const hw_world *world;
    double zoom;
    bool is_sparse;
} attempt;

static hw_status try_zoom(void *context)
{
    const attempt *a = context;
    hw_world *out = NULL;
    const hw_status status = (a->is_sparse ? hw_world_zoom_sparse : hw_world_zoom)(
        a->engine, a->world, a->zoom, (hw_region){3, 2, 12, 14}, &out, &test_error);
    assert_true((status == HW_OK) == (out != NULL));
    hw_world_free(out);
    return status;
}

static void any_allocation_may_fail(void **state)
{
    (void)state;
    hw_engine *engine = make_engine((hw_engine_options){.backend = HW_BACKEND_CPU, .threads = 1});
    hw_world *world = make_sparse(engine, "seed=1 rows=16 cols=18 towns=2 realms=1");
    paint_square(world, (hw_offset){8, 8}, 2, HW_TILE_WATER);
    fail_each_allocation(try_zoom, &(attempt){engine, world, 2, false});
    fail_each_allocation(try_zoom, &(attempt){engine, world, 0.5, true});
    hw_world_free(world);
    hw_engine_free(engine);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(zoomed_in_places_keep_their_cells_and_ways_join_them),
        cmocka_unit_test(a_port_stays_by_the_sea_and_its_inlet_keeps_the_rules),
        cmocka_unit_test(a_crop_may_be_zoomed_further_than_its_whole),
        cmocka_unit_test(zoomed_out_only_what_matters_is_left),
        cmocka_unit_test(any_crop_is_a_part_of_the_whole_held_or_not),
        cmocka_unit_test(ways_between_waypoints_are_the_same_in_every_crop),
        cmocka_unit_test(zooms_compose_and_a_crop_gains_no_border),
        cmocka_unit_test(a_zoom_of_one_changes_nothing),
        cmocka_unit_test(tracks_to_hidden_sites_stay_hidden),
        cmocka_unit_test(lakes_and_islands_that_were_painted_show_from_afar),
        cmocka_unit_test(realms_and_own_terrain_show_from_afar),
        cmocka_unit_test(a_large_result_is_made_on_demand),
        cmocka_unit_test(a_sparse_zoom_is_saved_with_whole_ways),
        cmocka_unit_test(zooms_that_cannot_be_are_refused),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, open_cpu_engine, close_engine);
}
