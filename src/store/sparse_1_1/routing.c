/* Carries rivers down a level. A parent's territory is the node on top of it, its centre, and whichever of
 * the ring of six around that it owns. Two territories agree from a hash where a river crosses between them.
 */
#include "store/sparse_1_1/inside.h"

enum {
    CENTRE = SIDES, /* The ring's nodes are numbered by hw_direction. */
    MOST_PATH = 3,
    /* Of 256: the chance of swinging to each side, and how much the river's next turn sways that. */
    SWING_CHANCE = 64,
    TURN_SWAY = 100
};

/* The node of each territory between which a river steps. */
typedef struct crossing {
    int exit, entry;
} crossing;

typedef struct territory {
    hw_offset owner;
    node *centre;
    int direction, exit;
} territory;

static int turned(int direction, int sixths)
{
    return (direction + sixths + SIDES) % SIDES;
}

static const node *parent_at(const level *l, hw_offset at)
{
    return node_at(l->parent, at.row, at.col);
}

/* The same from both ends. */
static uint32_t edge_luck(const level *l, hw_offset from, int direction)
{
    const hw_offset first = direction < HW_WEST ? from : toward(from, direction);
    return node_luck(l->parent, l->salt + (uint64_t)(direction % HW_WEST), first);
}

static bool wins_edge(const level *l, hw_offset from, int direction)
{
    return (edge_luck(l, from, direction) & 1) == (direction < HW_WEST);
}

/* A river may take the node between itself and dry land, and shares those toward other rivers by lot. */
static bool may_use(const level *l, hw_offset from, int direction)
{
    const int land = parent_at(l, toward(from, direction))->land;
    return land & NODE_RIVER ? wins_edge(l, from, direction) : land & NODE_LAND;
}

static crossing crossing_from(const level *l, hw_offset from, int direction)
{
    const hw_offset to = toward(from, direction);
    if (parent_at(l, from)->land & parent_at(l, to)->land & NODE_RIVER) {
        static const int turn_signs[SIDES] = {0, 1, 1, 0, -1, -1};
        const int turn = turn_signs[turned(direction_of(parent_at(l, to)->way), -direction)];
        const int luck = byte_of(edge_luck(l, from, direction), 3) + turn * TURN_SWAY;
        const int side = luck < SWING_CHANCE ? -1 : luck > UINT8_MAX - SWING_CHANCE;
        if (side != 0 && may_use(l, from, turned(direction, side)) &&
            may_use(l, to, turned(direction, 2 * side))) {
            return (crossing){turned(direction, side), turned(direction, 2 * side)};
        }
    }
    const bool keeps_middle = (parent_at(l, from)->land & NODE_LAND) && wins_edge(l, from, direction);
    return keeps_middle ? (crossing){direction, CENTRE} : (crossing){CENTRE, opposite_of(direction)};
}

/* One way to the exit from each node, so that rivers which meet stay together. */
static int next_toward_exit(const level *l, const territory *t, int from, int *direction)
{
    if (from == CENTRE) {
        *direction = t->exit;
        return t->exit;
    }
    const int apart = t->exit == CENTRE ? HW_WEST : turned(t->exit, -from);
    const int side = apart < HW_WEST ? 1 : -1;
    const int ahead = turned(from, side);
    const bool goes_round = ahead == t->exit || (apart != HW_WEST && may_use(l, t->owner, ahead));
    *direction = goes_round ? turned(from, 2 * side) : opposite_of(from);
    return goes_round ? ahead : CENTRE;
}

static int claim_of(int ring, bool for_centre)
{
    return WAY_CLAIMED | ((ring >= HW_WEST) == for_centre ? WAY_BY_SECOND : 0);
}

/* Leads the river of `source` from `entry` to the exit, falling to the owner's height. */
static void lead(const level *l, const territory *t, int entry, const node *source)
{
    int path[MOST_PATH] = {entry};
    int directions[MOST_PATH];
    int last = 0;
    for (; path[last] != t->exit; last++) {
        path[last + 1] = next_toward_exit(l, t, path[last], &directions[last]);
    }
    directions[last] = t->direction;

    const node *owner = parent_at(l, t->owner);
    for (int step = 0; step <= last; step++) {
        node *here = t->centre + (path[step] == CENTRE ? 0 : l->steps[0][path[step]]);
        const int bed = owner->height + (source->height - owner->height) * (last - step) / (last + 1);
        here->height = (uint16_t)(here->way & WAY_DIRECTION ? min_int(here->height, bed) : bed);
        here->way =
            (uint8_t)((1 + directions[step]) | (path[step] == CENTRE ? 0 : claim_of(path[step], true)));
        here->size = (uint8_t)max_int(here->size, step < last ? source->size : owner->size);
    }
}

/* Where a parent's river goes, or -1. Dry valleys stop short of the cells. */
static int carried_direction(const level *l, hw_offset at)
{
    return l->number > 0 || parent_at(l, at)->size > 0 ? direction_of(parent_at(l, at)->way) : -1;
}

static void route_territory(const level *l, territory t)
{
    t.exit = crossing_from(l, t.owner, t.direction).exit;
    if (t.exit == CENTRE && !(parent_at(l, toward(t.owner, t.direction))->land & NODE_LAND)) {
        t.centre[l->steps[0][t.direction]].way = (uint8_t)claim_of(t.direction, false);
    }

    bool has_inflow = false;
    for (int side = 0; side < SIDES && (parent_at(l, t.owner)->land & NODE_LAND); side++) {
        const hw_offset from = toward(t.owner, side);
        if (carried_direction(l, from) == opposite_of(side)) {
            lead(l, &t, crossing_from(l, from, opposite_of(side)).entry, parent_at(l, from));
            has_inflow = true;
        }
    }
    if (!has_inflow) {
        lead(l, &t, CENTRE, parent_at(l, t.owner));
    }
}

void sparse_1_1_route_rivers(level *l)
{
    l->salt = level_salt(l, SALT_ROUTES);
    const hw_region centres = region_grown(l->held, -1);
    FOR_EACH_PLACE (at, centres) {
        const hw_offset owner = {at.row >> 1, at.col >> 1};
        if (!(at.row & 1) && (at.col & 1) == (owner.row & 1) && carried_direction(l, owner) >= 0) {
            route_territory(l,
                            (territory){owner, node_at(l, at.row, at.col), carried_direction(l, owner), 0});
        }
    }
    l->known = region_grown(centres, -1);
}
