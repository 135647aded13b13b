/* Dice numbers: tokens from the bag, and the robber's 7. */
#pragma once

#include "os/runtime.h"
#include "world/world.h"

enum {
    LOWEST_ROLL = 2,
    ROBBER = 7,
    HIGHEST_ROLL = 12
};

/* The ways in 36 that two dice roll a token's number; 0 for a desert's 0 or 7. */
static inline int pips_of(int number)
{
    if (number == 0 || number == ROBBER) {
        return 0;
    }
    return number < ROBBER ? number - 1 : HIGHEST_ROLL + 1 - number;
}

static inline bool dice_is_numbered(const hw_world *world, hw_tile tile)
{
    return world->config.numbered_tiles >> tile & 1;
}

/* A token for one cell that its neighbours allow. */
uint8_t dice_draw(const hw_world *world, cell_id cell);

struct component;

/* The cell of a desert that is furthest from its edge, which the map's border is too. `current` wins a tie.
 */
hw_status robber_innermost(runtime *rt, const grid *g, const struct component *desert, cell_id current,
                           cell_id *out, hw_error *error);

/* The innermost cell of the largest desert, or NO_CELL if there is no desert. `current` wins a tie.
 * `rival_cells`, which may be NULL, gets the size of the next largest. */
hw_status robber_find(runtime *rt, const hw_world *world, cell_id current, cell_id *out,
                      uint32_t *rival_cells, hw_error *error);

typedef bool spared_test(const void *context, cell_id cell);

/* The hottest, driest land cell of `area`, which is held, or NO_CELL if it has no land. Cells that pass
 * `is_spared`, which may be NULL, come last. */
cell_id robber_driest_land(const hw_world *world, hw_region area, spared_test *is_spared,
                           const void *context);
