/* Carries the nearness of fresh water a step further.
 *
 * In and out: that nearness. */
#pragma once

#include "rules/fixed.h"

#define IN_FRESH 1

RULE STRUCT Result damp_rule(Job job, int row, int col)
{
    vint nearest = splat(0);
    for (int direction = 0; direction < 6; direction++) {
        nearest = max(nearest, PEEK8_BESIDE(IN_FRESH, row, col, direction));
    }
    return result(max(peek8(IN_FRESH, row, col), nearest - 1), splat(0));
}
