/* Where a node's parents are. Each level has twice the rows and columns of the one above, so a node lies on
 * one of that level's nodes, which is then both of its parents, or half way between two neighbours. */
#pragma once

#include "rules/noise.h"

/* In any pass of a chain, this input has one row: the world's column for each of the window's.
 */
#define IN_COLUMNS 0

/* The first parent is to the west or north. Columns are doubled, for peek16_halved. */
struct Parents {
    int first_row, second_row;
    vint first_col, second_col;
};

#define FIRST_PARENT(plane, parents) peek16_halved(plane, (parents).first_row, (parents).first_col)
#define SECOND_PARENT(plane, parents) peek16_halved(plane, (parents).second_row, (parents).second_col)

RULE STRUCT Parents parents_of(Job job, int row, vint col)
{
    int y = row + WINDOW.parent_row;
    vint x = col + WINDOW.parent_col;
    int between_rows = y & 1;
    int shifted = (y >> 1) & 1;

    STRUCT Parents parents;
    parents.first_row = y >> 1;
    parents.second_row = (y >> 1) + between_rows;
    parents.first_col = x + (between_rows - shifted);
    parents.second_col = x + (between_rows != 0 ? shifted : 1 - shifted);
    return parents;
}

RULE vuint rehash(vuint hash)
{
    hash = (hash ^ (hash >> 15)) * PRIME_MIX;
    return hash ^ (hash >> 13);
}

/* 32 random bits for a node. */
RULE vuint node_hash(Job job, int row, vint col)
{
    vuint world_row = as_uint(splat(row + WINDOW.first_row));
    return rehash(
        rehash((as_uint(peek16(IN_COLUMNS, 0, col)) * PRIME_X) ^ (world_row * PRIME_Y + WINDOW.salt)));
}

RULE vint byte_of(vuint hash, int index)
{
    return as_int(hash >> (8 * index)) & 255;
}

/* From -reach to reach, evenly. */
RULE vint jitter(vint random_byte, int reach)
{
    return ((random_byte * (2 * reach + 1)) >> 8) - reach;
}
