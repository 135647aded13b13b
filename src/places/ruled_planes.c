/* Readies a world's ways and realms for painting, and has them painted. */
#include "places/ruled_planes.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "places/leg_memo.h"
#include "places/paint.h"
#include "places/places.h"
#include "places/trace.h"
#include "world/source.h"

typedef struct tracing {
    const hw_world *world;
    hw_way_type type;
    tracer **tracers;
    trail *courses;
} tracing;

static hw_status trace_course(void *context, task work)
{
    const tracing *job = context;
    const feature *way = &job->world->features[feature_of_way(job->type)].list[work.index];
    return trace_waypoints(job->tracers[work.worker], job->world, job->type, way->cells, way->cell_count,
                           &job->courses[work.index], work.error);
}

static hw_status fill_in_ways(runtime *rt, hw_world *world, hw_way_type type, hw_error *error)
{
    const feature_set *ways = &world->features[feature_of_way(type)];
    tracing job = {world, type, tracers_new(rt), array_new(ways->count + 1, sizeof(trail))};
    hw_status status = job.tracers != NULL && job.courses != NULL
                           ? runtime_parallel(rt, ways->count, trace_course, &job, error)
                           : FAIL_MEMORY(error, "the roads");
    for (size_t index = 0; job.courses != NULL && index < ways->count; index++) {
        feature whole = ways->list[index];
        whole.cells = job.courses[index].items;
        whole.cell_count = job.courses[index].count;
        status = status == HW_OK ? world_replace_feature(world, feature_of_way(type), index, &whole, error)
                                 : status;
        free(job.courses[index].items);
    }
    tracers_free(job.tracers);
    free(job.courses);
    return status;
}

/* Whether a world has features of a kind, or undo could bring some back. */
static bool has_had(const hw_world *world, feature_kind kind)
{
    return world->features[kind].count > 0 || edit_log_count_of(&world->edits, CHANGE_REMOVED, kind) > 0;
}

static hw_status prepare_ways(runtime *rt, hw_world *world, hw_world *planned, hw_error *error)
{
    if (!ways_have_waypoints(world)) {
        return HW_OK;
    }
    if (world_source(world) == NULL) {
        TRY(fill_in_ways(rt, planned, HW_WAY_ROAD, error));
        return fill_in_ways(rt, planned, HW_WAY_SEA_ROUTE, error);
    }
    world->legs = world->legs != NULL ? world->legs : leg_memo_new();
    return world->legs != NULL ? HW_OK : FAIL_MEMORY(error, "the roads");
}

hw_status places_prepare(runtime *rt, hw_world *world, hw_world *planned,
                         const plane_rule *rules[MOST_PLACE_RULES], size_t *count, hw_error *error)
{
    *count = 0;
    if (world_has_plane(world, PLANE_realm) || has_had(planned, FEATURE_domain)) {
        rules[(*count)++] = &realm_rule;
    }
    if (world_has_plane(world, PLANE_road) || has_had(planned, FEATURE_road) ||
        has_had(planned, FEATURE_sea_route)) {
        rules[(*count)++] = &road_rule;
        TRY(prepare_ways(rt, world, planned, error));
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
