/* Finds fair starts. Players are dealt to landmasses by their yield; each trial keeps to cells whose nearby
 * yield lies in one narrow band; and starts are moved among those until their territories are even. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "places/removed.h"
#include "places/territory.h"

/* Territories this even end the search at once; merely fair ones end it once it has worked a while. */
#define GOOD_TERRITORY 0.88
/* Landmasses this even leave room for uneven shares within them. */
#define EVEN_MASSES 0.9
#define ESTIMATE_MARGIN 1.12
/* A move renews the search's patience only if it leaves this share of the unevenness, or less. */
#define REAL_GAIN 0.85

enum {
    MOST_CANDIDATES = 3000,
    ROUGH_LAND_NODES = 1000, /* About so many, at the least, stand for the land in estimates. */
    ROUGH_NODES_PER_PLAYER = 60,
    MOST_DEALS = 12,
    BAND_DRAWS = 3,
    OWN_PATCH_WEIGHT = 48,
    MOST_SKIPPED_MASSES = 8,
    FAILURES_PER_PLAYER = 8,
    SPREAD_SAMPLES = 12,
    /* Work is counted in nodes visited. */
    WHILE_PER_LAND_NODE = 1,
    WHILE_AT_LEAST = 60000,
    EFFORT_PER_LAND_NODE = 40,
    EFFORT_AT_LEAST = 8000000,
    WORK_PER_TRY = 50,
    CANDIDATES_PER_WORK = 16,
    /* After this many trials in vain, every other one widens its band. */
    NARROW_TRIALS = 36
};

typedef struct candidate_start {
    uint32_t node;
    int nearby;
} candidate_start;

/* The landmass of each player. */
typedef struct deal {
    uint32_t masses[MOST_STARTS];
    double merit;
} deal;

typedef struct contest {
    settlement *s;
    size_t players, fixed_count; /* The first starts are a user's, and stay. */
    int wanted_gap;
    candidate_start *candidates, *band; /* Both in the order of their masses. */
    size_t candidate_count, band_count;
    deal deals[MOST_DEALS];
    size_t deal_count;
    arena exact, rough; /* The second is for estimates, and is unused on little land. */
    uint64_t work, draws;
} contest;

static uint32_t draw(contest *c, size_t count)
{
    return hash_below(place_hash(c->s->salt, PURPOSE_STARTS, c->s->ground.count + c->draws++),
                      (uint32_t)count);
}

/* A start's three rings lie within its own patch, so that counts for most. */
static int likely_nearby(const settlement *s, uint32_t node)
{
    const int nearby = nearby_yield(&s->ground, &s->yields, node);
    return s->ground.step == 1 ? nearby
                               : nearby / 4 + OWN_PATCH_WEIGHT * yield_of(&s->yields, &s->ground.nodes[node]);
}

static void list_candidates(contest *c)
{
    const settlement *s = c->s;
    const uint32_t thinning = 1 + s->land_count / MOST_CANDIDATES;
    memset(s->tolls, true, s->ground.count);
    removed_bar(s, HW_PLACE_START, s->tolls);
    for (const mass *land = s->masses; land < END_OF(s->masses, s->mass_count); land++) {
        for (uint32_t index = 0; land->is_land && index < land->area; index++) {
            const uint32_t node = s->by_mass[land->first + index];
            if (tile_is_in(TILES_HABITABLE, s->ground.nodes[node].tile) && s->gaps[node] > 0 &&
                s->tolls[node] && hash_below(place_hash(s->salt, PURPOSE_STARTS, node), thinning) == 0 &&
                arena_has(&c->rough, node)) {
                c->candidates[c->candidate_count++] = (candidate_start){node, likely_nearby(s, node)};
            }
        }
    }
}

/* The candidates of `list` that are on a mass: the first, and how many. */
static const candidate_start *on_mass(const contest *c, const candidate_start *list, size_t count,
                                      uint32_t land, size_t *found)
{
    size_t bounds[2] = {0, 0};
    for (uint32_t after = 0; after < 2; after++) {
        for (size_t high = count; bounds[after] < high;) {
            const size_t middle = (bounds[after] + high) / 2;
            *(c->s->mass_of[list[middle].node] < land + after ? &bounds[after] : &high) =
                middle + (c->s->mass_of[list[middle].node] < land + after);
        }
    }
    *found = bounds[1] - bounds[0];
    return list + bounds[0];
}

/* Gives each mass a player, then each further player to the mass that would leave it the most. */
static deal deal_masses(const contest *c, const uint32_t *masses, size_t count, double all_worth)
{
    deal dealt = {.merit = 0};
    double seats[MOST_STARTS] = {0};
    for (size_t player = 0; player < c->players; player++) {
        size_t best = min_size(player, count - 1);
        for (size_t index = 0; player >= count && index < count; index++) {
            const bool is_richer = c->s->masses[masses[index]].worth / (seats[index] + 1) >
                                   c->s->masses[masses[best]].worth / (seats[best] + 1);
            best = is_richer ? index : best;
        }
        seats[best]++;
        dealt.masses[player] = masses[best];
    }

    double least = INFINITY;
    double most = 1;
    double used = 0;
    for (size_t index = 0; index < count; index++) {
        const double worth = c->s->masses[masses[index]].worth;
        least = fmin(least, worth / seats[index]);
        most = fmax(most, worth / seats[index]);
        used += worth;
    }
    const double ratio = least / most;
    dealt.merit =
        ratio >= FAIR_TERRITORY ? used / all_worth * (fmin(ratio, EVEN_MASSES) - FAIR_TERRITORY) : ratio - 1;
    return dealt;
}

static void keep_deal(contest *c, const deal *dealt)
{
    size_t place = c->deal_count;
    c->deal_count += c->deal_count < MOST_DEALS;
    for (; place > 0 && c->deals[place - 1].merit < dealt->merit; place--) {
        if (place < MOST_DEALS) {
            c->deals[place] = c->deals[place - 1];
        }
    }
    if (place < MOST_DEALS) {
        c->deals[place] = *dealt;
    }
}

/* Tries runs of the richest masses, and keeps the deals that are even and use the most land. */
static void list_deals(contest *c)
{
    const settlement *s = c->s;
    uint32_t richest[MOST_STARTS + MOST_SKIPPED_MASSES + 1];
    size_t count = 0;
    double all_worth = 1;
    for (uint32_t land = 0; land < s->mass_count; land++) {
        size_t found = 0;
        on_mass(c, c->candidates, c->candidate_count, land, &found);
        if (found == 0) {
            continue;
        }
        size_t place = count;
        for (; place > 0 && s->masses[richest[place - 1]].worth < s->masses[land].worth; place--) {
            richest[place] = richest[place - 1];
        }
        richest[place] = land;
        count += count + 1 < COUNT_OF(richest);
        all_worth += s->masses[land].worth;
    }
    for (size_t first = 0; first < min_size(count, MOST_SKIPPED_MASSES); first++) {
        for (size_t length = 1; length <= min_size(count - first, c->players); length++) {
            const deal dealt = deal_masses(c, richest + first, length, all_worth);
            keep_deal(c, &dealt);
        }
    }
}

/* Steps from a node to the nearest start but `except`. */
static int gap_at(const contest *c, const lineup *starts, size_t except, uint32_t node)
{
    int least = INT32_MAX;
    for (size_t other = 0; other < starts->count; other++) {
        least = other == except ? least
                                : min_int(least, lattice_steps(&c->s->ground, node, starts->nodes[other]));
    }
    return least;
}

typedef struct verdict {
    double territory_ratio;
    double fairness; /* At least 1 if all three measures are met. */
    double unevenness;
    size_t poorest, richest, most_crowded;
    bool is_crowded;
} verdict;

static verdict judge(const contest *c, const lineup *starts)
{
    verdict v = {0};
    int least_gap = INT32_MAX;
    int nearby[2] = {INT32_MAX, 1};
    double total = 1;
    double squares = 0;
    int shortfall = 0;
    for (size_t index = 0; index < starts->count; index++) {
        const int gap = gap_at(c, starts, index, starts->nodes[index]);
        v.most_crowded = gap < least_gap ? index : v.most_crowded;
        least_gap = min_int(least_gap, gap);
        shortfall += max_int(c->wanted_gap - gap, 0);
        v.poorest = starts->territory[index] < starts->territory[v.poorest] ? index : v.poorest;
        v.richest = starts->territory[index] > starts->territory[v.richest] ? index : v.richest;
        nearby[0] = min_int(nearby[0], starts->nearby[index]);
        nearby[1] = max_int(nearby[1], starts->nearby[index]);
        const double rounded = floor(starts->territory[index]);
        total += rounded;
        squares += rounded * rounded;
    }
    v.territory_ratio = starts->territory[v.poorest] / fmax(starts->territory[v.richest], 1);
    v.is_crowded = least_gap < c->wanted_gap;
    v.fairness = fmin(fmin(v.territory_ratio / FAIR_TERRITORY, (double)nearby[0] / nearby[1] / FAIR_NEARBY),
                      (double)least_gap / c->wanted_gap);
    v.unevenness = squares * (double)starts->count / (total * total) + (double)shortfall / c->wanted_gap;
    return v;
}

/* Returns how many candidates it has for each player on the deal's worst landmass. */
static size_t fill_band(contest *c, const deal *dealt, int top, double width)
{
    const int bottom = (int)ceil(top * width);
    c->band_count = 0;
    for (const candidate_start *each = c->candidates; each < END_OF(c->candidates, c->candidate_count);
         each++) {
        c->band[c->band_count] = *each;
        c->band_count += (each->nearby <= top) & (each->nearby >= bottom);
    }
    c->work += c->candidate_count / CANDIDATES_PER_WORK + WORK_PER_TRY;

    size_t least = SIZE_MAX;
    for (size_t player = 0; player < c->players; player++) {
        size_t seats = 0;
        size_t count = 0;
        for (size_t other = 0; other < c->players; other++) {
            seats += dealt->masses[other] == dealt->masses[player];
        }
        on_mass(c, c->band, c->band_count, dealt->masses[player], &count);
        least = min_size(least, count / max_size(seats, 1));
    }
    return least;
}

/* Of a few bands just below good candidates, takes the one that leaves most choice. With a user's start it is
 * one around that. */
static void choose_band(contest *c, const deal *dealt, const lineup *fixed, uint32_t trial)
{
    const double width =
        trial < NARROW_TRIALS || trial % 2 == 0 ? FAIR_NEARBY : FAIR_NEARBY * draw(c, 100) / 100;
    int best_top = 0;
    size_t best_merit = 0;
    for (int round = 0; round < BAND_DRAWS; round++) {
        size_t count = 0;
        const candidate_start *list =
            on_mass(c, c->candidates, c->candidate_count, dealt->masses[draw(c, c->players)], &count);
        const int first = list[draw(c, count)].nearby;
        const int second = trial < MOST_DEALS ? list[draw(c, count)].nearby : 0;
        const int top =
            fixed->count == 0
                ? max_int(first, second)
                : fixed->nearby[0] + (int)draw(c, 1 + (size_t)(fixed->nearby[0] * (1 - FAIR_NEARBY)));
        const size_t merit = 1 + fill_band(c, dealt, top, width) * (size_t)top;
        best_top = merit > best_merit ? top : best_top;
        best_merit = max_size(best_merit, merit);
    }
    (void)fill_band(c, dealt, best_top, width);
}

/* Adds the players one by one, each far from those before. A mass with no room in the band takes any cell. */
static void spread(contest *c, const deal *dealt, lineup *starts)
{
    bool is_filled[MOST_STARTS] = {false};
    for (size_t index = 0; index < starts->count; index++) {
        size_t seat = 0;
        while (seat + 1 < c->players &&
               (is_filled[seat] || dealt->masses[seat] != c->s->mass_of[starts->nodes[index]])) {
            seat++;
        }
        is_filled[seat] = true;
    }

    for (size_t seat = 0; seat < c->players && starts->count < c->players; seat++) {
        candidate_start best = {0};
        int widest = 0;
        for (int is_any = 0; !is_filled[seat] && is_any < 2 && widest == 0; is_any++) {
            size_t count = 0;
            const candidate_start *list =
                on_mass(c, is_any ? c->candidates : c->band, is_any ? c->candidate_count : c->band_count,
                        dealt->masses[seat], &count);
            const size_t first = draw(c, count);
            for (size_t tried = 0; tried < count && (tried < SPREAD_SAMPLES || widest == 0); tried++) {
                const candidate_start *each =
                    &list[tried < SPREAD_SAMPLES && count > SPREAD_SAMPLES ? draw(c, count)
                                                                           : (first + tried) % count];
                const int gap = min_int(gap_at(c, starts, MOST_STARTS, each->node), 2 * c->wanted_gap);
                best = gap > widest ? *each : best;
                widest = max_int(widest, gap);
            }
        }
        if (widest > 0) {
            starts->nodes[starts->count] = best.node;
            starts->nearby[starts->count++] = best.nearby;
        }
    }
}

/* A place for a start to try: often a near one, and toward the richest if it is poor, else away from the
 * poorest. Its node is NO_NODE if none turns up. */
static candidate_start propose(contest *c, const lineup *starts, const verdict *now, size_t mover)
{
    const lattice *ground = &c->s->ground;
    const uint32_t from = starts->nodes[mover];
    size_t count = 0;
    const candidate_start *list = on_mass(c, c->band, c->band_count, c->s->mass_of[from], &count);
    const uint32_t mark = starts->nodes[mover == now->richest ? now->poorest : now->richest];
    const int sense = draw(c, 3) == 0 || now->is_crowded ? 0 : mover == now->richest ? -1 : 1;
    const int least_gap = min_int(c->wanted_gap, gap_at(c, starts, mover, from));

    candidate_start best = {.node = NO_NODE};
    int nearest = INT32_MAX;
    for (uint32_t tries = count > 0 ? 2U << draw(c, 5) : 0; tries > 0; tries--) {
        const candidate_start *each = &list[draw(c, count)];
        const int steps = lattice_steps(ground, from, each->node);
        if (steps > 0 && steps < nearest &&
            sense * (lattice_steps(ground, from, mark) - lattice_steps(ground, each->node, mark)) >= 0 &&
            gap_at(c, starts, mover, each->node) >= least_gap) {
            best = *each;
            nearest = steps;
        }
    }
    return best;
}

static bool is_done(const contest *c, const verdict *v, double aim)
{
    const uint64_t land = c->s->land_count;
    return c->work > land * EFFORT_PER_LAND_NODE + EFFORT_AT_LEAST ||
           (v->fairness >= 1 && v->territory_ratio >= FAIR_TERRITORY * aim &&
            (v->territory_ratio >= GOOD_TERRITORY || c->work > land * WHILE_PER_LAND_NODE + WHILE_AT_LEAST));
}

static bool is_alone(const contest *c, const lineup *starts, size_t start)
{
    size_t count = 0;
    for (size_t other = 0; other < starts->count; other++) {
        count += c->s->mass_of[starts->nodes[other]] == c->s->mass_of[starts->nodes[start]];
    }
    return count == 1;
}

/* Moves starts until `patience` tries in a row, or nearly, have failed. Estimates aim higher, since they may
 * be off. */
static verdict improve(contest *c, const arena *land, lineup *starts, size_t patience)
{
    const double aim = land == &c->rough ? ESTIMATE_MARGIN : 1;
    c->work += arena_share_all(land, starts);
    verdict now = judge(c, starts);
    for (size_t failures = 0; failures < patience && !is_done(c, &now, aim); failures++) {
        const size_t movers[] = {now.poorest, now.richest, draw(c, starts->count), now.most_crowded};
        const size_t mover = movers[draw(c, COUNT_OF(movers) - !now.is_crowded)];

        c->work += WORK_PER_TRY + starts->count * starts->count;
        const candidate_start next = mover < c->fixed_count || (is_alone(c, starts, mover) && !now.is_crowded)
                                         ? (candidate_start){.node = NO_NODE}
                                         : propose(c, starts, &now, mover);
        if (next.node == NO_NODE) {
            continue;
        }
        lineup moved = *starts;
        moved.nodes[mover] = next.node;
        moved.nearby[mover] = next.nearby;
        c->work += arena_share(land, c->s->mass_of[next.node], &moved);
        const verdict then = judge(c, &moved);
        if (then.unevenness < now.unevenness) {
            failures = then.unevenness - 1 < (now.unevenness - 1) * REAL_GAIN ? 0 : failures;
            *starts = moved;
            now = then;
        }
    }
    return now;
}

static bool is_better(const verdict *a, const verdict *b)
{
    return a->fairness >= 1 && b->fairness >= 1 ? a->territory_ratio > b->territory_ratio
                                                : a->fairness > b->fairness;
}

static hw_status hold_contest(contest *c, lineup *best, hw_error *error)
{
    const lineup fixed = *best;
    verdict best_verdict = {.fairness = -1};
    list_candidates(c);
    list_deals(c);
    for (uint32_t trial = 0; c->deal_count > 0 && !is_done(c, &best_verdict, 1); trial++) {
        TRY(runtime_check_cancel(c->s->watched, error));
        /* The better deals come first, and oftener. */
        const deal *dealt = &c->deals[draw(c, 1 + draw(c, min_size(1 + 2 * (size_t)trial, c->deal_count)))];
        lineup starts = fixed;
        choose_band(c, dealt, &fixed, trial);
        spread(c, dealt, &starts);
        const size_t patience = FAILURES_PER_PLAYER * starts.count;
        const bool is_estimated = c->rough.claims != NULL;
        const double estimate = is_estimated ? improve(c, &c->rough, &starts, patience).fairness : 1;
        if (estimate < 1 && estimate < best_verdict.fairness * ESTIMATE_MARGIN && best->count == c->players) {
            continue;
        }
        const verdict found = improve(c, &c->exact, &starts,
                                      !is_estimated   ? patience
                                      : estimate >= 1 ? starts.count
                                                      : 0);
        if (starts.count > best->count || (starts.count == best->count && is_better(&found, &best_verdict))) {
            *best = starts;
            best_verdict = found;
            best_verdict.fairness =
                starts.count < c->players ? fmin(found.fairness, FAIR_NEARBY) : found.fairness;
        }
    }
    return HW_OK;
}

static size_t wanted_players(const settlement *s)
{
    enum {
        ROOT_OF_LAND_PER_PLAYER = 8,
        MOST_USUAL_PLAYERS = 12
    };
    const int64_t usual =
        clamp_int64(root_of(s->land_count) / ROOT_OF_LAND_PER_PLAYER, 2, MOST_USUAL_PLAYERS);
    return (size_t)(s->settings->players == SETTING_AUTO ? usual : s->settings->players);
}

hw_status plan_starts(settlement *s, hw_error *error)
{
    const spot_list *spots = &s->spots[HW_PLACE_START];
    contest c = {.s = s, .players = wanted_players(s), .fixed_count = spots->count};
    if (c.players <= c.fixed_count) {
        return HW_OK;
    }
    c.wanted_gap = max_int(fair_gap(s->land_count, c.players), 1);
    c.wanted_gap += s->ground.step > 1 ? 1 + c.wanted_gap / GAP_OVER_SNAP : 0;
    lineup best = {.count = c.fixed_count};
    for (size_t index = 0; index < best.count; index++) {
        best.nodes[index] = spots->items[index].node;
        best.nearby[index] = likely_nearby(s, best.nodes[index]);
    }

    c.candidates = array_new(s->land_count + 1, sizeof *c.candidates);
    c.band = array_new(s->land_count + 1, sizeof *c.band);
    const int stride =
        (int)root_of(s->land_count / (ROUGH_LAND_NODES + ROUGH_NODES_PER_PLAYER * (int64_t)c.players));
    const bool has_arenas =
        arena_create(s, 1, &c.exact) && (stride <= 1 || arena_create(s, stride, &c.rough));
    hw_status status = c.candidates != NULL && c.band != NULL && has_arenas
                           ? hold_contest(&c, &best, error)
                           : FAIL_MEMORY(error, "the starts");
    for (size_t index = c.fixed_count; status == HW_OK && index < best.count; index++) {
        status = settlement_add(s, HW_PLACE_START, best.nodes[index], 0) != NULL
                     ? HW_OK
                     : FAIL_MEMORY(error, "the starts");
    }
    free(c.candidates);
    free(c.band);
    arena_free(&c.exact);
    arena_free(&c.rough);
    return status == HW_OK ? snap_places(s, HW_PLACE_START, error) : status;
}
