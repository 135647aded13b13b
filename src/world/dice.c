/* Draws a token for one cell. */
#include "world/dice.h"

#include "base/hash.h"
#include "world/cells.h"
#include "world/token_bag.h"

static inline uint32_t allowed_at(const hw_world *world, int row, int col)
{
    cell_id around[HW_DIRECTION_COUNT];
    grid_neighbours_at(&world->grid, row, col, around);
    uint32_t forbidden = 0;
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        forbidden |=
            around[direction] != NO_CELL ? tokens_forbidden_by[cell_number(world, around[direction])] : 0;
    }
    return FULL_BAG & ~forbidden;
}

uint8_t dice_draw(const hw_world *world, cell_id cell)
{
    const hw_offset at = grid_offset(&world->grid, cell);
    const uint32_t hash = hash_at(hash_salt(world->config.seed, HASH_DICE), cell);
    return token_bags_draw(&FRESH_BAGS, allowed_at(world, at.row, at.col), hash);
}
