/* Chooses ways again. Small streams take a steep way down, larger ones cut their corners, and any that
 * reaches a shore ends there. A new way leads strictly down or is a short cut, so it makes no loop.
 *
 * In: ground and stream. Out: ground. */
#pragma once

#include "rules/refine/nodes.h"

#define IN_GROUND 1
#define IN_STREAM 2

#define SMALL_FLOW 57  /* Twelve nodes. */
#define LEAST_LUCK 512 /* A score has three bits to spare for its way. */
#define MOST_DROP ((1 << 21) - 1)

RULE STRUCT Result steer_rule(Job job, int row, int col)
{
    vint ground = peek32(IN_GROUND, row, col) & ~BY_SECOND;
    vbool is_dry = IS_KIND(ground, KIND_LAND);
    if (!any_lane(is_dry)) {
        return result(ground, splat(0));
    }

    vint stream = peek32(IN_STREAM, row, col);
    vint height = ground >> HEIGHT_SHIFT;
    vuint hash = node_hash(job, row, col);
    vint around[6];
    vint best = splat(0);
    for (int direction = 0; direction < 6; direction++) {
        vint near = PEEK32_BESIDE(IN_GROUND, row, col, direction);
        around[direction] = near;
        vint drop = clamp(height - (near >> HEIGHT_SHIFT), 0, MOST_DROP / 2);
        vbool is_open = both(both(drop > 0, (near & KIND_MASK) != KIND_VOID),
                             may_feed(stream, PEEK32_BESIDE(IN_STREAM, row, col, direction)));
        vint luck = LEAST_LUCK | (as_int(hash >> (24 - 4 * direction)) & 0xf0);
        vint score = pick(IS_KIND(near, KIND_LAND), drop, MOST_DROP) * luck;
        best = max(best, pick(is_open, score | (direction + 1), 0));
    }

    vint way = ground & WAY_MASK;
    vint receiver = toward(around, way);
    vint onward = pick(both(way != 0, IS_KIND(receiver, KIND_LAND)), receiver & WAY_MASK, 0);
    vint chosen = pick(onward == way_turned(way, splat(2)), way_turned(way, splat(1)),
                       pick(onward == way_turned(way, splat(4)), way_turned(way, splat(5)), way));
    vbool is_ashore = best >= MOST_DROP * LEAST_LUCK;
    vbool is_small = both(flow_of(stream) < SMALL_FLOW, discharge_of(stream) < RIVER_DISCHARGE);
    chosen = pick(either(is_ashore, both(is_small, best != 0)), best & WAY_MASK, chosen);
    chosen = pick(both(way != 0, IS_WATER(receiver)), way, chosen);
    return result(pick(is_dry, (ground & ~WAY_MASK) | chosen, ground), splat(0));
}
