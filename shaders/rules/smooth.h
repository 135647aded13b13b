/* Smooths a level's new heights, which hides the lattice above. Rivers and lakes stay, and have banks.
 *
 * In: height and land. Out: height. */
#pragma once

#include "rules/fixed.h"
#include "rules/node.h"

#define IN_HEIGHT 1
#define IN_LAND 2

RULE STRUCT Result smooth_rule(Job job, int row, vint col)
{
    vint height = peek16(IN_HEIGHT, row, col);
    vint land = peek16(IN_LAND, row, col);
    vbool is_dry = (land & NODE_LAND) != 0;
    vint lowest = pick(is_dry, COAST, 0);
    vint highest = pick(is_dry, SUMMIT, COAST - 1);

    vint sum = 2 * height;
    if (!any_lane((land & (NODE_LAND | NODE_LAKE)) != 0)) {
        for (int direction = 0; direction < 6; direction++) {
            sum += min(PEEK16_BESIDE(IN_HEIGHT, row, col, direction), COAST - 1);
        }
        return result(min(sum >> 3, COAST - 1), splat(0));
    }

    vint water = splat(SUMMIT + 1);
    for (int direction = 0; direction < 6; direction++) {
        vint beside = PEEK16_BESIDE(IN_HEIGHT, row, col, direction);
        sum += clamp(beside, lowest, highest);
        water = min(water,
                    pick((PEEK16_BESIDE(IN_LAND, row, col, direction) & NODE_WET) != 0, beside, SUMMIT + 1));
    }
    vint smoothed = clamp(max(sum >> 3, pick(is_dry, water & SUMMIT, 0)), lowest, highest);
    return result(pick((land & NODE_WET) != 0, height, smoothed), splat(0));
}
