/* Each parameter changes the world, and in the direction that its name suggests. */
#include <stdlib.h>

#include <string.h>

#include "base/numbers.h"
#include "support/worlds.h"
#include "world/world.h"

#define SIZE "seed=2 rows=120 cols=170"

typedef enum measure {
    ANY_CHANGE,
    CELLS,
    LAND,
    LANDMASSES,
    LARGEST_LANDMASS,
    COASTLINE,
    BIOME_EDGES,
    HEIGHT,
    LIFT,
    TEMPERATURE,
    TEMPERATURE_STEPS,
    HUMIDITY,
    RIVERS,
    LONGEST_RIVER,
    LAKE_CELLS,
    DESERT,
    DRY_LAND,
    SWAMPS,
    TILES /* Plus an hw_tile. */
} measure;

enum {
    FALLS = -1,
    RISES = 1
};

static const struct {
    const char *name, *low, *high;
    measure what;
    int direction;
} moves[] = {
    {"seed", "1", "2", ANY_CHANGE, 0},
    {"rows", "100", "101", CELLS, RISES},
    {"cols", "100", "101", CELLS, RISES},
    {"shape", "rectangle", "hexagon", CELLS, FALLS},
    {"radius", "20 rows=41 cols=41 shape=hexagon", "21 rows=43 cols=43 shape=hexagon", CELLS, RISES},
    {"wrap", "false", "true", ANY_CHANGE, 0},
    {"sea_level", "0.42", "0.46", LAND, FALLS},
    {"land_percent", "40", "43", LAND, RISES},
    {"continent_count", "3", "30", LANDMASSES, RISES},
    {"continental_scale", "20", "80", LANDMASSES, FALLS},
    {"continental_octaves", "1", "5", COASTLINE, RISES},
    {"persistence", "0.3", "0.8", COASTLINE, RISES},
    {"lacunarity", "1.5", "2.5", COASTLINE, RISES},
    {"warp_strength", "0", "0.8", COASTLINE, RISES},
    {"rift_strength", "0", "1", LARGEST_LANDMASS, FALLS},
    {"centre_strength", "0", "1", COASTLINE, FALLS},
    {"border_strength", "0", "1", ANY_CHANGE, 0},
    {"mountain_level", "0.5", "0.6", TILES + HW_TILE_MOUNTAINS, FALLS},
    {"hill_level", "0.3", "0.4", TILES + HW_TILE_HILLS, FALLS},
    {"peaks_strength", "0.4", "0.6", HEIGHT, RISES},
    {"peaks_scale", "2", "60", BIOME_EDGES, FALLS},
    {"ridge_strength", "0.4", "0.6", TILES + HW_TILE_MOUNTAINS, RISES},
    {"warmth", "0.45", "0.55", TEMPERATURE, RISES},
    {"rainfall", "0.45", "0.55", HUMIDITY, RISES},
    {"wind_strength", "0", "1", ANY_CHANGE, 0},
    {"temp_scale", "3", "60", TEMPERATURE_STEPS, FALLS},
    {"temp_octaves", "1", "5", ANY_CHANGE, 0},
    {"humid_scale", "3", "60", ANY_CHANGE, 0},
    {"humid_octaves", "1", "5", ANY_CHANGE, 0},
    {"hot_temp", "0.6", "0.75", TILES + HW_TILE_JUNGLE, FALLS},
    {"cold_temp", "0.3", "0.4", TILES + HW_TILE_TAIGA, RISES},
    {"snow_temp", "0.1", "0.2", TILES + HW_TILE_SNOW, RISES},
    {"forest_humid", "0.45", "0.55", TILES + HW_TILE_FOREST, FALLS},
    {"jungle_humid", "0.5", "0.65", TILES + HW_TILE_JUNGLE, FALLS},
    {"wet_humid", "0.6", "0.8", SWAMPS, FALLS},
    {"dry_humid", "0.3", "0.4", DRY_LAND, RISES},
    {"very_dry_humid", "0.2", "0.3", DESERT, RISES},
    {"forest_scale", "3", "40", ANY_CHANGE, 0},
    {"forest_octaves", "1", "4", ANY_CHANGE, 0},
    {"forest_thresh", "0.4", "0.6", TILES + HW_TILE_FOREST, FALLS},
    {"jungle_scale", "3", "40", ANY_CHANGE, 0},
    {"jungle_octaves", "1", "4", ANY_CHANGE, 0},
    {"jungle_thresh", "0.3", "0.6", TILES + HW_TILE_JUNGLE, FALLS},
    {"desert_scale", "3", "40", ANY_CHANGE, 0},
    {"desert_octaves", "1", "4", ANY_CHANGE, 0},
    {"desert_thresh", "0.3", "0.6", DESERT, FALLS},
    {"swamp_scale", "3 wet_humid=0.4", "40 wet_humid=0.4", BIOME_EDGES, FALLS},
    {"swamp_octaves", "1", "4", ANY_CHANGE, 0},
    {"swamp_thresh", "0.4", "0.6", SWAMPS, FALLS},
    {"wheat_scale", "3", "40", BIOME_EDGES, FALLS},
    {"wheat_octaves", "1", "4", ANY_CHANGE, 0},
    {"wheat_thresh", "0.5", "0.7", TILES + HW_TILE_WHEAT, FALLS},
    {"dunes_scale", "3", "40", BIOME_EDGES, FALLS},
    {"dunes_octaves", "1", "4", ANY_CHANGE, 0},
    {"dunes_thresh", "0.4", "0.6", TILES + HW_TILE_DUNES, FALLS},
    {"clay_thresh", "0.4", "0.6", TILES + HW_TILE_CLAY, FALLS},
    {"beach_thresh", "0.3", "0.6", TILES + HW_TILE_SAND, FALLS},
    {"river_count", "10", "11", RIVERS, RISES},
    {"river_max_len", "10", "11", LONGEST_RIVER, RISES},
    {"lake_strength", "0.4", "0.7", LAKE_CELLS, RISES},
    {"lake_min_coast_dist", "2", "16", LAKE_CELLS, FALLS},
    {"numbered_tiles", "forest", "grass", ANY_CHANGE, 0},
    {"height_px", "30", "60", LIFT, RISES},
    {"height_gamma", "1", "1.5", LIFT, FALLS},
    {"height_smooth_passes", "0", "3", ANY_CHANGE, 0},
    {"height_max_neighbor_delta", "1", "3", LIFT, RISES},
};

static double temperature_steps(const hw_world *world)
{
    double sum = 0;
    for (size_t cell = 1; cell < grid_cell_count(&world->grid); cell++) {
        sum += abs(world->cells.temperature[cell] - world->cells.temperature[cell - 1]);
    }
    return sum;
}

static double measure_of(const hw_world *world, measure what)
{
    const census c = take_census(world);
    const int *tiles = c.tiles;
    const double measures[TILES] = {[CELLS] = c.cells,
                                    [LAND] = c.land,
                                    [LANDMASSES] = c.landmasses,
                                    [LARGEST_LANDMASS] = c.largest_landmass,
                                    [COASTLINE] = c.coast_edges,
                                    [BIOME_EDGES] = c.biome_edges,
                                    [HEIGHT] = c.mean_height,
                                    [LIFT] = c.mean_lift,
                                    [TEMPERATURE] = c.mean_temperature,
                                    [TEMPERATURE_STEPS] = temperature_steps(world),
                                    [HUMIDITY] = c.mean_humidity,
                                    [RIVERS] = c.rivers,
                                    [LONGEST_RIVER] = c.longest_river,
                                    [LAKE_CELLS] = c.lake,
                                    [DESERT] = tiles[HW_TILE_SAND] + tiles[HW_TILE_DUNES],
                                    [DRY_LAND] = tiles[HW_TILE_DIRT] + tiles[HW_TILE_CLAY],
                                    [SWAMPS] = tiles[HW_TILE_SWAMP] + tiles[HW_TILE_SWAMP_PADS] +
                                               tiles[HW_TILE_SWAMP_REEDS]};
    return what >= TILES ? tiles[what - TILES] : measures[what];
}

static void each_parameter_moves_the_world_its_way(void **state)
{
    for (size_t index = 0; index < COUNT_OF(moves); index++) {
        hw_world *low = make_world(*state, SIZE " %s=%s", moves[index].name, moves[index].low);
        hw_world *high = make_world(*state, SIZE " %s=%s", moves[index].name, moves[index].high);
        const double change = measure_of(high, moves[index].what) - measure_of(low, moves[index].what);
        if (hw_world_digest(low) == hw_world_digest(high) ||
            (change > 0) - (change < 0) != moves[index].direction) {
            fail_msg("%s moved its measure by %g", moves[index].name, change);
        }
        hw_world_free(low);
        hw_world_free(high);
    }
}

static void assert_acts(hw_engine *engine, int step, const char *name, const char *low, const char *high)
{
    uint64_t digests[2];
    for (int side = 0; side < 2; side++) {
        hw_world *world = make_world(engine, SIZE " plan_step=%d %s=%s", step, name, side ? high : low);
        digests[side] = hw_world_digest(world);
        hw_world_free(world);
    }
    if (digests[0] == digests[1]) {
        fail_msg("%s does nothing at a step of %d", name, step);
    }
}

static void each_parameter_acts_at_any_step(void **state)
{
    for (int step = 1; step <= 2; step++) {
        for (size_t index = 0; index < COUNT_OF(moves); index++) {
            const bool is_length = strcmp(moves[index].name, "river_max_len") == 0;
            assert_acts(*state, step, moves[index].name, moves[index].low,
                        is_length ? "40" : moves[index].high);
        }
        assert_acts(*state, step, "erosion", "0.3", "0.9");
        assert_acts(*state, step, "latitude_north", "40", "60");
        assert_acts(*state, step, "latitude_south", "-40", "0");
    }
}

/* The five that only space the picture are in tests/export/test_pictures.py. */
static void no_parameter_of_the_land_is_left_out_of_the_list_above(void **state)
{
    (void)state;
    size_t listed = 0;
    for (size_t index = 0; strcmp(hw_parameter_at(index)->name, "generator") != 0; index++) {
        const char *name = hw_parameter_at(index)->name;
        if (strstr("tile_w tile_h step_x row_off_x row_step_y", name) == NULL) {
            assert_string_equal(moves[listed++ % COUNT_OF(moves)].name, name);
        }
    }
    assert_int_equal(listed, COUNT_OF(moves));
}

static void a_lake_strength_of_zero_gives_no_lakes(void **state)
{
    hw_world *world = make_world(*state, "lake_strength=0");
    assert_int_equal(take_census(world).lake, 0);
    hw_world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_parameter_moves_the_world_its_way),
        cmocka_unit_test(each_parameter_acts_at_any_step),
        cmocka_unit_test(no_parameter_of_the_land_is_left_out_of_the_list_above),
        cmocka_unit_test(a_lake_strength_of_zero_gives_no_lakes),
    };
    return cmocka_run_group_tests(tests, open_cpu_engine, close_engine);
}
