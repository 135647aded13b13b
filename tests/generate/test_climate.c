/* Climate and biomes have their causes, measured over several worlds. */
#include "support/worlds.h"

typedef struct mean {
    double sum, count;
} mean;

typedef struct findings {
    mean latitude[HW_TILE_COUNT], elevation[HW_TILE_COUNT], humidity[HW_TILE_COUNT], on_river[HW_TILE_COUNT];
    mean warmth_by_height[2]; /* Low and high, in one zone. */
    mean humidity_by_river[2];
} findings;

static findings found;

static void add(mean *to, double value)
{
    to->sum += value;
    to->count++;
}

static double of(mean values)
{
    assert_true(values.count > 100);
    return values.sum / values.count;
}

static int study_worlds(void **state)
{
    open_cpu_engine(state);
    for (int seed = 1; seed <= 6; seed++) {
        hw_world *world = make_world(*state, "seed=%d", seed);
        for (int index = 0; index < 200 * 300; index++) {
            const hw_cell cell = hw_world_cell(world, (hw_offset){index / 300, index % 300});
            const int latitude = 200 - index / 300; /* In rows. The equator is at the bottom. */
            add(&found.latitude[cell.tile], latitude);
            add(&found.elevation[cell.tile], cell.elevation);
            add(&found.humidity[cell.tile], cell.humidity);
            add(&found.on_river[cell.tile], cell.river_edges != 0);
            if (hw_tile_is_land(cell.tile) && latitude < 60) {
                add(&found.warmth_by_height[cell.elevation > 40000], cell.temperature);
                add(&found.humidity_by_river[cell.river_edges != 0], cell.humidity);
            }
        }
        hw_world_free(world);
    }
    return 0;
}

static void assert_rising(const mean *by_tile, const hw_tile *tiles)
{
    for (; tiles[1] != HW_TILE_NONE; tiles++) {
        assert_true(of(by_tile[tiles[0]]) < of(by_tile[tiles[1]]));
    }
}

static void jungle_forest_taiga_and_snow_follow_toward_the_pole(void **state)
{
    (void)state;
    assert_rising(found.latitude,
                  (hw_tile[]){HW_TILE_JUNGLE, HW_TILE_FOREST, HW_TILE_TAIGA, HW_TILE_SNOW, 0});
}

static void tiles_climb_from_deep_water_to_mountains(void **state)
{
    (void)state;
    assert_rising(found.elevation,
                  (hw_tile[]){HW_TILE_DEEP_WATER, HW_TILE_WATER, HW_TILE_SHALLOW_WATER, HW_TILE_SWAMP,
                              HW_TILE_GRASS, HW_TILE_HILLS, HW_TILE_MOUNTAINS, 0});
}

static void tiles_grow_wetter_from_dunes_to_swamp(void **state)
{
    (void)state;
    assert_rising(found.humidity,
                  (hw_tile[]){HW_TILE_DUNES, HW_TILE_DIRT, HW_TILE_GRASS, HW_TILE_FOREST, HW_TILE_SWAMP, 0});
}

static void heights_are_cold_and_rivers_water_wheat(void **state)
{
    (void)state;
    assert_true(of(found.warmth_by_height[1]) < of(found.warmth_by_height[0]) - 15);
    assert_true(of(found.humidity_by_river[1]) > of(found.humidity_by_river[0]) + 15);
    assert_true(of(found.on_river[HW_TILE_WHEAT]) > 2 * of(found.on_river[HW_TILE_GRASS]));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(jungle_forest_taiga_and_snow_follow_toward_the_pole),
        cmocka_unit_test(tiles_climb_from_deep_water_to_mountains),
        cmocka_unit_test(tiles_grow_wetter_from_dunes_to_swamp),
        cmocka_unit_test(heights_are_cold_and_rivers_water_wheat),
    };
    return cmocka_run_group_tests(tests, study_worlds, close_engine);
}
