/* Starts valleys, streams and ponds on a level between the plan and the cells. */
#include "store/sparse_1_1/inside.h"

enum {
    TRY_CHANCE = 110, /* Of 256, the nodes that try in each round. */
    WET_CHANCE_PER_HUMIDITY = 8,
    FROST_MARGIN = 6,
    DRY_LEAST_RUGGED = 3,
    /* Of 256: the chance that a stream starts beside one node of a river, two, or the sea. */
    BESIDE_ONE = 256,
    BESIDE_TWO = 80,
    BESIDE_SEA = 70,
    BED_SIXTEENTHS = 4, /* Of the way from the water that a stream joins up to the ground. */

    /* Of 65,536, at the usual lake_strength. */
    POND_CHANCE = 800,
    COLD_POND_CHANCE = 1700,
    POND_MOST_RUGGED = 7,
    POND_HUMID_MARGIN = 14,
    POND_REACH = 2,
    CLEARANCE_CELLS = 2
};

/* For each level: rounds of new valleys, and of 256 those in wet land that hold a stream. */
static const struct {
    int rounds, wet_chance;
} growth[MOST_LEVELS] = {{0, 0}, {0, 0}, {2, 70}, {3, 220}, {3, 256}, {3, 256}};

static int as_byte(int64_t millionths)
{
    return (int)(millionths * (UINT8_MAX + 1) / MILLION);
}

static bool tries_this_round(const level *l, hw_offset at)
{
    const uint32_t row_luck = luck_at(l->salt, (uint32_t)at.row);
    const uint16_t luck =
        (uint16_t)(((uint32_t)column_of(l, at.col) ^ row_luck) * 0x9e37U + (row_luck >> 16));
    return byte_of((uint32_t)(luck ^ luck >> 7) * 0x85ebU, 1) < TRY_CHANCE;
}

/* The side of the lowest river or sea that a new valley would join, or -1 if none starts. */
static int outlet_of(const level *l, const node *here, int row, int luck)
{
    unsigned rivers = 0;
    bool has_sea = false;
    int best = -1;
    for (int side = 0; side < SIDES; side++) {
        const node *near = beside(l, here, row, side);
        if (near->land & NODE_LAKE) {
            return -1;
        }
        if ((near->land & (NODE_LAND | NODE_RIVER)) != NODE_LAND) {
            rivers |= near->land & NODE_RIVER ? 1U << side : 0;
            has_sea |= !(near->land & NODE_LAND);
            best = best < 0 || near->height < beside(l, here, row, best)->height ? side : best;
        }
    }
    const int count = __builtin_popcount(rivers);
    const bool is_pair = count == 2 && (rivers & (rivers >> 1 | rivers << (SIDES - 1)));
    return luck < (has_sea ? (count == 0) * BESIDE_SEA : (count == 1) * BESIDE_ONE + is_pair * BESIDE_TWO)
               ? best
               : -1;
}

static void start_valley(const level *l, const node *here, hw_offset at, node *out)
{
    if ((here->land & (NODE_LAND | NODE_RIVER)) != NODE_LAND || !tries_this_round(l, at)) {
        return;
    }
    const hw_config *config = &l->plan->config;
    const uint32_t luck = node_luck(l, ~l->salt, at);
    const int wetness = min_int((here->humidity - as_byte(config->very_dry_humid)) * WET_CHANCE_PER_HUMIDITY,
                                config->river_count == SETTING_AUTO ? growth[l->number].wet_chance : 0);
    const bool is_wet =
        byte_of(luck, 0) < wetness && here->temperature >= as_byte(config->snow_temp) + FROST_MARGIN;
    const int side = outlet_of(l, here, at.row, byte_of(luck, 3));
    if (side < 0 || (!is_wet && here->land >> GRADE_SHIFT < DRY_LEAST_RUGGED)) {
        return;
    }

    const node *joined = beside(l, here, at.row, side);
    if (joined->height <= here->height && (joined->land & NODE_LIFT) <= (here->land & NODE_LIFT)) {
        const int below = max_int(joined->height, COAST);
        int size = is_wet ? size_of_catchment(UINT64_C(1) << 2 * l->number) : 0;
        if (joined->land & NODE_RIVER) {
            size = joined->size > 0 ? clamp_int(joined->size - 1, 1, size) : 0;
        }
        out->height = (uint16_t)(below + (here->height - below) * BED_SIXTEENTHS / 16);
        out->land |= NODE_RIVER;
        out->way = (uint8_t)(1 + side);
        out->size = (uint8_t)size;
    }
}

static bool is_spring(const level *l, hw_offset at)
{
    const node *here = node_at(l, at.row, at.col);
    bool has_inflow = false;
    for (int side = 0; side < SIDES; side++) {
        const node *near = beside(l, here, at.row, side);
        has_inflow |= direction_of(near->way) == opposite_of(side) && near->size > 0;
    }
    return here->size > 0 && !has_inflow;
}

/* Whether all that grows from a node stays clear of the border, of copied columns and of the sea. */
static bool is_inland(const level *l, int row, int col)
{
    const plan *p = l->plan;
    const int step = 1 << l->number;
    const int reach = 2 * step + CLEARANCE_CELLS;
    for (int corner = 0; corner < 4; corner++) {
        if (!grid_contains(&p->map, row * step + (corner & 1 ? reach : -reach),
                           p->map.wrap ? 0 : col * step + (corner & 2 ? reach : -reach))) {
            return false;
        }
    }
    if (p->map.wrap && p->map.cols % (1 << p->levels) != 0 && (col < 2 || col >= p->map.cols / step - 3)) {
        return false;
    }
    const int ratio = 1 << (p->levels - l->number);
    const int plan_row = min_int((row + ratio / 2) / ratio, p->nodes.rows - 1);
    const int plan_col = min_int((col + (plan_row & 1 ? 0 : ratio / 2)) / ratio, p->nodes.cols - 1);
    return p->way[(size_t)plan_row * (size_t)p->nodes.cols + (size_t)plan_col] & WAY_INLAND;
}

/* Only even rows and columns may have one, so that no two touch. */
static void make_pond(const level *l, const node *here, hw_offset at, node *out)
{
    const hw_config *config = &l->plan->config;
    const bool may_be_fed = config->river_max_len == SETTING_AUTO && config->river_count == SETTING_AUTO;
    const int64_t strength = config->lake_strength / (config->land_percent == SETTING_AUTO ? 1 : 2);
    const int chance = here->temperature < as_byte(config->cold_temp) ? COLD_POND_CHANCE : POND_CHANCE;
    if (((at.row | at.col) & 1) || !(here->land & NODE_LAND) || (here->land & NODE_RIVER && !may_be_fed) ||
        here->land >> GRADE_SHIFT > POND_MOST_RUGGED || here->temperature < as_byte(config->snow_temp) ||
        here->humidity < as_byte(config->dry_humid) + POND_HUMID_MARGIN ||
        node_luck(l, l->salt, at) >> 16 >= strength * 2 * chance / MILLION ||
        !is_inland(l, at.row, column_of(l, at.col))) {
        return;
    }
    for (int side = 0; side < SIDES; side++) {
        if (!(beside(l, here, at.row, side)->land & NODE_LAND) || is_spring(l, toward(at, side))) {
            return;
        }
    }
    out->land = (uint16_t)((here->land & ~(NODE_LAND | NODE_RIVER | NODE_SANDY)) | NODE_LAKE);
}

void sparse_1_1_add_water(level *l)
{
    l->salt = level_salt(l, SALT_STREAMS);
    for (int round = 0; round < growth[l->number].rounds; round++) {
        run_rule(l, start_valley, 1);
        l->salt = mixed(l->salt);
    }
    run_rule(l, make_pond, POND_REACH);
}
