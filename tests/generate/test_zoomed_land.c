/* Zoomed land is the same land, and keeps the rules. */
#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "support/refined_rules.h"
#include "world/cells.h"

#define WHOLE ((hw_region){0})

static const char *const lands[] = {"", "border_strength=0 sea_level=0.2 rainfall=0.8 lake_strength=1",
                                    "preset=highlands", "preset=archipelago",
                                    "preset=arid border_strength=0"};

static hw_world *random_world(hw_engine *engine, uint64_t round, int side, int step)
{
    const int rows = side + (int)hash_below(hash_at(round, 0), (uint32_t)side);
    const int cols = side + (int)hash_below(hash_at(round, 1), (uint32_t)side);
    char shape[64];
    (void)snprintf(shape, sizeof shape,
                   round % 3 == 2 ? "shape=hexagon radius=%d" : "rows=%d cols=%d wrap=%d",
                   round % 3 == 2 ? rows / 2 : rows, cols, (int)(round % 3));
    char settings[256];
    (void)snprintf(settings, sizeof settings, "%s seed=%d plan_step=%d %s", lands[round % COUNT_OF(lands)],
                   (int)round, step, shape);

    hw_config *config = make_config(settings);
    hw_world *world = NULL;
    assert_ok(
        (round % 2 == 0 ? hw_world_generate : hw_world_generate_sparse)(engine, config, &world, &test_error));
    hw_config_free(config);
    return world;
}

static hw_world *zoomed(hw_engine *engine, const hw_world *world, double zoom)
{
    hw_world *out = NULL;
    assert_ok(hw_world_zoom(engine, world, zoom, WHOLE, &out, &test_error));
    return out;
}

static hw_offset enlarged(hw_offset at, int factor)
{
    return (hw_offset){at.row * factor, at.col * factor + (at.row % 2) * factor / 2};
}

/* Counts over the cells of a small world, and those of a large one that they stand for. */
typedef struct likeness {
    int cells, same_ground, land, same_tile, rivers, rivers_near;
} likeness;

static bool has_river_near(const hw_world *world, hw_offset at, int reach)
{
    bool found = false;
    for (int row = at.row - reach; row <= at.row + reach; row++) {
        for (int col = at.col - reach; col <= at.col + reach; col++) {
            const int own = world->grid.wrap ? floor_mod(col, world->grid.cols) : col;
            const hw_cell cell = hw_world_cell(world, (hw_offset){row, own});
            found |= cell.river_edges != 0 || hw_tile_is_water(cell.tile);
        }
    }
    return found;
}

static void compare(const hw_world *small, const hw_world *large, int factor, likeness *sum)
{
    for (hw_offset at = {0, 0}; at.row < small->grid.rows; at.row++) {
        for (at.col = 0; at.col < small->grid.cols; at.col++) {
            const hw_cell one = hw_world_cell(small, at);
            const hw_cell other = hw_world_cell(large, enlarged(at, factor));
            if (one.tile != HW_TILE_NONE && other.tile != HW_TILE_NONE) {
                sum->cells++;
                sum->same_ground += hw_tile_is_land(one.tile) == hw_tile_is_land(other.tile);
                sum->land += hw_tile_is_land(one.tile);
                sum->same_tile += hw_tile_is_land(one.tile) && one.tile == other.tile;
                sum->rivers += one.river_edges != 0;
                sum->rivers_near +=
                    one.river_edges != 0 && has_river_near(large, enlarged(at, factor), factor);
            }
        }
    }
}

static int river_cells(const hw_world *world)
{
    likeness own = {0};
    compare(world, world, 1, &own);
    return own.rivers;
}

static void assert_zooms_in(hw_engine *engine, const hw_world *world, int factor, likeness *sum)
{
    hw_world *near = zoomed(engine, world, factor);
    assert_int_equal(near->grid.rows, world->grid.rows * factor);
    assert_int_equal(near->grid.cols, world->grid.cols * factor);
    assert_zoomed_world_rules(near);
    assert_lake_and_ice_rules(near);
    assert_drainage_rule(near);
    compare(world, near, factor, sum);
    assert_true(river_cells(near) >= river_cells(world) * factor * 2 / 3);
    hw_world_free(near);
}

static void assert_alike(const likeness *sum)
{
    assert_int_equal(sum->same_ground, sum->cells);
    assert_true(sum->same_tile > sum->land * 2 / 3);
    assert_true(sum->rivers > 300 && sum->rivers_near >= sum->rivers * 98 / 100);
}

static void zoomed_in_it_is_the_same_land_with_the_same_rivers(void **state)
{
    likeness sum = {0};
    for (uint64_t round = 0; round < 30; round++) {
        hw_world *world = random_world(*state, round, 24, round % 4 == 3 ? 4 : 1);
        assert_zooms_in(*state, world, 2 << round % 4 % 3, &sum);
        hw_world_free(world);
    }
    assert_alike(&sum);
}

/* Such a file has no drain plane and no climate. */
static void so_is_a_world_from_a_map_json(void **state)
{
    likeness sum = {0};
    for (uint64_t round = 0; round < 12; round += 2) {
        hw_world *world = random_world(*state, round, 40, 1);
        const char *path = scratch_path("given.json");
        assert_ok(hw_world_save(*state, world, path, HW_FORMAT_JSON, &test_error));
        hw_world_free(world);
        assert_ok(hw_world_load(*state, path, &world, &test_error));
        assert_false(world_has_plane(world, PLANE_drain));
        assert_zooms_in(*state, world, 4, &sum);
        hw_world_free(world);
    }
    assert_alike(&sum);
}

static void zoomed_out_it_is_the_same_land_with_fewer_rivers(void **state)
{
    for (uint64_t round = 0; round < 30; round++) {
        hw_world *world = random_world(*state, round, 150, 1 << round % 5);
        const int factor = 2 << round % 7 % 3;
        hw_world *far = zoomed(*state, world, 1.0 / factor);
        assert_int_equal(far->grid.rows, ceil_div(world->grid.rows, factor));
        assert_int_equal(far->grid.cols, ceil_div(world->grid.cols, factor));
        assert_zoomed_world_rules(far);
        assert_lake_and_ice_rules(far);
        assert_drainage_rule(far);

        likeness sum = {0};
        compare(far, world, factor, &sum);
        assert_true(sum.same_ground >= sum.cells * 97 / 100);
        assert_true(sum.rivers <= sum.land / 9);
        hw_world_free(far);
        hw_world_free(world);
    }
}

static void painted_land_and_water_keep_the_drain_plane_true(void **state)
{
    hw_world *world = make_world(*state, "rows=40 cols=60 land_percent=45");
    uint8_t before[40 * 60];
    memcpy(before, world->cells.drain, sizeof before);
    hw_tile_edit edits[40 * 60];
    size_t count = 0;
    for (int cell = 0; cell < 40 * 60; cell++) {
        const hw_offset at = {cell / 60, cell % 60};
        const hw_cell old = hw_world_cell(world, at);
        if (at.row < 4 && at.col < 9 && old.elevation < SEA_ELEVATION) {
            edits[count++] = (hw_tile_edit){at, HW_TILE_GRASS};
        } else if (at.row % 9 == 5 && at.col % 7 == 0 && hw_tile_is_land(old.tile)) {
            edits[count++] = (hw_tile_edit){at, HW_TILE_WATER};
        }
    }
    assert_true(count > 36);
    assert_ok(hw_world_edit(world, edits, count, &test_error));
    assert_drainage_rule(world);
    assert_true(hw_world_undo(world));
    assert_memory_equal(world->cells.drain, before, sizeof before);
    hw_world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(zoomed_in_it_is_the_same_land_with_the_same_rivers),
        cmocka_unit_test(so_is_a_world_from_a_map_json),
        cmocka_unit_test(zoomed_out_it_is_the_same_land_with_fewer_rivers),
        cmocka_unit_test(painted_land_and_water_keep_the_drain_plane_true),
    };
    return cmocka_run_group_tests(tests, open_cpu_engine, close_engine);
}
