/* What kind of ground a new node is, and the floor of the sea. */
#pragma once

#include "rules/refine/parents.h"

/* Of 256: how much the land around sways a coast, on smooth ground and at the least. */
#define COAST_SWAY 118
#define LEAST_COAST_SWAY 66
#define SMOOTH_COAST_RUGGED 28
/* The sea runs up the valley of a stream with this flow, and so much of the time. */
#define ESTUARY_FLOW (2 * DOUBLING)
#define ESTUARY_CHANCE 200

#define ISLET_CREST 3
#define SEA_CALM 9 /* The floor's bumps are up to 2^(7 - this) of its slope and the level's own. */

/* The ground words of a node's parents, and of the corners beside them. */
struct Family {
    vint first, second, left, right;
};

/* 1 if the node takes the kind of its second parent. Neighbours then follow parents that are neighbours or
 * the same, so lakes stay level and apart from each other and the sea. */
RULE vint owner_of(Job job, STRUCT Family family, vint rugged, vbool is_estuary, vuint hash)
{
    vint dry_corners =
        pick(IS_KIND(family.left, KIND_LAND), 1, 0) + pick(IS_KIND(family.right, KIND_LAND), 1, 0);
    vint sway = clamp(COAST_SWAY - (rugged - SMOOTH_COAST_RUGGED) * TUNING.coast_roughness, LEAST_COAST_SWAY,
                      COAST_SWAY);
    vint dry_chance = pick(is_estuary, 256 - ESTUARY_CHANCE, 128 + (dry_corners - 1) * sway);

    /* A lake does not spread over ground that lies below it. */
    vbool second_is_dry = IS_KIND(family.second, KIND_LAND);
    vint land = pick(second_is_dry, family.second, family.first);
    vint water = pick(second_is_dry, family.first, family.second);
    vbool stays_dry = either(byte_of(hash, 0) < dry_chance, land >> HEIGHT_SHIFT < water >> HEIGHT_SHIFT);

    vint owner = pick(stays_dry, 0, 1) ^ pick(second_is_dry, 1, 0);
    owner = pick(((family.first ^ family.second) & KIND_MASK) == 0, byte_of(hash, 0) & 1, owner);
    return pick(IS_KIND(family.first, KIND_VOID), 1, pick(IS_KIND(family.second, KIND_VOID), 0, owner));
}

/* It rises to the shore, which gives every coast its shallows. */
RULE vint sea_floor_between(Job job, vint first, vint second, vuint hash)
{
    vint one = min(first >> HEIGHT_SHIFT, COAST_HEIGHT);
    vint other = min(second >> HEIGHT_SHIFT, COAST_HEIGHT);
    vint middle = (one + other) >> 1;
    vint reach = min(WINDOW.sea_bumps + abs(one - other), 2 * (COAST_HEIGHT - middle));
    vint most =
        pick(max(one, other) < OPEN_SEA_HEIGHT, OPEN_SEA_HEIGHT - 1, COAST_HEIGHT - (1 << HEIGHT_FRACTION));
    return clamp(middle + (((byte_of(hash, 1) - 128) * reach) >> SEA_CALM), 0, most);
}

/* Islands rise from the crests of shallow floors... */
RULE vbool may_be_islet(Job job, vint sea_floor, vint crest, vuint hash)
{
    vint shallowness = (max(sea_floor - OPEN_SEA_HEIGHT, 0) * 7) >> 17; /* Up to 16. */
    return as_int(hash >> 16) < (shallowness * max(crest - ISLET_CREST, 0) * WINDOW.islet_chance) >> 8;
}

/* ...that are clear of other land. */
RULE vbool is_clear_of_land(STRUCT Family family)
{
    return both(IS_KIND(family.first & family.second & family.left & family.right, KIND_SEA),
                IS_KIND(family.first | family.second | family.left | family.right, KIND_SEA));
}
