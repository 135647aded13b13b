/* Paths, reach and sight, against a plain Dijkstra's and against hand-made maps. */
#include <stdlib.h>

#include "hex/search.h"
#include "support/hextilles.h"

static const hw_node origin = {0, 0, 0};
static hw_search *shared_search;

static int make_search(void **state)
{
    (void)state;
    return hw_search_create(NULL, &shared_search, NULL);
}

static int free_search(void **state)
{
    (void)state;
    hw_search_free(shared_search);
    return 0;
}

/* A traveller who climbs cheaply and is not stopped by impassable nodes. */
static double flier_cost(void *user, hw_node from, hw_node to, double cost)
{
    (void)user;
    return to.z > from.z ? 0 : cost == HW_IMPASSABLE ? 2 : cost;
}

static const hw_search_options flier = {.step_cost = flier_cost, .least_step_cost = 0.5};

/* The steps from a node, from the rule as the manual states it. */
static size_t steps_from(const hw_hextille *map, hw_node from, bool flies, hw_link *steps)
{
    size_t count = hw_hextille_links(map, from, steps, HW_MAX_NODE_LINKS);
    for (hw_direction side = 0; side < HW_DIRECTION_COUNT; side++) {
        const hw_node to = hw_axial_to_node(hw_axial_neighbour(hw_node_to_axial(from), side), from.z);
        const double edge = hw_hextille_edge_cost(map, from, side);
        if (hw_hextille_contains(map, to) && !hw_hextille_has_wall(map, from, side)) {
            steps[count++] = (hw_link){from, to, edge == HW_DEFAULT_COST ? hw_hextille_cost(map, to) : edge};
        }
    }
    for (hw_link *step = steps; step < steps + count; step++) {
        step->cost = hw_hextille_cost(map, step->to) == HW_IMPASSABLE ? HW_IMPASSABLE : step->cost;
        step->cost =
            flies ? fmax(flier_cost(NULL, from, step->to, step->cost), flier.least_step_cost) : step->cost;
    }
    return count;
}

typedef struct distances {
    double of[1024]; /* By a node's index. */
} distances;

static distances dijkstra(const hw_hextille *map, const node_array *all, hw_node from, bool flies)
{
    distances best;
    hw_node by_index[1024];
    bool done[1024] = {false};
    for (size_t index = 0; index < all->count; index++) {
        by_index[hw_hextille_index(map, all->nodes[index])] = all->nodes[index];
        best.of[index] = HW_IMPASSABLE;
    }
    best.of[hw_hextille_index(map, from)] = 0;

    for (size_t round = 0; round < all->count; round++) {
        size_t nearest = 0;
        for (size_t index = 0; index < all->count; index++) {
            nearest = !done[index] && (done[nearest] || best.of[index] < best.of[nearest]) ? index : nearest;
        }
        done[nearest] = true;
        hw_link steps[HW_MAX_NODE_LINKS + HW_DIRECTION_COUNT];
        for (size_t step = steps_from(map, by_index[nearest], flies, steps); step-- > 0;) {
            double *far = &best.of[hw_hextille_index(map, steps[step].to)];
            *far = fmin(*far, best.of[nearest] + steps[step].cost);
        }
    }
    return best;
}

static void assert_walkable(const hw_hextille *map, hw_path path, hw_link wanted, bool flies)
{
    double total = 0;
    for (size_t index = 1; index < path.length; index++) {
        hw_link steps[HW_MAX_NODE_LINKS + HW_DIRECTION_COUNT];
        double cheapest = HW_IMPASSABLE;
        for (size_t step = steps_from(map, path.nodes[index - 1], flies, steps); step-- > 0;) {
            if (hw_node_equal(hw_hextille_wrap(map, steps[step].to), path.nodes[index])) {
                cheapest = fmin(cheapest, steps[step].cost);
            }
        }
        total += cheapest;
        assert_node(hw_offset_to_node(path.cells[index], path.nodes[index].z), path.nodes[index]);
    }
    assert_node(path.nodes[0], wanted.from);
    assert_node(path.nodes[path.length - 1], wanted.to);
    assert_true(total == wanted.cost);
    assert_true(path.cost == wanted.cost);
}

static void compare_with_dijkstra(hw_search *search, bool flies)
{
    size_t found = 0;
    size_t missing = 0;
    for (uint64_t seed = 0; seed < 120; seed++) {
        hw_hextille *map = random_shapes(seed);
        furnish(map, seed);
        const node_array all = nodes_of(map);
        const hw_node from = all.nodes[seed * 31 % all.count];
        const distances best = dijkstra(map, &all, from, flies);
        for (size_t index = seed % 4; index < all.count; index += 4) {
            const hw_link wanted = {from, all.nodes[index],
                                    best.of[hw_hextille_index(map, all.nodes[index])]};
            hw_path path;
            const hw_status status = hw_search_path(search, map, from, wanted.to, &path, &test_error);
            assert_fails(status, wanted.cost == HW_IMPASSABLE ? HW_ERROR_NOT_FOUND : HW_OK, "no path");
            if (status == HW_OK) {
                assert_walkable(map, path, wanted, flies);
            }
            found += status == HW_OK;
            missing += status != HW_OK;
        }
        hw_hextille_free(map);
    }
    assert_true(found > 3000 && missing > 100);
}

static void paths_cost_what_dijkstras_do_with_walls_wrap_joins_and_layers(void **state)
{
    (void)state;
    compare_with_dijkstra(shared_search, false);
}

static void paths_cost_what_dijkstras_do_with_a_travellers_own_costs(void **state)
{
    (void)state;
    hw_search *search = NULL;
    assert_ok(hw_search_create(&flier, &search, &test_error));
    compare_with_dijkstra(search, true);
    hw_search_free(search);
}

static void reach_holds_what_the_budget_buys_and_traces_each(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 60; seed++) {
        hw_hextille *map = random_shapes(seed);
        furnish(map, seed);
        const node_array all = nodes_of(map);
        const distances best = dijkstra(map, &all, origin, false);
        const double budget = (double)seed / 4;
        hw_area area;
        assert_ok(hw_search_reach(shared_search, map, origin, budget, &area, &test_error));

        size_t affordable = 0;
        for (size_t index = 0; index < all.count; index++) {
            const hw_link wanted = {origin, all.nodes[index],
                                    best.of[hw_hextille_index(map, all.nodes[index])]};
            hw_path path;
            assert_fails(hw_search_trace(shared_search, wanted.to, &path, &test_error),
                         wanted.cost <= budget ? HW_OK : HW_ERROR_NOT_FOUND, "not in the area");
            if (wanted.cost <= budget) {
                assert_walkable(map, path, wanted, false);
                affordable++;
            }
        }
        assert_int_equal(area.count, affordable);
        for (size_t index = 0; index < area.count; index++) {
            assert_true(area.costs[index] == best.of[hw_hextille_index(map, area.nodes[index])]);
            assert_true(index == 0 || area.costs[index - 1] <= area.costs[index]);
        }
        hw_hextille_free(map);
    }
}

static void a_search_on_the_largest_map_remembers_only_what_is_near_its_path(void **state)
{
    (void)state;
    hw_hextille *map = NULL;
    hw_path path;
    assert_ok(hw_hextille_create_wrapped(hw_rectangle(HW_MAX_SHAPE_SIDE, HW_MAX_SHAPE_SIDE),
                                         HW_MAX_SHAPE_SIDE, &map, &test_error));
    const hw_node from = hw_offset_to_node((hw_offset){1040000, HW_MAX_SHAPE_SIDE - 8}, 0);
    assert_ok(hw_search_path(shared_search, map, from, hw_offset_to_node((hw_offset){1040030, 40}, 0), &path,
                             &test_error));
    assert_true(path.cost == 63);
    assert_in_range(shared_search->visits.count, 1, 30);

    assert_ok(hw_hextille_set_cost(map, origin, HW_IMPASSABLE, &test_error));
    assert_fails(hw_search_path(shared_search, map, from, origin, &path, &test_error), HW_ERROR_NOT_FOUND,
                 "no path");
    assert_int_equal(shared_search->visits.count, 1);
    hw_hextille_free(map);
}

static void a_goal_that_is_cut_off_is_given_up_early_unless_a_link_leads_in(void **state)
{
    (void)state;
    const hw_node islet = {-50, 0, 0};
    const hw_node cave = {0, 0, -1};
    hw_hextille *map = NULL;
    hw_path path;
    assert_ok(hw_hextille_create(hw_rectangle(1000, 1000), &map, &test_error));
    assert_ok(hw_hextille_add(map, hw_hexagon(2), islet, &test_error));
    assert_ok(hw_hextille_add(map, hw_hexagon(0), cave, &test_error));
    assert_ok(hw_hextille_set_stairs(map, cave, islet, 60, &test_error));
    assert_fails(hw_search_path(shared_search, map, origin, islet, &path, &test_error), HW_ERROR_NOT_FOUND,
                 "no path");
    assert_in_range(shared_search->visits.count, 1, 30);

    assert_ok(hw_hextille_set_link(map, (hw_node){90, 0, 0}, cave, 90, &test_error));
    assert_ok(hw_search_path(shared_search, map, origin, islet, &path, &test_error));
    assert_true(path.cost == 240);
    hw_hextille_free(map);
}

static bool cancel_at_second_poll(void *polls)
{
    return ++*(int *)polls % 2 == 0;
}

static void each_long_question_can_be_cancelled(void **state)
{
    (void)state;
    int polls = 0;
    const hw_search_options options = {.is_cancelled = cancel_at_second_poll, .user = &polls};
    hw_hextille *map = NULL;
    hw_search *search = NULL;
    hw_path path;
    hw_area area;
    assert_ok(hw_hextille_create(hw_hexagon(3000), &map, &test_error));
    assert_ok(hw_search_create(&options, &search, &test_error));
    assert_fails(hw_search_path(search, map, origin, (hw_node){3000, 0, 0}, &path, &test_error),
                 HW_ERROR_CANCELLED, "cancelled");
    assert_fails(hw_search_reach(search, map, origin, 99, &area, &test_error), HW_ERROR_CANCELLED,
                 "cancelled");
    assert_fails(hw_search_view(search, map, origin, 99, &area, &test_error), HW_ERROR_CANCELLED,
                 "cancelled");
    assert_int_equal(polls, 6);
    hw_search_free(search);
    hw_hextille_free(map);
}

static void max_cost_bounds_a_path_and_bad_questions_are_refused(void **state)
{
    (void)state;
    hw_hextille *map = NULL;
    hw_search *search = NULL;
    hw_path path;
    hw_area area;
    assert_ok(hw_hextille_create(hw_hexagon(9), &map, &test_error));
    assert_fails(hw_search_create(&(hw_search_options){.max_cost = NAN}, &search, &test_error),
                 HW_ERROR_ARGUMENT, "max_cost");
    assert_ok(hw_search_create(&(hw_search_options){.max_cost = 4}, &search, &test_error));
    assert_ok(hw_search_path(search, map, origin, (hw_node){4, 0, 0}, &path, &test_error));
    assert_fails(hw_search_trace(search, origin, &path, &test_error), HW_ERROR_NOT_FOUND, "area");
    assert_fails(hw_search_path(search, map, origin, (hw_node){5, 0, 0}, &path, &test_error),
                 HW_ERROR_NOT_FOUND, "max_cost");
    assert_fails(hw_search_path(search, map, origin, (hw_node){10, 0, 0}, &path, &test_error),
                 HW_ERROR_ARGUMENT, "no node");
    assert_fails(hw_search_reach(search, map, origin, -1, &area, &test_error), HW_ERROR_ARGUMENT, "budget");
    assert_fails(hw_search_view(search, map, origin, -1, &area, &test_error), HW_ERROR_ARGUMENT, "radius");
    hw_search_free(search);
    hw_hextille_free(map);
}

static void walls_and_opaque_nodes_hide_what_is_behind_them(void **state)
{
    (void)state;
    hw_hextille *map = NULL;
    assert_ok(hw_hextille_create(hw_hexagon(5), &map, &test_error));
    assert_ok(hw_hextille_set_opaque(map, (hw_node){1, 0, 0}, true, &test_error));
    assert_true(hw_hextille_sees(map, origin, (hw_node){1, 0, 0}));
    assert_false(hw_hextille_sees(map, origin, (hw_node){2, 0, 0}));
    assert_false(hw_hextille_sees(map, origin, (hw_node){4, 1, 0}));
    assert_true(hw_hextille_sees(map, origin, (hw_node){1, 1, 0}));
    assert_true(hw_hextille_sees(map, origin, (hw_node){2, -1, 0}));

    assert_ok(hw_hextille_set_wall(map, (hw_node){0, 1, 0}, HW_NORTH_WEST, true, &test_error));
    assert_false(hw_hextille_sees(map, origin, (hw_node){0, 1, 0}));
    assert_false(hw_hextille_sees(map, origin, (hw_node){1, 1, 0}));
    hw_hextille_free(map);
}

static void every_node_of_a_blank_rectangle_sees_every_other(void **state)
{
    (void)state;
    hw_hextille *map = NULL;
    assert_ok(hw_hextille_create(hw_rectangle(11, 6), &map, &test_error));
    for (hw_walk walk = hw_hextille_rows(map); hw_walk_next(&walk);) {
        hw_area view;
        assert_ok(hw_search_view(shared_search, map, walk.node, HW_MAX_COORD, &view, &test_error));
        assert_int_equal(view.count, 66);
    }
    hw_hextille_free(map);
}

static void sight_is_mutual_and_a_view_is_all_that_is_seen(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 9; seed++) {
        hw_hextille *map = random_shapes(seed);
        furnish(map, seed);
        const node_array all = nodes_of(map);
        for (const hw_node *eye = all.nodes; eye < all.nodes + all.count; eye++) {
            size_t seen = 0;
            for (const hw_node *other = all.nodes; other < all.nodes + all.count; other++) {
                const bool sees = hw_hextille_sees(map, *eye, *other);
                assert_int_equal(hw_hextille_sees(map, *other, *eye), sees);
                seen += sees && hw_hextille_distance(map, *eye, *other) <= 6;
            }
            hw_area view;
            assert_ok(hw_search_view(shared_search, map, *eye, 6, &view, &test_error));
            assert_int_equal(view.count, seen);
        }
        hw_hextille_free(map);
    }
}

static hw_status ask_all(hw_search *search, const hw_hextille *map)
{
    hw_path path;
    hw_area area;
    hw_status status = hw_search_path(search, map, origin, (hw_node){20, 0, 0}, &path, &test_error);
    status = status ? status : hw_search_reach(search, map, origin, 15, &area, &test_error);
    return status ? status : hw_search_view(search, map, origin, 17, &area, &test_error);
}

static hw_status try_searching(void *map)
{
    hw_search *search = NULL;
    hw_status status = hw_search_create(NULL, &search, &test_error);
    status = status ? status : ask_all(search, map);
    hw_search_free(search);
    return status;
}

/* Its own allocation is the only one that may fail. */
static hw_status try_asking_again(void *map)
{
    hw_hextille *other = NULL;
    const hw_status status = hw_hextille_create(hw_hexagon(0), &other, &test_error);
    hw_hextille_free(other);
    assert_ok(ask_all(shared_search, map));
    return status;
}

static void a_search_reports_each_failed_allocation_and_a_repeat_makes_none(void **state)
{
    (void)state;
    hw_hextille *map = NULL;
    assert_ok(hw_hextille_create(hw_hexagon(20), &map, &test_error));
    fail_each_allocation(try_searching, map);
    assert_ok(ask_all(shared_search, map));
    fail_each_allocation(try_asking_again, map);
    hw_hextille_free(map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_cost_what_dijkstras_do_with_walls_wrap_joins_and_layers),
        cmocka_unit_test(paths_cost_what_dijkstras_do_with_a_travellers_own_costs),
        cmocka_unit_test(reach_holds_what_the_budget_buys_and_traces_each),
        cmocka_unit_test(a_search_on_the_largest_map_remembers_only_what_is_near_its_path),
        cmocka_unit_test(a_goal_that_is_cut_off_is_given_up_early_unless_a_link_leads_in),
        cmocka_unit_test(each_long_question_can_be_cancelled),
        cmocka_unit_test(max_cost_bounds_a_path_and_bad_questions_are_refused),
        cmocka_unit_test(walls_and_opaque_nodes_hide_what_is_behind_them),
        cmocka_unit_test(every_node_of_a_blank_rectangle_sees_every_other),
        cmocka_unit_test(sight_is_mutual_and_a_view_is_all_that_is_seen),
        cmocka_unit_test(a_search_reports_each_failed_allocation_and_a_repeat_makes_none),
    };
    return cmocka_run_group_tests(tests, make_search, free_search);
}
