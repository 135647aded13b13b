/* Proves that water parts two cells, without walking round either's coast.
 *
 * Generated land is joined on one level just as on the next, but for islets that the higher one lacks. So a
 * flood need only spread until it stands on a node of the level above, and can go on there. Where it runs out
 * it has all of a landmass, and starts again from each bridge nearby. */
#pragma once

#include "base/heap.h"
#include "route/amendments.h"
#include "route/sheets.h"

typedef enum severance_verdict {
    SEVERANCE_PENDING = 0,
    SEVERANCE_NOT_PROVEN,
    SEVERANCE_PROVEN
} severance_verdict;

typedef struct climb_seed {
    hw_offset cell;
    uint32_t beside; /* The climb that crossed a bridge next to it, or 0. */
} climb_seed;

/* Starts as zeros but for the first four members. It writes the tiers' notes. */
typedef struct severance {
    tier *tiers;
    int tier_count;
    const amendment_list *amendments;
    hw_offset ends[2];

    severance_verdict verdict;

    /* For each end, a node of each of the first so many tiers that is on the same land. */
    hw_offset anchors[2][MOST_TIERS];
    int anchor_counts[2];

    uint32_t climb; /* Counts the floods from a cell. Each marks nodes with its number. */
    int tier;       /* That which the last has come to. */
    bool is_climbing;
    hw_offset aim;
    heap waiting;
    size_t next_bridge;  /* To try against the last, once that has run out. */
    block_table bridges; /* By cell, the climb that crossed it, or 0. */
    uint32_t *groups;    /* Of climbs, as in world/sets.h. */
    size_t group_capacity;
    climb_seed *seeds;
    size_t seed_count, seed_capacity;
} severance;

/* Whether the proof holds for a world: it has levels, and its costs let nothing cross water. */
bool severance_applies(const hw_world *world);

/* Goes on until there is a verdict, or the slice is used up. */
hw_status severance_advance(severance *s, hw_error *error);
void severance_free(severance *s);
