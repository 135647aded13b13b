/* Tries runs of the richest landmasses, and keeps the deals that are even and use the most land. */
#include "places/deals.h"

#include <math.h>

#include "base/numbers.h"
#include "places/territory.h"

/* Landmasses this even leave room for uneven shares within them. */
#define EVEN_MASSES 0.9
/* Even a deal that cannot be fair is tried now and then. */
#define UNFAIR_MERIT 0.001
#define DOUBT_WEIGHT 6

enum {
    MOST_SKIPPED_MASSES = 8
};

typedef struct table {
    uint32_t land, seats, room;
    double worth;
} table;

/* The landmasses of one deal. */
typedef struct seating {
    table tables[2 * MOST_STARTS];
    size_t count;
} seating;

static table *table_for(seating *all, const settlement *s, const uint32_t *room, uint32_t land)
{
    table *found = all->tables;
    while (found < all->tables + all->count && found->land != land) {
        found++;
    }
    if (found == all->tables + all->count) {
        all->tables[all->count++] = (table){.land = land, .room = room[land], .worth = s->masses[land].worth};
    }
    return found;
}

/* Every mass gets one player, then a second; then the next goes where it would have the most. */
static table *next_table(seating *all)
{
    table *best = NULL;
    for (table *each = all->tables; each < all->tables + all->count; each++) {
        const bool is_needier =
            best != NULL && each->seats != best->seats && (each->seats < 2 || best->seats < 2)
                ? each->seats < best->seats
                : best == NULL || each->worth / (each->seats + 1) > best->worth / (best->seats + 1);
        best = each->room > 0 && is_needier ? each : best;
    }
    return best;
}

static void weigh_deal(const seating *all, double all_worth, deal *dealt)
{
    double least = INFINITY;
    double most = 1;
    double used = 0;
    size_t alone = 0;
    for (const table *each = all->tables; each < all->tables + all->count; each++) {
        if (each->seats > 0) {
            least = fmin(least, each->worth / each->seats);
            most = fmax(most, each->worth / each->seats);
            used += each->worth;
            alone += each->seats == 1;
        }
    }
    const double ratio = least / most;
    dealt->strands = alone > 0 && alone < dealt->count;
    dealt->merit =
        ratio >= FAIR_TERRITORY ? used / all_worth * (fmin(ratio, EVEN_MASSES) - FAIR_TERRITORY) : ratio - 1;
}

static void keep_deal(deal_list *list, const deal *dealt)
{
    if (list->count > 0 && deal_standing(dealt) != deal_standing(list->items)) {
        if (deal_standing(dealt) < deal_standing(list->items)) {
            return;
        }
        list->count = 0;
    }
    size_t place = list->count;
    list->count += list->count < MOST_DEALS;
    for (; place > 0 && list->items[place - 1].merit < dealt->merit; place--) {
        if (place < MOST_DEALS) {
            list->items[place] = list->items[place - 1];
        }
    }
    if (place < MOST_DEALS) {
        list->items[place] = *dealt;
    }
}

typedef struct ranking {
    uint32_t richest[MOST_STARTS + MOST_SKIPPED_MASSES + 1];
    size_t count;
    double all_worth;
} ranking;

static ranking rank_masses(const settlement *s, const uint32_t *room)
{
    ranking r = {.all_worth = 1};
    for (uint32_t land = 0; land < s->mass_count; land++) {
        if (room[land] == 0) {
            continue;
        }
        size_t place = r.count;
        for (; place > 0 && s->masses[r.richest[place - 1]].worth < s->masses[land].worth; place--) {
            r.richest[place] = r.richest[place - 1];
        }
        r.richest[place] = land;
        r.count += r.count + 1 < COUNT_OF(r.richest);
        r.all_worth += s->masses[land].worth;
    }
    return r;
}

static deal deal_out(seating all, deal dealt, size_t players, double all_worth)
{
    for (table *next; dealt.count < players && (next = next_table(&all)) != NULL;) {
        next->seats++;
        next->room--;
        dealt.masses[dealt.count++] = next->land;
    }
    weigh_deal(&all, all_worth, &dealt);
    return dealt;
}

void list_deals(const settlement *s, const lineup *fixed, size_t players, const uint32_t *room,
                deal_list *out)
{
    seating taken = {.count = 0};
    deal begun = {.count = fixed->count};
    for (size_t index = 0; index < fixed->count; index++) {
        begun.masses[index] = s->mass_of[fixed->nodes[index]];
        table_for(&taken, s, room, begun.masses[index])->seats++;
    }

    const ranking r = rank_masses(s, room);
    out->count = 0;
    for (size_t first = 0; first < min_size(r.count, MOST_SKIPPED_MASSES); first++) {
        seating all = taken;
        for (size_t next = first; next < min_size(r.count, first + players); next++) {
            (void)table_for(&all, s, room, r.richest[next]);
            const deal dealt = deal_out(all, begun, players, r.all_worth);
            keep_deal(out, &dealt);
        }
    }
    /* A user's starts may be on masses too poor to be ranked. */
    const deal among_users = deal_out(taken, begun, players, r.all_worth);
    if (among_users.count > fixed->count) {
        keep_deal(out, &among_users);
    }
}

static double promise_of(const deal *dealt)
{
    const double discount = 1 + DOUBT_WEIGHT * dealt->doubt;
    return (fmax(dealt->merit, 0) + UNFAIR_MERIT * (1 + dealt->merit)) / (discount * discount);
}

deal *likeliest_deal(deal_list *list)
{
    deal *best = list->items;
    for (deal *each = list->items; each < list->items + list->count; each++) {
        best = promise_of(each) > promise_of(best) ? each : best;
    }
    return best;
}
