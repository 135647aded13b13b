/* A speck of one tile among others joins its neighbours. Land stays land, and a lone mountain stands.
 *
 * In and out: tiles. */
#pragma once

#include "rules/fixed.h"
#include "rules/tiles.h"

#define IN_TILE 1

RULE vint count_of(vint tile, vint around[6])
{
    vint count = splat(0);
    for (int direction = 0; direction < 6; direction++) {
        count += pick(around[direction] == tile, 1, 0);
    }
    return count;
}

RULE vint outvoted(vint tile, vint around[6])
{
    /* With no like neighbour, two of another kind outvote a cell; with one, it takes four. */
    vint alike = count_of(tile, around);
    vint most = pick(either(tile == NONE, tile == MOUNTAINS), 6, alike * 2 + 1);
    most = pick(alike > 1, 6, most);
    vint winner = tile;
    if (any_lane(most < 6)) {
        for (int direction = 0; direction < 6; direction++) {
            vint other = around[direction];
            vbool eligible = either(both(tile >= SAND, both(other >= SAND, other != MOUNTAINS)),
                                    both(tile < SHALLOW_WATER, both(other != NONE, other < SAND)));
            vint votes = pick(eligible, count_of(other, around), 0);
            winner = pick(votes > most, other, winner);
            most = max(most, votes);
        }
    }
    return winner;
}

RULE STRUCT Result despeckle_rule(Job job, int row, vint col)
{
    vint around[6];
    for (int direction = 0; direction < 6; direction++) {
        around[direction] = PEEK8_BESIDE(IN_TILE, row, col, direction);
    }
    return result(outvoted(peek8(IN_TILE, row, col), around), splat(0));
}
