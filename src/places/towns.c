/* Chooses where towns stand: the best ground first, and further apart where it is poor. */
#include <stdlib.h>

#include "base/error.h"
#include "base/numbers.h"
#include "places/removed.h"
#include "places/users.h"

enum {
    /* What a site gains, beside the yield of it and its neighbours, which is up to about 40. */
    GAIN_RIVER = 36,
    GAIN_RIVER_WIDTH = 10,
    GAIN_BANK = 16,
    GAIN_CONFLUENCE = 22,
    GAIN_COAST = 24,
    GAIN_SEA = 26,
    OPEN_SEA_SHARE = 50, /* Of the map. */
    GAIN_HARBOUR = 14,
    GAIN_MOUTH = 12,
    LOSS_SWAMP = 16,
    LUCK = 24,
    /* A site this good needs only the usual room, and the worst needs twice that. */
    GOOD_SCORE = 110,

    LEAST_GAP = 3,
    LEAST_PATCH_GAP = 2,
    SNAPPING_ROUNDS = 4, /* A patch may prove to have no cell for a town. */
    SMALLEST_ISLAND = 8,
    REACH_OF_FIELDS = 4,

    ROOT_OF_LAND_PER_TOWN = 3,
    /* Where districts add the lesser towns, the lattice has the greatest: few for its patches, and few of
     * all. */
    PATCHES_PER_CITY = 100,
    TOWNS_PER_CITY = 10
};

static bool is_beside_river(const lattice *ground, uint32_t node)
{
    bool found = false;
    for (unsigned rest = ground->nodes[node].links; rest != 0;) {
        found |= ground->nodes[lattice_beside(ground, node, take_direction(&rest))].river != 0;
    }
    return found;
}

static bool is_watered(const lattice *ground, uint32_t node)
{
    return ground->nodes[node].river != 0 || ground->nodes[node].shores != 0 || is_beside_river(ground, node);
}

/* A harbour is water that land shelters on most sides. */
static bool has_harbour(const lattice *ground, uint32_t node)
{
    bool found = false;
    for (unsigned rest = ground->nodes[node].shores; rest != 0;) {
        const lattice_node *water = &ground->nodes[lattice_beside(ground, node, take_direction(&rest))];
        found |= __builtin_popcount(water->shores) >= 3 && __builtin_popcount(water->links) >= 2;
    }
    return found;
}

uint8_t town_score(const lattice *ground, uint32_t node)
{
    const lattice_node *here = &ground->nodes[node];
    if (!tile_is_in(TILES_HABITABLE, here->tile)) {
        return 0;
    }
    int score = 2 * yield_of(&default_yields, here) - (tile_is_in(TILES_SWAMP, here->tile) ? LOSS_SWAMP : 0);
    bool is_bank = false;
    for (unsigned rest = here->links | here->shores; rest != 0;) {
        const lattice_node *near = &ground->nodes[lattice_beside(ground, node, take_direction(&rest))];
        score += yield_of(&default_yields, near);
        is_bank |= near->river != 0;
    }

    if (here->river != 0) {
        const bool is_confluence = ground->step == 1 && __builtin_popcount(here->river & RIVER_EDGE_MASK) > 2;
        score += GAIN_RIVER + GAIN_RIVER_WIDTH * (here->river >> RIVER_WIDTH_SHIFT) +
                 (is_confluence ? GAIN_CONFLUENCE : 0) + (here->river & here->shores ? GAIN_MOUTH : 0);
    } else if (is_bank) {
        score += GAIN_BANK;
    }
    if (here->shores != 0) {
        score +=
            (here->river != 0 ? GAIN_COAST / 2 : GAIN_COAST) + (has_harbour(ground, node) ? GAIN_HARBOUR : 0);
    }
    return (uint8_t)clamp_int(score, 1, UINT8_MAX - LUCK);
}

static bool is_on_open_sea(const settlement *s, uint32_t node)
{
    const unsigned shores = s->ground.nodes[node].shores;
    return shores != 0 &&
           s->masses[s->mass_of[lattice_beside(&s->ground, node, __builtin_ctz(shores))]].area >
               s->ground.count / OPEN_SEA_SHARE;
}

static void score_rows(void *context, int first_row, int end_row, int worker)
{
    (void)worker;
    const settlement *s = context;
    const grid *g = &s->ground.grid;
    for (uint32_t node = flat_index(g, first_row, 0); node < flat_index(g, end_row, 0); node++) {
        uint32_t score = town_score(&s->ground, node);
        score += score > 0 && score < UINT8_MAX - LUCK - GAIN_SEA && is_on_open_sea(s, node) ? GAIN_SEA : 0;
        s->tolls[node] =
            (uint8_t)(score == 0 ? 0 : score + hash_below(place_hash(s->salt, PURPOSE_TOWNS, node), LUCK));
    }
}

int64_t usual_town_count(const hw_config *settings, int64_t land)
{
    return at_density(settings, land / LAND_PER_TOWN + root_of(land) / ROOT_OF_LAND_PER_TOWN);
}

static size_t wanted_towns(const settlement *s)
{
    const hw_config *settings = s->settings;
    if (settings->towns > 0 || (settings->towns == 0 && settings->realms == 0)) {
        return (size_t)settings->towns;
    }
    const int64_t all = usual_town_count(settings, settlement_land(s));
    const int64_t usual =
        s->ground.step == 1
            ? all
            : clamp_int64(all / TOWNS_PER_CITY, 0, s->land_count / PATCHES_PER_CITY) + (all > 0);
    return (size_t)(usual > settings->realms ? usual : settings->realms);
}

typedef struct siting {
    uint32_t candidate_count;
    size_t wanted;
    int least_gap;
} siting;

/* Takes each candidate that has room; one with no water needs the most. In the last pass, whose `spacing` is
 * 0, any will do. */
static bool place_towns(settlement *s, siting *state, int spacing)
{
    spot_list *towns = &s->spots[HW_PLACE_TOWN];
    for (uint32_t index = 0; index < state->candidate_count && towns->count < state->wanted; index++) {
        const uint32_t node = s->queue[index];
        const int room = spacing * (2 * GOOD_SCORE - min_int(s->tolls[node], GOOD_SCORE)) / GOOD_SCORE;
        if (s->gaps[node] < max_int(room, state->least_gap)) {
            continue;
        }
        if (spacing > 0 && (s->masses[s->mass_of[node]].area < SMALLEST_ISLAND ||
                            (s->gaps[node] < 2 * spacing && !is_watered(&s->ground, node)))) {
            continue;
        }
        if (settlement_add(s, HW_PLACE_TOWN, node, TOWN_VILLAGE) == NULL) {
            return false;
        }
        settlement_keep_clear(s, node, max_int(2 * spacing, state->least_gap));
    }
    return true;
}

typedef struct harvest {
    const lattice *ground;
    int total;
} harvest;

static void add_yield(void *context, uint32_t node, int steps)
{
    (void)steps;
    harvest *sum = context;
    sum->total += yield_of(&default_yields, &sum->ground->nodes[node]);
}

static int by_importance(const void *left, const void *right)
{
    const spot *a = left;
    const spot *b = right;
    return a->score != b->score ? b->score - a->score : (a->node > b->node) - (a->node < b->node);
}

/* A town grows by its site and its fields. */
static void rank_towns(settlement *s)
{
    spot_list *towns = &s->spots[HW_PLACE_TOWN];
    for (spot *town = towns->items; town < towns->items + towns->count; town++) {
        harvest fields = {.ground = &s->ground};
        lattice_visit_disc(&s->ground, town->node, REACH_OF_FIELDS, add_yield, &fields);
        town->score = s->tolls[town->node] + fields.total / REACH_OF_FIELDS;
    }
    const size_t count = towns->count;
    qsort(towns->items, count, sizeof *towns->items, by_importance);
    for (size_t index = 0; index < count; index++) {
        spot *town = &towns->items[index];
        town->kind = town->rank =
            (int)town_kind_at_percent(s->lesser_types >> HW_PLACE_TOWN & 1 ? 0 : index * 100 / count);
    }
}

/* Adds villages, by the scores in `tolls`, until there are enough towns. */
static hw_status add_towns(settlement *s, hw_error *error)
{
    siting state = {.candidate_count = settlement_sort_nodes(s, s->tolls),
                    .wanted = wanted_towns(s),
                    .least_gap = s->ground.step > 1 ? LEAST_PATCH_GAP : LEAST_GAP};

    /* The first pass has room for rather fewer than are wanted, so that they cover all the land. */
    int spacing = max_int((int)root_of(s->land_count / (int64_t)max_size(state.wanted, 1)), 1);
    settlement_keep_all_clear(s, HW_PLACE_TOWN, max_int(2 * spacing, state.least_gap));
    for (int round = 0; round < SNAPPING_ROUNDS && s->spots[HW_PLACE_TOWN].count < state.wanted; round++) {
        for (; spacing >= 0; spacing -= 1 + spacing / 8) {
            TRY(place_towns(s, &state, spacing) ? HW_OK : FAIL_MEMORY(error, "the towns"));
            if (s->spots[HW_PLACE_TOWN].count == state.wanted) {
                break;
            }
        }
        TRY(snap_places(s, HW_PLACE_TOWN, error));
    }
    return HW_OK;
}

static hw_status plan_natural_towns(settlement *s, hw_error *error)
{
    TRY(runtime_bands(s->rt, s->ground.grid.rows, s->ground.grid.cols, score_rows, s, error));
    TRY(add_towns(s, error));
    if (s->spots[HW_PLACE_TOWN].count > 0) {
        rank_towns(s);
    }
    return HW_OK;
}

static hw_status add_more_towns(settlement *s, hw_error *error)
{
    removed_bar(s, HW_PLACE_TOWN, s->tolls);
    return add_towns(s, error);
}

/* It leaves `gaps` as the natural towns make it. */
hw_status plan_towns(settlement *s, hw_error *error)
{
    settlement_clear_gaps(s);
    if (wanted_towns(s) == 0) {
        return HW_OK;
    }
    TRY(plan_around_users(s, HW_PLACE_TOWN, plan_natural_towns, error));
    return s->settings->towns > 0 ? keep_count(s, HW_PLACE_TOWN, wanted_towns(s), add_more_towns, error)
                                  : HW_OK;
}
