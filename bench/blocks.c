/* Times making the blocks of a sparse world with places and without, and flooding its roads. Prints JSON. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include <hexworld/hexworld.h>

#include "base/error.h"
#include "world/source.h"

enum {
    TOWNS = 20,
    TOWNS_APART = 7,
    NEAR_BLOCKS = 4,
    WIDE_TOWNS = 2,
    WIDE_BLOCKS = 16,
    SOUGHT_SIDE = 3 * SOURCE_BLOCK_SIDE,
    MOST_ROADS = 1 << 14
};

typedef enum road_class {
    ROAD_LESSER,
    ROAD_MAIN,
    ROAD_LISTED,
    ROAD_CLASSES
} road_class;

typedef struct trial {
    hw_engine *engine;
    hw_world *bare, *settled;
    hw_error *error;
} trial;

/* All the work here is on one thread. */
static double thread_seconds(void)
{
    struct timespec now = {0};
    (void)clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static hw_status find_town(const trial *t, size_t turn, hw_offset *out)
{
    hw_place town = {0};
    const bool is_there = hw_world_place(t->settled, HW_PLACE_TOWN, turn * TOWNS_APART, &town);
    *out = town.cell;
    return is_there ? HW_OK : FAIL(t->error, HW_ERROR_NOT_FOUND, "the world has too few towns");
}

static hw_status time_block(const trial *t, hw_world *world, hw_region block, double *seconds)
{
    const double start = thread_seconds();
    TRY(hw_world_fetch(NULL, world, block, t->error));
    *seconds += thread_seconds() - start;
    hw_world_release(world, block);
    return HW_OK;
}

/* Squares of blocks round the greatest towns, where the roads are. The districts above are made on the way,
 * and count: the smaller the squares, the more. */
static hw_status time_blocks(const trial *t, const char *name, size_t first_turn, size_t towns, int across)
{
    double bare = 0;
    double settled = 0;
    for (size_t turn = first_turn; turn < first_turn + towns; turn++) {
        hw_offset town;
        TRY(find_town(t, turn, &town));
        for (int index = 0; index < across * across; index++) {
            const hw_region block = {
                (town.row / SOURCE_BLOCK_SIDE - across / 4 + index / across) * SOURCE_BLOCK_SIDE,
                (town.col / SOURCE_BLOCK_SIDE - across / 4 + index % across) * SOURCE_BLOCK_SIDE,
                SOURCE_BLOCK_SIDE, SOURCE_BLOCK_SIDE};
            TRY(time_block(t, t->bare, block, &bare));
            TRY(time_block(t, t->settled, block, &settled));
        }
    }
    const double count = (double)towns * across * across;
    printf("\"%s\": {\"bare\": %.9f, \"settled\": %.9f}, ", name, bare / count, settled / count);
    return HW_OK;
}

static road_class class_of(const hw_world *world, size_t road)
{
    hw_way_info info = {0};
    (void)hw_world_way_info(world, HW_WAY_ROAD, road, &info);
    return road < hw_world_way_count(world, HW_WAY_ROAD) ? ROAD_LISTED
           : info.is_main                                ? ROAD_MAIN
                                                         : ROAD_LESSER;
}

/* The middle cell of a road of that class near a town. */
static hw_status find_road_cell(const trial *t, hw_offset town, road_class wanted, hw_offset *out)
{
    static size_t roads[MOST_ROADS];
    const hw_region near = {town.row - SOUGHT_SIDE / 2, town.col - SOUGHT_SIDE / 2, SOUGHT_SIDE, SOUGHT_SIDE};
    const size_t count = hw_world_ways_in(t->settled, HW_WAY_ROAD, near, roads, MOST_ROADS);
    for (size_t index = 0; index < count && index < MOST_ROADS; index++) {
        if (class_of(t->settled, roads[index]) == wanted) {
            hw_offset *cells = NULL;
            size_t length = 0;
            TRY(hw_world_way(t->settled, HW_WAY_ROAD, roads[index], &cells, &length, t->error));
            *out = cells[length / 2];
            free(cells);
            return HW_OK;
        }
    }
    return FAIL(t->error, HW_ERROR_NOT_FOUND, "no such road is near the town at %d,%d", town.row, town.col);
}

/* In a world just opened, once the cell has been looked at. */
static hw_status time_flood(const trial *t, const char *path, hw_offset cell, double *seconds)
{
    hw_world *world = NULL;
    TRY(hw_world_load(t->engine, path, &world, t->error));
    hw_status status = hw_world_fetch(NULL, world, (hw_region){cell.row, cell.col, 1, 1}, t->error);
    const double start = thread_seconds();
    if (status == HW_OK) {
        status = hw_world_edit(world, &(hw_tile_edit){cell, HW_TILE_WATER}, 1, t->error);
    }
    *seconds = thread_seconds() - start;
    hw_world_free(world);
    return status;
}

static hw_status time_floods(const trial *t, const char *path, road_class wanted)
{
    for (size_t turn = 0; turn < TOWNS; turn++) {
        hw_offset town;
        hw_offset cell = {0};
        double seconds = 0;
        TRY(find_town(t, turn, &town));
        TRY(find_road_cell(t, town, wanted, &cell));
        TRY(time_flood(t, path, cell, &seconds));
        printf("%s%.9f", turn == 0 ? "[" : ", ", seconds);
    }
    printf("]%s", wanted + 1 < ROAD_CLASSES ? ", " : "]}\n");
    return HW_OK;
}

static hw_status run(trial *t, const char *bare_path, const char *settled_path)
{
    TRY(hw_engine_create(&(hw_engine_options){.backend = HW_BACKEND_CPU}, &t->engine, t->error));
    TRY(hw_world_load(t->engine, bare_path, &t->bare, t->error));
    TRY(hw_world_load(t->engine, settled_path, &t->settled, t->error));
    printf("{");
    TRY(time_blocks(t, "near", 0, TOWNS, NEAR_BLOCKS));
    TRY(time_blocks(t, "wide", TOWNS, WIDE_TOWNS, WIDE_BLOCKS));
    printf("\"floods\": [");
    for (road_class wanted = 0; wanted < ROAD_CLASSES; wanted++) {
        TRY(time_floods(t, settled_path, wanted));
    }
    return HW_OK;
}

int main(int count, char **arguments)
{
    hw_error error = {.message = "usage: hexworld-blocks WORLD WORLD_WITH_PLACES"};
    trial t = {.error = &error};
    const bool is_done = count == 3 && run(&t, arguments[1], arguments[2]) == HW_OK;
    hw_world_free(t.bare);
    hw_world_free(t.settled);
    hw_engine_free(t.engine);
    if (!is_done) {
        (void)fprintf(stderr, "%s\n", error.message);
    }
    return is_done ? EXIT_SUCCESS : EXIT_FAILURE;
}
