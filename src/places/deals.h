/* Deals players to landmasses, evenly by yield, so that none is alone unless all are. */
#pragma once

#include "places/arena.h"

enum {
    MOST_DEALS = 12
};

typedef struct deal {
    size_t count;                 /* Fewer than the players, if there is no room for all. */
    uint32_t masses[MOST_STARTS]; /* By player. */
    bool strands;                 /* One is alone on a landmass, and others are not. */
    double merit;                 /* Below 0 if territories cannot be fair. */
    double doubt;                 /* How far short of fair its trials have fallen, in all. */
} deal;

/* The best first. They seat as many players as each other, and all strand somebody or none does. */
typedef struct deal_list {
    deal items[MOST_DEALS];
    size_t count;
} deal_list;

/* Each deal begins with the `fixed` starts and has more. `room` is how many more each mass can take. */
void list_deals(const settlement *s, const lineup *fixed, size_t players, const uint32_t *room,
                deal_list *out);

/* The one to try next: the better deals come first and oftener, until they have failed too much. */
deal *likeliest_deal(deal_list *list);

/* Higher for the deal that seats more, and then for the one that strands nobody. */
static inline size_t deal_standing(const deal *dealt)
{
    return 2 * dealt->count + !dealt->strands;
}
