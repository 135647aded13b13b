/* Chooses capitals and grows a realm from each. Rivers and ranges are dear to cross, and the ground near them
 * nearly so, which brings borders to rest on them and in the narrowest gaps between them. */
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "places/settlement.h"

#define TILES_BARREN (TILES_DESERT | TILE_BIT(SNOW))

enum {
    /* Barren land is wild this many steps from any that is not, and from any town. */
    WILD_DEPTH = 3,
    LEAST_WILD_AREA = 60,
    /* An island with no town or site belongs to a realm only this near. */
    REACH_OVER_WATER = 5,
    TOLL_RIVER = 250,
    TOLL_MOUNTAINS = 200,
    TOLL_HILLS = 120
};

/* By the steps to a river or a range. */
static const uint8_t open_tolls[] = {0, 20, 8, 5, 4};

static size_t wanted_realms(const settlement *s)
{
    const int64_t towns = (int64_t)s->spots[HW_PLACE_TOWN].count;
    return (size_t)(s->settings->realms == SETTING_AUTO ? root_of(towns) : s->settings->realms);
}

static bool add_realm(settlement *s, size_t capital, int *distances, uint32_t *seats)
{
    spot_list *towns = &s->spots[HW_PLACE_TOWN];
    spot *seat = &towns->items[capital];
    spot *realm = settlement_add(s, HW_PLACE_REALM, seat->node, 0);
    if (realm == NULL) {
        return false;
    }
    realm->town = (int)capital;
    realm->rank = 0;
    seat->kind = seat->rank = TOWN_CAPITAL;
    seats[s->mass_of[seat->node]]++;
    for (size_t index = 0; index < towns->count; index++) {
        distances[index] =
            min_int(distances[index], lattice_steps(&s->ground, seat->node, towns->items[index].node));
    }
    return true;
}

/* The next capital is on the landmass with the most towns to a realm, and is a large town far from others.
 * A user's town is one only if the user said so. Returns the count of towns if none is left. */
static size_t next_capital(const settlement *s, const int *distances, const uint32_t *people,
                           const uint32_t *seats)
{
    const spot_list *towns = &s->spots[HW_PLACE_TOWN];
    size_t best = towns->count;
    int64_t best_claim = 0;
    int64_t best_merit = 0;
    for (size_t index = 0; index < towns->count; index++) {
        const spot *town = &towns->items[index];
        if (distances[index] == 0 || town->kept != NOT_KEPT) {
            continue;
        }
        const uint32_t land = s->mass_of[town->node];
        const int64_t claim = ((int64_t)people[land] << 16) / (2 * seats[land] + 1);
        const int64_t merit = (int64_t)town->score * town->score * distances[index];
        if (claim > best_claim || (claim == best_claim && merit > best_merit)) {
            best = index;
            best_claim = claim;
            best_merit = merit;
        }
    }
    return best;
}

static bool choose_capitals(settlement *s, size_t wanted)
{
    const spot_list *towns = &s->spots[HW_PLACE_TOWN];
    int *distances = array_new(towns->count, sizeof *distances);
    uint32_t *people = array_new(s->mass_count, sizeof *people);
    uint32_t *seats = array_new(s->mass_count, sizeof *seats);
    bool ok = distances != NULL && people != NULL && seats != NULL;

    const int far_enough = 1 + (int)root_of(s->land_count / (int64_t)wanted);
    for (size_t index = 0; ok && index < towns->count; index++) {
        distances[index] = far_enough;
        people[s->mass_of[towns->items[index].node]]++;
    }
    for (size_t index = 0; ok && index < towns->count; index++) {
        if (towns->items[index].kind == TOWN_CAPITAL && distances[index] > 0 &&
            is_on_land(s, towns->items[index].node)) {
            ok = add_realm(s, index, distances, seats);
        }
    }
    while (ok && s->spots[HW_PLACE_REALM].count < wanted) {
        const size_t capital = next_capital(s, distances, people, seats);
        if (capital == towns->count) {
            break;
        }
        ok = add_realm(s, capital, distances, seats);
    }
    free(distances);
    free(people);
    free(seats);
    return ok;
}

static int barrier_toll(const lattice *ground, const lattice_node *node)
{
    /* Most patches have a stream. */
    if (node->river >> (ground->step > 1 ? RIVER_WIDTH_SHIFT : 0) != 0) {
        return TOLL_RIVER;
    }
    return node->tile == HW_TILE_MOUNTAINS ? TOLL_MOUNTAINS : node->tile == HW_TILE_HILLS ? TOLL_HILLS : 0;
}

static void tame(void *context, uint32_t node, int steps)
{
    (void)steps;
    ((uint8_t *)context)[node] = 0;
}

/* Raises the wildness of stretches that are large enough above WILD_DEPTH, and lowers that of the others. */
static void tame_specks(const settlement *s, uint8_t *wildness)
{
    for (uint32_t first = 0; first < s->ground.count; first++) {
        uint32_t count = 0;
        if (wildness[first] == WILD_DEPTH) {
            s->queue[count++] = first;
            wildness[first]++;
        }
        for (uint32_t index = 0; index < count; index++) {
            for (unsigned rest = s->ground.nodes[s->queue[index]].links; rest != 0;) {
                const uint32_t near = lattice_beside(&s->ground, s->queue[index], take_direction(&rest));
                s->queue[count] = near;
                count += wildness[near] == WILD_DEPTH;
                wildness[near] = (uint8_t)(wildness[near] + (wildness[near] == WILD_DEPTH));
            }
        }
        for (uint32_t index = 0; count < LEAST_WILD_AREA && index < count; index++) {
            wildness[s->queue[index]] = 0;
        }
    }
}

static void set_tolls(settlement *s, uint8_t *wildness)
{
    const lattice *ground = &s->ground;
    const int most_depth = (int)COUNT_OF(open_tolls) - 1;
    for (uint32_t node = 0; node < ground->count; node++) {
        const lattice_node *here = &ground->nodes[node];
        s->tolls[node] = (uint8_t)(barrier_toll(ground, here) != 0 || !is_on_land(s, node) ? 0 : most_depth);
        wildness[node] = tile_is_in(TILES_BARREN, here->tile) ? WILD_DEPTH : 0;
    }
    for (size_t index = 0; index < s->spots[HW_PLACE_TOWN].count; index++) {
        lattice_visit_disc(ground, s->spots[HW_PLACE_TOWN].items[index].node, 1, tame, wildness);
    }
    lattice_spread_depths(ground, s->tolls);
    lattice_spread_depths(ground, wildness);
    tame_specks(s, wildness);

    for (uint32_t node = 0; node < ground->count; node++) {
        if (!is_on_land(s, node)) {
            s->tolls[node] = 1;
            continue;
        }
        const int toll = open_tolls[s->tolls[node]] + barrier_toll(ground, &ground->nodes[node]);
        const int luck = (int)(place_hash(s->salt, PURPOSE_BORDERS, node) % 4);
        s->tolls[node] = (uint8_t)(wildness[node] > WILD_DEPTH ? TOLL_CLOSED : toll + luck);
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

/* An island with no capital goes whole to the realm that is nearest by sea. */
static bool annex_islands(settlement *s)
{
    const lattice *ground = &s->ground;
    if (!frontier_begin(s->frontier, ground)) {
        return false;
    }
    for (uint32_t node = 0; node < ground->count; node++) {
        for (unsigned rest = s->realm_of[node] != 0 ? ground->nodes[node].shores : 0; rest != 0;) {
            frontier_add_source(s->frontier, lattice_beside(ground, node, take_direction(&rest)),
                                s->realm_of[node]);
        }
    }
    if (!frontier_spread(s->frontier, (frontier_rules){.tolls = s->tolls, .most_cost = reach_to_towns(s)})) {
        return false;
    }

    for (const mass *land = s->masses; land < s->masses + s->mass_count; land++) {
        frontier_mark nearest = {.cost = UNREACHED};
        uint32_t landing = NO_NODE;
        bool has_town = false;
        bool is_taken = !land->is_land;
        for (uint32_t index = 0; index < land->area && !is_taken; index++) {
            const uint32_t node = s->by_mass[land->first + index];
            is_taken = s->realm_of[node] != 0;
            has_town |= s->gaps[node] == 0;
            for (unsigned rest = s->tolls[node] != TOLL_CLOSED ? ground->nodes[node].shores : 0; rest != 0;) {
                const frontier_mark mark =
                    s->frontier->marks[lattice_beside(ground, node, take_direction(&rest))];
                landing = mark.cost < nearest.cost ? node : landing;
                nearest = mark.cost < nearest.cost ? mark : nearest;
            }
        }
        if (!is_taken && landing != NO_NODE && (has_town || nearest.cost < REACH_OVER_WATER)) {
            annex(s, landing, (uint16_t)nearest.owner);
        }
    }
    return true;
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

hw_status plan_realms(settlement *s, hw_error *error)
{
    const spot_list *towns = &s->spots[HW_PLACE_TOWN];
    const size_t wanted = wanted_realms(s);
    if (wanted > 0 && towns->count > 0 && !choose_capitals(s, wanted)) {
        return FAIL_MEMORY(error, "the realms");
    }
    const size_t count = s->spots[HW_PLACE_REALM].count;
    if (count == 0) {
        return HW_OK;
    }

    s->realm_of = array_new(s->ground.count, sizeof *s->realm_of);
    uint8_t *depths = array_new(s->ground.count, sizeof *depths);
    bool ok = s->realm_of != NULL && depths != NULL;
    if (ok) {
        set_tolls(s, depths);
        ok = grow_realms(s) && annex_islands(s);
    }
    if (ok) {
        place_labels(s, depths);
    }
    free(depths);
    return ok ? HW_OK : FAIL_MEMORY(error, "the realms");
}
