/* Grows a realm from each capital. Rivers and ranges are dear to cross, and the ground near them
 * nearly so, which brings borders to rest on them and in the narrowest gaps between them. */
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "places/heritage.h"
#include "places/wilds.h"

enum {
    /* An island with no town or site belongs to a realm only this near. */
    REACH_OVER_WATER = 5,
    TOLL_RIVER = 250,
    TOLL_MOUNTAINS = 200,
    TOLL_HILLS = 120
};

/* By the steps to a river or a range. */
static const uint8_t open_tolls[] = {0, 20, 8, 5, 4};

static int barrier_toll(const lattice *ground, const lattice_node *node)
{
    /* Most patches have a stream. */
    if (node->river >> (ground->step > 1 ? RIVER_WIDTH_SHIFT : 0) != 0) {
        return TOLL_RIVER;
    }
    return node->tile == HW_TILE_MOUNTAINS ? TOLL_MOUNTAINS : node->tile == HW_TILE_HILLS ? TOLL_HILLS : 0;
}

static void set_tolls(settlement *s, uint8_t *is_wild)
{
    const lattice *ground = &s->ground;
    const int most_depth = (int)COUNT_OF(open_tolls) - 1;
    for (uint32_t node = 0; node < ground->count; node++) {
        const lattice_node *here = &ground->nodes[node];
        s->tolls[node] = (uint8_t)(barrier_toll(ground, here) != 0 || !is_on_land(s, node) ? 0 : most_depth);
    }
    lattice_spread_depths(ground, s->tolls);
    wilds_find(s, is_wild);

    for (uint32_t node = 0; node < ground->count; node++) {
        if (!is_on_land(s, node)) {
            s->tolls[node] = 1;
            continue;
        }
        const int toll = open_tolls[s->tolls[node]] + barrier_toll(ground, &ground->nodes[node]);
        const int luck = (int)(place_hash(s->salt, PURPOSE_BORDERS, node) % 4);
        s->tolls[node] = (uint8_t)(is_wild[node] ? TOLL_CLOSED : toll + luck);
    }
}

/* A capital's own river or hills are no border, so its realm starts from the nodes around it as well. */
static bool grow_realms(settlement *s)
{
    const spot_list *realms = &s->spots[HW_PLACE_REALM];
    if (!frontier_begin(s->frontier, &s->ground)) {
        return false;
    }
    for (uint32_t index = 0; index < realms->count; index++) {
        frontier_add_source(s->frontier, realms->items[index].node, index);
    }
    for (uint32_t index = 0; index < realms->count; index++) {
        const uint32_t seat = realms->items[index].node;
        for (unsigned rest = s->ground.nodes[seat].links; rest != 0;) {
            frontier_add_source(s->frontier, lattice_beside(&s->ground, seat, take_direction(&rest)), index);
        }
    }
    if (!frontier_spread(s->frontier, (frontier_rules){.tolls = s->tolls})) {
        return false;
    }
    for (uint32_t node = 0; node < s->ground.count; node++) {
        const frontier_mark mark = s->frontier->marks[node];
        s->realm_of[node] = (uint16_t)(mark.cost == UNREACHED ? 0 : mark.owner + 1);
    }
    return true;
}

/* Gives a realm the land that can be reached from `landing` without crossing the wild. */
static void annex(settlement *s, uint32_t landing, uint16_t realm)
{
    uint32_t count = 1;
    s->queue[0] = landing;
    s->realm_of[landing] = realm;
    for (uint32_t index = 0; index < count; index++) {
        for (unsigned rest = s->ground.nodes[s->queue[index]].links; rest != 0;) {
            const uint32_t near = lattice_beside(&s->ground, s->queue[index], take_direction(&rest));
            if (s->realm_of[near] == 0 && s->tolls[near] != TOLL_CLOSED) {
                s->realm_of[near] = realm;
                s->queue[count++] = near;
            }
        }
    }
}

/* Far enough by sea for the islands with towns but no realm: the most steps from one to a town that has one.
 */
static uint32_t reach_to_towns(const settlement *s)
{
    const spot_list *towns = &s->spots[HW_PLACE_TOWN];
    const spot *end = towns->items + towns->count;
    int reach = REACH_OVER_WATER;
    uint32_t last_mass = UINT32_MAX;
    for (const spot *town = towns->items; town < end && reach < (int)root_of(s->ground.count); town++) {
        int least = s->realm_of[town->node] != 0 || s->mass_of[town->node] == last_mass ? 0 : INT32_MAX;
        for (const spot *other = towns->items; other < end && least > reach; other++) {
            least = s->realm_of[other->node] != 0
                        ? min_int(least, lattice_steps(&s->ground, town->node, other->node))
                        : least;
        }
        reach = max_int(reach, least);
        last_mass = s->mass_of[town->node];
    }
    return (uint32_t)reach;
}

/* From how far over water a landmass can be annexed: not at all if a realm has a part of it. */
static uint32_t reach_to(const settlement *s, const mass *land, uint32_t town_reach)
{
    bool has_town = false;
    bool is_taken = !land->is_land;
    for (uint32_t index = 0; index < land->area && !is_taken; index++) {
        const uint32_t node = s->by_mass[land->first + index];
        is_taken = s->realm_of[node] != 0;
        has_town |= s->gaps[node] == 0;
    }
    return is_taken ? 0 : has_town ? town_reach + 1 : REACH_OVER_WATER;
}

/* All realms sail out at once, a ring of water at a time. */
typedef struct voyage {
    uint32_t *reaches; /* By mass. */
    size_t far_count;  /* Of those over REACH_OVER_WATER. */
    uint16_t *flags;   /* By node of water: whose ships came first, as in `realm_of`. */
    uint32_t *waters;  /* Those nodes, in order. */
    uint32_t count;
} voyage;

static inline void sail_from(const lattice *ground, voyage *v, uint32_t node, unsigned directions,
                             uint16_t realm)
{
    while (directions != 0) {
        const uint32_t near = lattice_beside(ground, node, take_direction(&directions));
        const bool is_new = v->flags[near] == 0;
        v->flags[near] |= (uint16_t)(realm * is_new);
        v->waters[v->count] = near;
        v->count += is_new;
    }
}

static void land_from(settlement *s, voyage *v, uint32_t node, uint32_t ring)
{
    for (unsigned rest = s->ground.nodes[node].shores; rest != 0;) {
        const uint32_t landing = lattice_beside(&s->ground, node, take_direction(&rest));
        uint32_t *reach = &v->reaches[s->mass_of[landing]];
        if (ring < *reach && s->tolls[landing] != TOLL_CLOSED) {
            annex(s, landing, v->flags[node]);
            v->far_count -= *reach > REACH_OVER_WATER;
            *reach = 0;
        }
    }
}

static void sail(settlement *s, voyage *v)
{
    const lattice *ground = &s->ground;
    const uint32_t town_reach = reach_to_towns(s);
    for (uint32_t land = 0; land < s->mass_count; land++) {
        v->reaches[land] = reach_to(s, &s->masses[land], town_reach);
        v->far_count += v->reaches[land] > REACH_OVER_WATER;
    }
    for (uint32_t node = 0; node < ground->count; node++) {
        sail_from(ground, v, node, s->realm_of[node] != 0 ? ground->nodes[node].shores : 0,
                  s->realm_of[node]);
    }
    for (uint32_t ring = 0, index = 0;
         index < v->count && (ring < REACH_OVER_WATER || (v->far_count > 0 && ring <= town_reach)); ring++) {
        for (const uint32_t end = v->count; index < end; index++) {
            const uint32_t node = v->waters[index];
            land_from(s, v, node, ring);
            sail_from(ground, v, node, ground->nodes[node].links, v->flags[node]);
        }
    }
}

/* An island with no capital goes whole to the realm that is nearest by sea. */
static bool annex_islands(settlement *s)
{
    voyage v = {.reaches = array_new(s->mass_count, sizeof *v.reaches),
                .flags = array_new(s->ground.count, sizeof *v.flags),
                .waters = array_new(s->ground.count + 1, sizeof *v.waters)};
    const bool ok = v.reaches != NULL && v.flags != NULL && v.waters != NULL;
    if (ok) {
        sail(s, &v);
    }
    free(v.reaches);
    free(v.flags);
    free(v.waters);
    return ok;
}

/* A realm's name goes on its node that is deepest inside it, on its capital's landmass. */
static void place_labels(settlement *s, uint8_t *depths)
{
    const lattice *ground = &s->ground;
    spot_list *realms = &s->spots[HW_PLACE_REALM];
    for (uint32_t node = 0; node < ground->count; node++) {
        bool is_inside = s->realm_of[node] != 0 && ground->nodes[node].links == HW_ROAD_EDGES;
        for (int direction = 0; is_inside && direction < HW_DIRECTION_COUNT; direction++) {
            is_inside = s->realm_of[lattice_beside(ground, node, direction)] == s->realm_of[node];
        }
        depths[node] = is_inside ? UINT8_MAX : 0;
    }
    lattice_spread_depths(ground, depths);

    for (uint32_t node = 0; node < ground->count; node++) {
        spot *realm = s->realm_of[node] != 0 ? &realms->items[s->realm_of[node] - 1] : NULL;
        if (realm != NULL && s->mass_of[node] == s->mass_of[realm->node]) {
            realm->score++;
            realm->node = depths[node] > depths[realm->node] && s->gaps[node] > 1 ? node : realm->node;
        }
    }
    for (spot *realm = realms->items; realm < realms->items + realms->count; realm++) {
        realm->cell = lattice_cell(ground, realm->node);
        realm->width = (int)root_of(realm->score) * ground->step;
    }
}

/* `scratch` has a byte for each node. */
static bool divide_land(settlement *s, uint8_t *scratch)
{
    s->realm_of = array_new(s->ground.count, sizeof *s->realm_of);
    if (s->realm_of == NULL) {
        return false;
    }
    set_tolls(s, scratch);
    if (!grow_realms(s) || !annex_islands(s)) {
        return false;
    }
    wilds_give_enclosed(s, scratch);
    return true;
}

static bool is_as_natural(const spot_list *list)
{
    bool is_same = list->count == list->natural_count;
    for (size_t index = 0; is_same && index < list->count; index++) {
        is_same = list->items[index].node == list->natural[index].node;
    }
    return is_same;
}

/* Cultures follow these borders, so that no edit renames a place by moving one. */
static bool divide_natural_land(settlement *s, uint8_t *scratch)
{
    if (s->spots[HW_PLACE_REALM].natural_count == 0 ||
        (is_as_natural(&s->spots[HW_PLACE_TOWN]) && is_as_natural(&s->spots[HW_PLACE_REALM]))) {
        return true;
    }
    settlement untouched = *s;
    for (spot_list *list = untouched.spots; list < untouched.spots + HW_PLACE_TYPE_COUNT; list++) {
        *list = (spot_list){.items = list->natural, .count = list->natural_count};
    }
    const bool ok = divide_land(&untouched, scratch);
    s->natural_realm_of = untouched.realm_of;
    return ok;
}

hw_status plan_realms(settlement *s, hw_error *error)
{
    if (s->spots[HW_PLACE_REALM].count == 0) {
        return HW_OK;
    }
    uint8_t *scratch = array_new(s->ground.count, sizeof *scratch);
    const bool ok = scratch != NULL && divide_natural_land(s, scratch) && divide_land(s, scratch);
    const hw_status status = ok ? heritage_take_borders(s, error) : FAIL_MEMORY(error, "the realms");
    if (status == HW_OK) {
        place_labels(s, scratch);
    }
    free(scratch);
    return status;
}
