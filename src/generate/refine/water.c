/* New valleys, streams and ponds. Each level's valleys are a node long and drain into older ones, and the
 * levels below lengthen and branch them, so wet land is never far from a river however coarse the plan. */
#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "generate/refine/node_window.h"

enum {
    POND_MARGIN = 2,
    COLS_AT_ONCE = FLAGS_PER_WORD,
    TRY_CHANCE = 110, /* Of 256, the nodes that try in each round. */
    WET_CHANCE_PER_HUMIDITY = 8,
    DRY_LEAST_RUGGED = 3, /* A dry valley would not show on smoother ground. */
    /* Of 256: the chance that a stream which could start does, beside one node of a river, two, or the sea.
     */
    BESIDE_ONE = 256,
    BESIDE_TWO = 80,
    BESIDE_SEA = 70,
    /* A new stream's bed is this many sixteenths of the way from the water that it joins up to the ground. */
    BED_SIXTEENTHS = 4,
    FROST_MARGIN = 6,

    /* Of 65,536, at the usual lake_strength; and in cold land, which ice has left full of hollows. */
    POND_CHANCE = 800,
    COLD_POND_CHANCE = 1700,
    POND_MOST_RUGGED = 7,
    POND_HUMID_MARGIN = 14
};

/* For each level: rounds of new valleys, and of 256 those in wet land that hold a stream. */
static const struct {
    int rounds, wet_chance;
} growth[MOST_LEVELS] = {{0, 0}, {0, 0}, {2, 70}, {3, 220}, {3, 256}, {3, 256}};

int water_margin(int level)
{
    return growth[level].rounds + POND_MARGIN;
}

/* All of a round are found before any is made, so that their order does not matter. */
typedef struct change {
    int node, direction, joined;
    bool is_wet;
} change;

typedef struct watering {
    const plan *plan;
    node_window *nodes;
    uint64_t salt;
    change *changes;
    size_t count;
} watering;

static void try_stream(watering *w, int row, int node, int luck, bool is_wet)
{
    const node_planes *planes = &w->nodes->planes;
    const int *steps = w->nodes->steps[row & 1];
    unsigned rivers = 0;
    unsigned seas = 0;
    int any = 0;
    for (int side = 0; side < HW_DIRECTION_COUNT; side++) {
        const int land = planes->land[node + steps[side]];
        rivers |= (unsigned)((land & NODE_RIVER) != 0) << side;
        seas |= (unsigned)((land & NODE_LAND) == 0) << side;
        any |= land;
    }
    const unsigned pairs = rivers & (rivers >> 1 | rivers << (HW_DIRECTION_COUNT - 1));
    const unsigned beyond_first = rivers & (rivers - 1);
    const bool is_one = rivers != 0 && beyond_first == 0;
    const bool is_pair = pairs != 0 && (beyond_first & (beyond_first - 1)) == 0;
    const int chance = seas != 0 ? (rivers == 0) * BESIDE_SEA : is_one * BESIDE_ONE + is_pair * BESIDE_TWO;
    if (luck >= chance || (any & NODE_LAKE)) {
        return;
    }

    int best = __builtin_ctz(rivers | seas);
    for (unsigned others = rivers | seas; others != 0; others &= others - 1) {
        const int side = __builtin_ctz(others);
        best = planes->height[node + steps[side]] < planes->height[node + steps[best]] ? side : best;
    }
    const int joined = node + steps[best];
    if (planes->height[joined] <= planes->height[node] &&
        (planes->land[joined] & NODE_LIFT) <= (planes->land[node] & NODE_LIFT)) {
        w->changes[w->count++] =
            (change){node, best, joined, is_wet && (seas != 0 || planes->size[joined] > 0)};
    }
}

/* A bit for each of some columns whose node tries in this round: dry land beside water, and lucky. The first
 * loop is written so that it vectorises. */
static uint64_t triers_in(const node_window *l, int row, int first, int margin, uint32_t row_hash)
{
    const int count = min_int(COLS_AT_ONCE, l->at.cols - margin - first);
    const uint16_t *here = l->planes.land + nodes_index(l, row, first);
    const uint16_t *north = here - l->stride + (row & 1);
    const uint16_t *south = here + l->stride + (row & 1);
    const uint16_t *columns = l->columns + first;
    uint8_t tries[COLS_AT_ONCE] = {0};
    for (int col = 0; col < count; col++) {
        const uint16_t some =
            here[col - 1] | here[col + 1] | north[col - 1] | north[col] | south[col - 1] | south[col];
        const uint16_t every =
            here[col - 1] & here[col + 1] & north[col - 1] & north[col] & south[col - 1] & south[col];
        uint16_t luck = (uint16_t)((uint16_t)(columns[col] ^ row_hash) * 0x9e37U + (row_hash >> 16));
        luck = (uint16_t)((uint16_t)(luck ^ luck >> 7) * 0x85ebU);
        tries[col] = ((here[col] & (NODE_LAND | NODE_RIVER)) == NODE_LAND) &
                     (((some & NODE_RIVER) | (~every & NODE_LAND)) != 0) & (luck >> 8 < TRY_CHANCE);
    }
    return bits_of_flags(tries);
}

static void find_streams(watering *w, int margin)
{
    const node_window *l = w->nodes;
    const hw_config *config = &w->plan->config;
    const int driest = setting_as_byte(config->very_dry_humid);
    const int coldest = setting_as_byte(config->snow_temp) + FROST_MARGIN;
    const int wet_chance = config->river_count == SETTING_AUTO ? growth[l->level].wet_chance : 0;
    for (int row = margin; row < l->at.rows - margin; row++) {
        const uint32_t row_hash = hash_at(w->salt, (uint32_t)(l->at.row + row));
        for (int first = margin; first < l->at.cols - margin; first += COLS_AT_ONCE) {
            for (uint64_t left = triers_in(l, row, first, margin, row_hash); left != 0; left &= left - 1) {
                const int col = first + __builtin_ctzll(left);
                const int node = nodes_index(l, row, col);
                const int climate = l->planes.climate[node];
                const uint32_t hash = nodes_hash(l, ~w->salt, row, col);
                const int wetness = min_int(((climate >> 8) - driest) * WET_CHANCE_PER_HUMIDITY, wet_chance);
                const bool is_wet = ((int)(hash & UINT8_MAX) < wetness) & ((climate & UINT8_MAX) >= coldest);
                if (is_wet | (l->planes.land[node] >> NODE_GRADE_SHIFT >= DRY_LEAST_RUGGED)) {
                    try_stream(w, row, node, (int)(hash >> 24), is_wet);
                }
            }
        }
    }
}

static void make_streams(const watering *w)
{
    const node_planes *planes = &w->nodes->planes;
    const int size = river_size_of(UINT64_C(1) << 2 * w->nodes->level);
    for (const change *stream = w->changes; stream < END_OF(w->changes, w->count); stream++) {
        const int below = max_int(planes->height[stream->joined], COAST);
        const bool joins_river = planes->land[stream->joined] & NODE_RIVER;
        planes->height[stream->node] =
            (uint16_t)(below + (planes->height[stream->node] - below) * BED_SIXTEENTHS / 16);
        planes->land[stream->node] |= NODE_RIVER;
        planes->way[stream->node] = (uint8_t)(1 + stream->direction);
        planes->size[stream->node] =
            (uint8_t)(stream->is_wet *
                      (joins_river ? clamp_int(planes->size[stream->joined] - 1, 1, size) : size));
    }
}

static bool is_source(const node_window *l, int row, int node)
{
    bool has_inflow = false;
    for (int side = 0; side < HW_DIRECTION_COUNT; side++) {
        const int near = node + l->steps[row & 1][side];
        has_inflow |= way_direction(l->planes.way[near]) == opposite_of(side) && l->planes.size[near] > 0;
    }
    return l->planes.size[node] > 0 && !has_inflow;
}

static bool is_inland(const plan *p, int level, int row, int col)
{
    const int shift = p->levels - level;
    const int plan_row = min_int((row + (1 << shift) / 2) >> shift, p->nodes.rows - 1);
    const int plan_col = min_int((col + (plan_row & 1 ? 0 : (1 << shift) / 2)) >> shift, p->nodes.cols - 1);
    return p->planes.way[flat_index(&p->nodes, plan_row, plan_col)] & WAY_INLAND;
}

/* A pond on a river keeps its way, and so has an outlet. No river may rise beside one. */
static bool pond_fits(const watering *w, int row, int col)
{
    const node_window *l = w->nodes;
    const plan *p = w->plan;
    const int node = nodes_index(l, row, col);
    const hw_offset at = {l->at.row + row, p->map.wrap ? l->columns[col] : l->at.col + col};
    const bool may_be_fed = plan_feeds_lakes(p) && p->config.river_count == SETTING_AUTO;
    if (l->planes.land[node] >> NODE_GRADE_SHIFT > POND_MOST_RUGGED ||
        (l->planes.land[node] & NODE_RIVER && !may_be_fed) || !plan_has_room(p, l->level, at.row, at.col) ||
        !is_inland(p, l->level, at.row, at.col)) {
        return false;
    }
    for (int side = 0; side < HW_DIRECTION_COUNT; side++) {
        const int near = node + l->steps[row & 1][side];
        if (!(l->planes.land[near] & NODE_LAND) || is_source(l, row + (side % HW_WEST != 0), near)) {
            return false;
        }
    }
    return true;
}

/* Only even rows and columns may have one, so that no two touch. */
static void find_ponds(watering *w, int margin)
{
    const node_window *l = w->nodes;
    const hw_config *config = &w->plan->config;
    const int driest = setting_as_byte(config->dry_humid) + POND_HUMID_MARGIN;
    const int frozen = setting_as_byte(config->snow_temp);
    const int cold = setting_as_byte(config->cold_temp);
    const int64_t strength =
        config->land_percent == SETTING_AUTO ? config->lake_strength : config->lake_strength / 2;
    const uint32_t chances[2] = {(uint32_t)(strength * 2 * POND_CHANCE / SETTING_ONE),
                                 (uint32_t)(strength * 2 * COLD_POND_CHANCE / SETTING_ONE)};
    for (int row = margin + (margin & 1); row < l->at.rows - margin; row += 2) {
        for (int col = margin + ((l->at.col + margin) & 1); col < l->at.cols - margin; col += 2) {
            const int climate = l->planes.climate[nodes_index(l, row, col)];
            const int temperature = climate & UINT8_MAX;
            const bool is_suited = (l->planes.land[nodes_index(l, row, col)] & NODE_LAND) &&
                                   climate >> 8 >= driest && temperature >= frozen;
            if (is_suited && nodes_hash(l, w->salt, row, col) >> 16 < chances[temperature < cold] &&
                pond_fits(w, row, col)) {
                w->changes[w->count++].node = nodes_index(l, row, col);
            }
        }
    }
}

hw_status add_water(const plan *p, node_window *l, int margin, hw_error *error)
{
    watering w = {.plan = p, .nodes = l, .salt = level_salt(p, HASH_STREAMS, l->level)};
    w.changes = malloc((size_t)l->at.rows * (size_t)l->at.cols * sizeof *w.changes);
    if (w.changes == NULL) {
        return FAIL_MEMORY(error, "streams");
    }

    for (int round = 1; round <= growth[l->level].rounds; round++) {
        find_streams(&w, margin + round);
        make_streams(&w);
        w.count = 0;
        w.salt = hash_mix(w.salt);
    }
    find_ponds(&w, margin + water_margin(l->level));
    for (size_t index = 0; index < w.count; index++) {
        uint16_t *land = &l->planes.land[w.changes[index].node];
        *land = (uint16_t)((*land & ~(NODE_LAND | NODE_RIVER | NODE_SANDY)) | NODE_LAKE);
    }
    free(w.changes);
    return HW_OK;
}
