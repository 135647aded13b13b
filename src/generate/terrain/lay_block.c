/* Lays terrain types in one block: a pass for each type, then the tiles and the dice follow. */
#include <stdlib.h>
#include <string.h>

#include "backend/engine.h"
#include "base/error.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "generate/terrain/lay.h"
#include "generate/terrain/surroundings.h"
#include "world/dice.h"
#include "world/recipes.h"
#include "world/terrain.h"

enum {
    CHAIN_TYPES = 8,
    STEP_BITS = 24,
    PLACE_ONE = 256,
    ROW_HEIGHT = 866025, /* Of a cell's width, in millionths. */
    ENDLESS_PERIOD = 1 << 20
};

typedef struct laying_job {
    const hw_world *world;
    hw_engine *engine; /* NULL for the CPU. */
    int first_code;    /* Earlier types are laid already. */
} laying_job;

/* The planes of the passes, each with rows of `cols`. */
typedef struct workspace {
    int rows, cols;
    uint16_t *elevation; /* The others follow it in one allocation. */
    uint8_t *temperature, *humidity, *coast_distance;
    uint8_t *codes[2];
} workspace;

/* The furthest distance from the coast that a rule tells from the next; 0 if none asks. */
static int coast_reach(const laying_job *job)
{
    int reach = 0;
    for (int code = job->first_code; code < world_terrain_count(job->world); code++) {
        const terrain_rule *rule = &world_terrain(job->world, code)->rule;
        const struct terrain_range range = rule->ranges[MEASURE_COAST_DISTANCE];
        if (rule_asks_for(rule, MEASURE_COAST_DISTANCE)) {
            const int bound = range.high != INT32_MAX ? range.high : range.low;
            reach = max_int(reach, clamp_int(ceil_div(bound, SETTING_ONE), 1, TERRAIN_MAX_COAST_DISTANCE));
        }
    }
    return reach;
}

static bool deals_tokens(const laying_job *job)
{
    const hw_world *world = job->world;
    for (int code = job->first_code; code < world_terrain_count(world) && world->config.dice; code++) {
        const terrain_type *type = world_terrain(world, code);
        for (int replaced = 0; replaced < code && dice_is_numbered(world, type->base); replaced++) {
            if (rule_replaces(&type->rule, replaced) &&
                !dice_is_numbered(world, world_terrain(world, replaced)->base)) {
                return true;
            }
        }
    }
    return false;
}

/* How far beyond a block its laying reads; 0 if it needs no surroundings. */
static int laying_margin(const laying_job *job)
{
    const int reach = coast_reach(job);
    return max_int(reach > 0 ? reach + 1 : 0, deals_tokens(job) ? TOKEN_REACH : 0);
}

/* The stored values whose measure, at `per_one` for each 1 from `zero`, lies in a range. */
static int least_within(int32_t low, int zero, int per_one)
{
    const int64_t scaled = (int64_t)low * per_one;
    return low == INT32_MIN ? 0 : zero + (int)(scaled / SETTING_ONE + (scaled % SETTING_ONE > 0));
}

static int most_within(int32_t high, int zero, int per_one)
{
    const int64_t scaled = (int64_t)high * per_one;
    return high == INT32_MAX ? INT32_MAX : zero + (int)(scaled / SETTING_ONE - (scaled % SETTING_ONE < 0));
}

/* By its name, so that a type keeps its patches when others are added to the file. */
static uint32_t salt_of(const hw_world *world, const terrain_type *type)
{
    uint64_t salt = hash_salt(world->config.seed, HASH_TERRAIN);
    for (const char *letter = type->name; *letter != '\0'; letter++) {
        salt = hash_mix(salt + (uint8_t)*letter);
    }
    return (uint32_t)salt;
}

/* On a wrapped world the patches are stretched a little, so that a whole number goes round it. */
static void size_patches(const grid *whole, int64_t scale, struct Laying *out)
{
    const int64_t around =
        clamp_int64((whole->cols * (int64_t)SETTING_ONE + scale / 2) / scale, 1, whole->cols);
    const int64_t col_step =
        whole->wrap ? (around << STEP_BITS) / whole->cols : ((int64_t)SETTING_ONE << STEP_BITS) / scale;
    out->half_col_step = (uint32_t)(col_step / 2);
    out->row_step = (uint32_t)(((int64_t)ROW_HEIGHT << STEP_BITS) / scale);
    out->period = whole->wrap ? (int)around : ENDLESS_PERIOD;
    out->cell_width = (int)((int64_t)PLACE_ONE * SETTING_ONE / scale);
}

static struct Laying laying_of(const hw_world *world, int code, hw_region block)
{
    const terrain_type *type = world_terrain(world, code);
    const struct terrain_range *ranges = type->rule.ranges;
    const struct terrain_range height = ranges[MEASURE_HEIGHT];
    const int sea = world->sea_elevation;
    const hw_offset first = world_whole_offset(world, (hw_offset){block.row, block.col});
    struct Laying laying = {
        .code = code,
        .on_0 = type->rule.on[0],
        .on_32 = type->rule.on[1],
        .on_64 = type->rule.on[2],
        .least_elevation = least_within(height.low, sea, height.low < 0 ? sea : UINT16_MAX - sea),
        .most_elevation = most_within(height.high, sea, height.high < 0 ? sea : UINT16_MAX - sea),
        .least_temperature = least_within(ranges[MEASURE_TEMPERATURE].low, 0, UINT8_MAX),
        .most_temperature = most_within(ranges[MEASURE_TEMPERATURE].high, 0, UINT8_MAX),
        .least_humidity = least_within(ranges[MEASURE_HUMIDITY].low, 0, UINT8_MAX),
        .most_humidity = most_within(ranges[MEASURE_HUMIDITY].high, 0, UINT8_MAX),
        .least_coast_distance = least_within(ranges[MEASURE_COAST_DISTANCE].low, 0, 1),
        .most_coast_distance = most_within(ranges[MEASURE_COAST_DISTANCE].high, 0, 1),
        .first_row = first.row,
        .first_col = first.col,
        .share = (int)clamp_int64(((int64_t)type->rule.share * WHOLE_SHARE + SETTING_ONE - 1) / SETTING_ONE,
                                  0, WHOLE_SHARE),
        .salt = salt_of(world, type)};
    size_patches(world_whole_grid(world), max_int(type->rule.scale, SETTING_ONE), &laying);
    return laying;
}

static bool workspace_create(hw_region block, workspace *out)
{
    *out = (workspace){.rows = block.rows, .cols = ceil_div(block.cols, CHAIN_COLS_ALIGN) * CHAIN_COLS_ALIGN};
    const size_t cells = (size_t)out->rows * (size_t)out->cols;
    uint8_t **const bytes[] = {&out->temperature, &out->humidity, &out->coast_distance};
    out->elevation = array_new(cells, sizeof *out->elevation + COUNT_OF(bytes) + COUNT_OF(out->codes));
    for (size_t index = 0; out->elevation != NULL && index < COUNT_OF(bytes) + COUNT_OF(out->codes);
         index++) {
        *(index < COUNT_OF(bytes) ? bytes[index] : &out->codes[index - COUNT_OF(bytes)]) =
            (uint8_t *)(out->elevation + cells) + index * cells;
    }
    return out->elevation != NULL;
}

static uint8_t *row_of(const cell_window *block, plane_id id, int row)
{
    return (uint8_t *)block->planes[id] + (size_t)row * block->stride * plane_item_bytes(id);
}

static void copy_in(const hw_world *world, const cell_window *block, const workspace *room)
{
    const size_t cols = (size_t)block->region.cols;
    for (int row = 0; row < room->rows; row++) {
        const size_t first = (size_t)row * (size_t)room->cols;
        memcpy(room->elevation + first, row_of(block, PLANE_elevation, row), cols * sizeof *room->elevation);
        memcpy(room->temperature + first, row_of(block, PLANE_temperature, row), cols);
        memcpy(room->humidity + first, row_of(block, PLANE_humidity, row), cols);

        const uint8_t *tiles = row_of(block, PLANE_tile, row);
        const uint8_t *own = row_of(block, PLANE_terrain, row);
        const uint8_t *numbers = row_of(block, PLANE_number, row);
        const uint8_t count = (uint8_t)world_terrain_count(world);
        uint8_t *restrict codes = room->codes[0] + first;
        for (size_t col = 0; col < cols; col++) {
            const uint8_t code = own[col] >= HW_TILE_COUNT && own[col] < count ? own[col] : tiles[col];
            codes[col] = numbers[col] == ROBBER ? HW_TILE_NONE : code;
        }
    }
}

static pass_plane plane_in(const workspace *room, void *cells, int cell_bytes)
{
    return (pass_plane){.cells = cells, .cell_bytes = cell_bytes, .rows = room->rows, .cols = room->cols};
}

/* Lays the types with those codes on `codes[0]`, into `codes[1]`. */
static hw_status run_chain(const laying_job *job, hw_region block, const workspace *room, span types,
                           hw_error *error)
{
    static const tuning no_tuning;
    pass_chain *chain = NULL;
    TRY(pass_chain_create(&chain, error));
    pass_plane codes = plane_in(room, room->codes[0], 1);
    for (int code = types.first; code < types.end; code++) {
        const pass_plane laid = pass_chain_scratch(chain, room->rows, room->cols, 1);
        pass_chain_add(
            chain,
            (pass_request){
                .id = PASS_laying,
                .tuning = &no_tuning,
                .inputs = {codes, plane_in(room, room->elevation, 2), plane_in(room, room->temperature, 1),
                           plane_in(room, room->humidity, 1), plane_in(room, room->coast_distance, 1)},
                .outputs = {laid},
                .window = {
                    .rows = room->rows, .cols = room->cols, .laying = laying_of(job->world, code, block)}});
        codes = laid;
    }
    pass_chain_deliver(
        chain, (pass_delivery){codes, {0, 0, room->rows, room->cols}, room->codes[1], (size_t)room->cols});
    hw_status status = pass_chain_finish(chain, error);
    status = status == HW_OK ? engine_run_chain(job->engine, chain, error) : status;
    pass_chain_free(chain);
    return status;
}

/* Leaves the result in `codes[0]`. */
static hw_status run_passes(const laying_job *job, hw_region block, workspace *room, hw_error *error)
{
    const int end_code = world_terrain_count(job->world);
    for (int first = job->first_code; first < end_code; first += CHAIN_TYPES) {
        TRY(run_chain(job, block, room, (span){first, min_int(first + CHAIN_TYPES, end_code)}, error));
        uint8_t *spare = room->codes[0];
        room->codes[0] = room->codes[1];
        room->codes[1] = spare;
    }
    return HW_OK;
}

static void copy_out(const laying_job *job, const workspace *room, const surroundings *around,
                     const cell_window *block)
{
    const hw_world *world = job->world;
    for (int row = 0; row < room->rows; row++) {
        const uint8_t *codes = room->codes[0] + (size_t)row * (size_t)room->cols;
        uint8_t *tiles = row_of(block, PLANE_tile, row);
        uint8_t *own = row_of(block, PLANE_terrain, row);
        uint8_t *numbers = row_of(block, PLANE_number, row);
        for (int col = 0; col < block->region.cols; col++) {
            if (codes[col] < job->first_code) {
                continue;
            }
            const hw_tile base = world_terrain(world, codes[col])->base;
            const bool is_numbered = dice_is_numbered(world, base);
            if (!is_numbered && dice_is_numbered(world, tiles[col])) {
                numbers[col] = 0;
            } else if (is_numbered && !dice_is_numbered(world, tiles[col]) && world->config.dice &&
                       around->marks != NULL && numbers[col] == 0) {
                numbers[col] =
                    surroundings_token(around, (hw_offset){block->region.row + row, block->region.col + col});
            }
            tiles[col] = (uint8_t)base;
            own[col] = codes[col];
        }
    }
}

static hw_status lay(const laying_job *job, const cell_window *block, workspace *room, surroundings *around,
                     hw_error *error)
{
    const int margin = laying_margin(job);
    if (margin > 0) {
        TRY(surroundings_gather(job->world, block->region, margin, around, error));
    }
    if (coast_reach(job) > 0) {
        TRY(surroundings_coast_distances(around, block->region, room->coast_distance, (size_t)room->cols,
                                         error));
    }
    copy_in(job->world, block, room);
    TRY(run_passes(job, block->region, room, error));
    copy_out(job, room, around, block);
    return HW_OK;
}

hw_status lay_block(const hw_world *world, hw_engine *engine, const cell_window *block, hw_error *error)
{
    if (world->recipes != NULL && world->format == HW_FORMAT_SPARSE) {
        return world->recipes->lay_terrain(world, block, error);
    }
    const laying_job job = {world, engine, HW_TILE_COUNT + world->laid_types};
    workspace room;
    if (!workspace_create(block->region, &room)) {
        return FAIL_MEMORY(error, "laying terrain");
    }
    surroundings around = {0};
    const hw_status status = lay(&job, block, &room, &around, error);
    free(around.marks);
    free(room.elevation);
    return status;
}
