/* Readies a world's ways and realms for painting, and has them painted. */
#include "places/ruled_planes.h"

#include <stdlib.h>

#include "base/error.h"
#include "places/domains.h"
#include "places/leg_memo.h"
#include "places/lesser/districts.h"
#include "places/lesser/listing.h"
#include "places/paint.h"
#include "places/places.h"
#include "places/trace.h"
#include "world/source.h"

/* Whether a world has features of a kind, or undo could bring some back. */
static bool has_had(const hw_world *world, feature_kind kind)
{
    return world->features[kind].count > 0 || edit_log_count_of(&world->edits, CHANGE_REMOVED, kind) > 0;
}

static hw_status prepare_districts(runtime *rt, hw_world *world, hw_world *planned, hw_error *error)
{
    if (!has_had(planned, FEATURE_districts)) {
        return HW_OK;
    }
    TRY(districts_attach(world, NULL, false, error));
    planned->districts = world->districts;
    if (world_source(world) != NULL) {
        return HW_OK;
    }
    const hw_status status = listing_take(rt, planned, error);
    districts_detach(world);
    planned->districts = NULL;
    return status;
}

static hw_status prepare_recipes(runtime *rt, hw_world *world, hw_world *planned, hw_error *error)
{
    if (world->recipes == NULL || !ways_have_waypoints(planned)) {
        return HW_OK;
    }
    if (world_source(world) == NULL) {
        return ways_trace_all(rt, planned, grid_region(&world->grid), 0, planned->features, error);
    }
    world->legs = world->legs != NULL ? world->legs : leg_memo_new();
    return world->legs != NULL ? HW_OK : FAIL_MEMORY(error, "the roads");
}

hw_status places_prepare(runtime *rt, hw_world *world, hw_world *planned,
                         const plane_rule *rules[MOST_PLACE_RULES], size_t *count, hw_error *error)
{
    *count = 0;
    TRY(prepare_districts(rt, world, planned, error));
    if (world_has_plane(world, PLANE_realm) || has_had(planned, FEATURE_domain)) {
        rules[(*count)++] = &realm_rule;
    }
    if (world_has_plane(world, PLANE_road) || has_had(planned, FEATURE_road) ||
        has_had(planned, FEATURE_sea_route) || (district_plan_of(planned).types >> HW_PLACE_TOWN & 1)) {
        rules[(*count)++] = &road_rule;
        TRY(prepare_recipes(rt, world, planned, error));
    }
    return HW_OK;
}

void places_drop_domains(hw_world *planned)
{
    if (world_source(planned) == NULL) {
        world_clear_features(planned, FEATURE_domain);
    }
}

hw_status places_paint(runtime *rt, hw_world *world, plane_set given, hw_error *error)
{
    const plane_rule *rules[MOST_PLACE_RULES];
    size_t count = 0;
    TRY(places_prepare(rt, world, world, rules, &count, error));
    for (size_t index = 0; index < count; index++) {
        if (!(given >> rules[index]->id & 1)) {
            TRY(world_apply_rule(world, (cell_makers){.rt = rt}, rules[index], error));
        }
    }
    places_drop_domains(world);
    return HW_OK;
}
