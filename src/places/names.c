/* Names places from the culture around them. Every natural place draws a name first, even one that a user has
 * replaced, so that what a user does renames no other. */
#include "places/names.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "places/cultures.h"
#include "places/heritage.h"
#include "places/lesser/sound_lists.h"
#include "places/places.h"

/* Towns first, since a user's own words go to the first that ask. */
static const hw_place_type named_types[] = {HW_PLACE_TOWN, HW_PLACE_REALM, HW_PLACE_LANDMARK, HW_PLACE_SITE};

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

/* Reserves the names of the world's places, all or only a user's, and those of removed ones. */
static bool reserve_names(namer *n, const hw_world *world, bool reserves_all)
{
    bool ok = true;
    for (hw_place_type type = 0; type <= HW_PLACE_TYPE_COUNT; type++) {
        const feature_set *set =
            &world->features[type < HW_PLACE_TYPE_COUNT ? feature_of_place(type) : FEATURE_removed_place];
        for (size_t index = 0; ok && index < set->count; index++) {
            ok = !(reserves_all || set->list[index].made_by_user) || namer_reserve(n, set->list[index].name);
        }
    }
    return ok;
}

static hw_status namer_for_world(const hw_world *world, const hw_config *settings, bool joins_places,
                                 namer *out, hw_error *error)
{
    TRY(namer_begin(places_salt(world), settings, out, error));
    if (grid_cell_count(&world->grid) > MOST_EXACT_CELLS || world->zoom > 0) {
        TRY(avoid_lesser_words(out, joins_places ? &world->features[FEATURE_tongue] : NULL, error));
    }
    return !joins_places || reserve_names(out, world, true) ? HW_OK : FAIL_MEMORY(error, "the names");
}

static bool draw_name(namer *n, size_t culture, hw_place_type type, int kind, hw_offset cell, name_text name)
{
    n->draws = hash_mix(((uint64_t)cell.row << 32 | (uint32_t)cell.col) * HW_PLACE_TYPE_COUNT + type);
    return namer_make(n, culture, type, place_kind_at(type, (size_t)kind), name);
}

static bool name_spot(namer *n, hw_place_type type, spot *place)
{
    name_text name;
    place->name = draw_name(n, place->culture, type, place->kind, place->cell, name)
                      ? array_new(strlen(name) + 1, 1)
                      : NULL;
    return place->name != NULL && strcpy(place->name, name) != NULL;
}

static bool name_natural(settlement *s, namer *n, hw_place_type type)
{
    const spot_list *list = &s->spots[type];
    bool ok = true;
    for (size_t index = 0; ok && index < list->natural_count; index++) {
        list->natural[index].culture =
            heritage_culture(s, n, list->natural[index].node, culture_at(s, list->natural[index].node));
        ok = list->natural[index].name != NULL || name_spot(n, type, &list->natural[index]);
    }
    return ok;
}

/* A place has its natural name, unless that is one that `users` has taken. */
static bool name_planned(settlement *s, namer *n, const namer *users, hw_place_type type)
{
    const spot_list *list = &s->spots[type];
    bool ok = true;
    for (size_t index = 0; ok && index < list->count; index++) {
        spot *place = &list->items[index];
        spot *natural = place->origin >= 0 ? &list->natural[place->origin] : NULL;
        place->culture = natural != NULL ? natural->culture : culture_at(s, place->node);
        if (place->kept == NOT_KEPT && natural != NULL && !namer_has_taken(users, natural->name)) {
            place->name = natural->name;
            natural->name = NULL;
        } else if (place->kept == NOT_KEPT) {
            ok = name_spot(n, type, place);
        }
    }
    return ok;
}

static bool name_all(settlement *s, namer *n)
{
    bool ok = cultures_plan(s, n) && heritage_take_names(s, n);
    for (hearth *home = s->hearths; ok && home < s->hearths + s->hearth_count; home++) {
        home->culture = heritage_culture(s, n, home->node, home->culture);
    }
    for (size_t index = 0; ok && index < COUNT_OF(named_types); index++) {
        ok = name_natural(s, n, named_types[index]);
    }
    namer users = {.taken.block_bytes = 1};
    ok = ok && reserve_names(&users, s->world, false) && reserve_names(n, s->world, false);
    for (size_t index = 0; ok && index < COUNT_OF(named_types); index++) {
        ok = name_planned(s, n, &users, named_types[index]);
    }
    block_table_free(&users.taken);
    return ok;
}

hw_status plan_names(settlement *s, hw_error *error)
{
    namer n;
    hw_status status = namer_for_world(s->world, s->settings, false, &n, error);
    status = status == HW_OK ? wording_load(s->settings, &n.words, error) : status;
    if (status == HW_OK && !name_all(s, &n)) {
        status = FAIL_MEMORY(error, "the names");
    }
    namer_free(&n);
    return status;
}

static const char *nearest_town_name(const hw_world *world, hw_offset cell)
{
    const char *name = "";
    int least = INT32_MAX;
    hw_place town;
    for (size_t index = 0; hw_world_place(world, HW_PLACE_TOWN, index, &town); index++) {
        const int steps = grid_steps(&world->grid, town.cell, cell);
        name = steps < least ? town.name : name;
        least = min_int(least, steps);
    }
    return name;
}

hw_status name_added_place(const hw_world *world, const hw_place *place, name_text name, hw_error *error)
{
    namer n;
    hw_status status = namer_for_world(world, &world->config, true, &n, error);
    status = status == HW_OK ? wording_load(&world->config, &n.words, error) : status;
    if (status == HW_OK &&
        !draw_name(&n, namer_culture_of(&n, nearest_town_name(world, place->cell)), place->type,
                   place_kind_find(place->type, place->kind), place->cell, name)) {
        status = FAIL_MEMORY(error, "the names");
    }
    namer_free(&n);
    return status;
}
