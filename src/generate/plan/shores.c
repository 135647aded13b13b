/* Fjords and deltas. */
#include <stdlib.h>

#include "base/hash.h"
#include "base/numbers.h"
#include "generate/plan/shaping.h"
#include "generate/tuning.h"

enum {
    /* Ice has deepened valleys where it is at least this cold: degrees of latitude at the usual warmth. */
    GLACIAL_DEGREES = 47,
    FJORD_LEAST_RATE = 13,
    FJORD_LEAST_CATCHMENT = 5,
    FJORD_MOST_CELLS = 9,
    /* A fjord is this deep at its mouth and a unit less at each step inland, which counts the steps. */
    FJORD_MOUTH = SEA_ELEVATION - 600,

    DELTA_MOST_RATE = 24,
    DELTAS_TO_THE_LAND = 110, /* A river must drain one part in this many. */
    DELTA_LEAST_CATCHMENT = 120,
    CATCHMENT_PER_DELTA_CELL = 70,
    DELTA_MOST_RINGS = 7,
    DELTA_LEAST_FLOOR = SEA_ELEVATION * 6 / 10,
    DELTA_BANK = 24
};

static bool is_glacial(const hw_world *world, const tuning *t, uint32_t cell)
{
    const int latitude = abs(tuning_latitude_at(t, flat_offset(&world->grid, cell).row));
    return latitude - (t->warmth - HALF) > GLACIAL_DEGREES * ONE / 90;
}

static void drown_valleys(hw_world *world, const tuning *t, const uint16_t *rates, const drain_tree *tree,
                          const uint32_t *area)
{
    for (const uint32_t *cell = tree->order; cell < tree->order + tree->count; cell++) {
        const uint32_t below = tree->receiver[*cell];
        if (area[*cell] < FJORD_LEAST_CATCHMENT || uplift_of(rates[*cell]) < FJORD_LEAST_RATE ||
            below == NO_INDEX || world->cells.tile[below] != GROUND_SEA) {
            continue;
        }
        const int steps = world->cells.elevation[below] - FJORD_MOUTH;
        if (steps != FJORD_MOST_CELLS && is_glacial(world, t, *cell)) {
            world->cells.tile[*cell] = GROUND_SEA;
            world->cells.elevation[*cell] =
                (uint16_t)(FJORD_MOUTH + (steps > 0 && steps < FJORD_MOST_CELLS ? steps + 1 : 1));
        }
    }
}

static void silt_up(hw_world *world, uint32_t cell, int height)
{
    if (cell != NO_INDEX && world->cells.tile[cell] == GROUND_SEA &&
        world->cells.elevation[cell] >= DELTA_LEAST_FLOOR) {
        world->cells.tile[cell] = GROUND_LAND;
        world->cells.elevation[cell] = (uint16_t)(SEA_ELEVATION + height);
    }
}

/* The river runs on out to sea in a low channel, and lays down banks that fan out to both sides. */
static void build_delta(hw_world *world, uint32_t mouth, int heading, int rings)
{
    const uint64_t salt = hash_salt(world->config.seed, HASH_SHORES);
    uint32_t around[HW_DIRECTION_COUNT];
    for (int ring = 0; ring < rings; ring++) {
        flat_neighbours(&world->grid, mouth, around);
        mouth = around[(heading + HW_DIRECTION_COUNT - 1 + (int)hash_below(hash_at(salt, mouth), 3)) %
                       HW_DIRECTION_COUNT];
        if (mouth == NO_INDEX || world->cells.elevation[mouth] < DELTA_LEAST_FLOOR) {
            return;
        }
        silt_up(world, mouth, 0);

        for (int turn = 2; turn < HW_DIRECTION_COUNT; turn += 2) {
            uint32_t bank = mouth;
            for (int step = 0; step < rings - ring / 2 && bank != NO_INDEX; step++) {
                flat_neighbours(&world->grid, bank, around);
                bank = around[(heading + turn) % HW_DIRECTION_COUNT];
                silt_up(world, bank, DELTA_BANK);
            }
        }
    }
}

void shape_shores(hw_world *world, const tuning *t, const uint16_t *rates, const drain_tree *tree,
                  const uint32_t *area)
{
    const uint32_t least = (uint32_t)max_int((int)(tree->count / DELTAS_TO_THE_LAND), DELTA_LEAST_CATCHMENT);
    for (const uint32_t *cell = tree->order; cell < tree->order + tree->count; cell++) {
        const uint32_t below = tree->receiver[*cell];
        if (area[*cell] >= least && below != NO_INDEX && world->cells.tile[below] == GROUND_SEA &&
            uplift_of(rates[*cell]) <= DELTA_MOST_RATE && !is_glacial(world, t, *cell)) {
            build_delta(world, *cell, tree->drain[*cell],
                        min_int((int)root_of(area[*cell] / CATCHMENT_PER_DELTA_CELL), DELTA_MOST_RINGS));
        }
    }
    drown_valleys(world, t, rates, tree, area);
}
