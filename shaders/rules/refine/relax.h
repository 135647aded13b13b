/* Lets flow move one node downstream, and brings heights and lifts nearer to what they deserve. All nodes
 * move at once, so each stays within limits that hold wherever its receiver and its donors go.
 *
 * In: ground, stream, climate, and the ground before it was steered. Out: ground and stream. */
#pragma once

#include "rules/refine/nodes.h"

#define IN_GROUND 1
#define IN_STREAM 2
#define IN_CLIMATE 3
#define IN_UNSTEERED 4

#define SHARE_BITS 12
#define MOST_GROWTH (2 * DOUBLING)
/* Rounding alone would make a large stream shrink by less than this. */
#define ROUNDING_LOSS 6
#define RIVER_FALL_PX 2 /* A river's sprites overlap by this much. */

/* What a node's neighbours say of it. */
struct Inflow {
    vint shares; /* The flows of its donors and its own ground, over its flow. */
    vint most_flow, most_discharge, lowest, least_lift; /* Among its donors. */
    vint lift_beside;                                   /* The least among them all. */
    vint receiver, receiver_stream;
};

RULE STRUCT Inflow inflow_at(Job job, int row, int col, vint way, vint flow)
{
    vint whole = splat(SHARE_BITS * DOUBLING);
    vint around[6];
    vint streams[6];
    vint deepest = splat(0);
    vint deepest_donor = splat(0);
    vint most_flow = splat(0);
    vint most_discharge = splat(0);
    STRUCT Inflow inflow;
    inflow.shares = power_of_two(whole - flow);
    inflow.lowest = splat(0x7fffffff);
    for (int direction = 0; direction < 6; direction++) {
        around[direction] = PEEK32_BESIDE(IN_GROUND, row, col, direction);
        streams[direction] = PEEK32_BESIDE(IN_STREAM, row, col, direction);
        vbool is_donor = (around[direction] & WAY_MASK) == WAY_BACK(direction);
        vint given = pick(is_donor, streams[direction], 0);
        inflow.shares += pick(is_donor, power_of_two(min(flow_of(given), flow) + (whole - flow)), 0);
        inflow.lowest = min(inflow.lowest, pick(is_donor, around[direction], 0x7fffffff));
        most_flow = max(most_flow, flow_of(given));
        most_discharge = max(most_discharge, given & LOG_MASK << DISCHARGE_SHIFT);
        deepest_donor = max(deepest_donor, given);
        deepest = max(deepest, streams[direction]);
    }
    vbool is_fed = inflow.lowest != 0x7fffffff;
    inflow.most_flow = pick(is_fed, most_flow, -MOST_GROWTH);
    inflow.most_discharge = pick(is_fed, most_discharge >> DISCHARGE_SHIFT, -MOST_GROWTH);
    inflow.lowest >>= HEIGHT_SHIFT;
    inflow.least_lift = lift_of(deepest_donor);
    inflow.lift_beside = lift_of(deepest);
    inflow.receiver = toward(around, way);
    inflow.receiver_stream = pick(way == 0, VOID_STREAM, toward(streams, way));
    return inflow;
}

/* A donor grows to no more than `own`, and by no more than MOST_GROWTH. So this is never less than one. */
RULE vint in_order(vint wanted, vint own, vint most_of_donors, vint of_receiver)
{
    return clamp(wanted, min(own, most_of_donors + MOST_GROWTH), clamp(of_receiver, own, own + MOST_GROWTH));
}

/* Where rivers are counted, one that has taken a short cut must not leave another behind. */
RULE vbool was_fed(Job job, int row, int col)
{
    vint most = splat(0);
    for (int direction = 0; direction < 6; direction++) {
        vbool was_donor =
            (PEEK32_BESIDE(IN_UNSTEERED, row, col, direction) & WAY_MASK) == WAY_BACK(direction);
        most |= pick(was_donor, discharge_of(PEEK32_BESIDE(IN_STREAM, row, col, direction)), 0);
    }
    return most != 0;
}

RULE vint deserved_lift(Job job, vint elevation)
{
    vint lift = splat(HALF);
    for (int index = 0; index < LIFT_PIECES; index++) {
        lift += clamp(elevation - TUNING.lift_curve[index].start, 0, TUNING.lift_curve[index].width) *
                TUNING.lift_curve[index].slope;
    }
    return clamp(lift >> 15, TUNING.shore_lift, TUNING.most_lift);
}

RULE STRUCT Result relax_rule(Job job, int row, int col)
{
    vint ground = peek32(IN_GROUND, row, col);
    vint stream = peek32(IN_STREAM, row, col);
    vbool is_dry = IS_KIND(ground, KIND_LAND);
    if (!any_lane(is_dry)) {
        return result(ground, stream);
    }

    vint old_flow = flow_of(stream);
    STRUCT Inflow inflow = inflow_at(job, row, col, ground & WAY_MASK, old_flow);
    vint gain = log_of(max(inflow.shares, 1)) - SHARE_BITS * DOUBLING;
    gain = pick(gain > -ROUNDING_LOSS, max(gain, 0), gain);
    vint flow = pick(inflow.most_flow < 0, 0, old_flow + gain);
    flow = in_order(flow, old_flow, inflow.most_flow, flow_of(inflow.receiver_stream));

    vint climate = peek32(IN_CLIMATE, row, col);
    vint old_height = ground >> HEIGHT_SHIFT;
    vint below = pick(IS_KIND(inflow.receiver, KIND_VOID), old_height, surface_of(inflow.receiver));
    vint fall = fall_at(job, rugged_of(climate), flow, below, byte_of(node_hash(job, row, col), 0));
    vint height = min((old_height + min(below + fall, inflow.lowest)) >> 1, SUMMIT_HEIGHT);
    height = pick((ground & WAY_MASK) == 0, old_height, height);

    vint old_discharge = discharge_of(stream);
    vint discharge = max(old_discharge + flow - old_flow, max(discharge_from(job, flow, climate, height), 1));
    discharge =
        in_order(discharge, old_discharge, inflow.most_discharge, discharge_of(inflow.receiver_stream));
    if (TUNING.has_own_rivers == 0) {
        discharge =
            pick(both(inflow.most_discharge <= 0, was_fed(job, row, col)), 0, max(discharge, old_discharge));
    }

    vint lift = min(deserved_lift(job, height >> HEIGHT_FRACTION),
                    min(inflow.lift_beside + TUNING.lift_step, inflow.least_lift));
    lift = pick(flow > 2 * DOUBLING, min(lift, lift_of(inflow.receiver_stream) + RIVER_FALL_PX), lift);
    return result(pick(is_dry, height << HEIGHT_SHIFT | (ground & 255), ground),
                  pick(is_dry,
                       STREAM_OF(flow, pick(old_discharge == 0, 0, discharge), max(lift, lift_of(stream))),
                       stream));
}
