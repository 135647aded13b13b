/* Makes a level from the one above. A node takes its ground and its lift from one parent, its
 * owner. Neighbours then have owners that are neighbours or the same, so what held above still holds.
 *
 * In: the parents' height and land, and this level's ways. Out: height and land. */
#pragma once

#include "rules/node.h"
#include "rules/parents.h"

#define IN_PARENT_HEIGHT 1
#define IN_PARENT_LAND 2
#define IN_WAY 3

/* Of 256: how much the land around sways a coast, on smooth ground and at the least. */
#define COAST_SWAY 106
#define LEAST_COAST_SWAY 61
#define ISLET_DEPTH (COAST / 7)
#define ISLET_HEIGHT 300
#define SEA_CALM 3 /* The sea floor has bumps this many halvings lower. */
#define SLOPE_CALM 8
#define UPLAND_BUMPS 3 /* It rises this many times the bump size, of which smoothing leaves a quarter. */
#define UPLAND_RUGGEDNESS 9
#define PLAIN_ROUGHNESS 5

/* How many are land of the two nodes that make triangles with the parents. */
RULE vint dry_corners(Job job, STRUCT Parents parents)
{
    int shifted = parents.first_row & 1;
    vint one;
    vint other;
    if (parents.first_row == parents.second_row) {
        one = peek16_halved(IN_PARENT_LAND, parents.first_row - 1, parents.first_col + (2 * shifted - 1));
        other = peek16_halved(IN_PARENT_LAND, parents.first_row + 1, parents.first_col + (2 * shifted - 1));
    } else {
        vbool leans_east = (parents.first_col & 1) != 0;
        one = pick(leans_east, peek16_halved(IN_PARENT_LAND, parents.first_row, parents.first_col + 2),
                   peek16_halved(IN_PARENT_LAND, parents.first_row, parents.first_col - 2));
        other = pick(leans_east, peek16_halved(IN_PARENT_LAND, parents.second_row, parents.second_col - 2),
                     peek16_halved(IN_PARENT_LAND, parents.second_row, parents.second_col + 2));
    }
    return ((one & NODE_LAND) + (other & NODE_LAND)) / NODE_LAND;
}

RULE vint same_side_of_coast(vint height, vint land)
{
    return pick((land & (NODE_LAND | NODE_LAKE)) != 0, clamp(height, COAST, SUMMIT),
                clamp(height, 0, COAST - 1));
}

RULE vint bumpy(Job job, vint one, vint other, vint bump, vint rugged, vint random_byte)
{
    /* Between its parents a node strays with the slope, so that it is as rough as one that lies on a parent.
     */
    vint stray = ((random_byte - 128) * (one - other)) >> SLOPE_CALM;
    return ((one + other) >> 1) + stray +
           ((bump * (rugged * rugged + PLAIN_ROUGHNESS) * WINDOW.bump_size) >> 16);
}

RULE STRUCT Result zoom_rule(Job job, int row, vint col)
{
    STRUCT Parents parents = parents_of(job, row, col);
    vint first = FIRST_PARENT(IN_PARENT_LAND, parents);
    vint second = SECOND_PARENT(IN_PARENT_LAND, parents);
    vint first_height = FIRST_PARENT(IN_PARENT_HEIGHT, parents);
    vint second_height = SECOND_PARENT(IN_PARENT_HEIGHT, parents);
    vuint hash = node_hash(job, row, col);
    vuint more = rehash(hash + PRIME_Y);
    vint rugged = ((first >> NODE_GRADE_SHIFT) + (second >> NODE_GRADE_SHIFT) + (byte_of(hash, 0) >> 7)) >> 1;
    rugged = clamp(rugged + jitter(byte_of(more, 0), WINDOW.rugged_jitter), 0, NODE_MOST_GRADE);
    vint bump = byte_of(hash, 2) + byte_of(hash, 3) - 255;

    /* What the rest comes to in open sea. */
    vbool is_shallow = max(first_height, second_height) > COAST - ISLET_DEPTH;
    if (!any_lane(either(is_shallow, ((first | second) & NODE_UNGRADED) != 0))) {
        vint floor_height =
            bumpy(job, first_height, second_height, bump >> SEA_CALM, rugged, byte_of(more, 1));
        return result(clamp(floor_height, 0, COAST - 1),
                      WINDOW.level == 0 ? splat(0) : rugged << NODE_GRADE_SHIFT);
    }

    vbool is_upland = both((first & second & NODE_LAND) != 0, byte_of(more, 3) < WINDOW.upland_chance);
    rugged = min(rugged + pick(is_upland, UPLAND_RUGGEDNESS, 0), NODE_MOST_GRADE);

    vint by_second = byte_of(hash, 0) & 1;
    vbool on_shore = ((first ^ second) & NODE_LAND) != 0;
    vbool is_islet = both(((first | second) & (NODE_LAND | NODE_LAKE)) == 0,
                          min(first_height, second_height) > COAST - ISLET_DEPTH);
    is_islet = both(both(is_islet, first_height != second_height),
                    as_int(more >> 16) < (rugged + 1) * WINDOW.islet_chance);
    if (any_lane(either(on_shore, is_islet))) {
        vint corners = dry_corners(job, parents);
        vint sway = max(COAST_SWAY - rugged * TUNING.coast_roughness, LEAST_COAST_SWAY);
        vint dry = pick(byte_of(hash, 1) < 128 + (corners - 1) * sway, NODE_LAND, 0);
        by_second = pick(on_shore, pick((second & NODE_LAND) == dry, 1, 0), by_second);
        is_islet = both(is_islet, corners == 0);
    }
    vint way = peek8(IN_WAY, row, col);
    by_second = pick((way & WAY_CLAIMED) != 0, way & WAY_BY_SECOND, by_second);

    vint land = pick(by_second != 0, second, first) & (NODE_UNGRADED - NODE_RIVER);
    land |= pick(both((way & WAY_DIRECTION) != 0, (land & NODE_LAND) != 0), NODE_RIVER, 0);
    bump = pick((land & NODE_LAND) != 0, (bump >> 1) + WINDOW.ridge_bias, bump >> SEA_CALM);
    vint height = bumpy(job, same_side_of_coast(first_height, land), same_side_of_coast(second_height, land),
                        bump, rugged, byte_of(more, 1));
    height = same_side_of_coast(height + pick(is_upland, WINDOW.bump_size * UPLAND_BUMPS, 0), land);

    vbool is_wet = (land & NODE_WET) != 0;
    height = pick(is_wet, pick(by_second != 0, second_height, first_height), height);
    vint grade = WINDOW.level == 0 ? pick(is_wet, FRESH_REACH, 0) : rugged;
    return result(pick(is_islet, COAST + ISLET_HEIGHT, height),
                  pick(is_islet, NODE_LAND, land) | grade << NODE_GRADE_SHIFT);
}
