/* Lays a world's own terrain types over a window, by their stored rules. */
#include <stdlib.h>

#include "store/sparse_1_1/inside.h"

enum {
    MOST_COAST_DISTANCE = 64,
    FARTHEST = UINT8_MAX - 1,
    TOKEN_RINGS = 6, /* That a new token depends on. */
    COLOURS = 3,
    RED_NUMBERS = 1 << 6 | 1 << 8,

    WHOLE_SHARE = 65536,
    PATCH_BITS = 8, /* Of a place within a patch. */
    PATCH_SIDE = 1 << PATCH_BITS,
    STEP_BITS = 24,
    ROW_HEIGHT = 866025, /* Of a cell's width, in millionths. */
    ENDLESS_PERIOD = 1 << 20
};

/* Steps that spread ranks evenly over a lattice. */
#define RANK_STEP_X 0xc13fa9a9U
#define RANK_STEP_Y 0x91e10da5U

/* A type's rule, in the units of the planes. */
typedef struct laying {
    int least[MEASURE_COUNT], most[MEASURE_COUNT];
    int share;
    uint32_t salt;
    uint32_t half_col_step, row_step; /* In patches, Q24. */
    int period, cell_width;
} laying;

static laying laying_of(const hw_world *world, const terrain_type *type)
{
    const grid *map = &world->grid;
    uint64_t salt = salt_for(world->config.seed, SALT_TERRAIN);
    for (const char *letter = type->name; *letter != '\0'; letter++) {
        salt = mixed(salt + (uint8_t)*letter);
    }
    const int64_t scale = max_int(type->rule.scale, MILLION);
    const int64_t around = clamp_int64((map->cols * (int64_t)MILLION + scale / 2) / scale, 1, map->cols);
    const int64_t col_step =
        map->wrap ? (around << STEP_BITS) / map->cols : ((int64_t)MILLION << STEP_BITS) / scale;
    laying made = {.share = (int)clamp_int64(
                       ((int64_t)type->rule.share * WHOLE_SHARE + MILLION - 1) / MILLION, 0, WHOLE_SHARE),
                   .salt = (uint32_t)salt,
                   .half_col_step = (uint32_t)(col_step / 2),
                   .row_step = (uint32_t)(((int64_t)ROW_HEIGHT << STEP_BITS) / scale),
                   .period = map->wrap ? (int)around : ENDLESS_PERIOD,
                   .cell_width = (int)((int64_t)PATCH_SIDE * MILLION / scale)};

    for (terrain_measure measure = 0; measure < MEASURE_COUNT; measure++) {
        const struct terrain_range range = type->rule.ranges[measure];
        const int zero = measure == MEASURE_HEIGHT ? world->sea_elevation : 0;
        const int64_t up = measure == MEASURE_HEIGHT           ? SUMMIT - zero
                           : measure == MEASURE_COAST_DISTANCE ? 1
                                                               : UINT8_MAX;
        const int64_t down = measure == MEASURE_HEIGHT ? zero : up;
        const int64_t low = range.low * (range.low < 0 ? down : up);
        const int64_t high = range.high * (range.high < 0 ? down : up);
        made.least[measure] = range.low == INT32_MIN ? 0 : zero + (int)(low / MILLION + (low % MILLION > 0));
        made.most[measure] =
            range.high == INT32_MAX ? INT32_MAX : zero + (int)(high / MILLION - (high % MILLION < 0));
    }
    return made;
}

static int patch_place(int count, uint32_t step)
{
    return (int)(((uint32_t)count / 256 * step >> 8) + ((uint32_t)count % 256 * step >> 16));
}

static int wrapped_once(int x, int period)
{
    return x < 0 ? x + period : x >= period ? x - period : x;
}

static uint32_t patch_hash(int x, int y, uint32_t salt)
{
    const uint32_t hash = stirred(lattice_key(x, y, salt)) * PRIME_X;
    return hash ^ (hash >> 16);
}

/* How far a place is moved east (axis 0) or south: by smooth noise, and by up to half a cell of fraying. */
static int bend(const laying *rule, hw_offset at, int x, int y, int axis)
{
    const int west = wrapped_once(x >> (PATCH_BITS - 1), 2 * rule->period);
    const int across = 2 * x % PATCH_SIDE;
    const int down = 2 * y % PATCH_SIDE;
    int sum = 0;
    for (int corner = 0; corner < 4; corner++) {
        const uint32_t hash = patch_hash(corner & 1 ? wrapped_once(west + 1, 2 * rule->period) : west,
                                         (y >> (PATCH_BITS - 1)) + corner / 2, rule->salt + 1);
        sum += byte_of(hash, axis) * (corner & 1 ? across : PATCH_SIDE - across) *
               (corner & 2 ? down : PATCH_SIDE - down);
    }
    const int fray = byte_of(patch_hash(at.col, at.row, rule->salt + 2), axis) - 128;
    return (sum >> (2 * PATCH_BITS + 1)) - PATCH_SIDE / 4 + (fray * rule->cell_width >> 8);
}

/* That of the patch whose centre is nearest, from 0 to WHOLE_SHARE. */
static int rank_of(const laying *rule, hw_offset at)
{
    const int straight_x = patch_place(2 * at.col + (at.row & 1), rule->half_col_step);
    const int straight_y = patch_place(at.row, rule->row_step);
    const int x = straight_x + bend(rule, at, straight_x, straight_y, 0);
    const int y = straight_y + bend(rule, at, straight_x, straight_y, 1);
    int nearest = INT32_MAX;
    int rank = 0;
    FOR_EACH_PLACE (step, ((hw_region){-1, -1, 3, 3})) {
        const int col = wrapped_once(wrapped_once(x >> PATCH_BITS, rule->period) + step.col, rule->period);
        const int row = (y >> PATCH_BITS) + step.row;
        const uint32_t hash = patch_hash(col, row, rule->salt);
        const int east = byte_of(hash, 0) + step.col * PATCH_SIDE - (x & (PATCH_SIDE - 1));
        const int south = byte_of(hash, 1) + step.row * PATCH_SIDE - (y & (PATCH_SIDE - 1));
        if (east * east + south * south < nearest) {
            const uint32_t even = (uint32_t)col * RANK_STEP_X + (uint32_t)row * RANK_STEP_Y + rule->salt;
            nearest = east * east + south * south;
            rank = ((int)(even >> 16) + (byte_of(hash, 2) * rule->share >> 8)) % WHOLE_SHARE;
        }
    }
    return rank;
}

static bool is_sea(const hw_world *world, const cell_window *cells, size_t place)
{
    return hw_tile_is_water(cells->tile[place]) && cells->elevation[place] < world->sea_elevation;
}

/* Steps from land to the sea, or from the sea to what is not; exact as far as the window reaches. It sweeps
 * from the north-west, and back. */
static void measure_coast(const hw_world *world, const cell_window *around, uint8_t (*distances)[2])
{
    const hw_region region = around->region;
    const size_t count = (size_t)region.rows * (size_t)region.cols;
    for (size_t place = 0; place < count; place++) {
        distances[place][0] = is_sea(world, around, place) ? 0 : FARTHEST;
        distances[place][1] = around->tile[place] != HW_TILE_NONE && distances[place][0] != 0 ? 0 : FARTHEST;
    }
    for (size_t turn = 0; turn < 2 * count; turn++) {
        const size_t place = turn < count ? turn : 2 * count - 1 - turn;
        const hw_offset at = {region.row + (int)place / region.cols, region.col + (int)place % region.cols};
        for (int side = 0; side < SIDES / 2; side++) {
            const hw_offset near = toward(at, side + (turn < count ? HW_WEST : HW_EAST));
            for (int goal = 0; goal < 2 && region_has(region, near); goal++) {
                distances[place][goal] = (uint8_t)min_int(
                    distances[place][goal], distances[window_index(around, near.row, near.col)][goal] + 1);
            }
        }
    }
}

/* Cells draw their tokens by turns, and no two neighbours have the same turn. */
static int turn_of(const grid *map, hw_offset at)
{
    const int col = floor_mod(at.col, map->cols);
    return map->wrap && col == map->cols - 1 ? COLOURS + at.row % 2 : (col + 2 * (at.row & 1)) % COLOURS;
}

/* NOLINTNEXTLINE(misc-no-recursion): each call is for an earlier turn, and there are five. */
static uint8_t token_at(const hw_world *world, const cell_window *around, hw_offset at)
{
    const grid *map = &world->grid;
    unsigned taken = 0;
    for (int side = 0; side < SIDES; side++) {
        const hw_offset near = toward(at, side);
        const size_t place = window_index(around, near.row, near.col);
        const bool draws_first = around->tile[place] != HW_TILE_NONE && around->number[place] == 0 &&
                                 turn_of(map, near) < turn_of(map, at);
        taken |= 1U << (draws_first ? token_at(world, around, near) : around->number[place]);
    }
    taken |= taken & RED_NUMBERS ? RED_NUMBERS : 0;

    uint8_t allowed[BAG_SIZE];
    int count = 0;
    for (int index = 0; index < BAG_SIZE; index++) {
        allowed[count] = token_numbers[index];
        count += !(taken >> token_numbers[index] & 1);
    }
    const uint64_t cell = (uint64_t)at.row * (uint64_t)map->cols + (uint64_t)floor_mod(at.col, map->cols);
    return allowed[luck_below(luck_at(salt_for(world->config.seed, SALT_TERRAIN), cell), count)];
}

typedef struct job {
    const hw_world *world;
    const cell_window *window;
    laying rules[HW_MAX_OWN_TERRAIN];
    cell_window
        around; /* The source's cells in and around the window. It has no planes until they are needed. */
    uint8_t (*distances)[2];
} job;

/* The code of a cell's type after each rule has had its turn. The 7 stays as it is. */
static int code_at(const job *work, hw_offset at)
{
    const cell_window *window = work->window;
    const size_t place = window_index(window, at.row, at.col);
    const uint8_t *distance =
        work->distances != NULL ? work->distances[window_index(&work->around, at.row, at.col)] : NULL;
    const int measures[MEASURE_COUNT] = {[MEASURE_TEMPERATURE] = window->temperature[place],
                                         [MEASURE_HUMIDITY] = window->humidity[place],
                                         [MEASURE_HEIGHT] = window->elevation[place],
                                         [MEASURE_COAST_DISTANCE] =
                                             distance != NULL ? distance[distance[1] > 0] : 0};
    int code = window->number[place] == ROBBERS_NUMBER ? HW_TILE_NONE : window->tile[place];
    for (int index = 0; index < work->world->own_terrain.count; index++) {
        const laying *rule = &work->rules[index];
        bool suits = rule_replaces(&work->world->own_terrain.list[index].rule, code);
        for (terrain_measure measure = 0; suits && measure < MEASURE_COUNT; measure++) {
            suits = measures[measure] >= rule->least[measure] && measures[measure] <= rule->most[measure];
        }
        code = suits && rank_of(rule, at) < rule->share ? HW_TILE_COUNT + index : code;
    }
    return code;
}

static hw_status lay(job *work, int coast_reach, hw_error *error)
{
    const hw_world *world = work->world;
    const cell_window *window = work->window;
    const hw_region wider = region_grown(window->region, max_int(coast_reach, TOKEN_RINGS));
    if (coast_reach > 0) {
        TRY(sparse_1_1_read_ground(world, wider, &work->around, error));
        work->distances = array_new((size_t)wider.rows, (size_t)wider.cols * sizeof *work->distances);
        if (work->distances == NULL) {
            return FAIL_MEMORY(error, "laying terrain");
        }
        measure_coast(world, &work->around, work->distances);
    }

    FOR_EACH_PLACE (at, window->region) {
        const int code = code_at(work, at);
        if (code < HW_TILE_COUNT) {
            continue;
        }
        const size_t place = window_index(window, at.row, at.col);
        const hw_tile base = world->own_terrain.list[code - HW_TILE_COUNT].base;
        const bool was_numbered = world->config.numbered_tiles >> window->tile[place] & 1;
        const bool is_numbered = world->config.numbered_tiles >> base & 1;
        if (was_numbered && !is_numbered) {
            window->number[place] = 0;
        } else if (is_numbered && !was_numbered && world->config.dice && window->number[place] == 0) {
            TRY(work->around.tile == NULL ? sparse_1_1_read_ground(world, wider, &work->around, error)
                                          : HW_OK);
            window->number[place] = token_at(world, &work->around, at);
        }
        window->tile[place] = (uint8_t)base;
        window->terrain[place] = (uint8_t)code;
    }
    return HW_OK;
}

hw_status sparse_1_1_lay_terrain(const hw_world *world, const cell_window *window, hw_error *error)
{
    job work = {.world = world, .window = window};
    int coast_reach = 0;
    for (int index = 0; index < world->own_terrain.count; index++) {
        const terrain_type *type = &world->own_terrain.list[index];
        const struct terrain_range range = type->rule.ranges[MEASURE_COAST_DISTANCE];
        work.rules[index] = laying_of(world, type);
        if (rule_asks_for(&type->rule, MEASURE_COAST_DISTANCE)) {
            const int bound = range.high != INT32_MAX ? range.high : range.low;
            coast_reach = max_int(coast_reach, clamp_int(ceil_div(bound, MILLION), 1, MOST_COAST_DISTANCE));
        }
    }
    const hw_status status = lay(&work, coast_reach, error);
    window_free(&work.around);
    free(work.distances);
    return status;
}
