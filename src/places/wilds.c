/* Wild land is what lies near the heart of a barren stretch. That leaves out its arms and ragged edges, which
 * borders would else go round. */
#include "places/wilds.h"

#include <string.h>

#define TILES_BARREN (TILES_DESERT | TILE_BIT(SNOW))

enum {
    /* A heart is this many steps from any land that is not barren, and from any town. */
    HEART_DEPTH = 8,
    WILD_REACH = 5,
    LEAST_WILD_AREA = 200,
    OPEN_SEA_SHARE = 50, /* Of the map. */
    RAGGEDNESS = 2,      /* A coast is about so many times as long as a border of the same span. */
    UNSEEN = 1,
    SEEN = 2
};

static void tame(void *context, uint32_t node, int steps)
{
    (void)steps;
    ((uint8_t *)context)[node] = 0;
}

/* Gives a node's state to its neighbours that have `open`, adds them to the queue, and returns its new count.
 */
static uint32_t spread_from(const settlement *s, uint8_t *states, uint32_t node, uint32_t count, uint8_t open)
{
    for (unsigned rest = s->ground.nodes[node].links; rest != 0;) {
        const uint32_t near = lattice_beside(&s->ground, node, take_direction(&rest));
        if (states[near] == open) {
            states[near] = states[node];
            s->queue[count++] = near;
        }
    }
    return count;
}

/* Lists in the queue the UNSEEN nodes that `first` is among, makes them SEEN, and returns their count. */
static uint32_t gather(const settlement *s, uint8_t *states, uint32_t first)
{
    uint32_t count = 1;
    s->queue[0] = first;
    states[first] = SEEN;
    for (uint32_t index = 0; index < count; index++) {
        count = spread_from(s, states, s->queue[index], count, UNSEEN);
    }
    return count;
}

/* The first UNSEEN node from `from` on, or NO_NODE. */
static uint32_t next_unseen(const settlement *s, const uint8_t *states, uint32_t from)
{
    const uint8_t *found = memchr(states + from, UNSEEN, s->ground.count - from);
    return found != NULL ? (uint32_t)(found - states) : NO_NODE;
}

/* Turns depths into UNSEEN within WILD_REACH of a heart, and 0 elsewhere. */
static void widen_hearts(const settlement *s, uint8_t *depths)
{
    const uint32_t node_count = s->ground.count;
    uint32_t count = 0;
    for (const uint8_t *heart = depths;
         (heart = memchr(heart, HEART_DEPTH, (size_t)(depths + node_count - heart))) != NULL; heart++) {
        s->queue[count++] = (uint32_t)(heart - depths);
    }
    memset(depths, 0, node_count);
    for (uint32_t index = 0; index < count; index++) {
        depths[s->queue[index]] = UNSEEN;
    }
    for (uint32_t ring = 0, index = 0; ring < WILD_REACH; ring++) {
        for (const uint32_t end = count; index < end; index++) {
            count = spread_from(s, depths, s->queue[index], count, 0);
        }
    }
}

void wilds_find(const settlement *s, uint8_t *is_wild)
{
    const lattice *ground = &s->ground;
    uint8_t *depths = is_wild;
    for (uint32_t node = 0; node < ground->count; node++) {
        depths[node] = tile_is_in(TILES_BARREN, ground->nodes[node].tile) ? HEART_DEPTH : 0;
    }
    for (size_t index = 0; index < s->spots[HW_PLACE_TOWN].count; index++) {
        lattice_visit_disc(ground, s->spots[HW_PLACE_TOWN].items[index].node, 1, tame, depths);
    }
    lattice_spread_depths(ground, depths);
    widen_hearts(s, depths);
    for (uint32_t first = 0; (first = next_unseen(s, is_wild, first)) != NO_NODE;) {
        const uint32_t count = gather(s, is_wild, first);
        for (uint32_t index = 0; count < LEAST_WILD_AREA && index < count; index++) {
            is_wild[s->queue[index]] = 0;
        }
    }
}

/* The only realm beside the first `count` nodes of the queue, if it spans more of their rim than the open sea
 * and the map's edge have; else 0. */
static uint16_t encloser_of(const settlement *s, uint32_t count)
{
    uint16_t realm = 0;
    int64_t excess = 0;
    for (const uint32_t *node = s->queue; node < s->queue + count; node++) {
        const lattice_node *here = &s->ground.nodes[*node];
        excess -= HW_DIRECTION_COUNT - __builtin_popcount(here->links | here->shores);
        for (unsigned rest = here->links | here->shores; rest != 0;) {
            const uint32_t near = lattice_beside(&s->ground, *node, take_direction(&rest));
            if (!is_on_land(s, near)) {
                excess -= s->masses[s->mass_of[near]].area > s->ground.count / OPEN_SEA_SHARE;
            } else if (s->realm_of[near] != 0) {
                if (realm != 0 && realm != s->realm_of[near]) {
                    return 0;
                }
                realm = s->realm_of[near];
                excess += RAGGEDNESS;
            }
        }
    }
    return excess > 0 ? realm : 0;
}

void wilds_give_enclosed(const settlement *s, uint8_t *scratch)
{
    for (uint32_t node = 0; node < s->ground.count; node++) {
        scratch[node] = s->realm_of[node] == 0 && is_on_land(s, node) ? UNSEEN : 0;
    }
    for (uint32_t first = 0; (first = next_unseen(s, scratch, first)) != NO_NODE;) {
        const uint32_t count = gather(s, scratch, first);
        const uint16_t realm = encloser_of(s, count);
        for (uint32_t index = 0; index < count; index++) {
            s->realm_of[s->queue[index]] = realm;
        }
    }
}
