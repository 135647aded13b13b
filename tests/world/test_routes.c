/* A world as a hextille. */
#include "base/numbers.h"
#include "support/hextilles.h"
#include "support/saved_worlds.h"

static const char *const shapes[] = {"rows = 9\ncols = 12", "rows = 8\ncols = 10\nwrap = true",
                                     "shape = hexagon\nradius = 4", "shape = hexagon\nradius = 5"};

static int64_t plane_value(const hw_hextille *map, const char *name, hw_node node)
{
    return hw_hextille_get_int(map, hw_hextille_find_field(map, name), node);
}

static void assert_node_is_cell(const hw_world *world, hw_offset at)
{
    const hw_hextille *map = hw_world_hextille(world);
    const hw_node node = hw_offset_to_node(at, 0);
    const hw_cell cell = hw_world_cell(world, at);
    assert_int_equal(plane_value(map, "tile", node), cell.tile);
    assert_int_equal(plane_value(map, "elevation", node), cell.elevation);
    assert_int_equal(plane_value(map, "lift", node), -cell.dy);
    assert_int_equal(plane_value(map, "number", node), cell.number);
    assert_int_equal(plane_value(map, "temperature", node), cell.temperature);
    assert_int_equal(plane_value(map, "humidity", node), cell.humidity);
    assert_true(!hw_tile_is_land(cell.tile) || (plane_value(map, "river", node) & 63) == cell.river_edges);
    assert_true(hw_hextille_cost(map, node) == hw_world_tile_cost(world, cell.tile));
    assert_int_equal(hw_hextille_cost(map, node) == HW_IMPASSABLE, hw_tile_is_water(cell.tile));
    assert_int_equal(hw_hextille_is_opaque(map, node), cell.tile == HW_TILE_MOUNTAINS);

    cell_id around[HW_DIRECTION_COUNT];
    grid_neighbours_at(&world->grid, at.row, at.col, around);
    for (hw_direction side = 0; side < HW_DIRECTION_COUNT; side++) {
        hw_node near;
        assert_int_equal(hw_hextille_neighbour(map, node, side, &near), around[side] != NO_CELL);
        if (around[side] != NO_CELL) {
            assert_node(near, hw_offset_to_node(grid_offset(&world->grid, around[side]), 0));
        }
    }
}

static void nodes_are_the_worlds_cells_in_every_shape(void **state)
{
    (void)state;
    for (size_t index = 0; index < COUNT_OF(shapes); index++) {
        hw_world *world = sample_world(shapes[index]);
        for (uint32_t cell = 0; cell < grid_cell_count(&world->grid); cell++) {
            const hw_offset at = grid_offset(&world->grid, cell);
            const bool inside = grid_contains(&world->grid, at.row, at.col);
            assert_int_equal(hw_hextille_contains(hw_world_hextille(world), hw_offset_to_node(at, 0)),
                             inside);
            if (inside) {
                assert_node_is_cell(world, at);
            }
        }
        assert_node(hw_hextille_from_centred(hw_world_hextille(world), (hw_centred){0, 0, 0}),
                    hw_offset_to_node((hw_offset){world->grid.rows / 2, world->grid.cols / 2}, 0));
        hw_world_free(world);
    }
}

/* Grass, but for a channel down column 3. */
static hw_world *divided_world(const char *settings)
{
    hw_world *world = sample_world(settings);
    for (uint32_t cell = 0; cell < grid_cell_count(&world->grid); cell++) {
        world->cells.tile[cell] = grid_offset(&world->grid, cell).col == 3 ? HW_TILE_WATER : HW_TILE_GRASS;
    }
    return world;
}

static const hw_offset west_bank = {4, 2};
static const hw_offset east_bank = {4, 4};

static hw_status route(const hw_world *world, hw_offset from, hw_offset to, double *cost)
{
    hw_search *search = NULL;
    hw_path path;
    assert_ok(hw_search_create(NULL, &search, &test_error));
    const hw_status status = hw_world_route(search, world, from, to, &path, &test_error);
    *cost = path.cost;
    hw_search_free(search);
    return status;
}

static void assert_crossing_costs(const hw_world *world, double wanted)
{
    double cost = 0;
    assert_ok(route(world, west_bank, east_bank, &cost));
    assert_true(cost == wanted);
}

static void water_is_crossed_by_wrap_a_cost_a_bridge_a_tunnel_or_new_land(void **state)
{
    (void)state;
    hw_world *world = divided_world(shapes[1]);
    hw_hextille *map = hw_world_hextille(world);
    assert_crossing_costs(world, 8);

    assert_ok(hw_world_set_tile_cost(world, HW_TILE_WATER, 6, &test_error));
    assert_crossing_costs(world, 7);
    assert_ok(hw_world_set_tile_cost(world, HW_TILE_WATER, HW_DEFAULT_COST, &test_error));
    assert_crossing_costs(world, 8);

    assert_ok(hw_hextille_set_cost(map, hw_offset_to_node((hw_offset){4, 3}, 0), 5.5, &test_error));
    assert_crossing_costs(world, 6.5);

    assert_ok(hw_hextille_add(map, hw_rectangle(1, 3), hw_offset_to_node(west_bank, -1), &test_error));
    assert_ok(hw_hextille_set_stairs(map, hw_offset_to_node(west_bank, 0), hw_offset_to_node(west_bank, -1),
                                     1, &test_error));
    assert_ok(hw_hextille_set_stairs(map, hw_offset_to_node(east_bank, 0), hw_offset_to_node(east_bank, -1),
                                     1, &test_error));
    assert_crossing_costs(world, 4);
    assert_int_equal(plane_value(map, "tile", hw_offset_to_node(west_bank, -1)), 0);

    assert_ok(hw_world_edit(world, &(hw_tile_edit){{3, 3}, HW_TILE_DIRT}, 1, &test_error));
    assert_crossing_costs(world, 3);
    assert_true(hw_world_undo(world));
    assert_crossing_costs(world, 4);
    hw_world_free(world);
}

static void a_cheap_tile_draws_a_route_away_from_the_straight_line(void **state)
{
    (void)state;
    hw_world *world = divided_world(shapes[0]);
    double cost = 0;
    assert_ok(hw_world_set_tile_cost(world, HW_TILE_WATER, 0, &test_error));
    assert_ok(route(world, (hw_offset){0, 6}, (hw_offset){8, 6}, &cost));
    assert_true(cost == 5);
    hw_world_free(world);
}

static void failures_name_the_cell_and_its_tile(void **state)
{
    (void)state;
    hw_world *world = divided_world(shapes[0]);
    hw_hextille *map = hw_world_hextille(world);
    double cost = 0;
    assert_fails(route(world, west_bank, east_bank, &cost), HW_ERROR_NOT_FOUND, "from 4,2 to 4,4");
    assert_fails(route(world, (hw_offset){1, 3}, east_bank, &cost), HW_ERROR_NOT_FOUND, "1,3 is water");
    assert_fails(route(world, west_bank, (hw_offset){9, 0}, &cost), HW_ERROR_ARGUMENT, "rows are 0 to 8");
    assert_fails(route(world, (hw_offset){0, 12}, east_bank, &cost), HW_ERROR_ARGUMENT, "columns 0 to 11");
    assert_fails(hw_world_set_tile_cost(world, HW_TILE_NONE, 1, &test_error), HW_ERROR_ARGUMENT, "'none'");
    assert_fails(hw_world_set_tile_cost(world, HW_TILE_SAND, -3, &test_error), HW_ERROR_ARGUMENT, "cost");
    assert_fails(hw_world_set_tile_opaque(world, HW_TILE_COUNT, true, &test_error), HW_ERROR_ARGUMENT,
                 "tile");
    assert_fails(hw_hextille_set_int(map, 0, (hw_node){0, 0, 0}, 1, &test_error), HW_ERROR_ARGUMENT,
                 "read-only");
    assert_fails(hw_hextille_save(map, scratch_path("part.hexw"), &test_error), HW_ERROR_ARGUMENT,
                 "hw_world_save");
    hw_hextille_free(map);
    assert_true(hw_hextille_contains(map, (hw_node){0, 0, 0}));
    hw_world_free(world);
}

static void joining_a_worlds_hextille_copies_its_terrain(void **state)
{
    (void)state;
    hw_world *world = sample_world(shapes[3]);
    hw_hextille *map = NULL;
    const hw_node at = {-4, 7, 1};
    assert_ok(hw_hextille_create(hw_hexagon(0), &map, &test_error));
    assert_ok(hw_hextille_join(map, hw_world_hextille(world), at, &test_error));
    assert_holds_copy(map, hw_world_hextille(world), at);
    assert_fails(hw_hextille_join(hw_world_hextille(world), map, (hw_node){0, 0, 5}, &test_error),
                 HW_ERROR_ARGUMENT, "read-only");
    hw_hextille_free(map);
    hw_world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nodes_are_the_worlds_cells_in_every_shape),
        cmocka_unit_test(water_is_crossed_by_wrap_a_cost_a_bridge_a_tunnel_or_new_land),
        cmocka_unit_test(a_cheap_tile_draws_a_route_away_from_the_straight_line),
        cmocka_unit_test(failures_name_the_cell_and_its_tile),
        cmocka_unit_test(joining_a_worlds_hextille_copies_its_terrain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
