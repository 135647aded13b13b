#include "support/realms.h"

#include <string.h>

size_t assert_neighbours_differ(const hw_world *world)
{
    const grid *g = &world->grid;
    size_t borders = 0;
    assert_ok(world_hold(world, NULL, grid_region(g), &test_error));
    for (cell_id cell = 0; cell < grid_cell_count(g); cell++) {
        const size_t own = cell_realm(world, cell);
        assert_true(own <= hw_world_place_count(world, HW_PLACE_REALM));
        cell_id around[HW_DIRECTION_COUNT];
        grid_neighbours(g, cell, around);
        for (int direction = 0; own != 0 && direction < HW_DIRECTION_COUNT; direction++) {
            const size_t other = around[direction] != NO_CELL ? cell_realm(world, around[direction]) : 0;
            if (other != 0 && other != own) {
                assert_int_not_equal(place_at(world, HW_PLACE_REALM, own - 1).colour,
                                     place_at(world, HW_PLACE_REALM, other - 1).colour);
                borders++;
            }
        }
    }
    world_release(world, grid_region(g));
    return borders;
}

void assert_realms_are_whole(const hw_world *world)
{
    (void)assert_neighbours_differ(world);
    hw_place place;
    for (size_t index = 0; hw_world_place(world, HW_PLACE_REALM, index, &place); index++) {
        assert_true(place.capital < 0 ||
                    strcmp(place_at(world, HW_PLACE_TOWN, (size_t)place.capital).kind, "capital") == 0);
    }
}
