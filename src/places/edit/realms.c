/* Gives land to realms, and founds and dissolves them. */
#include "places/edit/realms.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "places/edit/adoption.h"
#include "places/edit/checks.h"
#include "places/edit/points.h"
#include "places/edit/realm_land.h"
#include "places/edit/seats.h"
#include "places/edit/ways.h"
#include "places/kinds.h"
#include "places/places.h"
#include "world/edit/wholesale.h"

enum {
    LABEL_RINGS = 16, /* How far from its capital a realm's name may be put. */
    LABEL_DEPTH = 4
};

/* Land on its way to one realm, or to nobody. */
typedef struct grant {
    edit_step *step;
    int32_t realm;
    bool takes_only_wild;
    int64_t *gains; /* In cells, for each realm. */
    bool has_land;
} grant;

static size_t realm_count(const edit_step *step)
{
    return hw_world_place_count(step->world, HW_PLACE_REALM);
}

/* NO_CELL beyond the map. */
static cell_id cell_at(const grid *g, hw_axial place)
{
    hw_offset at = hw_axial_to_offset(place);
    at.col = g->wrap ? floor_mod(at.col, g->cols) : at.col;
    return grid_contains(g, at.row, at.col) ? grid_index(g, at.row, at.col) : NO_CELL;
}

static void store_traits(edit_step *step, const colouring *c)
{
    for (size_t index = world_feature_count(step->world, FEATURE_realm_traits); index-- > 0;) {
        edit_remove_feature(step, FEATURE_realm_traits, index);
    }
    for (size_t realm = 0; step->status == HW_OK && realm < c->count; realm++) {
        feature added;
        if (realm_traits_to_feature(realm, c->traits[realm], &added)) {
            edit_add_feature(step, FEATURE_realm_traits, &added);
        }
    }
}

static bool begin_colouring(edit_step *step, colouring *c)
{
    return edit_check_memory(step, colouring_create(step->world, c));
}

static void choose_colours(edit_step *step, colouring *c)
{
    realms_find_neighbours(step, c);
    colouring_solve(c);
}

static bool has_clash(edit_step *step)
{
    const hw_world *world = step->world;
    for (size_t index = 0; index < step->changed.count; index++) {
        const int32_t realm = realm_on(step, step->changed.keys[index]);
        cell_id around[HW_DIRECTION_COUNT];
        edit_around(step, step->changed.keys[index], around);
        for (const cell_id *near = around; realm >= 0 && near < around + HW_DIRECTION_COUNT; near++) {
            const int32_t other = *near != NO_CELL ? cell_realm(world, *near) - 1 : -1;
            if (other >= 0 && other != realm &&
                realm_colour(world, (size_t)other) == realm_colour(world, (size_t)realm)) {
                return true;
            }
        }
    }
    return false;
}

void realms_repair_colours(edit_step *step)
{
    colouring c = {0};
    if (realm_count(step) > 1 && has_clash(step) && begin_colouring(step, &c)) {
        choose_colours(step, &c);
        store_traits(step, &c);
    }
    colouring_free(&c);
}

/* The cells of a spiral from `centre` that come before the first which is not the realm's. */
static size_t room_at(edit_step *step, hw_axial centre, int32_t realm)
{
    hw_axial cells[HW_HEXAGON_CELLS(LABEL_DEPTH)];
    const size_t count = hw_axial_spiral(centre, LABEL_DEPTH, cells, COUNT_OF(cells));
    size_t room = 0;
    for (; room < count; room++) {
        const cell_id cell = cell_at(&step->world->grid, cells[room]);
        if (cell == NO_CELL || realm_on(step, cell) != realm) {
            break;
        }
    }
    return room;
}

/* A name goes where the realm has most room near its capital, off any town. One with no land has no place.
 */
static void place_label(edit_step *step, hw_place *realm)
{
    const hw_world *world = step->world;
    hw_place capital;
    const cell_id anchor = hw_world_place(world, HW_PLACE_TOWN, (size_t)realm->capital, &capital)
                               ? cell_of(world, capital.cell)
                               : realm_find_land(step, realm->realm);
    realm->cell = anchor != NO_CELL ? grid_offset(&world->grid, anchor) : (hw_offset){0};
    realm->width = anchor != NO_CELL ? realm->width : 0;

    hw_axial cells[HW_HEXAGON_CELLS(LABEL_RINGS)];
    const size_t count =
        hw_axial_spiral(hw_offset_to_axial(realm->cell), LABEL_RINGS, cells, COUNT_OF(cells));
    size_t most = 0;
    for (size_t index = 0; anchor != NO_CELL && index < count; index++) {
        const size_t room = room_at(step, cells[index], realm->realm);
        const cell_id cell = cell_at(&world->grid, cells[index]);
        if (room > most &&
            place_on(world, HW_PLACE_TOWN, cell) == hw_world_place_count(world, HW_PLACE_TOWN)) {
            most = room;
            realm->cell = grid_offset(&world->grid, cell);
        }
    }
}

static void follow_gain(edit_step *step, size_t index, int64_t gain)
{
    hw_place realm;
    if (step->status != HW_OK || !hw_world_place(step->world, HW_PLACE_REALM, index, &realm)) {
        return;
    }
    const bool had_label = realm.width > 0;
    const int64_t area = (int64_t)realm.width * realm.width + gain;
    /* Rounded toward the old width, so that many small changes do not wear it away. */
    realm.width = area > 1 ? (int32_t)(gain > 0 ? root_of(area) : root_of(area - 1) + 1) : 1;
    if (!had_label || realm_on(step, cell_of(step->world, realm.cell)) != realm.realm) {
        place_label(step, &realm);
    }
    put_place(step, index, realm);
}

/* A crop may lack a realm's capital, which then stays where it is. */
static void follow_with_towns(const grant *g)
{
    edit_step *step = g->step;
    const hw_world *world = step->world;
    hw_place place;
    for (size_t index = 0; hw_world_place(world, HW_PLACE_TOWN, index, &place); index++) {
        const cell_id cell = cell_of(world, place.cell);
        if (block_find(&step->changed, cell) != NO_BLOCK && realm_on(step, cell) != place.realm) {
            put_place(step, index, place);
        }
    }
    for (size_t index = 0; hw_world_place(world, HW_PLACE_REALM, index, &place); index++) {
        if (g->gains[index] != 0 && (place.capital >= 0 || !world->is_crop)) {
            repair_capital(step, (int32_t)index);
        }
    }
}

static grant grant_begin(edit_step *step, int32_t realm, bool takes_only_wild)
{
    const grant g = {step, realm, takes_only_wild, array_new(realm_count(step) + 1, sizeof *g.gains), false};
    (void)edit_check_memory(step, g.gains != NULL);
    return g;
}

static void grant_cell(grant *g, cell_id cell)
{
    edit_step *step = g->step;
    if (cell == NO_CELL || !edit_reach(step, cell) || !hw_tile_is_land(cell_tile(step->world, cell))) {
        return;
    }
    g->has_land = true;
    const int32_t old = realm_on(step, cell);
    if (old != g->realm && (old < 0 || !g->takes_only_wild)) {
        edit_set(step, PLANE_realm, cell, (uint32_t)(g->realm + 1));
        g->gains[old >= 0 ? (size_t)old : realm_count(step)]--;
        g->gains[g->realm >= 0 ? (size_t)g->realm : realm_count(step)]++;
    }
}

static void grant_disc(grant *g, hw_offset centre, int radius)
{
    const hw_axial middle = hw_offset_to_axial(centre);
    for (int r = -radius; r <= radius && g->step->status == HW_OK; r++) {
        for (int q = max_int(-radius, -r - radius); q <= min_int(radius, radius - r); q++) {
            grant_cell(g, cell_at(&g->step->world->grid, (hw_axial){.q = middle.q + q, .r = middle.r + r}));
        }
    }
}

static void grant_end(grant *g)
{
    edit_step *step = g->step;
    colouring c = {0};
    bool has_changed = false;
    if (step->status == HW_OK && begin_colouring(step, &c)) {
        follow_with_towns(g);
        for (size_t index = 0; index < c.count; index++) {
            if (g->gains[index] != 0) {
                follow_gain(step, index, g->gains[index]);
                has_changed |= !c.traits[index].has_own_borders;
                c.traits[index].has_own_borders = true;
            }
        }
    }
    if (has_changed) {
        store_traits(step, &c);
    }
    realms_repair_colours(step);
    colouring_free(&c);
    free(g->gains);
}

void realm_take_wild(edit_step *step, int32_t realm, hw_offset centre, int radius)
{
    grant g = grant_begin(step, realm, true);
    grant_disc(&g, centre, radius);
    grant_end(&g);
}

static hw_status check_radius(int32_t radius, hw_error *error)
{
    return radius >= 0 && radius <= HW_MAX_GIVEN_RADIUS
               ? HW_OK
               : FAIL(error, HW_ERROR_ARGUMENT, "a radius is from 0 to %d", HW_MAX_GIVEN_RADIUS);
}

hw_status hw_world_give_cells(hw_world *world, int32_t realm, const hw_offset *cells, size_t count,
                              int32_t radius, hw_error *error)
{
    TRY(check_radius(radius, error));
    if (realm < -1 || realm >= (int32_t)min_size(hw_world_place_count(world, HW_PLACE_REALM), UINT16_MAX)) {
        return FAIL(error, HW_ERROR_ARGUMENT, "there is no realm %d", realm);
    }
    edit_step step = edit_begin(world, error);
    grant g = grant_begin(&step, realm, false);
    for (size_t index = 0; index < count; index++) {
        if (check_cell(&step, cells[index], TILES_LAND | TILES_WATER, "a realm") != NO_CELL) {
            grant_disc(&g, cells[index], radius);
        }
    }
    if (step.status == HW_OK && count > 0 && !g.has_land) {
        (void)edit_check(&step, FAIL(error, HW_ERROR_ARGUMENT, "that is all water, which is nobody's"));
    }
    grant_end(&g);
    return edit_end(&step);
}

static void give_rarest_colour(edit_step *step, size_t index)
{
    size_t uses[HW_REALM_COLOURS] = {0};
    for (size_t realm = 0; realm < index; realm++) {
        uses[realm_colour(step->world, realm)]++;
    }
    realm_traits traits = {0};
    for (uint8_t colour = 1; colour < HW_REALM_COLOURS; colour++) {
        traits.colour = uses[colour] < uses[traits.colour] ? colour : traits.colour;
    }
    feature added;
    if (realm_traits_to_feature(index, traits, &added)) {
        edit_add_feature(step, FEATURE_realm_traits, &added);
    }
}

/* Settling would make no realm at all, and so lose the first. */
static void ask_for_realms(edit_step *step)
{
    hw_config settings = step->world->config;
    if (settings.realms == 0) {
        settings.realms = 1;
        edit_take_settings(step, &settings);
    }
}

/* Around the town at `capital`, which becomes the user's, so that settling keeps both. */
static void found(edit_step *step, const hw_place *texts, size_t capital, int radius, bool takes_only_wild)
{
    const size_t index = realm_count(step);
    hw_place town;
    if (step->status == HW_OK && index >= UINT16_MAX) {
        (void)edit_check(step,
                         FAIL(step->error, HW_ERROR_LIMIT, "a world can have at most %d realms", UINT16_MAX));
    }
    if (step->status != HW_OK || !hw_world_place(step->world, HW_PLACE_TOWN, capital, &town)) {
        return;
    }
    add_place(step, &(hw_place){HW_PLACE_REALM, town.cell, .name = texts->name, .note = texts->note});
    give_rarest_colour(step, index);
    ask_for_realms(step);

    grant g = grant_begin(step, (int32_t)index, takes_only_wild);
    grant_disc(&g, town.cell, radius);
    town.is_users = true;
    put_place(step, capital, town);
    seat_realm(step, index, (int32_t)capital);
    grant_end(&g);
}

void realm_found_in_wild(edit_step *step, size_t capital, int radius)
{
    found(step, &(hw_place){0}, capital, radius, true);
}

hw_status hw_world_found_realm(hw_world *world, const hw_place *realm, int32_t radius, hw_error *error)
{
    TRY(check_radius(radius, error));
    edit_step step = edit_begin(world, error);
    const cell_id cell = check_cell(&step, realm->cell, TILES_LAND, "a capital");
    const size_t capital = adopt_place_on(&step, HW_PLACE_TOWN, cell);
    if (capital == hw_world_place_count(world, HW_PLACE_TOWN)) {
        add_place(&step, &(hw_place){HW_PLACE_TOWN, realm->cell,
                                     .kind = hw_place_kind(HW_PLACE_TOWN, TOWN_CAPITAL)});
    }
    found(&step, realm, capital, radius, false);
    return edit_end(&step);
}

/* The others keep their colours. */
void realm_dissolve(edit_step *step, size_t index)
{
    colouring c = {0};
    if (begin_colouring(step, &c) && index < c.count) {
        memmove(c.traits + index, c.traits + index + 1, (--c.count - index) * sizeof *c.traits);
    }
    seat_realm(step, index, -1);
    realm_remove_with_land(step, index);
    store_traits(step, &c);
    colouring_free(&c);
}

static void dissolve_again(edit_step *step, cell_id seat)
{
    const hw_world *world = step->world;
    const size_t index = place_on(world, HW_PLACE_TOWN, seat);
    hw_place town;
    hw_place realm;
    if (step->status == HW_OK && hw_world_place(world, HW_PLACE_TOWN, index, &town) &&
        hw_world_place(world, HW_PLACE_REALM, (size_t)town.realm, &realm) &&
        realm.capital == (int32_t)index && !town.is_users && !realm.is_users) {
        realm_dissolve(step, (size_t)town.realm);
    }
}

void realms_follow_settling(edit_step *step, const runtime *rt)
{
    const feature_set *old = &step->world->features[FEATURE_realm_traits];
    size_t changed = 0;
    for (size_t index = 0; index < old->count; index++) {
        changed += old->list[index].attributes[TRAITS_OWN_BORDERS] != 0;
    }
    store_traits(step, &(colouring){0});

    colouring c = {0};
    if (realm_count(step) > HW_REALM_COLOURS && begin_colouring(step, &c)) {
        choose_colours(step, &c);
        store_traits(step, &c);
    }
    colouring_free(&c);

    const feature_set *removed = &step->world->features[FEATURE_removed_place];
    for (size_t index = 0; index < removed->count; index++) {
        if (removed->list[index].attributes[REMOVED_TYPE] == HW_PLACE_REALM) {
            dissolve_again(step, removed->list[index].cells[0]);
        }
    }
    if (step->status == HW_OK && changed > 0) {
        runtime_warn(rt,
                     "all borders were drawn anew, so the hexes that you gave to or took from %zu realm%s "
                     "are not kept",
                     changed, changed == 1 ? "" : "s");
    }
}
