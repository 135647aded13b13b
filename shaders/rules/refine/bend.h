/* Decides which streams swing aside on the level below. A step from a node to its receiver makes a triangle
 * with the node on either hand, its bank, and may go round by the middles of that triangle's other sides.
 *
 * Each side lies in two triangles. It is lent to the one whose third node has the larger flow, so large
 * streams win, and no two take the same node.
 *
 * In: ground and stream. Out: ground, with its swing. */
#pragma once

#include "rules/refine/nodes.h"

#define IN_GROUND 1
#define IN_STREAM 2

/* Of 256: the chance of a swing where a river runs straight on, where a gully does, and where either turns.
 */
#define STRAIGHT_SWING_CHANCE 160
#define GULLY_SWING_CHANCE 240
#define TURNING_SWING_CHANCE 16
#define GULLY_FLOW (3 * DOUBLING)
/* A donor with less of the flow than this is a tributary. */
#define MAIN_DONOR_SHORTFALL 28

struct Around {
    vint ground[6], stream[6];
    vint beyond[6]; /* The stream two steps away, between this direction and the next. */
};

/* `hand` is 1 or 5 sixths of a turn. */
RULE vbool may_swing(Job job, vint ground, vint stream, STRUCT Around around, int hand)
{
    vint way = ground & WAY_MASK;
    vint receiver = toward(around.ground, way);
    vint bank = beside_way(around.ground, way, hand);
    vint bank_stream = beside_way(around.stream, way, hand);

    vint behind_bank = beside_way(around.stream, way, 2 * hand);
    vint past_bank = beside_way(around.beyond, way, hand == 1 ? 0 : hand);
    vbool is_lent = both(flow_of(toward(around.stream, way)) > flow_of(behind_bank),
                         flow_of(stream) > flow_of(past_bank));

    /* A bank that drains along either side joins the stream there, so it must be the lesser. */
    vbool joins = either((bank & WAY_MASK) == way_turned(way, splat((hand + 3) % 6)),
                         (bank & WAY_MASK) == way_turned(way, splat(6 - hand)));
    vbool is_lesser = both(flow_of(bank_stream) < flow_of(stream),
                           discharge_of(bank_stream) <= discharge_of(stream) * TUNING.has_own_rivers);
    vbool is_clear = both(pick(joins, pick(is_lesser, 1, 0), 1) != 0,
                          (receiver & WAY_MASK) != way_turned(way, splat(2 * hand % 6)));

    vbool is_high = 2 * surface_of(bank) >= surface_of(ground) + surface_of(receiver);
    return both(both(is_lent, is_clear), both(is_high, IS_KIND(ground & receiver & bank, KIND_LAND)));
}

/* The stream comes in from behind that bank, so a swing there cuts its corner and makes it no longer. That
 * takes it off the nodes above, which hides their lattice. */
RULE vbool turns_round(vint ground, vint stream, STRUCT Around around, int hand)
{
    vint way = ground & WAY_MASK;
    return both((beside_way(around.ground, way, 2 * hand) & WAY_MASK) == way_turned(way, splat(6 - hand)),
                flow_of(beside_way(around.stream, way, 2 * hand)) > flow_of(stream) - MAIN_DONOR_SHORTFALL);
}

RULE STRUCT Result bend_rule(Job job, int row, int col)
{
    vint ground = peek32(IN_GROUND, row, col);
    vbool drains = both(IS_KIND(ground, KIND_LAND), (ground & WAY_MASK) != 0);
    if (!any_lane(drains)) {
        return result(ground, splat(0));
    }

    STRUCT Around around;
    for (int direction = 0; direction < 6; direction++) {
        around.ground[direction] = PEEK32_BESIDE(IN_GROUND, row, col, direction);
        around.stream[direction] = PEEK32_BESIDE(IN_STREAM, row, col, direction);
        around.beyond[direction] = PEEK32_BESIDE(IN_STREAM, row + row_step(direction),
                                                 col + col_step(row, direction), (direction + 1) % 6);
    }
    vint stream = peek32(IN_STREAM, row, col);
    vuint hash = node_hash(job, row, col);
    vint swing = pick(may_swing(job, ground, stream, around, 1), SWING_CLOCKWISE, 0) |
                 pick(may_swing(job, ground, stream, around, 5), SWING_ANTICLOCKWISE, 0);
    vint rounding = pick(turns_round(ground, stream, around, 1), SWING_CLOCKWISE,
                         pick(turns_round(ground, stream, around, 5), SWING_ANTICLOCKWISE, 0));
    rounding &= swing;
    swing = pick(swing == SWING_MASK, SWING_CLOCKWISE << (byte_of(hash, 0) & 1), swing);

    vbool is_straight = ((toward(around.ground, ground & WAY_MASK) ^ ground) & WAY_MASK) == 0;
    vint straight_chance = pick(flow_of(stream) < GULLY_FLOW, GULLY_SWING_CHANCE, STRAIGHT_SWING_CHANCE);
    vbool is_lucky = byte_of(hash, 1) < pick(is_straight, straight_chance, TURNING_SWING_CHANCE);
    return result(ground | pick(drains, pick(rounding != 0, rounding, pick(is_lucky, swing, 0)), 0),
                  splat(0));
}
