/* Reads a world's places for the public API. */
#include "places/places.h"

#include <math.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "places/lesser/gather.h"
#include "places/lesser/indexes.h"
#include "places/realm_traits.h"
#include "places/territory.h"
#include "places/trace.h"
#include "world/cells.h"

feature_kind feature_of_place(hw_place_type type)
{
    static const feature_kind kinds[HW_PLACE_TYPE_COUNT] = {
        [HW_PLACE_TOWN] = FEATURE_town,         [HW_PLACE_SITE] = FEATURE_site,
        [HW_PLACE_LANDMARK] = FEATURE_landmark, [HW_PLACE_RESOURCE] = FEATURE_resource,
        [HW_PLACE_START] = FEATURE_start,       [HW_PLACE_REALM] = FEATURE_realm};
    return kinds[type];
}

int reach_attribute(feature_kind kind)
{
    return kind == FEATURE_town || kind == FEATURE_landmark                           ? 2
           : kind == FEATURE_road || kind == FEATURE_site || kind == FEATURE_resource ? 1
                                                                                      : -1;
}

void keep_reach(const hw_world *world, feature_kind kind, size_t index, feature *changed)
{
    const int attribute = reach_attribute(kind);
    if (attribute >= 0 && index < world->features[kind].count) {
        changed->attributes[attribute] = world->features[kind].list[index].attributes[attribute];
    }
}

size_t hw_world_place_count(const hw_world *world, hw_place_type type)
{
    return (unsigned)type < HW_PLACE_TYPE_COUNT ? world->features[feature_of_place(type)].count : 0;
}

bool hw_world_has_lesser_places(const hw_world *world)
{
    return world_has_lesser(world);
}

size_t hw_world_way_count(const hw_world *world, hw_way_type type)
{
    return (unsigned)type <= HW_WAY_SEA_ROUTE ? world->features[feature_of_way(type)].count : 0;
}

bool world_has_places(const hw_world *world)
{
    size_t count = hw_world_way_count(world, HW_WAY_ROAD) + hw_world_way_count(world, HW_WAY_SEA_ROUTE);
    count +=
        world_feature_count(world, FEATURE_removed_place) + world_feature_count(world, FEATURE_removed_way);
    for (hw_place_type type = 0; type < HW_PLACE_TYPE_COUNT; type++) {
        count += hw_world_place_count(world, type);
    }
    return count > 0 || world_has_lesser(world);
}

/* A stored attribute may be any number. */
static int32_t attribute(const feature *stored, int index, int32_t low, int32_t high)
{
    return (int32_t)clamp_int64(stored->attributes[index], low, high);
}

static hw_offset cell_of(const hw_world *world, hw_place_type type, const feature *stored)
{
    if (type != HW_PLACE_REALM) {
        return grid_offset(&world->grid, stored->cells[0]);
    }
    return (hw_offset){attribute(stored, REALM_ROW, 0, world->grid.rows - 1),
                       attribute(stored, REALM_COL, 0, world->grid.cols - 1)};
}

bool hw_world_place(const hw_world *world, hw_place_type type, size_t index, hw_place *out)
{
    feature found;
    if ((unsigned)type >= HW_PLACE_TYPE_COUNT || !feature_at(world, feature_of_place(type), index, &found)) {
        return false;
    }
    const feature *stored = &found;
    *out = (hw_place){.type = type,
                      .cell = cell_of(world, type, stored),
                      .kind = stored->subtype,
                      .name = stored->name,
                      .note = stored->note,
                      .realm = -1,
                      .capital = -1,
                      .is_users = stored->made_by_user};
    if (type == HW_PLACE_TOWN) {
        out->realm = attribute(stored, TOWN_REALM, -1, INT32_MAX);
        out->rank = attribute(stored, TOWN_RANK, 0, LOWEST_RANK);
    } else if (type == HW_PLACE_REALM) {
        out->realm = (int32_t)index;
        out->capital = attribute(stored, REALM_CAPITAL, -1, INT32_MAX);
        out->width = attribute(stored, REALM_WIDTH, 0, HW_MAX_COORD);
        const realm_traits traits = realm_traits_of(world, index);
        out->colour = traits.colour;
        out->has_own_borders = traits.has_own_borders;
    } else if (type == HW_PLACE_START) {
        out->nearby = (double)stored->attributes[START_NEARBY];
        out->territory = (double)stored->attributes[START_TERRITORY];
        out->width = attribute(stored, START_WANTED_GAP, 0, HW_MAX_COORD);
    } else {
        out->rank = attribute(stored, PLACE_RANK, 0, LOWEST_RANK);
        out->width = type == HW_PLACE_LANDMARK ? attribute(stored, LANDMARK_WIDTH, 0, HW_MAX_COORD) : 0;
    }
    return true;
}

feature place_to_feature(const hw_world *world, const hw_place *place, cell_id *cell)
{
    *cell = grid_index(&world->grid, place->cell.row, place->cell.col);
    feature made = {.cells = cell,
                    .cell_count = place->type != HW_PLACE_REALM,
                    .name = place->name,
                    .subtype = place->kind,
                    .note = place->note,
                    .made_by_user = place->is_users};
    int64_t *attributes = made.attributes;
    if (place->type == HW_PLACE_TOWN) {
        attributes[TOWN_REALM] = place->realm;
        attributes[TOWN_RANK] = place->rank;
    } else if (place->type == HW_PLACE_REALM) {
        attributes[REALM_CAPITAL] = place->capital;
        attributes[REALM_ROW] = place->cell.row;
        attributes[REALM_COL] = place->cell.col;
        attributes[REALM_WIDTH] = place->width;
    } else if (place->type == HW_PLACE_START) {
        attributes[START_NEARBY] = llround(place->nearby);
        attributes[START_TERRITORY] = llround(place->territory);
        attributes[START_WANTED_GAP] = place->width;
    } else {
        attributes[PLACE_RANK] = place->rank;
        attributes[LANDMARK_WIDTH] = place->type == HW_PLACE_LANDMARK ? place->width : 0;
    }
    return made;
}

hw_status hw_world_way(const hw_world *world, hw_way_type type, size_t index, hw_offset **cells,
                       size_t *length, hw_error *error)
{
    *cells = NULL;
    *length = 0;
    trail course = {0};
    hw_status status = way_course(world, type, index, &course, error);
    if (status == HW_OK) {
        *cells = array_new(course.count, sizeof **cells);
        status = *cells != NULL ? HW_OK : FAIL_MEMORY(error, "a road");
    }
    for (; status == HW_OK && *length < course.count; ++*length) {
        (*cells)[*length] = grid_offset(&world->grid, course.items[*length]);
    }
    free(course.items);
    return status;
}

bool hw_world_way_info(const hw_world *world, hw_way_type type, size_t index, hw_way_info *out)
{
    feature found;
    if ((unsigned)type > HW_WAY_SEA_ROUTE || !feature_at(world, feature_of_way(type), index, &found)) {
        return false;
    }
    const feature *stored = &found;
    *out = (hw_way_info){.name = stored->name,
                         .note = stored->note,
                         .is_main = stored->attributes[WAY_WIDTH] > 0,
                         .is_users = stored->made_by_user};
    return true;
}

hw_fairness hw_world_fairness(const hw_world *world)
{
    const size_t count = min_size(hw_world_place_count(world, HW_PLACE_START), MOST_STARTS);
    hw_fairness found = {.nearby_ratio = 1, .territory_ratio = 1, .is_fair = true};
    hw_place a;
    hw_place b;
    for (size_t first = 0; first < count && hw_world_place(world, HW_PLACE_START, first, &a); first++) {
        found.wanted_gap = max_int(found.wanted_gap, a.width);
        for (size_t second = 0; second < first && hw_world_place(world, HW_PLACE_START, second, &b);
             second++) {
            const int gap = grid_steps(&world->grid, a.cell, b.cell);
            found.least_gap = first == 1 ? gap : min_int(found.least_gap, gap);
            found.nearby_ratio =
                fmin(found.nearby_ratio, fmin(a.nearby, b.nearby) / fmax(fmax(a.nearby, b.nearby), 1));
            found.territory_ratio = fmin(found.territory_ratio, fmin(a.territory, b.territory) /
                                                                    fmax(fmax(a.territory, b.territory), 1));
        }
    }
    found.is_fair =
        count < 2 || (found.nearby_ratio >= FAIR_NEARBY && found.territory_ratio >= FAIR_TERRITORY &&
                      found.least_gap >= found.wanted_gap);
    return found;
}
