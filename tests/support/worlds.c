/* Generates worlds for tests, and checks and measures them. */
#include "support/worlds.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FOR_EACH_PLACE(at, info)                                                                             \
    for (hw_offset at = {0, 0}; (at).row < (info).rows;                                                      \
         (at).col = ((at).col + 1) % (info).cols, (at).row += (at).col == 0)

/* Names the seed, so that a failure in a sweep can be seen again. */
#define REQUIRE(world, condition)                                                                            \
    do {                                                                                                     \
        if (!(condition)) {                                                                                  \
            fail_msg("seed %lld breaks: %s", (long long)hw_world_describe(world).seed, #condition);          \
        }                                                                                                    \
    } while (0)

hw_engine *make_engine(hw_engine_options options)
{
    hw_engine *engine = NULL;
    assert_ok(hw_engine_create(&options, &engine, &test_error));
    return engine;
}

hw_config *make_config(const char *settings)
{
    hw_config *config = NULL;
    assert_ok(hw_config_create(&config, &test_error));
    char name[64];
    char value[HW_VALUE_SIZE];
    for (int used = 0; sscanf(settings, " %63[^=]=%255s%n", name, value, &used) == 2; settings += used) {
        assert_ok(strcmp(name, "preset") == 0 ? hw_config_apply_preset(config, value, &test_error)
                                              : hw_config_set(config, name, value, &test_error));
    }
    assert_int_equal(strspn(settings, " "), strlen(settings));
    return config;
}

hw_world *make_world(hw_engine *engine, const char *format, ...)
{
    char settings[512];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(settings, sizeof settings, format, arguments);
    va_end(arguments);

    hw_config *config = make_config(settings);
    hw_world *world = NULL;
    assert_ok(hw_world_generate(engine, config, &world, &test_error));
    hw_config_free(config);
    return world;
}

hw_world *make_sparse(hw_engine *engine, const char *settings)
{
    hw_config *config = make_config(settings);
    hw_world *world = NULL;
    assert_ok(hw_world_generate_sparse(engine, config, &world, &test_error));
    hw_config_free(config);
    return world;
}

bool cell_beside(const hw_world *world, hw_offset at, int direction, hw_offset *out)
{
    static const int half_cols[] = {2, 1, -1, -2, -1, 1};
    static const int rows[] = {0, 1, 1, 0, -1, -1};
    const hw_world_info info = hw_world_describe(world);
    out->row = at.row + rows[direction];
    out->col = (2 * at.col + (at.row & 1) + half_cols[direction] - (out->row & 1)) / 2;
    out->col = info.wrap ? (out->col + info.cols) % info.cols : out->col;
    return hw_world_cell(world, *out).tile != HW_TILE_NONE;
}

static long setting(const hw_world *world, const char *name)
{
    char value[HW_VALUE_SIZE];
    assert_ok(hw_config_get(hw_world_config(world), name, value, &test_error));
    return strcmp(value, "auto") == 0 ? INT32_MAX : strtol(value, NULL, 10);
}

/* A plane of integers, and a queue as large, for breadth-first searches. */
typedef struct search {
    const hw_world *world;
    hw_world_info info;
    int *values;
    hw_offset *queue;
    int queued;
} search;

typedef bool cell_test(hw_cell cell, int sea_elevation);

static bool is_land(hw_cell cell, int sea_elevation)
{
    (void)sea_elevation;
    return hw_tile_is_land(cell.tile);
}

static bool is_water(hw_cell cell, int sea_elevation)
{
    (void)sea_elevation;
    return hw_tile_is_water(cell.tile);
}

static bool is_desert(hw_cell cell, int sea_elevation)
{
    (void)sea_elevation;
    return hw_tile_is_desert(cell.tile);
}

static bool is_sea(hw_cell cell, int sea_elevation)
{
    return cell.tile != HW_TILE_NONE && cell.elevation < sea_elevation;
}

static bool is_lake(hw_cell cell, int sea_elevation)
{
    return hw_tile_is_water(cell.tile) && cell.elevation >= sea_elevation;
}

static search search_new(const hw_world *world)
{
    const hw_world_info info = hw_world_describe(world);
    const size_t cells = (size_t)info.rows * (size_t)info.cols;
    return (search){world, info, calloc(cells, sizeof(int)), calloc(cells, sizeof(hw_offset)), 0};
}

static void search_free(search *s)
{
    free(s->values);
    free(s->queue);
}

static int *value_at(const search *s, hw_offset at)
{
    return &s->values[at.row * s->info.cols + at.col];
}

static bool passes(const search *s, cell_test *test, hw_offset at)
{
    return test == NULL || test(hw_world_cell(s->world, at), s->info.sea_elevation);
}

static void reach(search *s, hw_offset at, int value)
{
    *value_at(s, at) = value;
    s->queue[s->queued++] = at;
}

/* Spreads from the queue over unreached cells that pass `test`, one more at each step. */
static void spread(search *s, cell_test *test)
{
    for (int next = 0; next < s->queued; next++) {
        for (int direction = 0; direction < 6; direction++) {
            hw_offset near;
            if (cell_beside(s->world, s->queue[next], direction, &near) && *value_at(s, near) == 0 &&
                passes(s, test, near)) {
                reach(s, near, *value_at(s, s->queue[next]) + 1);
            }
        }
    }
}

typedef struct region_count {
    int count, largest, specks;
} region_count;

static region_count count_regions(const hw_world *world, cell_test *test)
{
    search s = search_new(world);
    region_count found = {0};
    FOR_EACH_PLACE (at, s.info) {
        if (*value_at(&s, at) == 0 && passes(&s, test, at)) {
            s.queued = 0;
            reach(&s, at, 1);
            spread(&s, test);
            found.count++;
            found.specks += s.queued <= 2;
            found.largest = s.queued > found.largest ? s.queued : found.largest;
        }
    }
    search_free(&s);
    return found;
}

static void assert_robber_is_innermost(const hw_world *world, hw_offset robber)
{
    search desert = search_new(world);
    REQUIRE(world, passes(&desert, is_desert, robber));
    reach(&desert, robber, 1);
    spread(&desert, is_desert);
    REQUIRE(world, desert.queued == count_regions(world, is_desert).largest);

    search depth = search_new(world);
    for (int index = 0; index < desert.queued; index++) {
        bool on_edge = false;
        for (int direction = 0; direction < 6; direction++) {
            hw_offset near;
            on_edge |= !cell_beside(world, desert.queue[index], direction, &near) ||
                       !passes(&depth, is_desert, near);
        }
        if (on_edge) {
            reach(&depth, desert.queue[index], 1);
        }
    }
    spread(&depth, is_desert);
    REQUIRE(world, *value_at(&depth, robber) == *value_at(&depth, depth.queue[depth.queued - 1]));
    search_free(&desert);
    search_free(&depth);
}

static void assert_numbers(const hw_world *world, bool is_whole)
{
    char numbered[HW_VALUE_SIZE + 2] = ",";
    assert_ok(hw_config_get(hw_world_config(world), "numbered_tiles", numbered + 1, &test_error));
    strcat(numbered, ",");
    char dice[HW_VALUE_SIZE];
    assert_ok(hw_config_get(hw_world_config(world), "dice", dice, &test_error));
    if (strcmp(dice, "false") == 0) {
        const census found = take_census(world);
        for (int number = 2; number <= 12; number++) {
            REQUIRE(world, found.numbers[number] == 0);
        }
        return;
    }
    bool has_number[HW_TILE_COUNT];
    for (int tile = 0; tile < HW_TILE_COUNT; tile++) {
        char word[32];
        (void)snprintf(word, sizeof word, ",%s,", hw_tile_name(tile));
        has_number[tile] = tile != HW_TILE_NONE && strstr(numbered, word) != NULL;
    }

    const hw_world_info info = hw_world_describe(world);
    int sevens = 0;
    bool has_land = false;
    FOR_EACH_PLACE (at, info) {
        const hw_cell cell = hw_world_cell(world, at);
        has_land |= hw_tile_is_land(cell.tile);
        if (cell.number == 7) {
            sevens++;
            REQUIRE(world, hw_tile_is_desert(cell.tile));
            if (is_whole) {
                assert_robber_is_innermost(world, at);
            }
            continue;
        }
        REQUIRE(world, has_number[cell.tile] ? cell.number >= 2 && cell.number <= 12 : cell.number == 0);
        for (int direction = 0; direction < 6 && cell.number != 0; direction++) {
            hw_offset near;
            const int other =
                cell_beside(world, at, direction, &near) ? hw_world_cell(world, near).number : 0;
            REQUIRE(world, other != cell.number);
            REQUIRE(world, cell.number != 6 || other != 8);
        }
    }
    REQUIRE(world, sevens == has_land);
}

void assert_dice_rules(const hw_world *world)
{
    assert_numbers(world, true);
}

static void assert_height_rules(const hw_world *world, long gap)
{
    search from_sea = search_new(world);
    const hw_world_info info = from_sea.info;
    FOR_EACH_PLACE (at, info) {
        if (passes(&from_sea, is_sea, at)) {
            reach(&from_sea, at, 1);
        }
    }
    spread(&from_sea, NULL);

    const long top = setting(world, "height_px");
    const long step = setting(world, "height_max_neighbor_delta");
    FOR_EACH_PLACE (at, info) {
        const hw_cell cell = hw_world_cell(world, at);
        const bool lake = is_lake(cell, info.sea_elevation);
        REQUIRE(world, cell.dy <= 0 && cell.dy >= -top);
        REQUIRE(world, !is_sea(cell, info.sea_elevation) || (cell.dy == 0 && hw_tile_is_water(cell.tile)));
        REQUIRE(world, !lake || from_sea.queued == 0 || *value_at(&from_sea, at) - 1 >= gap);
        for (int direction = 0; direction < 6 && cell.tile != HW_TILE_NONE; direction++) {
            hw_offset near;
            const hw_cell other =
                cell_beside(world, at, direction, &near) ? hw_world_cell(world, near) : cell;
            REQUIRE(world, other.dy - cell.dy <= step);
            REQUIRE(world, !lake || !is_lake(other, info.sea_elevation) ||
                               (other.dy == cell.dy && other.elevation == cell.elevation));
        }
    }
    search_free(&from_sea);
}

static int neighbour_count(const hw_world *world, hw_offset at)
{
    int count = 0;
    for (int direction = 0; direction < 6; direction++) {
        hw_offset near;
        count += cell_beside(world, at, direction, &near);
    }
    return count;
}

static bool touches(const hw_world *world, hw_offset a, hw_offset b)
{
    bool found = false;
    for (int direction = 0; direction < 6; direction++) {
        hw_offset near;
        found |= cell_beside(world, a, direction, &near) && near.row == b.row && near.col == b.col;
    }
    return found;
}

/* Notes in `next` 1 plus the index of the cell that each flows to, and returns the mouth. */
static hw_offset assert_river_falls(const search *next, size_t river)
{
    const hw_world *world = next->world;
    hw_offset *cells = next->queue;
    const size_t length =
        hw_world_river(world, river, cells, (size_t)next->info.rows * (size_t)next->info.cols);
    REQUIRE(world, length >= 2 && (long)length <= setting(world, "river_max_len"));
    for (size_t step = 0; step + 1 < length; step++) {
        const hw_cell here = hw_world_cell(world, cells[step]);
        const hw_cell below = hw_world_cell(world, cells[step + 1]);
        REQUIRE(world, touches(world, cells[step], cells[step + 1]) && hw_tile_is_land(here.tile));
        REQUIRE(world, below.elevation <= here.elevation && below.dy >= here.dy);
        REQUIRE(world, here.river_edges != 0 && *value_at(next, cells[step]) == 0);
        *value_at(next, cells[step]) = 1 + cells[step + 1].row * next->info.cols + cells[step + 1].col;
    }
    return cells[length - 1];
}

static void assert_river_rules(const hw_world *world)
{
    search next = search_new(world);
    const hw_world_info info = next.info;
    hw_offset *mouths = calloc(info.river_count + 1, sizeof *mouths);
    for (size_t river = 0; river < info.river_count; river++) {
        mouths[river] = assert_river_falls(&next, river);
    }
    for (size_t river = 0; river < info.river_count; river++) {
        hw_offset end = mouths[river];
        for (int steps = 0; *value_at(&next, end) != 0; steps++) {
            REQUIRE(world, steps < info.rows * info.cols);
            const int below = *value_at(&next, end) - 1;
            end = (hw_offset){below / info.cols, below % info.cols};
        }
        REQUIRE(world, hw_tile_is_water(hw_world_cell(world, end).tile) || neighbour_count(world, end) < 6);
    }
    free(mouths);
    search_free(&next);
}

void assert_world_rules(const hw_world *world)
{
    assert_dice_rules(world);
    assert_height_rules(world, setting(world, "lake_min_coast_dist"));
    assert_river_rules(world);
}

void assert_zoomed_world_rules(const hw_world *world)
{
    assert_numbers(world, false);
    assert_height_rules(world, setting(world, "lake_min_coast_dist"));
    assert_river_rules(world);
}

void assert_edited_world_rules(const hw_world *world)
{
    assert_dice_rules(world);
    assert_height_rules(world, 0);
    assert_river_rules(world);
}

static void count_cell(const hw_world *world, hw_offset at, int sea_elevation, census *c)
{
    const hw_cell cell = hw_world_cell(world, at);
    c->cells += cell.tile != HW_TILE_NONE;
    c->sea += is_sea(cell, sea_elevation);
    c->lake += is_lake(cell, sea_elevation);
    c->tiles[cell.tile]++;
    c->numbers[cell.number]++;
    if (!hw_tile_is_land(cell.tile)) {
        return;
    }

    c->land++;
    c->mean_height += cell.elevation;
    c->mean_lift -= cell.dy;
    c->mean_temperature += cell.temperature;
    c->mean_humidity += cell.humidity;
    for (int direction = 0; direction < 6; direction++) {
        hw_offset near;
        const hw_cell other = cell_beside(world, at, direction, &near) ? hw_world_cell(world, near) : cell;
        c->coast_edges += is_sea(other, sea_elevation);
        c->biome_edges += hw_tile_is_land(other.tile) && other.tile != cell.tile;
    }
}

census take_census(const hw_world *world)
{
    search room = search_new(world);
    const region_count land = count_regions(world, is_land);
    census c = {.landmasses = land.count,
                .largest_landmass = land.largest,
                .specks = land.specks + count_regions(world, is_water).specks,
                .lakes = count_regions(world, is_lake).count,
                .largest_desert = count_regions(world, is_desert).largest,
                .rivers = (int)room.info.river_count};
    FOR_EACH_PLACE (at, room.info) {
        count_cell(world, at, room.info.sea_elevation, &c);
    }
    const int land_cells = c.land > 0 ? c.land : 1;
    c.mean_height /= land_cells;
    c.mean_lift /= land_cells;
    c.mean_temperature /= land_cells;
    c.mean_humidity /= land_cells;

    for (int river = 0; river < c.rivers; river++) {
        const int length = (int)hw_world_river(world, (size_t)river, room.queue, (size_t)c.cells);
        const hw_offset mouth = room.queue[length - 1];
        c.longest_river = length > c.longest_river ? length : c.longest_river;
        c.tributaries += passes(&room, is_land, mouth) && neighbour_count(world, mouth) == 6;
    }
    search_free(&room);
    return c;
}

void assert_quality(const hw_world *world)
{
    const census c = take_census(world);
    REQUIRE(world, c.land >= 0.40 * c.cells && c.land <= 0.65 * c.cells);
    REQUIRE(world, c.largest_landmass >= 0.20 * c.land);
    REQUIRE(world, c.specks <= c.cells / 1000);
    REQUIRE(world, c.largest_desert >= 60);
    REQUIRE(world, c.lakes >= 3);
    REQUIRE(world, c.rivers >= 20 && c.longest_river >= 30 && c.tributaries >= 3);
    for (int tile = HW_TILE_DEEP_WATER; tile < HW_TILE_COUNT; tile++) {
        const bool is_resource = tile == HW_TILE_FOREST || tile == HW_TILE_GRASS || tile == HW_TILE_WHEAT ||
                                 tile == HW_TILE_CLAY || tile == HW_TILE_MOUNTAINS;
        REQUIRE(world, c.tiles[tile] > 0);
        REQUIRE(world, !is_resource || c.tiles[tile] >= 0.03 * c.land);
        REQUIRE(world, hw_tile_is_water(tile) || c.tiles[tile] <= 0.30 * c.land);
    }

    const double tokens = c.cells - c.numbers[0] - c.numbers[7];
    for (int number = 2; number <= 12; number += number == 6 ? 2 : 1) {
        const double miss = c.numbers[number] / tokens - (number == 2 || number == 12 ? 1 : 2) / 18.0;
        REQUIRE(world, miss >= -0.015 && miss <= 0.015);
    }
}

int open_cpu_engine(void **state)
{
    *state = make_engine((hw_engine_options){.backend = HW_BACKEND_CPU});
    return 0;
}

int close_engine(void **state)
{
    hw_engine_free(*state);
    return 0;
}
