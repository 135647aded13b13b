/* Where a node's parents are. Each level has twice the rows and columns of the one above, so a node lies on
 * one of that level's nodes, which is then both of its parents, or half way between two neighbours. */
#pragma once

#include "rules/refine/nodes.h"

/* The first parent is to the west or north. Columns are doubled, for peek32_halved. */
struct Parents {
    int first_row, second_row;
    int first_col, second_col;
    vint way; /* From the first to the second, or 0 if they are one. */
};

RULE STRUCT Parents parents_of(Job job, int row, int col)
{
    int y = row + WINDOW.parent_row;
    int x = col + WINDOW.parent_col;
    int between_rows = row & 1;
    int shifted = (y >> 1) & 1;

    STRUCT Parents parents;
    parents.first_row = y >> 1;
    parents.second_row = (y >> 1) + between_rows;
    parents.first_col = x + (between_rows - shifted);
    parents.second_col = x + (between_rows != 0 ? shifted : 1 - shifted);
    vint is_odd = odd_lanes(col, WINDOW.parent_col + between_rows - shifted);
    parents.way = between_rows != 0 ? 3 - is_odd : is_odd;
    return parents;
}

#define FIRST_PARENT(plane, parents) peek32_halved(plane, (parents).first_row, (parents).first_col)
#define SECOND_PARENT(plane, parents) peek32_halved(plane, (parents).second_row, (parents).second_col)

/* The two nodes that make triangles with the parents, as seen from the first. `hand` is 1 for that on the
 * left, and -1 for that on the right. */
#define CORNER(plane, parents, hand)                                                                         \
    ((parents).first_row == (parents).second_row                                                             \
         ? peek32_halved(plane, (parents).first_row - (hand),                                                \
                         (parents).first_col + (2 * ((parents).first_row & 1) - 1))                          \
         : pick((parents).way == ((hand) > 0 ? 2 : 3),                                                       \
                peek32_halved(plane, (parents).first_row, (parents).first_col + 2 * (hand)),                 \
                peek32_halved(plane, (parents).second_row, (parents).second_col + 2 * (hand))))
#define LEFT_CORNER(plane, parents) CORNER(plane, parents, 1)
#define RIGHT_CORNER(plane, parents) CORNER(plane, parents, -1)
