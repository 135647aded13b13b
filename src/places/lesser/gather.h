/* The lesser places and ways of a region, as features. */
#pragma once

#include "os/runtime.h"
#include "world/world.h"

typedef struct lesser_query {
    hw_region region; /* It may reach beyond the map, or run past the seam. */
    int level; /* Of the districts to ask. Above 0 a way is waypoints, and the least places are left out. */
    uint32_t kinds; /* A bit for each feature_kind that is wanted. */
} lesser_query;

#define LESSER_WAYS (1U << FEATURE_road | 1U << FEATURE_sea_route)
#define LESSER_PLACES                                                                                        \
    (1U << FEATURE_town | 1U << FEATURE_site | 1U << FEATURE_landmark | 1U << FEATURE_resource)
#define LESSER_KINDS (LESSER_WAYS | LESSER_PLACES)

/* Whether a world has places or ways that its lists lack. */
bool world_has_lesser(const hw_world *world);

/* Whether they can be gathered: a region may have 2^26 cells of its level. */
bool lesser_can_gather(const hw_world *world, lesser_query wanted);

/* Appends them to `found`, which is by feature_kind, in an order that is the same for any region. It adds
 * nothing unless lesser_can_gather. `rt` may be NULL. */
hw_status lesser_gather(runtime *rt, const hw_world *world, lesser_query wanted, feature_set *found,
                        hw_error *error);
