/* The course and river planes, as world/course.h describes them.
 *
 * In: cell words, channels and elevation. Out: the course, and the river's marks. */
#pragma once

#include "rules/refine/channel.h"

#define IN_CHANNEL 1
#define IN_CELL_ELEVATION 2

#define JOINS 8

/* A river that rises beside water, and no higher, flows out of it. */
RULE vint outflow_edge(Job job, int row, int col)
{
    vint elevation = peek16(IN_CELL_ELEVATION, row, col);
    vint edge = splat(0);
    for (int direction = 5; direction >= 0; direction--) {
        vint near = PEEK32_BESIDE(IN_CELL, row, col, direction);
        vbool feeds =
            both(IS_WATER(near), PEEK16_BESIDE(IN_CELL_ELEVATION, row, col, direction) >= elevation);
        edge = pick(feeds, splat(1) << direction, edge);
    }
    return edge;
}

/* A river that ends alone on the border runs off the map, as straight as it can. */
RULE vint exit_edge(Job job, int row, int col, vint inflow)
{
    vint beyond = splat(0);
    for (int direction = 0; direction < 6; direction++) {
        beyond |=
            pick(IS_KIND(PEEK32_BESIDE(IN_CELL, row, col, direction), KIND_VOID), splat(1) << direction, 0);
    }
    vint edge = splat(0);
    for (int choice = 4; choice >= 0; choice--) {
        int turn = (choice & 1) != 0 ? 3 + (choice + 1) / 2 : 3 - choice / 2;
        vint ahead = (inflow << turn | inflow >> (6 - turn)) & beyond;
        edge = pick(ahead != 0, ahead, edge);
    }
    return edge;
}

RULE STRUCT Result course_rule(Job job, int row, int col)
{
    vint own = peek8(IN_CHANNEL, row, col);
    vint around[6];
    vint some = own;
    for (int direction = 0; direction < 6; direction++) {
        around[direction] = PEEK8_BESIDE(IN_CHANNEL, row, col, direction);
        some |= around[direction];
    }
    if (!any_lane(some != 0)) {
        return result(splat(0), splat(0));
    }

    vint edges = splat(0);
    vint widest = own;
    for (int direction = 0; direction < 6; direction++) {
        vbool flows_in = (around[direction] & WAY_MASK) == WAY_BACK(direction);
        edges |= pick(flows_in, splat(1) << direction, 0);
        widest = max(widest, pick(flows_in, around[direction], 0));
    }

    vint way = own & WAY_MASK;
    vint main_way = (own >> CHANNEL_MAIN_SHIFT) & WAY_MASK;
    vbool is_source = both(own != 0, main_way == 0);
    vbool ends_alone = both(both(own == 0, IS_KIND(peek32(IN_CELL, row, col), KIND_LAND)),
                            both(edges != 0, (edges & (edges - 1)) == 0));
    if (any_lane(is_source)) {
        edges |= pick(is_source, outflow_edge(job, row, col), 0);
    }
    if (any_lane(ends_alone)) {
        edges |= pick(ends_alone, exit_edge(job, row, col, edges), 0);
    }

    vint next = toward(around, way);
    vbool joins = both(next != 0, ((next >> CHANNEL_MAIN_SHIFT) & WAY_MASK) != way_turned(way, splat(3)));
    return result(pick(own != 0, (own & ~(WAY_MASK << CHANNEL_MAIN_SHIFT)) | pick(joins, JOINS, 0), 0),
                  edges | (1 << way) >> 1 | (widest & 3 << WIDTH_SHIFT));
}
