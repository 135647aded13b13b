/* Gives each natural realm, or else each of a few hearths, the culture that suits its land. */
#include "places/cultures.h"

#include "base/memory.h"
#include "base/numbers.h"

enum {
    HOMELAND_RADIUS = 8,
    HOMELAND_LUCK = 60,
    /* Where there are no realms, there is a hearth for about this root of the land. */
    ROOT_OF_LAND_PER_HEARTH = 24,
    TRIES_FOR_LAND = 4096
};

typedef struct census {
    const lattice *ground;
    int tiles[HW_TILE_COUNT];
} census;

static void count_tile(void *context, uint32_t node, int steps)
{
    (void)steps;
    census *counts = context;
    counts->tiles[counts->ground->nodes[node].tile]++;
}

/* Each fit is 1 or more. */
static void measure_fits(const settlement *s, const namer *n, uint32_t node, int fits[NAMES_MAX_CULTURES])
{
    census counts = {.ground = &s->ground};
    lattice_visit_disc(&s->ground, node, HOMELAND_RADIUS, count_tile, &counts);
    for (size_t culture = 0; culture < namer_culture_count(n); culture++) {
        const uint32_t luck =
            place_hash(s->salt, PURPOSE_CULTURES, (uint64_t)node * NAMES_MAX_CULTURES + culture);
        fits[culture] = 1 + (int)hash_below(luck, HOMELAND_LUCK);
        for (int tile = 0; n->own.culture_count == 0 && tile < HW_TILE_COUNT; tile++) {
            fits[culture] += tile_is_in(tongues[culture].homeland, tile) ? counts.tiles[tile] : 0;
        }
    }
}

/* Gives each hearth a culture of its own. The best fit goes first, so that their order does not matter. */
static void match_cultures(const settlement *s, const namer *n, hearth *hearths, size_t count)
{
    const size_t cultures = namer_culture_count(n);
    int fits[NAMES_MAX_CULTURES][NAMES_MAX_CULTURES] = {0};
    for (size_t index = 0; index < count; index++) {
        measure_fits(s, n, hearths[index].node, fits[index]);
    }
    for (size_t round = 0; round < count; round++) {
        size_t home = 0;
        size_t best = 0;
        for (size_t pair = 0; pair < count * cultures; pair++) {
            if (fits[pair / cultures][pair % cultures] > fits[home][best]) {
                home = pair / cultures;
                best = pair % cultures;
            }
        }
        hearths[home].culture = best;
        for (size_t other = 0; other < cultures; other++) {
            fits[home][other] = fits[other][best] = 0;
        }
    }
}

/* It stays where it is when land elsewhere changes. */
static uint32_t random_land(const settlement *s, size_t index)
{
    uint32_t node = 0;
    for (size_t tries = 0; tries < TRIES_FOR_LAND && (tries == 0 || !is_on_land(s, node)); tries++) {
        node = hash_below(place_hash(s->salt + 1, PURPOSE_CULTURES, index * TRIES_FOR_LAND + tries),
                          s->ground.count);
    }
    return node;
}

bool cultures_plan(settlement *s, const namer *n)
{
    const spot_list *realms = &s->spots[HW_PLACE_REALM];
    const size_t usual = min_size(1 + (size_t)root_of(s->land_count) / ROOT_OF_LAND_PER_HEARTH, TONGUE_COUNT);
    const size_t count =
        realms->natural_count > 0 ? realms->natural_count : max_size(usual, n->own.culture_count);
    s->hearths = array_new(count, sizeof *s->hearths);
    if (s->hearths == NULL) {
        return false;
    }
    s->hearth_count = count;
    for (size_t index = 0; index < count; index++) {
        hearth *home = &s->hearths[index];
        home->node = realms->natural_count > 0 ? realms->natural[index].node : random_land(s, index);
        home->cell =
            realms->natural_count > 0 ? realms->natural[index].cell : lattice_cell(&s->ground, home->node);
    }

    /* A culture is used again only when every other has been. */
    for (size_t first = 0; first < count; first += namer_culture_count(n)) {
        match_cultures(s, n, s->hearths + first, min_size(count - first, namer_culture_count(n)));
    }
    return true;
}

size_t culture_at(const settlement *s, uint32_t node)
{
    const uint16_t *realm_of = s->natural_realm_of != NULL ? s->natural_realm_of : s->realm_of;
    if (s->spots[HW_PLACE_REALM].natural_count > 0 && realm_of != NULL && realm_of[node] != 0) {
        return s->hearths[realm_of[node] - 1].culture;
    }
    size_t nearest = 0;
    int least = INT32_MAX;
    for (size_t index = 0; index < s->hearth_count; index++) {
        const int steps = lattice_steps(&s->ground, node, s->hearths[index].node);
        const int distance = s->mass_of[s->hearths[index].node] == s->mass_of[node] ? steps : 2 * steps;
        nearest = distance < least ? index : nearest;
        least = min_int(least, distance);
    }
    return s->hearths[nearest].culture;
}
