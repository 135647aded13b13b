/* Puts the drainage in order once it has its lakes, and sums the rain down it. */
#include "generate/plan/shaping.h"

enum {
    SNOW_HOLDS_BACK = 4 /* One part in this many runs off frozen ground. */
};

/* A node is listed, from the end, once all that drain into it are. */
/* A node is listed once all that drain into it are, and the list is then turned round. Each is written
 * whether or not it is ready, which spares a branch that cannot be predicted. */
void put_in_order(const hw_world *world, drain_tree *tree, uint8_t *pending)
{
    const uint32_t count = (uint32_t)grid_cell_count(&world->grid);
    const uint8_t *drain = tree->drain;
    const uint32_t *receiver = tree->receiver;
    uint32_t *order = tree->order;
    for (uint32_t node = 0; node < count; node++) {
        pending[node] = drain[node] == DRAIN_NOWHERE;
    }
    for (uint32_t node = 0; node < count; node++) {
        if (drain[node] != DRAIN_NOWHERE && receiver[node] != NO_INDEX) {
            pending[receiver[node]]++;
        }
    }

    uint32_t listed = 0;
    for (uint32_t node = 0; node < count; node++) {
        order[listed] = node;
        listed += pending[node] == 0;
    }
    for (uint32_t next = 0; next < listed && listed < count; next++) {
        const uint32_t below = receiver[order[next]];
        if (below != NO_INDEX) {
            order[listed] = below;
            listed += --pending[below] == 0;
        }
    }

    tree->count = listed;
    for (uint32_t index = 0; index < listed / 2; index++) {
        const uint32_t node = order[index];
        order[index] = order[listed - 1 - index];
        order[listed - 1 - index] = node;
    }
}

/* Only the way out of a lake is then level with it. */
static void raise_feeders(hw_world *world, const drain_tree *tree)
{
    const uint8_t *ground = world->cells.tile;
    uint16_t *elevation = world->cells.elevation;
    for (const uint32_t *node = tree->order; node < tree->order + tree->count; node++) {
        const uint32_t below = tree->receiver[*node];
        if (below != NO_INDEX) {
            const int least =
                elevation[below] + (ground[below] == GROUND_LAKE && ground[*node] == GROUND_LAND);
            elevation[*node] = (uint16_t)clamp_int(least, elevation[*node], UINT16_MAX);
        }
    }
}

/* A stream that reaches a lake's shore ends there. */
static void turn_banks_inward(const hw_world *world, drain_tree *tree, uint32_t lake)
{
    uint32_t around[HW_DIRECTION_COUNT];
    flat_neighbours(&world->grid, lake, around);
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        const uint32_t bank = around[direction];
        if (bank == NO_INDEX || world->cells.elevation[bank] <= world->cells.elevation[lake]) {
            continue;
        }
        if (tree->receiver[bank] == NO_INDEX || world->cells.tile[tree->receiver[bank]] == GROUND_LAND) {
            tree->drain[bank] = (uint8_t)opposite_of(direction);
            tree->receiver[bank] = lake;
        }
    }
}

void settle_lakes(hw_world *world, drain_tree *tree, uint8_t *pending)
{
    const uint32_t count = (uint32_t)grid_cell_count(&world->grid);
    for (uint32_t node = 0; node < count; node++) {
        if (world->cells.tile[node] == GROUND_LAKE) {
            tree->receiver[node] = drain_receiver(&world->grid, tree->drain, node);
        }
    }
    put_in_order(world, tree, pending);
    raise_feeders(world, tree);
    for (uint32_t node = 0; node < count; node++) {
        if (world->cells.tile[node] == GROUND_LAKE) {
            turn_banks_inward(world, tree, node);
        }
    }
    put_in_order(world, tree, pending);
}

void gather_runoff(const hw_world *world, const drain_tree *tree, const rainfall *rain, uint32_t *flow)
{
    const int frozen_below = (int)(world->config.snow_temp * UINT8_MAX / SETTING_ONE);
    for (size_t node = 0; node < grid_cell_count(&world->grid); node++) {
        const uint32_t runoff = rain->runoff[rain->amounts[node]];
        flow[node] = world->cells.temperature[node] < frozen_below ? runoff / SNOW_HOLDS_BACK : runoff;
    }
    for (const uint32_t *node = tree->order + tree->count; node-- > tree->order;) {
        if (tree->receiver[*node] != NO_INDEX) {
            flow[tree->receiver[*node]] += flow[*node];
        }
    }
}
