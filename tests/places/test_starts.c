/* Starts that a strategy player would accept. */
#include <string.h>

#include "base/numbers.h"
#include "places/kinds.h"
#include "places/lattice.h"
#include "support/places.h"

enum {
    REACH = 8,
    IRON_AND_HORSES = 3
};

static const char *const strategic[] = {"iron", "horses", "timber", "stone", "copper"};

static int steps_between(const hw_world *world, hw_offset a, hw_offset b)
{
    return grid_steps(&world->grid, a, b);
}

typedef struct waters {
    bool has_river, has_shore;
} waters;

static waters waters_at(const hw_world *world, hw_offset at)
{
    waters found = {false, false};
    for (int row = at.row - 1; row <= at.row + 1; row++) {
        for (int col = at.col - 1; col <= at.col + 1; col++) {
            const hw_offset near = {row, world->grid.wrap ? floor_mod(col, world->grid.cols) : col};
            if (grid_contains(&world->grid, near.row, near.col) && steps_between(world, at, near) <= 1) {
                const hw_cell cell = hw_world_cell(world, near);
                found.has_river |= hw_tile_is_land(cell.tile) && cell.river_edges != 0;
                found.has_shore |= tile_is_in(TILES_WATER, cell.tile);
            }
        }
    }
    return found;
}

/* Returns how many are by a river. */
static size_t expect_water(const hw_world *world)
{
    size_t by_river = 0;
    hw_place start;
    for (size_t index = 0; hw_world_place(world, HW_PLACE_START, index, &start); index++) {
        const waters found = waters_at(world, start.cell);
        assert_true(found.has_river || found.has_shore);
        by_river += found.has_river;
    }
    return by_river;
}

static unsigned kinds_in_reach(const hw_world *world, hw_offset at)
{
    unsigned kinds = 0;
    hw_place resource;
    for (size_t index = 0; hw_world_place(world, HW_PLACE_RESOURCE, index, &resource); index++) {
        for (size_t kind = 0; steps_between(world, at, resource.cell) <= REACH && kind < COUNT_OF(strategic);
             kind++) {
            if (strcmp(resource.kind, strategic[kind]) == 0) {
                kinds |= 1U << kind;
            }
        }
    }
    return kinds;
}

/* Returns a bit for each strategic kind that they have. */
static unsigned expect_same_kinds(const hw_world *world)
{
    const unsigned kinds = kinds_in_reach(world, place_at(world, HW_PLACE_START, 0).cell);
    hw_place start;
    for (size_t index = 1; hw_world_place(world, HW_PLACE_START, index, &start); index++) {
        assert_int_equal(kinds_in_reach(world, start.cell), kinds);
    }
    return kinds;
}

static size_t places_on(const hw_world *world, hw_offset cell)
{
    static const hw_place_type types[] = {HW_PLACE_TOWN, HW_PLACE_SITE, HW_PLACE_RESOURCE, HW_PLACE_START};
    size_t count = 0;
    hw_place place;
    for (size_t type = 0; type < COUNT_OF(types); type++) {
        for (size_t index = 0; hw_world_place(world, types[type], index, &place); index++) {
            count += steps_between(world, cell, place.cell) == 0;
        }
    }
    return count;
}

static void expect_resources_in_place(const hw_world *world)
{
    hw_place resource;
    for (size_t index = 0; hw_world_place(world, HW_PLACE_RESOURCE, index, &resource); index++) {
        const size_t kind = (size_t)place_kind_find(HW_PLACE_RESOURCE, resource.kind);
        assert_true(tile_is_in(place_kind_at(HW_PLACE_RESOURCE, kind)->tiles,
                               hw_world_cell(world, resource.cell).tile));
        assert_int_equal(places_on(world, resource.cell), 1);
    }
}

static bool can_walk(hw_search *search, const hw_world *world, hw_offset from, hw_offset to)
{
    const hw_node source = hw_offset_to_node(from, 0);
    hw_area area;
    const size_t *sources = NULL;
    assert_ok(hw_search_spread(search, hw_world_hextille(world), &source, 1, HW_IMPASSABLE, &area, &sources,
                               &test_error));
    size_t index = 0;
    while (index < area.count && !hw_node_equal(area.nodes[index], hw_offset_to_node(to, 0))) {
        index++;
    }
    return index < area.count;
}

static void expect_none_stranded(const hw_world *world)
{
    hw_search *search = NULL;
    assert_ok(hw_search_create(NULL, &search, &test_error));
    const size_t count = hw_world_place_count(world, HW_PLACE_START);
    size_t alone = 0;
    for (size_t own = 0; own < count; own++) {
        bool has_company = false;
        for (size_t other = 0; other < count && !has_company; other++) {
            has_company = other != own && can_walk(search, world, place_at(world, HW_PLACE_START, own).cell,
                                                   place_at(world, HW_PLACE_START, other).cell);
        }
        alone += !has_company;
    }
    assert_true(alone == 0 || alone == count);
    hw_search_free(search);
}

static void the_strategy_preset_has_good_starts(void **state)
{
    size_t by_river = 0;
    for (int seed = 1; seed <= 20; seed++) {
        hw_world *world = make_world(*state, "preset=strategy seed=%d", seed);
        assert_int_equal(hw_world_place_count(world, HW_PLACE_START), 6);
        assert_true(hw_world_fairness(world).is_fair);
        by_river += expect_water(world);
        assert_int_equal(expect_same_kinds(world) & IRON_AND_HORSES, IRON_AND_HORSES);
        expect_resources_in_place(world);
        expect_none_stranded(world);
        hw_world_free(world);
    }
    assert_in_range(by_river, 72, 120);
}

static void other_lands_have_good_starts(void **state)
{
    static const char *const lands[] = {"preset=strategy players=3",
                                        "preset=strategy players=5 towns=auto sites=auto",
                                        "preset=archipelago rows=60 cols=90 players=7",
                                        "preset=frozen rows=60 cols=90 players=4",
                                        "shape=hexagon radius=16 players=3",
                                        "rows=14 cols=12 wrap=true players=2"};
    for (size_t index = 0; index < 4 * COUNT_OF(lands); index++) {
        hw_world *world = make_world(*state, "%s resources=true seed=%zu", lands[index / 4], index);
        (void)expect_water(world);
        (void)expect_same_kinds(world);
        expect_resources_in_place(world);
        expect_none_stranded(world);
        hw_world_free(world);
    }
}

/* Returns the strategic kinds that they have. */
static unsigned expect_good_starts_on_patches(hw_engine *engine, const char *settings)
{
    hw_config *config = make_config(settings);
    hw_world *world = NULL;
    assert_ok(hw_world_generate_sparse(engine, config, &world, &test_error));
    assert_int_equal(hw_world_place_count(world, HW_PLACE_START), 6);
    assert_true(hw_world_fairness(world).is_fair);
    (void)expect_water(world);
    const unsigned kinds = expect_same_kinds(world);
    hw_world_free(world);
    hw_config_free(config);
    return kinds;
}

static void a_large_world_has_good_starts(void **state)
{
    const unsigned kinds =
        expect_good_starts_on_patches(*state, "rows=8192 cols=8192 dice=false players=6 resources=true");
    assert_int_equal(kinds & IRON_AND_HORSES, IRON_AND_HORSES);
    /* Its starts have little room to move, and the first that are found prove uneven. */
    (void)expect_good_starts_on_patches(*state,
                                        "rows=1100 cols=1100 seed=4 dice=false players=6 resources=true");
}

static void land_without_water_still_has_starts(void **state)
{
    hw_world *world =
        make_world(*state, "rows=30 cols=30 land_percent=100 river_count=0 lake_strength=0 players=3");
    assert_int_equal(hw_world_place_count(world, HW_PLACE_START), 3);
    hw_world_free(world);
}

static void a_users_start_gets_company_and_the_same_kinds(void **state)
{
    for (int seed = 1; seed <= 6; seed++) {
        hw_world *pair = make_world(*state, "preset=strategy players=2 seed=%d", seed);
        hw_world *world = make_world(*state, "preset=strategy players=0 seed=%d", seed);
        hw_config *config = make_config("preset=strategy players=5");
        const hw_place own = {.type = HW_PLACE_START, .cell = place_at(pair, HW_PLACE_START, 1).cell};
        assert_ok(hw_world_add_place(world, &own, &test_error));
        assert_ok(hw_world_settle(*state, world, config, &test_error));
        assert_int_equal(hw_world_place_count(world, HW_PLACE_START), 5);
        assert_true(place_at(world, HW_PLACE_START, 0).is_users);
        expect_none_stranded(world);
        (void)expect_same_kinds(world);
        hw_config_free(config);
        hw_world_free(world);
        hw_world_free(pair);
    }
}

static void small_maps_have_many_rivers(void **state)
{
    static const struct {
        const char *settings;
        size_t fewest, most;
    } maps[] = {{"preset=strategy", 14, 40}, {"preset=hexcrawl", 10, 30}, {"rows=40 cols=60", 8, 25}};
    for (size_t index = 0; index < 5 * COUNT_OF(maps); index++) {
        hw_world *world = make_world(*state, "%s seed=%zu", maps[index / 5].settings, index);
        assert_in_range(world->rivers.count, maps[index / 5].fewest, maps[index / 5].most);
        hw_world_free(world);
    }
}

/* A walk from every start at once, by the library's search, over the default yields. */
static void a_start_has_the_territory_that_it_reports(void **state)
{
    static const int yields[HW_TILE_COUNT] = {
        [HW_TILE_WHEAT] = 5, [HW_TILE_GRASS] = 4,      [HW_TILE_FOREST] = 3,     [HW_TILE_HILLS] = 3,
        [HW_TILE_CLAY] = 2,  [HW_TILE_JUNGLE] = 2,     [HW_TILE_TAIGA] = 2,      [HW_TILE_DIRT] = 1,
        [HW_TILE_SWAMP] = 1, [HW_TILE_SWAMP_PADS] = 1, [HW_TILE_SWAMP_REEDS] = 1};
    hw_world *world = make_world(*state, "preset=strategy");
    assert_true(hw_world_fairness(world).is_fair);
    hw_node starts[6];
    double reported = 0;
    for (size_t index = 0; index < 6; index++) {
        starts[index] = hw_offset_to_node(place_at(world, HW_PLACE_START, index).cell, 0);
        reported += place_at(world, HW_PLACE_START, index).territory;
    }

    hw_search *search = NULL;
    hw_area area;
    const size_t *sources = NULL;
    assert_ok(hw_search_create(NULL, &search, &test_error));
    assert_ok(hw_search_spread(search, hw_world_hextille(world), starts, 6, HW_IMPASSABLE, &area, &sources,
                               &test_error));
    int total = 0;
    for (size_t index = 0; index < area.count; index++) {
        const hw_cell cell = hw_world_cell(world, hw_node_to_offset(area.nodes[index]));
        total += yields[cell.tile] + (cell.river_edges != 0);
        hw_path way;
        assert_ok(hw_search_trace(search, area.nodes[index], &way, &test_error));
        assert_true(hw_node_equal(way.nodes[0], starts[sources[index]]));
    }
    assert_in_range(total, reported - 3, reported + 3);
    hw_search_free(search);
    hw_world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_strategy_preset_has_good_starts),
        cmocka_unit_test(other_lands_have_good_starts),
        cmocka_unit_test(a_large_world_has_good_starts),
        cmocka_unit_test(land_without_water_still_has_starts),
        cmocka_unit_test(a_users_start_gets_company_and_the_same_kinds),
        cmocka_unit_test(small_maps_have_many_rivers),
        cmocka_unit_test(a_start_has_the_territory_that_it_reports),
    };
    return cmocka_run_group_tests(tests, open_cpu_engine, close_engine);
}
