/* Adds, changes and removes places. */
#include "places/edit/points.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/numbers.h"
#include "places/edit/adoption.h"
#include "places/edit/checks.h"
#include "places/edit/realm_land.h"
#include "places/edit/realms.h"
#include "places/edit/revealing.h"
#include "places/edit/seats.h"
#include "places/edit/start_figures.h"
#include "places/edit/ways.h"
#include "places/lesser/indexes.h"
#include "places/names.h"
#include "places/places.h"
#include "places/territory.h"

enum {
    USERS_RANK = 2,
    NEAR_RINGS = 12
};

static bool needs_land(hw_place_type type)
{
    return type == HW_PLACE_TOWN || type == HW_PLACE_SITE || type == HW_PLACE_START;
}

/* A site that comes to a cell is revealed only if it was before. */
static void keep_revealed(edit_step *step, size_t index, cell_id cell)
{
    const feature_set *sites = &step->world->features[FEATURE_site];
    const cell_id from = index < sites->count ? sites->list[index].cells[0] : NO_CELL;
    if (from != cell) {
        move_revealed(step, cell, NO_CELL);
        move_revealed(step, from, cell);
    }
}

void put_place(edit_step *step, size_t index, hw_place place)
{
    const hw_world *world = step->world;
    if (place.type == HW_PLACE_TOWN) {
        place.realm = realm_on(step, cell_of(world, place.cell));
        place.rank = town_rank(place.kind);
    }
    if (place.type == HW_PLACE_SITE && step->status == HW_OK) {
        keep_revealed(step, index, cell_of(world, place.cell));
    }
    cell_id cell = 0;
    feature stored = place_to_feature(world, &place, &cell);
    keep_reach(world, feature_of_place(place.type), index, &stored);
    if (index < hw_world_place_count(world, place.type)) {
        edit_replace_feature(step, feature_of_place(place.type), index, &stored);
    } else {
        edit_add_feature(step, feature_of_place(place.type), &stored);
    }
}

cell_id free_cell_near(edit_step *step, const hw_place *place, uint32_t tiles)
{
    const hw_world *world = step->world;
    hw_axial cells[HW_HEXAGON_CELLS(NEAR_RINGS)];
    const size_t count = hw_axial_spiral(hw_offset_to_axial(place->cell), NEAR_RINGS, cells, COUNT_OF(cells));
    for (size_t index = 0; index < count; index++) {
        hw_offset at = hw_axial_to_offset(cells[index]);
        at.col = world->grid.wrap ? floor_mod(at.col, world->grid.cols) : at.col;
        const cell_id cell = cell_of(world, at);
        if (grid_contains(&world->grid, at.row, at.col) && edit_reach(step, cell) &&
            tile_is_in(tiles, cell_tile(world, cell)) && !has_place_on(step, place->type, cell)) {
            return cell;
        }
    }
    return NO_CELL;
}

/* Checks a user's place, which is or will be at `index`. */
static void check_place(edit_step *step, size_t index, const hw_place *place)
{
    const hw_world *world = step->world;
    const char *type = hw_place_type_name(place->type);
    hw_place old; /* One that was left under water may stay there. */
    const bool stays = hw_world_place(world, place->type, index, &old) && old.cell.row == place->cell.row &&
                       old.cell.col == place->cell.col;
    const cell_id cell = check_cell(step, place->cell,
                                    needs_land(place->type) && !stays ? TILES_LAND : TILES_LAND | TILES_WATER,
                                    place->type == HW_PLACE_TOWN ? "a town" : "such a place");
    if (!stays && has_place_on(step, place->type, cell)) {
        (void)edit_check(step, FAIL(step->error, HW_ERROR_ARGUMENT, "there is a %s at %d,%d already", type,
                                    place->cell.row, place->cell.col));
    }
    if (step->status == HW_OK && place->type == HW_PLACE_START && index >= MOST_STARTS) {
        (void)edit_check(
            step, FAIL(step->error, HW_ERROR_LIMIT, "a world can have at most %d starts", MOST_STARTS));
    }
    check_texts(step, &(feature){.name = place->name, .subtype = place->kind, .note = place->note});
}

void add_place(edit_step *step, const hw_place *place)
{
    const hw_world *world = step->world;
    const size_t index = hw_world_place_count(world, place->type);
    hw_place added = {.type = place->type,
                      .cell = place->cell,
                      .kind = place->kind != NULL ? place->kind : usual_kind(place->type),
                      .name = place->name,
                      .note = place->note,
                      .rank = USERS_RANK,
                      .capital = -1,
                      .is_users = true};
    check_place(step, index, &added);
    name_text name = "";
    if (step->status == HW_OK && added.name == NULL &&
        (added.type <= HW_PLACE_LANDMARK || added.type == HW_PLACE_REALM)) {
        (void)edit_check(step, name_added_place(world, &added, name, step->error));
        added.name = name;
    }
    put_place(step, index, added);
    if (added.type == HW_PLACE_START) {
        starts_measure(step);
    } else if (step->status == HW_OK && added.type == HW_PLACE_TOWN) {
        join_road_if_near(step, cell_of(world, added.cell));
    }
}

hw_status hw_world_add_place(hw_world *world, const hw_place *place, hw_error *error)
{
    if ((unsigned)place->type >= HW_PLACE_REALM) {
        return FAIL(
            error, HW_ERROR_ARGUMENT,
            "only a town, a site, a landmark, a resource or a start can be added; a realm is founded");
    }
    edit_step step = edit_begin(world, error);
    add_place(&step, place);
    if (place->type == HW_PLACE_TOWN) {
        follow_town(&step, hw_world_place_count(world, HW_PLACE_TOWN) - 1, NULL);
    }
    return edit_end(&step);
}

/* Sets `*index` to that of a place in the world's list, and `out` to the place. */
static hw_status require_place(edit_step *step, hw_place_type type, size_t *index, hw_place *out)
{
    feature given;
    if ((unsigned)type >= HW_PLACE_TYPE_COUNT ||
        !feature_at(step->world, feature_of_place(type), *index, &given)) {
        return FAIL(step->error, HW_ERROR_ARGUMENT, "there is no %s %zu",
                    hw_place_type_name(type) != NULL ? hw_place_type_name(type) : "such place", *index);
    }
    *index = adopt_for_user(step, feature_of_place(type), *index, &given);
    (void)hw_world_place(step->world, type, *index, out);
    return step->status;
}

/* So that settling puts no place of its type there again. */
static void note_left(edit_step *step, const hw_place *old, hw_offset at, const char *name)
{
    const cell_id cell = cell_of(step->world, at);
    const feature removed = {.cells = &cell,
                             .cell_count = 1,
                             .name = name,
                             .subtype = old->kind,
                             .attributes[REMOVED_TYPE] = old->type,
                             .made_by_user = true};
    edit_add_feature(step, FEATURE_removed_place, &removed);
}

/* What follows from a place having left `old`'s cell. */
static void follow(edit_step *step, const hw_place *old, cell_id to)
{
    if (old->type == HW_PLACE_TOWN || old->type == HW_PLACE_SITE) {
        ways_follow(step, (departure){cell_of(step->world, old->cell), to});
    } else if (old->type == HW_PLACE_START) {
        starts_measure(step);
    }
}

hw_status hw_world_change_place(hw_world *world, size_t index, const hw_place *changed, hw_error *error)
{
    edit_step step = edit_begin(world, error);
    hw_place old = {0};
    if (!edit_check(&step, require_place(&step, changed->type, &index, &old))) {
        return edit_end(&step);
    }
    hw_place place = old;
    place.cell = changed->cell;
    place.kind = changed->kind != NULL ? changed->kind : old.kind;
    place.name = changed->name != NULL ? changed->name : old.name;
    place.note = changed->note != NULL ? changed->note : old.note;
    place.is_users = true;

    check_place(&step, index, &place);
    put_place(&step, index, place);
    if (place.type == HW_PLACE_TOWN) {
        follow_town(&step, index, &old);
    }
    if (step.status == HW_OK && cell_of(world, place.cell) != cell_of(world, old.cell)) {
        if (old.type <= HW_PLACE_RESOURCE) {
            note_left(&step, &old, old.cell, "");
        }
        follow(&step, &old, cell_of(world, place.cell));
    }
    return edit_end(&step);
}

hw_status hw_world_remove_place(hw_world *world, hw_place_type type, size_t index, hw_error *error)
{
    edit_step step = edit_begin(world, error);
    hw_place old = {0};
    if (!edit_check(&step, require_place(&step, type, &index, &old))) {
        return edit_end(&step);
    }
    hw_place seat = old; /* A realm is remembered by its capital. */
    (void)hw_world_place(world, HW_PLACE_TOWN, (size_t)old.capital, &seat);
    note_left(&step, &old, seat.cell, old.name);
    if (type == HW_PLACE_SITE) {
        move_revealed(&step, cell_of(world, old.cell), NO_CELL);
    }
    if (type == HW_PLACE_REALM) {
        realm_dissolve(&step, index);
    } else {
        edit_remove_feature(&step, feature_of_place(type), index);
        repair_capital(&step, old.realm);
        follow(&step, &old, NO_CELL);
    }
    return edit_end(&step);
}
