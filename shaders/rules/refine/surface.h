/* Turns the last level's nodes into cells, and cuts them to the map.
 *
 * In: ground and stream. Out: the cell word, and elevation. */
#pragma once

#include "rules/refine/nodes.h"

#define IN_GROUND 1
#define IN_STREAM 2

RULE STRUCT Result surface_rule(Job job, int row, int col)
{
    vint ground = peek32(IN_GROUND, row, col);
    vint stream = peek32(IN_STREAM, row, col);
    vint excess = clamp(discharge_of(stream) + (1 - TUNING.river_discharge), 0, 255);
    vint dry = (ground & WAY_MASK) |
               (1 + as_int(as_uint(flow_of(stream)) / as_uint(splat(FLOW_PLANE_STEP)))) << CELL_FLOW_SHIFT |
               as_int(as_uint(excess) << CELL_RIVER_SHIFT);
    vint cell = (ground & KIND_MASK) | (ground & WAY_MASK) << CELL_OUTFLOW_SHIFT |
                lift_of(stream) << CELL_LIFT_SHIFT | pick(IS_KIND(ground, KIND_LAND), dry, 0);

    /* Rounding up keeps whatever feeds a lake above it. */
    vint elevation = ((ground >> HEIGHT_SHIFT) + ((1 << HEIGHT_FRACTION) - 1)) >> HEIGHT_FRACTION;
    vbool is_there = both(is_on_map(job, row, col, 0), (ground & KIND_MASK) != KIND_VOID);
    return result(pick(is_there, cell, 0), pick(is_there, elevation, 0));
}
