#include "support/places.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "world/source.h"

hw_place place_at(const hw_world *world, hw_place_type type, size_t index)
{
    hw_place place;
    assert_true(hw_world_place(world, type, index, &place));
    return place;
}

index_list places_within(const hw_world *world, hw_place_type type, hw_region region)
{
    const size_t count = hw_world_places_in(world, type, region, NULL, 0);
    const index_list found = {calloc(count + 1, sizeof(size_t)), count};
    assert_non_null(found.items);
    assert_int_equal(hw_world_places_in(world, type, region, found.items, count), count);
    return found;
}

index_list ways_within(const hw_world *world, hw_way_type type, hw_region region)
{
    const size_t count = hw_world_ways_in(world, type, region, NULL, 0);
    const index_list found = {calloc(count + 1, sizeof(size_t)), count};
    assert_non_null(found.items);
    assert_int_equal(hw_world_ways_in(world, type, region, found.items, count), count);
    return found;
}

static size_t index_of(const hw_world *world, hw_offset at)
{
    return (size_t)at.row * (size_t)world->grid.cols + (size_t)at.col;
}

static int direction_to(const hw_world *world, hw_offset from, hw_offset to)
{
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        hw_offset near;
        if (cell_beside(world, from, direction, &near) && near.row == to.row && near.col == to.col) {
            return direction;
        }
    }
    fail_msg("a way jumps from %d,%d to %d,%d", from.row, from.col, to.row, to.col);
    return 0;
}

static void mark_ways(const hw_world *world, hw_way_type type, uint8_t *edges)
{
    const index_list ways = ways_within(world, type, WHOLE_WORLD);
    for (size_t index = 0; index < ways.count; index++) {
        hw_offset *cells = NULL;
        size_t length = 0;
        assert_ok(hw_world_way(world, type, ways.items[index], &cells, &length, &test_error));
        for (size_t step = 0; step < length; step++) {
            const bool is_land = hw_tile_is_land(hw_world_cell(world, cells[step]).tile);
            assert_true(is_land || type == HW_WAY_SEA_ROUTE);
            for (size_t near = step > 0 ? step - 1 : 1;
                 is_land == (type == HW_WAY_ROAD) && near <= step + 1 && near < length; near += 2) {
                edges[index_of(world, cells[step])] |=
                    (uint8_t)(1 << direction_to(world, cells[step], cells[near]));
            }
        }
        free(cells);
    }
    free(ways.items);
}

void assert_places_are_whole(const hw_world *world)
{
    const hw_region whole = {.rows = world->grid.rows, .cols = world->grid.cols};
    assert_ok(world_hold(world, NULL, whole, &test_error));
    uint8_t *edges = calloc(grid_cell_count(&world->grid), 1);
    assert_non_null(edges);
    mark_ways(world, HW_WAY_ROAD, edges);
    mark_ways(world, HW_WAY_SEA_ROUTE, edges);
    for (size_t cell = 0; cell < grid_cell_count(&world->grid); cell++) {
        if (edges[cell] != (cell_road(world, cell) & HW_ROAD_EDGES) ||
            (cell_realm(world, cell) != 0 && !hw_tile_is_land(cell_tile(world, cell)))) {
            fail_msg("the planes are wrong at %zu,%zu", cell / (size_t)whole.cols, cell % (size_t)whole.cols);
        }
    }
    free(edges);

    hw_place place;
    for (hw_place_type type = HW_PLACE_TOWN; type <= HW_PLACE_SITE; type++) {
        const index_list places = places_within(world, type, WHOLE_WORLD);
        for (size_t index = 0; index < places.count; index++) {
            place = place_at(world, type, places.items[index]);
            assert_true(hw_tile_is_land(hw_world_cell(world, place.cell).tile));
            assert_true(type != HW_PLACE_TOWN ||
                        place.realm + 1 == cell_realm(world, index_of(world, place.cell)));
        }
        free(places.items);
    }
    for (size_t index = 0; hw_world_place(world, HW_PLACE_REALM, index, &place); index++) {
        assert_true(place.capital < 0 ||
                    place_at(world, HW_PLACE_TOWN, (size_t)place.capital).realm == (int32_t)index);
    }
    world_release(world, whole);
}

static uint64_t mix_text(uint64_t digest, const char *text)
{
    for (; *text != '\0'; text++) {
        digest = hash_mix(digest + (unsigned char)*text);
    }
    return digest + 1;
}

static uint64_t mix_cell(uint64_t digest, hw_offset at)
{
    return hash_mix(hash_mix(digest + (uint64_t)at.row) + (uint64_t)at.col);
}

static uint64_t digest_of_place(hw_place place)
{
    uint64_t digest =
        mix_text(mix_text(mix_text(mix_cell(place.type, place.cell), place.name), place.kind), place.note);
    digest = mix_cell(mix_cell(digest, (hw_offset){place.realm, place.capital}),
                      (hw_offset){place.rank, place.width});
    return hash_mix(hash_mix(digest + (uint64_t)place.nearby) + 2 * (uint64_t)place.territory +
                    place.is_users);
}

uint64_t places_digest(const hw_world *world)
{
    uint64_t digest = 0;
    for (hw_place_type type = 0; type < HW_PLACE_TYPE_COUNT; type++) {
        const index_list places = places_within(world, type, WHOLE_WORLD);
        for (size_t index = 0; index < places.count; index++) {
            digest += digest_of_place(place_at(world, type, places.items[index]));
        }
        free(places.items);
    }
    for (hw_way_type type = HW_WAY_ROAD; type <= HW_WAY_SEA_ROUTE; type++) {
        const index_list ways = ways_within(world, type, WHOLE_WORLD);
        hw_way_info way;
        for (size_t index = 0; index < ways.count; index++) {
            assert_true(hw_world_way_info(world, type, ways.items[index], &way));
            digest +=
                hash_mix(mix_text(mix_text(type, way.name), way.note) + (way.is_main ? 2 : 0) + way.is_users);
        }
        free(ways.items);
    }

    const hw_region whole = {.rows = world->grid.rows, .cols = world->grid.cols};
    assert_ok(world_hold(world, NULL, whole, &test_error));
    for (size_t cell = 0; cell < grid_cell_count(&world->grid); cell++) {
        digest = digest * HASH_STRIDE + cell_road(world, cell) + cell_realm(world, cell) * UINT64_C(256);
    }
    world_release(world, whole);
    return digest;
}
