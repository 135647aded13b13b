/* Finds the rivers, and which of those that meet runs on.
 *
 * In: cell words. Out: the channel; and FRESH_REACH on a river or lake. */
#pragma once

#include "rules/refine/nodes.h"

#define IN_CELL 0

/* A channel has a course's way and width, and between them the way to the donor that runs on, or 0. */
#define CHANNEL_MAIN_SHIFT 3
#define WIDTH_SHIFT 6

#define FROM_LAKE 0x7ffffff8

RULE vint river_of(vint cell)
{
    return (cell >> CELL_RIVER_SHIFT) & 255;
}

RULE STRUCT Result channel_rule(Job job, int row, int col)
{
    vint cell = peek32(IN_CELL, row, col);
    vint excess = river_of(cell);
    vint fresh = pick(IS_KIND(cell, KIND_LAKE), FRESH_REACH, 0);
    if (!any_lane(excess != 0)) {
        return result(splat(0), fresh);
    }

    /* The largest inflow runs on, unless a lake's outlet starts a river here. */
    vint way = cell & WAY_MASK;
    vint receiver = splat(KIND_VOID);
    vint largest = splat(0);
    for (int direction = 0; direction < 6; direction++) {
        vint near = PEEK32_BESIDE(IN_CELL, row, col, direction);
        vint size = river_of(near) << 11 | ((near >> CELL_FLOW_SHIFT) & 255) << 3 | (direction + 1);
        size = pick(IS_KIND(near, KIND_LAKE), FROM_LAKE, pick(river_of(near) != 0, size, 0));
        largest =
            max(largest, pick(((near >> CELL_OUTFLOW_SHIFT) & WAY_MASK) == WAY_BACK(direction), size, 0));
        receiver = pick(way == direction + 1, near, receiver);
    }

    /* One that rose on a lake's shore would seem to leave the lake and return. */
    vbool is_stub = both(largest == 0, IS_KIND(receiver, KIND_LAKE));
    vbool runs = both(excess != 0, pick(is_stub, 0, receiver & KIND_MASK) != 0);
    vint discharge = excess + (RIVER_DISCHARGE - 1);
    vint width = pick(discharge >= WIDE_DISCHARGE, 2, pick(discharge >= MEDIUM_DISCHARGE, 1, 0));
    return result(pick(runs, way | (largest & WAY_MASK) << CHANNEL_MAIN_SHIFT | width << WIDTH_SHIFT, 0),
                  pick(runs, FRESH_REACH, fresh));
}
