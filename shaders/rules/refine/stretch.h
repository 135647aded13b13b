/* Doubles the last column of a level, so that a wrapped world can have any width. Of the two copies of a
 * node, the one on the side of its receiver keeps its way, and the other drains into that one.
 *
 * In: for each column, four times the one that it copies plus its part; ground; and any other word. Out:
 * ground, and that word. */
#pragma once

#include "rules/refine/nodes.h"

#define IN_ORIGINALS 0
#define IN_NARROW_GROUND 1
#define IN_NARROW_WORD 2

RULE STRUCT Result stretch_rule(Job job, int row, int col)
{
    vint original = peek32(IN_ORIGINALS, 0, col);
    vint ground = peek32_each(IN_NARROW_GROUND, row, original >> 2);
    vint way = ground & WAY_MASK;
    vbool heads_east = either(way == 1, both(splat(row & 1) != 0, either(way == 2, way == 6)));
    vbool is_inner = both(way != 0, (original & 3) == pick(heads_east, WEST_COPY, EAST_COPY));
    return result(pick(is_inner, (ground & ~WAY_MASK) | pick(heads_east, 1, 4), ground),
                  peek32_each(IN_NARROW_WORD, row, original >> 2));
}
