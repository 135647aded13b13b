/* Finds fair starts. Players are dealt to landmasses by their yield; each trial keeps to cells whose nearby
 * yield lies in one narrow band; and starts are moved among those until their territories are even. The
 * search is held on the choicest cells first, and then on plainer ones. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "places/assets.h"
#include "places/deals.h"
#include "places/removed.h"
#include "places/territory.h"

/* Territories this even end the search at once; merely fair ones end it once it has worked a while. */
#define GOOD_TERRITORY 0.88
#define ESTIMATE_MARGIN 1.12
/* A move renews the search's patience only if it leaves this share of the unevenness, or less. */
#define REAL_GAIN 0.85
/* What any trial adds to the doubt of its deal. */
#define LEAST_DOUBT 0.05
/* Only starts less fair than this are worse than starts without water. */
#define BEARABLE_FAIRNESS 0.4

enum {
    MOST_CANDIDATES = 4000,
    ROUGH_LAND_NODES = 1000, /* About so many, at the least, stand for the land in estimates. */
    ROUGH_NODES_PER_PLAYER = 60,
    BAND_DRAWS = 3,
    MOST_CONTESTS = 5,
    RICH_TRIALS = 3, /* The first prefer rich bands, whose cells may all lie in one climate. */
    OWN_PATCH_WEIGHT = 48,
    FAILURES_PER_PLAYER = 8,
    SPREAD_SAMPLES = 12,
    ROOM_ROUNDS = 3,
    ROOM_SAMPLES = 64,
    CROWDED_TRIAL_ODDS = 31, /* One trial in so many goes on though it is crowded, in case all are. */
    /* Work is counted in nodes visited. */
    WHILE_ON_LITTLE_LAND = 60000,
    WHILE_WITH_ESTIMATES = 15000,
    BRIEF_PER_LAND_NODE = 4,
    BRIEF_AT_LEAST = 200000,
    EFFORT_PER_LAND_NODE = 40,
    EFFORT_AT_LEAST = 8000000,
    WORK_PER_TRY = 50,
    CANDIDATES_PER_WORK = 16,
    /* After this many trials in vain, one in so many widens its band. */
    NARROW_TRIALS = 36,
    WIDE_TRIAL_ODDS = 4
};

typedef struct candidate_start {
    uint32_t node;
    int nearby;
} candidate_start;

/* What every start of a search must have. */
typedef struct demand {
    unsigned needs;
    bool is_brief;
    double least_gain; /* Its unfair starts replace earlier ones only if they are so many times as fair. */
} demand;

static const demand demands[] = {{ASSET_RIVER | ASSETS_STRATEGIC, true, 1},
                                 {ASSET_WATER | ASSETS_STRATEGIC, true, 1},
                                 {ASSET_WATER | ASSETS_VITAL, false, 1},
                                 {ASSET_WATER, false, 1.25},
                                 {0, false, 1.5}};

typedef struct contest {
    settlement *s;
    size_t players;
    lineup fixed; /* A user's starts, which come first and stay. */
    int wanted_gap;
    uint8_t *assets;                    /* By node. */
    uint32_t *room;                     /* By mass: how many candidates it has. */
    candidate_start *candidates, *band; /* Both in the order of their masses. */
    size_t candidate_count, band_count;
    deal_list deals;
    arena exact, rough; /* The second is for estimates, and is unused on little land. */
    uint64_t work, most_work, draws;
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

/* Lists in the settlement's `queue`, a mass at a time, the free nodes that meet a demand. */
static uint32_t list_sites(const contest *c, unsigned needs)
{
    const settlement *s = c->s;
    uint32_t count = 0;
    for (const mass *land = s->masses; land < END_OF(s->masses, s->mass_count); land++) {
        for (uint32_t index = 0; land->is_land && index < land->area; index++) {
            const uint32_t node = s->by_mass[land->first + index];
            s->queue[count] = node;
            count += has_assets(c->assets[node], needs) &&
                     tile_is_in(TILES_HABITABLE, s->ground.nodes[node].tile) && s->gaps[node] > 0 &&
                     s->tolls[node];
        }
    }
    return count;
}

static void list_candidates(contest *c, unsigned needs)
{
    const settlement *s = c->s;
    const uint32_t count = list_sites(c, needs);
    const uint32_t thinning = 1 + count / MOST_CANDIDATES;
    memset(c->room, 0, s->mass_count * sizeof *c->room);
    c->candidate_count = 0;
    for (const uint32_t *node = s->queue; node < s->queue + count; node++) {
        if (hash_below(place_hash(s->salt, PURPOSE_STARTS, *node), thinning) == 0 &&
            arena_has(&c->rough, *node)) {
            c->candidates[c->candidate_count++] = (candidate_start){*node, likely_nearby(s, *node)};
            c->room[s->mass_of[*node]]++;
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
    for (size_t player = c->fixed.count; player < dealt->count; player++) {
        size_t seats = 0;
        size_t count = 0;
        for (size_t other = c->fixed.count; other < dealt->count; other++) {
            seats += dealt->masses[other] == dealt->masses[player];
        }
        on_mass(c, c->band, c->band_count, dealt->masses[player], &count);
        least = min_size(least, count / max_size(seats, 1));
    }
    return least;
}

/* Of a few bands just below good candidates, takes the one that leaves most choice. With a user's start it is
 * one around that. */
static void choose_band(contest *c, const deal *dealt, uint32_t trial)
{
    const lineup *fixed = &c->fixed;
    const double width = trial < NARROW_TRIALS || trial % WIDE_TRIAL_ODDS != 1
                             ? FAIR_NEARBY
                             : FAIR_NEARBY * draw(c, 100) / 100;
    int best_top = 0;
    size_t best_merit = 0;
    for (int round = 0; round < BAND_DRAWS; round++) {
        size_t count = 0;
        const uint32_t land = dealt->masses[fixed->count + draw(c, dealt->count - fixed->count)];
        const candidate_start *list = on_mass(c, c->candidates, c->candidate_count, land, &count);
        const int first = list[draw(c, count)].nearby;
        const int second = trial < RICH_TRIALS ? list[draw(c, count)].nearby : 0;
        const int top =
            fixed->count == 0
                ? max_int(first, second)
                : fixed->nearby[0] + (int)draw(c, 1 + (size_t)(fixed->nearby[0] * (1 - FAIR_NEARBY)));
        const size_t merit = 1 + fill_band(c, dealt, top, width) * (size_t)(trial < RICH_TRIALS ? top : 1);
        best_top = merit > best_merit ? top : best_top;
        best_merit = max_size(best_merit, merit);
    }
    (void)fill_band(c, dealt, best_top, width);
}

/* Adds the players one by one, each far from those before. A mass with no room in the band takes any cell. */
static void spread(contest *c, const deal *dealt, lineup *starts)
{
    for (size_t seat = starts->count; seat < dealt->count; seat++) {
        candidate_start best = {0};
        int widest = 0;
        for (int is_any = 0; is_any < 2 && widest == 0; is_any++) {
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

/* Moves each crowded start to the roomiest candidate in the band, which is far cheaper than sharing the land.
 * Says whether all then have room. */
static bool make_room(contest *c, lineup *starts)
{
    bool has_room = false;
    for (int round = 0; round < ROOM_ROUNDS && !has_room; round++) {
        has_room = true;
        for (size_t mover = c->fixed.count; mover < starts->count; mover++) {
            int widest = gap_at(c, starts, mover, starts->nodes[mover]);
            size_t count = 0;
            const candidate_start *list =
                on_mass(c, c->band, c->band_count, c->s->mass_of[starts->nodes[mover]], &count);
            const size_t first = draw(c, count);
            const int enough = c->wanted_gap + round;
            for (size_t tried = 0; tried < min_size(count, ROOM_SAMPLES) && widest < enough; tried++) {
                const candidate_start *each = &list[(first + tried) % count];
                const int gap = gap_at(c, starts, mover, each->node);
                c->work += starts->count / 2;
                if (gap >= widest) {
                    starts->nodes[mover] = each->node;
                    starts->nearby[mover] = each->nearby;
                    widest = gap;
                }
            }
            has_room &= widest >= c->wanted_gap;
        }
    }
    return has_room;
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
    const uint64_t a_while = c->rough.claims != NULL ? WHILE_WITH_ESTIMATES : WHILE_ON_LITTLE_LAND;
    return c->work > c->most_work || (v->fairness >= 1 && v->territory_ratio >= FAIR_TERRITORY * aim &&
                                      (v->territory_ratio >= GOOD_TERRITORY || c->work > a_while));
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
        const candidate_start next = mover < c->fixed.count || (is_alone(c, starts, mover) && !now.is_crowded)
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

typedef struct outcome {
    lineup starts;
    verdict judged;
    size_t standing; /* Of its deal; 0 if there was none. */
} outcome;

/* Returns how fair its starts are, or seem to be. */
static double hold_trial(contest *c, const deal *dealt, uint32_t trial, bool is_brief, outcome *best)
{
    lineup starts = c->fixed;
    choose_band(c, dealt, trial);
    spread(c, dealt, &starts);
    if (!make_room(c, &starts) && trial % CROWDED_TRIAL_ODDS != CROWDED_TRIAL_ODDS - 1) {
        return 0;
    }
    const size_t patience = FAILURES_PER_PLAYER * starts.count;
    const bool is_estimated = c->rough.claims != NULL;
    const double estimate = is_estimated ? improve(c, &c->rough, &starts, patience).fairness : 1;
    /* A brief search has another after it, so it measures only what may be fair. */
    if (estimate < 1 && (is_brief || estimate < best->judged.fairness * ESTIMATE_MARGIN)) {
        return estimate;
    }
    const verdict found = improve(c, &c->exact, &starts,
                                  !is_estimated   ? patience
                                  : estimate >= 1 ? starts.count
                                                  : 0);
    if (is_better(&found, &best->judged)) {
        *best = (outcome){starts, found, deal_standing(dealt)};
    }
    return found.fairness;
}

static bool is_whole(const contest *c, size_t standing)
{
    return standing == deal_standing(&(deal){.count = c->players});
}

/* Replaces `best` if the starts that meet a demand are worth more. */
static hw_status meet_demand(contest *c, const demand *asked, outcome *best, hw_error *error)
{
    list_candidates(c, asked->needs);
    list_deals(c->s, &c->fixed, c->players, c->room, &c->deals);
    const deal *first = c->deals.items;
    if (c->deals.count == 0 || deal_standing(first) < best->standing ||
        (asked->is_brief && (first->merit < 0 || !is_whole(c, deal_standing(first))))) {
        return HW_OK;
    }

    const uint64_t land = c->s->land_count;
    outcome found = {.judged.fairness = -1};
    c->work = 0;
    c->most_work = asked->is_brief ? land * BRIEF_PER_LAND_NODE + BRIEF_AT_LEAST
                                   : land * EFFORT_PER_LAND_NODE + EFFORT_AT_LEAST;
    for (uint32_t trial = 0; !is_done(c, &found.judged, 1); trial++) {
        TRY(runtime_check_cancel(c->s->watched, error));
        deal *dealt = likeliest_deal(&c->deals);
        dealt->doubt += fmax(1 - hold_trial(c, dealt, trial, asked->is_brief, &found), LEAST_DOUBT);
    }
    const bool is_fair = found.judged.fairness >= 1 && asked->needs != 0;
    if (found.standing > best->standing || is_fair ||
        found.judged.fairness > best->judged.fairness * asked->least_gain) {
        *best = found;
    }
    return HW_OK;
}

static hw_status hold_contest(contest *c, outcome *best, hw_error *error)
{
    memset(c->s->tolls, true, c->s->ground.count);
    removed_bar(c->s, HW_PLACE_START, c->s->tolls);
    for (size_t index = 0; index < c->fixed.count; index++) {
        c->s->tolls[c->fixed.nodes[index]] = false;
    }
    for (const demand *asked = demands; asked < demands + COUNT_OF(demands); asked++) {
        const double enough = asked->needs != 0 ? 1 : BEARABLE_FAIRNESS;
        if (is_whole(c, best->standing) && best->judged.fairness >= enough) {
            break;
        }
        /* Without resources, these are the same as the next demand. */
        if (c->s->settings->resources || !has_assets(asked->needs, ASSET_WATER | ASSETS_VITAL)) {
            TRY(meet_demand(c, asked, best, error));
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

/* False if there is no memory. `c` always needs contest_free. */
static bool contest_prepare(contest *c)
{
    const settlement *s = c->s;
    c->wanted_gap = max_int(fair_gap(s->land_count, c->players), 1);
    c->wanted_gap += s->ground.step > 1 ? 1 + c->wanted_gap / GAP_OVER_SNAP : 0;
    c->fixed.count = s->spots[HW_PLACE_START].count;
    for (size_t index = 0; index < c->fixed.count; index++) {
        c->fixed.nodes[index] = s->spots[HW_PLACE_START].items[index].node;
        c->fixed.nearby[index] = likely_nearby(s, c->fixed.nodes[index]);
    }

    c->candidates = array_new(s->land_count + 1, sizeof *c->candidates);
    c->band = array_new(s->land_count + 1, sizeof *c->band);
    c->assets = array_new(s->ground.count, sizeof *c->assets);
    c->room = array_new(s->mass_count, sizeof *c->room);
    const int stride =
        (int)root_of(s->land_count / (ROUGH_LAND_NODES + ROUGH_NODES_PER_PLAYER * (int64_t)c->players));
    return c->candidates != NULL && c->band != NULL && c->assets != NULL && c->room != NULL &&
           survey_assets(&s->ground, s->settings->resources, c->assets) && arena_create(s, 1, &c->exact) &&
           (stride <= 1 || arena_create(s, stride, &c->rough));
}

static void contest_free(contest *c)
{
    free(c->candidates);
    free(c->band);
    free(c->assets);
    free(c->room);
    arena_free(&c->exact);
    arena_free(&c->rough);
}

static hw_status seat_players(settlement *s, const lineup *starts, hw_error *error)
{
    const spot_list *spots = &s->spots[HW_PLACE_START];
    while (spots->count < starts->count) {
        if (settlement_add(s, HW_PLACE_START, starts->nodes[spots->count], 0) == NULL) {
            return FAIL_MEMORY(error, "the starts");
        }
    }
    TRY(snap_places(s, HW_PLACE_START, error));
    return spots->count == starts->count ? record_starts(s, starts, error) : measure_starts(s, error);
}

static bool has_even_yields(const spot_list *starts)
{
    double least = INFINITY;
    double most = 0;
    for (size_t index = 0; index < starts->count; index++) {
        least = fmin(least, starts->items[index].nearby);
        most = fmax(most, starts->items[index].nearby);
    }
    return least >= most * FAIR_NEARBY;
}

/* Patches that seem even may have no even cells by water. Then the contest is held again. */
static hw_status hold_contests(contest *c, hw_error *error)
{
    spot_list *starts = &c->s->spots[HW_PLACE_START];
    bool is_settled = false;
    for (int held = 0; held < MOST_CONTESTS && !is_settled; held++) {
        outcome best = {.judged.fairness = -1};
        starts->count = c->fixed.count;
        TRY(hold_contest(c, &best, error));
        TRY(best.standing > 0 ? seat_players(c->s, &best.starts, error) : measure_starts(c->s, error));
        is_settled = c->s->ground.step == 1 || best.judged.fairness < 1 || has_even_yields(starts);
    }
    return HW_OK;
}

hw_status plan_starts(settlement *s, hw_error *error)
{
    contest c = {.s = s, .players = wanted_players(s)};
    if (c.players <= s->spots[HW_PLACE_START].count) {
        return measure_starts(s, error);
    }
    const hw_status status =
        contest_prepare(&c) ? hold_contests(&c, error) : FAIL_MEMORY(error, "the starts");
    contest_free(&c);
    return status;
}
