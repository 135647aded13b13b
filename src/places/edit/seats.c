/* Moves the seats of realms. */
#include "places/edit/seats.h"

#include <string.h>

#include "places/edit/points.h"
#include "places/edit/realms.h"
#include "places/kinds.h"

enum {
    /* Of the wild land that a capital takes. */
    NEW_REALM_RADIUS = 3,
    MOVED_SEAT_RADIUS = 1
};

bool is_capital_kind(const char *kind)
{
    return place_kind_find(HW_PLACE_TOWN, kind) == TOWN_CAPITAL;
}

static void set_kind(edit_step *step, int32_t index, town_kind kind)
{
    hw_place town;
    if (hw_world_place(step->world, HW_PLACE_TOWN, (size_t)index, &town) &&
        is_capital_kind(town.kind) != (kind == TOWN_CAPITAL)) {
        town.kind = hw_place_kind(HW_PLACE_TOWN, kind);
        put_place(step, (size_t)index, town);
    }
}

/* Whether a realm's capital has become that of another. */
static bool is_seat_elsewhere(const hw_world *world, const hw_place *realm)
{
    hw_place town;
    hw_place other;
    return hw_world_place(world, HW_PLACE_TOWN, (size_t)realm->capital, &town) &&
           town.realm != realm->realm && hw_world_place(world, HW_PLACE_REALM, (size_t)town.realm, &other) &&
           other.capital == realm->capital;
}

void seat_realm(edit_step *step, size_t index, int32_t town)
{
    hw_place realm;
    if (step->status == HW_OK && hw_world_place(step->world, HW_PLACE_REALM, index, &realm) &&
        realm.capital != town) {
        set_kind(step, is_seat_elsewhere(step->world, &realm) ? -1 : realm.capital, TOWN_CITY);
        set_kind(step, town, TOWN_CAPITAL);
        realm.capital = town;
        put_place(step, index, realm);
    }
}

/* Other than its capital; or -1. */
static int32_t greatest_town(const hw_world *world, const hw_place *realm)
{
    int32_t best = -1;
    int32_t best_rank = INT32_MAX;
    hw_place town;
    for (int32_t each = 0; hw_world_place(world, HW_PLACE_TOWN, (size_t)each, &town); each++) {
        if (town.realm == realm->realm && each != realm->capital && town.rank < best_rank) {
            best = each;
            best_rank = town.rank;
        }
    }
    return best;
}

void repair_capital(edit_step *step, int32_t index)
{
    hw_place realm;
    hw_place town;
    if (hw_world_place(step->world, HW_PLACE_REALM, (size_t)index, &realm) &&
        !(hw_world_place(step->world, HW_PLACE_TOWN, (size_t)realm.capital, &town) && town.realm == index)) {
        seat_realm(step, (size_t)index, greatest_town(step->world, &realm));
    }
}

/* A capital takes wild land with it, gives up its seat in another realm, and passes that on if it is made a
 * lesser town. A kind of the user's own may be a seat. */
static void follow_seat(edit_step *step, const hw_place *town, const hw_place *realm)
{
    if (town->realm < 0) {
        realm_take_wild(step, realm->realm, town->cell, MOVED_SEAT_RADIUS);
    } else if (town->realm != realm->realm) {
        repair_capital(step, realm->realm);
    } else if (place_kind_find(HW_PLACE_TOWN, town->kind) > TOWN_CAPITAL &&
               greatest_town(step->world, realm) >= 0) {
        seat_realm(step, (size_t)realm->realm, greatest_town(step->world, realm));
    }
}

void follow_town(edit_step *step, size_t index, const hw_place *old)
{
    const hw_world *world = step->world;
    hw_place town;
    hw_place realm;
    if (step->status != HW_OK || !hw_world_place(world, HW_PLACE_TOWN, index, &town)) {
        return;
    }
    const bool has_moved = old == NULL || cell_of(world, old->cell) != cell_of(world, town.cell);
    const bool is_crowned = is_capital_kind(town.kind) && (old == NULL || !is_capital_kind(old->kind));
    if (old != NULL && hw_world_place(world, HW_PLACE_REALM, (size_t)old->realm, &realm) &&
        realm.capital == (int32_t)index) {
        if (has_moved || strcmp(old->kind, town.kind) != 0) {
            follow_seat(step, &town, &realm);
        }
    } else if (is_crowned && town.realm >= 0) {
        seat_realm(step, (size_t)town.realm, (int32_t)index);
    } else if (is_crowned && hw_world_place_count(world, HW_PLACE_REALM) > 0) {
        realm_found_in_wild(step, index, NEW_REALM_RADIUS);
    } else if (has_moved && is_capital_kind(town.kind) && town.realm >= 0) {
        set_kind(step, (int32_t)index, TOWN_CITY);
    }
}
