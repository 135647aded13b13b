/* Tolls for roads and for ships. */
#include "places/tolls.h"

#include "places/settlement.h"

enum {
    TOLL_BRIDGE = 12,
    TOLL_BRIDGE_WIDTH = 8,
    TOLL_PORTAGE = 230,
    LUCK_MASK = 3,

    /* Some water is harder to sail, and some patches of land to cross, in swells of this many nodes. Ways
     * bend round those. */
    SWELL_SHIFT = 3,
    SWELL_NODES = 1 << SWELL_SHIFT,
    HIGHEST_SWELL = 16
};

const uint8_t tile_tolls[HW_TILE_COUNT] = {
    [HW_TILE_DEEP_WATER] = 9,  [HW_TILE_WATER] = 5,       [HW_TILE_SHALLOW_WATER] = 7, [HW_TILE_SAND] = 11,
    [HW_TILE_DUNES] = 18,      [HW_TILE_GRASS] = 8,       [HW_TILE_WHEAT] = 8,         [HW_TILE_FOREST] = 11,
    [HW_TILE_JUNGLE] = 14,     [HW_TILE_TAIGA] = 11,      [HW_TILE_SNOW] = 18,         [HW_TILE_DIRT] = 8,
    [HW_TILE_CLAY] = 10,       [HW_TILE_HILLS] = 16,      [HW_TILE_MOUNTAINS] = 48,    [HW_TILE_SWAMP] = 24,
    [HW_TILE_SWAMP_PADS] = 28, [HW_TILE_SWAMP_REEDS] = 24};

static uint64_t corner_of(const lattice *ground)
{
    return (uint64_t)ground->origin.row << 44 ^ (uint64_t)ground->origin.col << 24;
}

/* Among patches a river need not be crossed, and its valley is the way to go. */
static void road_tolls(const lattice *ground, uint64_t salt, uint8_t *tolls)
{
    /* A little luck keeps ways over even ground from running dead straight. One hash serves many nodes. */
    const uint32_t nodes_per_hash = 16;
    const int bridge_shift = ground->step > 1 ? 2 : 0;
    uint32_t luck = 0;
    for (uint32_t node = 0; node < ground->count; node++) {
        const lattice_node *here = &ground->nodes[node];
        luck = node % nodes_per_hash == 0 ? place_hash(salt, PURPOSE_TOLLS, corner_of(ground) ^ node)
                                          : luck >> 2;
        const int bridge =
            here->river != 0 ? TOLL_BRIDGE + TOLL_BRIDGE_WIDTH * (here->river >> RIVER_WIDTH_SHIFT) : 0;
        tolls[node] = (uint8_t)(tile_tolls[here->tile] + (bridge >> bridge_shift) + (int)(luck & LUCK_MASK));
    }
}

/* In parts of SWELL_NODES, on a column of nodes that is a multiple of that. */
static int swell_at(const lattice *ground, uint64_t salt, int row, int col)
{
    int sum = 0;
    for (int end = 0; end < 2; end++) {
        const uint64_t corner = (uint64_t)((row >> SWELL_SHIFT) + end) << 20 | (uint64_t)(col >> SWELL_SHIFT);
        const int height =
            (int)hash_below(place_hash(salt, PURPOSE_TOLLS, ~(corner_of(ground) ^ corner)), HIGHEST_SWELL);
        sum += height * (end == 1 ? row % SWELL_NODES : SWELL_NODES - row % SWELL_NODES);
    }
    return sum;
}

static void add_swell(const lattice *ground, uint64_t salt, int shift, uint8_t *tolls)
{
    const grid *g = &ground->grid;
    for (int row = 0; row < g->rows; row++) {
        uint8_t *line = tolls + flat_index(g, row, 0);
        int west = swell_at(ground, salt, row, 0);
        for (int col = 0; col < g->cols; col += SWELL_NODES) {
            const int east = swell_at(ground, salt, row, col + SWELL_NODES);
            for (int past = 0; past < min_int(SWELL_NODES, g->cols - col); past++) {
                line[col + past] +=
                    (uint8_t)((west * (SWELL_NODES - past) + east * past) >> (2 * SWELL_SHIFT + shift));
            }
            west = east;
        }
    }
}

static void sea_tolls(const lattice *ground, uint8_t *tolls)
{
    for (uint32_t node = 0; node < ground->count; node++) {
        const hw_tile tile = ground->nodes[node].tile;
        tolls[node] = hw_tile_is_land(tile) ? TOLL_PORTAGE : tile_tolls[tile];
    }
}

void way_tolls(const lattice *ground, hw_way_type type, uint64_t salt, uint8_t *tolls)
{
    if (type == HW_WAY_SEA_ROUTE) {
        sea_tolls(ground, tolls);
        add_swell(ground, salt, 0, tolls);
        return;
    }
    road_tolls(ground, salt, tolls);
    if (ground->step > 1) {
        add_swell(ground, salt, 1, tolls);
    }
}
