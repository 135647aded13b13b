/* Keeps places right when the tiles under them change. */
#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "places/domains.h"
#include "places/edit/adoption.h"
#include "places/edit/points.h"
#include "places/edit/realm_land.h"
#include "places/edit/realms.h"
#include "places/edit/seats.h"
#include "places/edit/start_figures.h"
#include "places/edit/ways.h"
#include "places/kinds.h"
#include "places/paint.h"
#include "places/places.h"
#include "world/source.h"

static const hw_place_type dry_types[] = {HW_PLACE_TOWN, HW_PLACE_SITE, HW_PLACE_START};

static bool was_changed(const edit_step *step, const hw_place *place)
{
    return step->status == HW_OK && block_find(&step->changed, cell_of(step->world, place->cell)) != NO_BLOCK;
}

static bool is_flooded(const edit_step *step, const hw_place *place)
{
    return was_changed(step, place) &&
           !hw_tile_is_land(cell_tile(step->world, cell_of(step->world, place->cell)));
}

static bool floods_a_start(const edit_step *step)
{
    bool floods = false;
    hw_place start;
    for (size_t index = 0; hw_world_place(step->world, HW_PLACE_START, index, &start); index++) {
        floods |= is_flooded(step, &start);
    }
    return floods;
}

/* Water is nobody's, and new land is its neighbours' if they agree. */
static void repair_realms(edit_step *step)
{
    const hw_world *world = step->world;
    for (size_t index = 0; world_has_plane(world, PLANE_realm) && index < step->changed.count; index++) {
        const cell_id cell = step->changed.keys[index];
        cell_id around[HW_DIRECTION_COUNT];
        edit_around(step, cell, around);
        int agreed = -1;
        for (const cell_id *near = around; near < around + HW_DIRECTION_COUNT; near++) {
            if (*near != NO_CELL && hw_tile_is_land(cell_tile(world, *near)) &&
                (cell_realm(world, *near) != 0 || block_find(&step->changed, *near) == NO_BLOCK)) {
                agreed = agreed < 0 || agreed == cell_realm(world, *near) ? cell_realm(world, *near) : 0;
            }
        }
        const bool is_land = hw_tile_is_land(cell_tile(world, cell));
        if (!is_land || cell_realm(world, cell) == 0) {
            edit_set(step, PLANE_realm, cell, is_land ? (uint32_t)max_int(agreed, 0) : 0);
        }
    }
}

static void follow_realms(edit_step *step)
{
    hw_place town;
    for (size_t index = 0; hw_world_place(step->world, HW_PLACE_TOWN, index, &town); index++) {
        if (was_changed(step, &town) && !is_flooded(step, &town) &&
            realm_on(step, cell_of(step->world, town.cell)) != town.realm) {
            put_place(step, index, town);
            repair_capital(step, town.realm);
        }
    }
}

/* Places under new water move to the shore, or go if there is none near. A user's then stay where they are.
 */
static void rescue(edit_step *step)
{
    const hw_world *world = step->world;
    departure *drowned = NULL;
    size_t count = 0;
    size_t capacity = 0;
    hw_place place;
    for (const hw_place_type *type = dry_types; type < dry_types + COUNT_OF(dry_types); type++) {
        for (size_t index = hw_world_place_count(world, *type);
             index-- > 0 && hw_world_place(world, *type, index, &place);) {
            if (!is_flooded(step, &place) ||
                !edit_check_memory(step, array_reserve(&drowned, &capacity, count + 1, sizeof *drowned))) {
                continue;
            }
            const cell_id refuge = free_cell_near(step, &place, TILES_HABITABLE);
            drowned[count] = (departure){cell_of(world, place.cell), refuge};
            count += *type != HW_PLACE_START;
            if (refuge == NO_CELL && !place.is_users) {
                edit_remove_feature(step, feature_of_place(*type), index);
            } else {
                place.cell = refuge != NO_CELL ? grid_offset(&world->grid, refuge) : place.cell;
                put_place(step, index, place);
            }
            repair_capital(step, place.realm);
        }
    }
    /* A town that became a seat may have been under water itself. */
    for (size_t index = 0; count > 0 && hw_world_place(world, HW_PLACE_REALM, index, &place); index++) {
        repair_capital(step, place.capital >= 0 ? place.realm : -1);
    }
    if (step->status == HW_OK) {
        ways_repair(step, drowned, count);
    }
    free(drowned);
}

static void drop_unsuited_resources(edit_step *step)
{
    const hw_world *world = step->world;
    hw_place place;
    for (size_t index = hw_world_place_count(world, HW_PLACE_RESOURCE);
         index-- > 0 && hw_world_place(world, HW_PLACE_RESOURCE, index, &place);) {
        const place_kind *kind =
            was_changed(step, &place) && !place.is_users
                ? place_kind_at(HW_PLACE_RESOURCE, (size_t)place_kind_find(HW_PLACE_RESOURCE, place.kind))
                : NULL;
        if (kind != NULL && !tile_is_in(kind->tiles, cell_tile(world, cell_of(world, place.cell)))) {
            edit_remove_feature(step, FEATURE_resource, index);
        }
    }
}

static void repair_places(edit_step *step)
{
    if (step->status == HW_OK && world_has_places(step->world)) {
        adopt_unsuited(step);
        drop_unsuited_resources(step);
        repair_realms(step);
        follow_realms(step);
        rescue(step);
    }
}

hw_status hw_world_edit(hw_world *world, const hw_tile_edit *edits, size_t count, hw_error *error)
{
    edit_step step = edit_begin(world, error);
    edit_paint(&step, edits, count);
    const bool moves_start = floods_a_start(&step);
    repair_places(&step);
    realms_repair_colours(&step);
    starts_follow_tiles(&step, moves_start);
    return edit_end(&step);
}

/* What the places give a cell that has the tile that it has now. */
static uint32_t painted_value(edit_step *step, plane_id id, cell_id cell)
{
    const hw_world *world = step->world;
    uint8_t tile = cell_tile(world, cell);
    uint8_t road = 0;
    uint16_t realm = 0;
    const cell_window window = {region_around(grid_offset(&world->grid, cell), 0), 1, .tile = &tile,
                                .road = &road, .realm = &realm};
    (void)edit_check(step,
                     (id == PLANE_road ? road_rule : realm_rule).fill(world, NULL, &window, step->error));
    return id == PLANE_road ? road : realm;
}

/* A cell keeps the mark of a way that was planned over its old tile until the repair, which looks for those.
 */
void repair_settled_cells(edit_step *step, const changed_value *changes, size_t count)
{
    const hw_world *world = step->world;
    for (size_t index = 0; index < count; index++) {
        const cell_id cell = changes[index].cell;
        if (changes[index].plane == PLANE_tile && edit_reach(step, cell)) {
            edit_set_always(step, PLANE_tile, cell, cell_tile(world, cell));
            edit_set(step, PLANE_realm, cell, painted_value(step, PLANE_realm, cell));
            edit_set(step, PLANE_road, cell,
                     world_get(world, PLANE_road, cell) | painted_value(step, PLANE_road, cell));
        }
    }
    repair_places(step);
    for (size_t index = 0; index < count && step->status == HW_OK; index++) {
        const cell_id cell = changes[index].cell;
        if (changes[index].plane == PLANE_tile && world_get(world, PLANE_road, cell) != 0) {
            edit_set(step, PLANE_road, cell, painted_value(step, PLANE_road, cell));
        }
    }
}
