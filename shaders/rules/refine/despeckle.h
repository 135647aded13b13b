/* A speck of one tile among others joins its neighbours. Land stays land, and a lone mountain stands.
 *
 * In and out: tiles. */
#pragma once

#include "rules/fixed.h"
#include "rules/tiles.h"

#define IN_TILE 1

RULE vint count_from(vint tile, vint around[6], int first)
{
    vint count = splat(0);
    for (int direction = 0; direction < 6; direction++) {
        count += direction >= first ? pick(around[direction] == tile, 1, 0) : splat(0);
    }
    return count;
}

RULE vint outvoted(vint tile, vint around[6])
{
    /* With no like neighbour, two of another kind outvote a cell; with one, it takes four. */
    vint alike = count_from(tile, around, 0);
    vint most = pick(either(alike > 1, either(tile == NONE, tile == MOUNTAINS)), 6, alike * 2 + 1);
    vint winner = tile;
    if (!any_lane(most < 6)) {
        return winner;
    }

    /* Only the first of each kind can win, so it need not look back; and the last has too few after it. */
    vint least = pick(tile >= SAND, SAND, DEEP_WATER);
    vuint kinds = as_uint(pick(tile >= SAND, 255, pick(tile == SHALLOW_WATER, 0, SAND - DEEP_WATER)));
    for (int direction = 0; direction < 5; direction++) {
        vint other = around[direction];
        vint votes = 1 + count_from(other, around, direction + 1);
        vbool wins = both(votes > most, both(as_uint(other - least) < kinds, other != MOUNTAINS));
        winner = pick(wins, other, winner);
        most = pick(wins, votes, most);
    }
    return winner;
}

RULE STRUCT Result despeckle_rule(Job job, int row, int col)
{
    vint around[6];
    for (int direction = 0; direction < 6; direction++) {
        around[direction] = PEEK8_BESIDE(IN_TILE, row, col, direction);
    }
    return result(outvoted(peek8(IN_TILE, row, col), around), splat(0));
}
