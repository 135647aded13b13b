/* The last word on the tiles. Bare dirt takes the place of desert beside snow, and of snow under a river.
 *
 * In: tiles, and the rivers' marks. Out: tiles. */
#pragma once

#include "rules/fixed.h"
#include "rules/tiles.h"

#define IN_TILE 1
#define IN_MARKS 2

RULE STRUCT Result thaw_rule(Job job, int row, int col)
{
    vint tile = peek8(IN_TILE, row, col);
    vbool is_bare = both(tile == SNOW, peek8(IN_MARKS, row, col) != 0);
    vbool is_desert = either(tile == SAND, tile == DUNES);
    if (any_lane(is_desert)) {
        for (int direction = 0; direction < 6; direction++) {
            is_bare = either(is_bare, both(is_desert, PEEK8_BESIDE(IN_TILE, row, col, direction) == SNOW));
        }
    }
    return result(pick(is_bare, DIRT, tile), splat(0));
}
