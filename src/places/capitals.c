/* Seats are chosen among the natural towns. A user's capital then takes the nearest seat, and one whose town
 * is gone passes to the nearest town. */
#include "places/capitals.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "places/heritage.h"
#include "places/users.h"

typedef struct election {
    int *distances;           /* By natural town, to the nearest seat. */
    uint32_t *people, *seats; /* By mass. */
} election;

static size_t wanted_realms(const settlement *s)
{
    const spot_list *towns = &s->spots[HW_PLACE_TOWN];
    const int64_t count = (int64_t)(towns->natural_count > 0 ? towns->natural_count : towns->count);
    const int64_t all =
        s->lesser_types >> HW_PLACE_TOWN & 1 ? usual_town_count(s->settings, settlement_land(s)) : count;
    const int64_t most_usual = 40;
    return (size_t)(s->settings->realms == SETTING_AUTO ? clamp_int64(root_of(all), 0, most_usual)
                                                        : s->settings->realms);
}

/* The next seat is on the landmass with the most towns to a realm, and is a large town far from others. NULL
 * if none is left. */
static const spot *next_seat(const settlement *s, const election *poll)
{
    const spot_list *towns = &s->spots[HW_PLACE_TOWN];
    const spot *best = NULL;
    int64_t best_claim = 0;
    int64_t best_merit = 0;
    for (size_t index = 0; index < towns->natural_count; index++) {
        const spot *town = &towns->natural[index];
        const uint32_t land = s->mass_of[town->node];
        const int64_t claim = ((int64_t)poll->people[land] << 16) / (2 * poll->seats[land] + 1);
        const int64_t merit = (int64_t)town->score * town->score * poll->distances[index];
        if (poll->distances[index] > 0 &&
            (claim > best_claim || (claim == best_claim && merit > best_merit))) {
            best = town;
            best_claim = claim;
            best_merit = merit;
        }
    }
    return best;
}

static bool add_realm(settlement *s, const spot *seat, int town)
{
    spot *realm = settlement_add(s, HW_PLACE_REALM, seat->node, 0);
    if (realm != NULL) {
        realm->cell = seat->cell;
        realm->town = town;
        realm->rank = 0;
    }
    return realm != NULL;
}

static void note_seat(const settlement *s, const election *poll, uint32_t node)
{
    const spot_list *towns = &s->spots[HW_PLACE_TOWN];
    poll->seats[s->mass_of[node]]++;
    for (size_t index = 0; index < towns->natural_count; index++) {
        poll->distances[index] =
            min_int(poll->distances[index], lattice_steps(&s->ground, node, towns->natural[index].node));
    }
}

/* Their seats are left empty. */
static bool choose_natural_seats(settlement *s, size_t wanted)
{
    const spot_list *towns = &s->spots[HW_PLACE_TOWN];
    const election poll = {.distances = array_new(towns->natural_count + 1, sizeof *poll.distances),
                           .people = array_new(s->mass_count, sizeof *poll.people),
                           .seats = array_new(s->mass_count, sizeof *poll.seats)};
    bool ok = poll.distances != NULL && poll.people != NULL && poll.seats != NULL;

    const int far_enough = 1 + (int)root_of(s->land_count / (int64_t)wanted);
    for (size_t index = 0; ok && index < towns->natural_count; index++) {
        poll.distances[index] = far_enough;
        poll.people[s->mass_of[towns->natural[index].node]]++;
    }
    const spot_list *realms = &s->spots[HW_PLACE_REALM];
    ok = ok && heritage_take_seats(s, &wanted);
    for (size_t index = 0; ok && index < realms->count; index++) {
        note_seat(s, &poll, realms->items[index].node);
    }
    for (const spot *seat; ok && realms->count < wanted && (seat = next_seat(s, &poll)) != NULL;) {
        ok = add_realm(s, seat, -1);
        note_seat(s, &poll, seat->node);
    }
    free(poll.distances);
    free(poll.people);
    free(poll.seats);
    return ok && note_natural(&s->spots[HW_PLACE_REALM]);
}

static void take_seat(const settlement *s, spot *realm, size_t index)
{
    spot *town = &s->spots[HW_PLACE_TOWN].items[index];
    town->kind = town->rank = TOWN_CAPITAL;
    realm->town = (int)index;
    realm->node = town->node;
}

/* Other landmasses come after all of its own. */
static int64_t remoteness(const settlement *s, uint32_t from, uint32_t to)
{
    return lattice_steps(&s->ground, from, to) +
           (s->mass_of[from] != s->mass_of[to] ? (int64_t)INT32_MAX : 0);
}

static bool has_seat_on(const settlement *s, uint32_t node)
{
    const spot_list *realms = &s->spots[HW_PLACE_REALM];
    bool found = false;
    for (size_t index = 0; index < realms->count; index++) {
        found |= realms->items[index].town >= 0 && realms->items[index].node == node;
    }
    return found;
}

/* Gives a user's capital the nearest seat that is empty and within `reach`. False if there is none. */
static bool take_empty_seat(const settlement *s, size_t town, int64_t reach)
{
    const spot_list *realms = &s->spots[HW_PLACE_REALM];
    spot *nearest = NULL;
    for (size_t index = 0; index < realms->count; index++) {
        const int64_t away =
            remoteness(s, s->spots[HW_PLACE_TOWN].items[town].node, realms->items[index].node);
        if (realms->items[index].town < 0 && away <= reach) {
            nearest = &realms->items[index];
            reach = away - 1;
        }
    }
    if (nearest != NULL) {
        take_seat(s, nearest, town);
    }
    return nearest != NULL;
}

/* Those that stand on a natural seat go first. One that finds no seat founds a realm. */
static bool seat_users_capitals(settlement *s)
{
    const spot_list *towns = &s->spots[HW_PLACE_TOWN];
    bool ok = true;
    for (size_t turn = 0; ok && turn < 2 * towns->count; turn++) {
        const bool is_last_round = turn >= towns->count;
        const size_t index = is_last_round ? turn - towns->count : turn;
        const spot *town = &towns->items[index];
        if (town->kind == TOWN_CAPITAL && is_on_land(s, town->node) && !has_seat_on(s, town->node) &&
            !take_empty_seat(s, index, is_last_round ? INT64_MAX : 0) && is_last_round) {
            ok = add_realm(s, town, (int)index);
        }
    }
    return ok;
}

/* A user's town is a capital only if the user said so. */
static void seat_nearest_town(const settlement *s, spot *realm, int64_t reach)
{
    const spot_list *towns = &s->spots[HW_PLACE_TOWN];
    size_t nearest = towns->count;
    for (size_t index = 0; index < towns->count; index++) {
        const spot *town = &towns->items[index];
        const int64_t away = remoteness(s, realm->node, town->node);
        if (town->kept == NOT_KEPT && town->kind != TOWN_CAPITAL && away <= reach) {
            nearest = index;
            reach = away - 1;
        }
    }
    if (nearest < towns->count) {
        take_seat(s, realm, nearest);
    }
}

static void fill_empty_seats(const settlement *s, int64_t reach)
{
    const spot_list *realms = &s->spots[HW_PLACE_REALM];
    for (size_t index = 0; index < realms->count; index++) {
        if (realms->items[index].town < 0) {
            seat_nearest_town(s, &realms->items[index], reach);
        }
    }
}

bool capitals_choose(settlement *s)
{
    spot_list *realms = &s->spots[HW_PLACE_REALM];
    const size_t wanted = wanted_realms(s);
    if (wanted == 0 || s->spots[HW_PLACE_TOWN].count == 0) {
        return true;
    }
    if (!choose_natural_seats(s, wanted) || !seat_users_capitals(s)) {
        return false;
    }
    fill_empty_seats(s, 0);
    fill_empty_seats(s, INT64_MAX);

    size_t count = 0;
    for (size_t index = 0; index < realms->count; index++) {
        if (realms->items[index].town >= 0) {
            realms->items[count++] = realms->items[index];
        }
    }
    realms->count = count;
    return true;
}
