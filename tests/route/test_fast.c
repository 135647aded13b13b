/* Fast routes, held against exact ones. */
#include "base/numbers.h"
#include "hex/search.h"
#include "support/hextilles.h"
#include "support/worlds.h"

#define LARGE "rows=4096 cols=4096 plan_step=128 dice=false"
#define ISLES "preset=archipelago rows=320 cols=384 plan_step=32 dice=false seed=2"
#define HEXAGON "preset=archipelago shape=hexagon radius=170 plan_step=32 seed=1"

typedef struct trip {
    hw_world *world;
    hw_search *search;
    hw_offset from, to;
    uint64_t luck;
} trip;

static trip trip_in(hw_world *world)
{
    trip t = {.world = world, .luck = 1};
    assert_ok(hw_search_create(NULL, &t.search, &test_error));
    return t;
}

static trip sparse_trip(hw_engine *engine, const char *settings)
{
    hw_config *config = make_config(settings);
    hw_world *world = NULL;
    assert_ok(hw_world_generate_sparse(engine, config, &world, &test_error));
    hw_config_free(config);
    return trip_in(world);
}

static void end_trip(const trip *t)
{
    hw_search_free(t->search);
    hw_world_free(t->world);
}

static bool is_land(const trip *t, hw_offset at)
{
    return hw_tile_is_land(hw_world_cell(t->world, at).tile);
}

/* Both on land, and `rows` apart, or anywhere if that is 0. */
static void choose_ends(trip *t, int rows)
{
    const hw_world_info size = hw_world_describe(t->world);
    do {
        t->from = (hw_offset){random_below(&t->luck, size.rows - rows), random_below(&t->luck, size.cols)};
        t->to = rows == 0
                    ? (hw_offset){random_below(&t->luck, size.rows), random_below(&t->luck, size.cols)}
                    : (hw_offset){t->from.row + rows, t->from.col + random_below(&t->luck, rows) - rows / 2};
    } while (!is_land(t, t->from) || !is_land(t, t->to));
}

static void assert_true_route(const trip *t, const hw_path *route)
{
    const hw_hextille *map = hw_world_hextille(t->world);
    assert_memory_equal(&route->cells[0], &t->from, sizeof t->from);
    assert_memory_equal(&route->cells[route->length - 1], &t->to, sizeof t->to);
    double cost = 0;
    for (size_t step = 1; step < route->length; step++) {
        double least = HW_IMPASSABLE;
        for (hw_direction side = 0; side < HW_DIRECTION_COUNT; side++) {
            hw_node next;
            if (hw_hextille_neighbour(map, route->nodes[step - 1], side, &next) &&
                hw_node_equal(next, route->nodes[step])) {
                least = hw_hextille_step_cost(map, route->nodes[step - 1], side);
            }
        }
        assert_node(route->nodes[step], hw_offset_to_node(route->cells[step], 0));
        cost += least;
    }
    assert_true(cost == route->cost && cost != HW_IMPASSABLE);
}

static hw_status route_in_slices(const trip *t, hw_path *route, int *slices)
{
    hw_routing *routing = NULL;
    hw_status status = hw_routing_begin(t->search, t->world, t->from, t->to, &routing, &test_error);
    *route = (hw_path){0};
    for (*slices = 0; status == HW_OK && route->length == 0; ++*slices) {
        status = hw_routing_step(routing, route, &test_error);
    }
    hw_routing_free(routing);
    return status;
}

/* Returns whether there is a route. */
static bool compare(const trip *t)
{
    hw_path route;
    const hw_status wanted = hw_world_route(t->search, t->world, t->from, t->to, &route, &test_error);
    const double cheapest = route.cost;
    assert_int_equal(hw_world_route_fast(t->search, t->world, t->from, t->to, &route, &test_error), wanted);
    if (wanted == HW_OK) {
        assert_true_route(t, &route);
        assert_in_range((uint64_t)(100 * route.cost), (uint64_t)(100 * cheapest), (uint64_t)(110 * cheapest));
    }
    return wanted == HW_OK;
}

static void choose_ends_where(trip *t, int rows, bool are_joined)
{
    for (bool is_same = !are_joined; is_same != are_joined;) {
        choose_ends(t, rows);
        assert_ok(hw_world_same_landmass(t->world, t->from, t->to, &is_same, &test_error));
    }
}

static void long_routes_are_true_and_within_a_tenth(void **state)
{
    static const char *const worlds[] = {
        LARGE " seed=1", LARGE " seed=2 preset=realms",
        "rows=16384 cols=16384 plan_step=256 dice=false seed=3 preset=realms"};
    for (size_t index = 0; index < COUNT_OF(worlds); index++) {
        trip t = sparse_trip(*state, worlds[index]);
        for (int found = 0; found < 2;) {
            choose_ends(&t, 800);
            hw_path route;
            if (hw_world_route_fast(t.search, t.world, t.from, t.to, &route, NULL) == HW_OK &&
                route.length < 1200) {
                found += compare(&t);
            }
        }
        end_trip(&t);
    }
}

static void a_held_world_has_them_too(void **state)
{
    static const char *const worlds[] = {"rows=40 cols=50", "rows=1030 cols=1050 wrap=true preset=realms"};
    for (size_t index = 0; index < COUNT_OF(worlds); index++) {
        trip t = trip_in(make_world(*state, "seed=4 dice=false %s", worlds[index]));
        for (int pair = 0; pair < 6; pair++) {
            choose_ends(&t, 0);
            (void)compare(&t);
        }
        end_trip(&t);
    }
}

static void no_route_is_right_in_every_shape(void **state)
{
    static const char *const worlds[] = {ISLES,
                                         ISLES " wrap=true",
                                         ISLES " wrap=true cols=371 rows=301",
                                         ISLES " plan_step=4",
                                         HEXAGON,
                                         "preset=hexcrawl rows=300 cols=333 plan_step=32 seed=1"};
    int counts[2] = {0};
    for (size_t index = 0; index < COUNT_OF(worlds); index++) {
        trip t = sparse_trip(*state, worlds[index]);
        for (int pair = 0; pair < 40; pair++) {
            choose_ends(&t, pair % 2 * 24);
            counts[compare(&t)]++;
        }
        end_trip(&t);
    }
    assert_true(counts[false] > 40 && counts[true] > 40);
}

/* Along a column, and then a row. */
static void bridge(const trip *t, bool is_edit)
{
    hw_tile_edit edits[1024];
    size_t count = 0;
    for (hw_offset at = t->from; at.row != t->to.row || at.col != t->to.col;) {
        at.col += at.row != t->to.row ? 0 : at.col < t->to.col ? 1 : -1;
        at.row += at.row == t->to.row ? 0 : at.row < t->to.row ? 1 : -1;
        if (!is_land(t, at)) {
            edits[count++] = (hw_tile_edit){at, HW_TILE_GRASS};
        }
    }
    assert_ok(hw_world_edit(t->world, edits, is_edit ? count : 0, &test_error));
    for (size_t index = 0; !is_edit && index < count; index++) {
        assert_ok(hw_hextille_set_cost(hw_world_hextille(t->world), hw_offset_to_node(edits[index].at, 0),
                                       1.25, &test_error));
    }
}

static void bridges_and_costed_water_join_landmasses(void **state)
{
    for (int round = 0; round < 6; round++) {
        trip t = sparse_trip(*state, round < 4 ? ISLES : HEXAGON);
        t.luck += (uint64_t)round;
        do {
            choose_ends_where(&t, 0, false);
        } while (hw_world_cell(t.world, (hw_offset){t.to.row, t.from.col}).tile == HW_TILE_NONE);
        assert_false(compare(&t));
        for (hw_tile tile = HW_TILE_DEEP_WATER; tile <= HW_TILE_SHALLOW_WATER; tile++) {
            assert_ok(hw_world_set_tile_cost(t.world, tile, 2.3, &test_error));
        }
        assert_true(compare(&t));
        for (hw_tile tile = HW_TILE_DEEP_WATER; tile <= HW_TILE_SHALLOW_WATER; tile++) {
            assert_ok(hw_world_set_tile_cost(t.world, tile, HW_DEFAULT_COST, &test_error));
        }
        bridge(&t, round % 2);
        assert_true(compare(&t));
        for (int pair = 0; pair < 10; pair++) {
            choose_ends(&t, 0);
            (void)compare(&t);
        }
        end_trip(&t);
    }
}

static void walls_and_links_count(void **state)
{
    trip t = sparse_trip(*state, ISLES);
    hw_hextille *map = hw_world_hextille(t.world);
    choose_ends_where(&t, 40, true);
    const hw_node goal = hw_offset_to_node(t.to, 0);
    for (hw_direction side = 0; side < HW_DIRECTION_COUNT; side++) {
        assert_ok(hw_hextille_set_wall(map, goal, side, true, &test_error));
        assert_true(compare(&t) ? side < HW_DIRECTION_COUNT - 1 : side > 0);
    }
    assert_ok(hw_hextille_set_link(map, hw_offset_to_node(t.from, 0), goal, 3, &test_error));
    hw_path route;
    assert_ok(hw_world_route_fast(t.search, t.world, t.from, t.to, &route, &test_error));
    assert_true(route.length == 2 && route.cost == 3);
    end_trip(&t);
}

static void a_bridge_with_a_gap_is_no_route_at_once(void **state)
{
    trip t = sparse_trip(*state, ISLES);
    choose_ends_where(&t, 0, false);
    bridge(&t, false);
    hw_path route;
    assert_ok(hw_world_route(t.search, t.world, t.from, t.to, &route, &test_error));
    size_t step = route.length - 1;
    while (is_land(&t, route.cells[step])) {
        step--;
    }
    assert_ok(
        hw_hextille_set_cost(hw_world_hextille(t.world), route.nodes[step], HW_DEFAULT_COST, &test_error));
    assert_false(compare(&t));
    assert_int_equal(t.search->closed_count, 0);
    end_trip(&t);
}

/* An exact search of either kind would take many thousands of slices. */
static void work_follows_the_route_and_not_the_continent(void **state)
{
    trip t = sparse_trip(*state, "rows=65536 cols=65536 plan_step=512 dice=false seed=1");
    int counts[2] = {0};
    while (counts[false] < 2 || counts[true] < 2) {
        choose_ends(&t, counts[true] < 2 ? 4000 : 0);
        const hw_tile_edit wood = {t.from, HW_TILE_FOREST};
        assert_ok(hw_world_edit(t.world, &wood, 1, &test_error));
        hw_path route;
        int slices = 0;
        const bool is_found = route_in_slices(&t, &route, &slices) == HW_OK;
        counts[is_found]++;
        assert_in_range(slices, 2, 200 + route.length / 8);
        if (is_found && counts[true] == 1) {
            assert_true_route(&t, &route);
        }
    }
    end_trip(&t);
}

static void a_routing_ends_when_what_it_stands_on_changes(void **state)
{
    trip t = sparse_trip(*state, ISLES);
    choose_ends_where(&t, 40, true);
    hw_path route;
    for (int change = 0; change < 5; change++) {
        hw_routing *routing = NULL;
        assert_ok(hw_routing_begin(t.search, t.world, t.from, t.to, &routing, &test_error));
        assert_ok(hw_routing_step(routing, &route, &test_error));
        assert_int_equal(route.length, 0);
        assert_ok(
            change == 0   ? hw_world_edit(t.world, &(hw_tile_edit){t.from, HW_TILE_MOUNTAINS}, 1, &test_error)
            : change == 1 ? hw_world_set_tile_cost(t.world, HW_TILE_FOREST, 7, &test_error)
            : change == 2 ? hw_world_set_road_cost(t.world, 0.25, &test_error)
            : change == 3
                ? hw_hextille_set_cost(hw_world_hextille(t.world), hw_offset_to_node(t.to, 0), 2, &test_error)
                : hw_world_route(t.search, t.world, t.from, t.to, &route, &test_error));
        assert_fails(hw_routing_step(routing, &route, &test_error), HW_ERROR_ARGUMENT, "changed");
        assert_fails(hw_routing_step(routing, &route, &test_error), HW_ERROR_ARGUMENT, "has ended");
        hw_routing_free(routing);
    }
    assert_fails(hw_world_route_fast(t.search, t.world, t.from, (hw_offset){320, 0}, &route, &test_error),
                 HW_ERROR_ARGUMENT, "outside the world");
    end_trip(&t);
}

static bool always(void *user)
{
    (void)user;
    return true;
}

static void the_options_of_a_search_hold(void **state)
{
    trip t = sparse_trip(*state, ISLES);
    choose_ends_where(&t, 40, true);
    hw_path route;
    assert_ok(hw_world_route(t.search, t.world, t.from, t.to, &route, &test_error));
    const hw_search_options options[] = {
        {.max_cost = route.cost}, {.max_cost = route.cost - 0.5}, {.is_cancelled = always}};
    const hw_status wanted[] = {HW_OK, HW_ERROR_NOT_FOUND, HW_ERROR_CANCELLED};
    for (size_t index = 0; index < COUNT_OF(options); index++) {
        hw_search_free(t.search);
        assert_ok(hw_search_create(&options[index], &t.search, &test_error));
        assert_int_equal(hw_world_route_fast(t.search, t.world, t.from, t.to, &route, NULL), wanted[index]);
    }
    end_trip(&t);
}

static hw_status attempt_route(void *context)
{
    const trip *t = context;
    hw_path route;
    return hw_world_route_fast(t->search, t->world, t->from, t->to, &route, &test_error);
}

static void any_allocation_may_fail(void **state)
{
    trip t = sparse_trip(*state, ISLES " rows=128 cols=128 plan_step=16");
    choose_ends_where(&t, 10, true);
    assert_ok(hw_world_edit(t.world, &(hw_tile_edit){t.from, HW_TILE_MOUNTAINS}, 1, &test_error));
    fail_each_allocation(attempt_route, &t);
    end_trip(&t);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(long_routes_are_true_and_within_a_tenth),
        cmocka_unit_test(a_held_world_has_them_too),
        cmocka_unit_test(no_route_is_right_in_every_shape),
        cmocka_unit_test(bridges_and_costed_water_join_landmasses),
        cmocka_unit_test(a_bridge_with_a_gap_is_no_route_at_once),
        cmocka_unit_test(walls_and_links_count),
        cmocka_unit_test(work_follows_the_route_and_not_the_continent),
        cmocka_unit_test(a_routing_ends_when_what_it_stands_on_changes),
        cmocka_unit_test(the_options_of_a_search_hold),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, open_cpu_engine, close_engine);
}
