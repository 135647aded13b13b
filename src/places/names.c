/* Gives each part of the world a culture, and each place a name from the culture around it. */
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "places/lesser/sound_lists.h"
#include "places/namer.h"
#include "places/places.h"
#include "places/settlement.h"

enum {
    HOMELAND_RADIUS = 8,
    HOMELAND_LUCK = 60,
    /* A culture is used again only when every other has been. */
    LOSS_PER_USE = 1000,
    /* Where there are no realms, there is a hearth for about this root of the land. */
    ROOT_OF_LAND_PER_HEARTH = 24
};

/* Where a culture is at home: a capital, or else some node. */
typedef struct hearth {
    uint32_t node;
    size_t culture;
} hearth;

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

static size_t culture_for(const settlement *s, const namer *n, uint32_t node, int uses[NAMES_MAX_CULTURES])
{
    census counts = {.ground = &s->ground};
    lattice_visit_disc(&s->ground, node, HOMELAND_RADIUS, count_tile, &counts);
    size_t best = 0;
    int best_fit = INT32_MIN;
    for (size_t culture = 0; culture < namer_culture_count(n); culture++) {
        const uint32_t luck =
            place_hash(s->salt, PURPOSE_CULTURES, (uint64_t)node * NAMES_MAX_CULTURES + culture);
        int fit = (int)hash_below(luck, HOMELAND_LUCK) - LOSS_PER_USE * uses[culture];
        for (int tile = 0; n->own.culture_count == 0 && tile < HW_TILE_COUNT; tile++) {
            fit += tile_is_in(tongues[culture].homeland, tile) ? counts.tiles[tile] : 0;
        }
        best = fit > best_fit ? culture : best;
        best_fit = max_int(best_fit, fit);
    }
    uses[best]++;
    return best;
}

static uint32_t random_land(const settlement *s, size_t index)
{
    uint32_t rest = hash_below(place_hash(s->salt + 1, PURPOSE_CULTURES, index), s->land_count);
    for (const mass *land = s->masses; land < END_OF(s->masses, s->mass_count); land++) {
        if (land->is_land && rest < land->area) {
            return s->by_mass[land->first + rest];
        }
        rest -= land->is_land ? land->area : 0;
    }
    return 0;
}

static size_t culture_at(const settlement *s, const hearth *hearths, size_t count, const spot *place)
{
    if (s->realm_of != NULL && s->realm_of[place->node] != 0) {
        return hearths[s->realm_of[place->node] - 1].culture;
    }
    size_t nearest = 0;
    int least = INT32_MAX;
    for (size_t index = 0; index < count; index++) {
        const int steps = lattice_steps(&s->ground, place->node, hearths[index].node);
        const int distance = s->mass_of[hearths[index].node] == s->mass_of[place->node] ? steps : 2 * steps;
        nearest = distance < least ? index : nearest;
        least = min_int(least, distance);
    }
    return hearths[nearest].culture;
}

static bool name_all(settlement *s, namer *n, hearth *hearths, size_t hearth_count)
{
    const spot_list *realms = &s->spots[HW_PLACE_REALM];
    int uses[NAMES_MAX_CULTURES] = {0};
    for (size_t index = 0; index < hearth_count; index++) {
        hearths[index].node = realms->count > 0
                                  ? s->spots[HW_PLACE_TOWN].items[realms->items[index].town].node
                                  : random_land(s, index);
        hearths[index].culture = culture_for(s, n, hearths[index].node, uses);
    }

    /* Towns first, since a user's own words go to the first that ask. */
    static const hw_place_type order[] = {HW_PLACE_TOWN, HW_PLACE_REALM, HW_PLACE_LANDMARK, HW_PLACE_SITE};
    bool ok = true;
    for (const hw_place_type *type = order; type < order + COUNT_OF(order); type++) {
        for (size_t index = 0; ok && index < s->spots[*type].count; index++) {
            spot *place = &s->spots[*type].items[index];
            name_text name;
            if (place->kept == NOT_KEPT) {
                ok = namer_make(n, culture_at(s, hearths, hearth_count, place), *type,
                                place_kind_at(*type, (size_t)place->kind), name);
                place->name = ok ? array_new(strlen(name) + 1, 1) : NULL;
                ok = place->name != NULL && strcpy(place->name, name) != NULL;
            }
        }
    }
    return ok;
}

/* Those of the `stored` tongues if there are any, and otherwise those that would be stored now. */
static hw_status avoid_lesser_words(namer *n, const feature_set *stored, hw_error *error)
{
    feature_set derived = {0};
    const bool is_stored = stored != NULL && stored->count > 0;
    const hw_status status =
        is_stored || sound_lists_derive(&n->own, &derived)
            ? lesser_namer_create(is_stored ? stored : &derived, n->salt, 1, 0, 0, &n->lesser, error)
            : FAIL_MEMORY(error, "the names");
    sound_lists_free(&derived);
    return status;
}

hw_status namer_for_world(const hw_world *world, const char *own_text, bool reserves_all, namer *out,
                          hw_error *error)
{
    TRY(namer_begin(places_salt(world), own_text, out, error));
    if (lattice_step(world) > 1) {
        TRY(avoid_lesser_words(out, reserves_all ? &world->features[FEATURE_tongue] : NULL, error));
    }
    for (hw_place_type type = 0; type <= HW_PLACE_TYPE_COUNT; type++) {
        const feature_set *set =
            &world->features[type < HW_PLACE_TYPE_COUNT ? feature_of_place(type) : FEATURE_removed_place];
        for (const feature *place = set->list; place != NULL && place < set->list + set->count; place++) {
            if ((reserves_all || place->made_by_user) && !namer_reserve(out, place->name)) {
                return FAIL_MEMORY(error, "the names");
            }
        }
    }
    return HW_OK;
}

hw_status plan_names(settlement *s, hw_error *error)
{
    char *own_text = NULL;
    TRY(read_named_file(s->settings, PARAMETER_names, &own_text, error));
    namer n;
    hw_status status = namer_for_world(s->world, own_text, false, &n, error);
    if (status == HW_ERROR_INPUT) {
        error_prefix(error, "%s", hw_config_get_file(s->settings, "names"));
    }

    const size_t realm_count = s->spots[HW_PLACE_REALM].count;
    const size_t usual = min_size(1 + (size_t)root_of(s->land_count) / ROOT_OF_LAND_PER_HEARTH, TONGUE_COUNT);
    const size_t hearth_count = realm_count > 0 ? realm_count : max_size(usual, n.own.culture_count);
    hearth *hearths = array_new(hearth_count, sizeof *hearths);
    if (status == HW_OK && (hearths == NULL || !name_all(s, &n, hearths, hearth_count))) {
        status = FAIL_MEMORY(error, "the names");
    }
    free(hearths);
    namer_free(&n);
    free(own_text);
    return status;
}
