/* The last word on the tiles. Bare dirt takes the place of desert beside snow or beyond its bounds,
 * and of snow under a river.
 *
 * In: tiles and land. Out: tiles. */
#pragma once

#include "rules/fixed.h"
#include "rules/node.h"
#include "rules/tiles.h"

#define IN_TILE 1
#define IN_LAND 2

RULE STRUCT Result thaw_rule(Job job, int row, vint col)
{
    vint tile = peek8(IN_TILE, row, col);
    vint land = peek16(IN_LAND, row, col);
    vbool is_bare = both(tile == SNOW, (land & NODE_RIVER) != 0);
    vbool is_desert = either(tile == SAND, tile == DUNES);
    if (any_lane(is_desert)) {
        vbool is_misplaced = (land & NODE_SANDY) == 0;
        for (int direction = 0; direction < 6; direction++) {
            is_misplaced = either(is_misplaced, PEEK8_BESIDE(IN_TILE, row, col, direction) == SNOW);
        }
        is_bare = either(is_bare, both(is_desert, is_misplaced));
    }
    return result(pick(is_bare, DIRT, tile), splat(0));
}
