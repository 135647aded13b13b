/* Gives the new world a user's places and harbours, on the nearest ground that suits them. */
#include "places/places.h"
#include "base/error.h"
#include "base/numbers.h"
#include "places/edit/heirs.h"
#include "places/edit/points.h"
#include "places/edit/ways.h"
#include "places/kinds.h"
#include "places/lesser/indexes.h"
#include "regenerate/replay.h"
#include "world/fog.h"

enum {
    HARBOR_RINGS = 12
};

/* An old place that is to be kept. */
typedef struct keepsake {
    hw_place place;
    size_t index;
    bool is_revealed;
} keepsake;

static bool needs_land(hw_place_type type)
{
    return type == HW_PLACE_TOWN || type == HW_PLACE_SITE || type == HW_PLACE_START;
}

static bool has_texts(const hw_place *place)
{
    return place->name[0] != '\0' || place->note[0] != '\0';
}

static uint32_t tiles_for(const hw_place *place)
{
    const place_kind *kind = place_kind_at(place->type, (size_t)place_kind_find(place->type, place->kind));
    return needs_land(place->type) ? TILES_HABITABLE : kind != NULL ? kind->tiles : TILES_LAND | TILES_WATER;
}

/* A place fits unless a shore has moved over it, to the side that does not suit it. */
static bool fits(const replay *r, const hw_place *place)
{
    if (!replay_has_cell(r, place->cell)) {
        return false;
    }
    const hw_tile tile = hw_world_cell(r->world, place->cell).tile;
    return hw_tile_is_land(tile) == hw_tile_is_land(hw_world_cell(r->old, place->cell).tile) ||
           (tiles_for(place) & (hw_tile_is_land(tile) ? TILES_LAND : TILES_WATER)) != 0;
}

static void put_kept(const replay *r, edit_step *step, const keepsake *kept, cell_id cell)
{
    const feature_kind kind = feature_of_place(kept->place.type);
    feature copy = {0};
    (void)feature_at(r->old, kind, kept->index, &copy);
    copy.cells = &cell;
    copy.made_by_user = true;
    if (kind == FEATURE_town) {
        copy.attributes[TOWN_REALM] = -1;
    }
    edit_add_feature(step, kind, &copy);
    if (kept->is_revealed) {
        const feature mark = {
            .cells = &cell, .cell_count = 1, .attributes = {HW_PLACE_SITE}, .made_by_user = true};
        edit_add_feature(step, FEATURE_revealed, &mark);
    }
}

/* For what has no ground left. */
static void give_up(replay *r, edit_step *step, const hw_place *place, const char *cause)
{
    hw_place bearer = *place;
    bearer.cell = replay_nearest_cell(r, place->cell);
    if (has_texts(place)) {
        const hw_offset at = leave_landmark(step, bearer);
        (void)edit_check(
            step, replay_list_place(r, place, "%s; kept as a landmark at %d,%d", cause, at.row, at.col));
    } else {
        (void)edit_check(step, replay_list_place(r, place, "%s; dropped", cause));
    }
}

static void displace(replay *r, edit_step *step, const keepsake *kept)
{
    const hw_place *place = &kept->place;
    const char *cause = !replay_has_cell(r, place->cell)                             ? "off the map"
                        : hw_tile_is_land(hw_world_cell(r->world, place->cell).tile) ? "now on land"
                                                                                     : "now under water";
    hw_place near = *place;
    near.cell = replay_nearest_cell(r, place->cell);
    const cell_id refuge = free_cell_near(step, &near, tiles_for(place));
    if (refuge == NO_CELL || (!replay_has_cell(r, place->cell) && !has_texts(place))) {
        give_up(r, step, place, cause);
        return;
    }
    const hw_offset to = grid_offset(&r->world->grid, refuge);
    put_kept(r, step, kept, refuge);
    if (place->type <= HW_PLACE_SITE) {
        const uint32_t move = block_obtain(&r->moves, cell_of(r->old, place->cell));
        if (edit_check_memory(step, move != NO_BLOCK)) {
            *(hw_offset *)block_at(&r->moves, move) = to;
        }
    }
    (void)edit_check(step, replay_list_place(r, place, "%s; moved to %d,%d", cause, to.row, to.col));
}

static hw_status keep(replay *r, const keepsake *kept, bool takes_misfits)
{
    if (fits(r, &kept->place) == takes_misfits) {
        return HW_OK;
    }
    edit_step step = edit_begin(r->world, r->error);
    if (takes_misfits) {
        displace(r, &step, kept);
    } else {
        put_kept(r, &step, kept, cell_of(r->world, kept->place.cell));
    }
    return edit_end(&step);
}

static bool is_revealed(const hw_world *world, const hw_place *place)
{
    return place->type == HW_PLACE_SITE && hw_world_is_revealed(world, place->cell);
}

/* A site that the players know of must not vanish, so it becomes the user's. */
static hw_status keep_all(replay *r, bool takes_misfits)
{
    const hw_world *old = r->old;
    keepsake kept;
    for (hw_place_type type = 0; type < HW_PLACE_REALM; type++) {
        for (kept.index = 0; hw_world_place(old, type, kept.index, &kept.place); kept.index++) {
            kept.is_revealed = is_revealed(old, &kept.place);
            TRY(kept.place.is_users || kept.is_revealed ? keep(r, &kept, takes_misfits) : HW_OK);
        }
    }
    const feature_set *marks = &old->features[FEATURE_revealed];
    kept.is_revealed = true;
    for (const feature *mark = marks->list; mark < END_OF(marks->list, marks->count); mark++) {
        const hw_region cell = region_around(grid_offset(&old->grid, mark->cells[0]), 0);
        if (hw_world_places_in(old, HW_PLACE_SITE, cell, &kept.index, 1) > 0 &&
            kept.index >= hw_world_place_count(old, HW_PLACE_SITE) &&
            hw_world_place(old, HW_PLACE_SITE, kept.index, &kept.place)) {
            TRY(keep(r, &kept, takes_misfits));
        }
    }
    return HW_OK;
}

static hw_status keep_removed(const replay *r)
{
    const feature_set *removed = &r->old->features[FEATURE_removed_place];
    for (size_t index = 0; index < removed->count; index++) {
        feature copy = removed->list[index];
        const hw_offset at = grid_offset(&r->old->grid, copy.cells[0]);
        const cell_id cell = cell_of(r->world, at);
        copy.cells = &cell;
        TRY(replay_has_cell(r, at) ? world_add_feature(r->world, FEATURE_removed_place, &copy, r->error)
                                   : HW_OK);
    }
    return HW_OK;
}

/* Those that fit go first, so that no other takes their cells. */
hw_status replay_places(replay *r)
{
    TRY(keep_removed(r));
    TRY(keep_all(r, false));
    return keep_all(r, true);
}

/* The direction of land from a cell of water, `usual` if that will do; or -1. */
static int facing_at(const hw_world *world, hw_offset at, int usual)
{
    for (int turn = 0; hw_tile_is_water(hw_world_cell(world, at).tile) && turn < HW_DIRECTION_COUNT; turn++) {
        const int direction = (usual + turn) % HW_DIRECTION_COUNT;
        if (hw_tile_is_land(hw_world_cell(world, grid_toward(&world->grid, at, direction)).tile)) {
            return direction;
        }
    }
    return -1;
}

static void keep_harbor(replay *r, edit_step *step, feature harbor)
{
    const hw_place old = {.cell = grid_offset(&r->old->grid, harbor.cells[0]),
                          .kind = "harbour",
                          .name = harbor.name,
                          .note = harbor.note};
    hw_axial cells[HW_HEXAGON_CELLS(HARBOR_RINGS)];
    const size_t count = hw_axial_spiral(hw_offset_to_axial(old.cell), HARBOR_RINGS, cells, COUNT_OF(cells));
    for (size_t index = 0; index < count; index++) {
        const hw_offset at = hw_axial_to_offset(cells[index]);
        const int facing = facing_at(r->world, at, (int)harbor.attributes[HARBOR_FACING]);
        if (facing >= 0) {
            const cell_id cell = cell_of(r->world, at);
            harbor.cells = &cell;
            harbor.attributes[HARBOR_FACING] = facing;
            edit_add_feature(step, FEATURE_harbor, &harbor);
            (void)edit_check(
                step, index > 0 ? replay_list_place(r, &old, "off the shore; moved to %d,%d", at.row, at.col)
                                : HW_OK);
            return;
        }
    }
    give_up(r, step, &old, "no shore is near");
}

hw_status replay_harbors(replay *r)
{
    const feature_set *harbors = &r->old->features[FEATURE_harbor];
    edit_step step = edit_begin(r->world, r->error);
    for (size_t index = 0; step.status == HW_OK && index < harbors->count; index++) {
        keep_harbor(r, &step, harbors->list[index]);
    }
    return edit_end(&step);
}
