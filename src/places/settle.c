/* Runs the stages of a settlement, and gives the world what they planned. */
#include <math.h>
#include <stdlib.h>

#include "backend/engine.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "places/adopt.h"
#include "places/capitals.h"
#include "places/edit/heirs.h"
#include "places/edit/realms.h"
#include "places/edit/ways.h"
#include "places/heritage.h"
#include "places/lesser/districts.h"
#include "places/places.h"
#include "places/realm_traits.h"
#include "world/source.h"

/* New roads follow a user's, where nodes are cells. */
static void note_users_roads(const settlement *s)
{
    const feature_set *roads = &s->world->features[FEATURE_road];
    for (const feature *road = roads->list;
         s->ground.step == 1 && road != NULL && road < roads->list + roads->count; road++) {
        for (size_t index = 1; road->made_by_user && index < road->cell_count; index++) {
            const int direction =
                grid_direction(&s->ground.cells, road->cells[index - 1], road->cells[index]);
            if (direction >= 0) {
                s->way_edges[road->cells[index - 1]] |= (uint8_t)(1U << direction);
                s->way_edges[road->cells[index]] |= (uint8_t)(1U << opposite_of(direction));
            }
        }
    }
}

/* Once towns, sites and capitals stand, none of these reads what another writes. The longest go first. */
typedef enum branch {
    BRANCH_ROADS,
    BRANCH_STARTS,
    BRANCH_REALMS,
    BRANCH_SEA_ROUTES,
    BRANCH_LANDMARKS,
    BRANCH_COUNT
} branch;

/* The scratch space of a settlement, for one worker. */
typedef struct desk {
    frontier *frontier;
    uint8_t *tolls;
    uint32_t *queue;
} desk;

typedef struct branching {
    settlement copies[BRANCH_COUNT];
    desk desks[BRANCH_COUNT]; /* By worker. The first is the settlement's own. */
} branching;

static hw_status plan_branch(void *context, task work)
{
    branching *job = context;
    settlement *s = &job->copies[work.index];
    desk *own = &job->desks[work.worker];
    if (own->frontier == NULL) {
        *own = (desk){array_new(1, sizeof *own->frontier), array_new(s->ground.count, sizeof *own->tolls),
                      array_new(s->ground.count + 1, sizeof *own->queue)};
    }
    if (own->frontier == NULL || own->tolls == NULL || own->queue == NULL) {
        return FAIL_MEMORY(work.error, "planning the places");
    }
    s->rt = NULL;
    s->frontier = own->frontier;
    s->tolls = own->tolls;
    s->queue = own->queue;

    switch ((branch)work.index) {
    case BRANCH_STARTS:
        TRY(plan_starts(s, work.error));
        TRY(plan_resources(s, work.error));
        TRY(heritage_take_resources(s) ? HW_OK : FAIL_MEMORY(work.error, "the resources"));
        return plan_strategic(s, work.error);
    case BRANCH_ROADS:
        return plan_ways(s, HW_WAY_ROAD, work.error);
    case BRANCH_SEA_ROUTES:
        return plan_ways(s, HW_WAY_SEA_ROUTE, work.error);
    case BRANCH_REALMS:
        return plan_realms(s, work.error);
    default:
        return plan_landmarks(s, work.error);
    }
}

static void merge_branches(settlement *s, const settlement *copies)
{
    s->wanted_gap = copies[BRANCH_STARTS].wanted_gap;
    s->ways[HW_WAY_ROAD] = copies[BRANCH_ROADS].ways[HW_WAY_ROAD];
    s->ways[HW_WAY_SEA_ROUTE] = copies[BRANCH_SEA_ROUTES].ways[HW_WAY_SEA_ROUTE];
    s->realm_of = copies[BRANCH_REALMS].realm_of;
    s->natural_realm_of = copies[BRANCH_REALMS].natural_realm_of;
    for (hw_place_type type = HW_PLACE_LANDMARK; type <= HW_PLACE_START; type++) {
        const settlement *planner = &copies[type == HW_PLACE_LANDMARK ? BRANCH_LANDMARKS : BRANCH_STARTS];
        s->spots[type] = planner->spots[type];
        s->asides[type] = planner->asides[type];
    }
}

static hw_status plan_branches(settlement *s, hw_error *error)
{
    branching job = {.desks[0] = {s->frontier, s->tolls, s->queue}};
    for (branch each = 0; each < BRANCH_COUNT; each++) {
        job.copies[each] = *s;
    }
    const hw_status status = runtime_parallel_on(s->rt, BRANCH_COUNT, BRANCH_COUNT, plan_branch, &job, error);
    merge_branches(s, job.copies);
    for (const desk *lent = job.desks + 1; lent < job.desks + BRANCH_COUNT; lent++) {
        if (lent->frontier != NULL) {
            frontier_free(lent->frontier);
        }
        free(lent->frontier);
        free(lent->tolls);
        free(lent->queue);
    }
    return status;
}

static hw_status plan(settlement *s, hw_error *error)
{
    for (hw_place_type type = 0; type < HW_PLACE_TYPE_COUNT; type++) {
        if (type != HW_PLACE_REALM && !settlement_keep(s, type, false)) {
            return FAIL_MEMORY(error, "planning the places");
        }
        for (size_t index = 0; type <= HW_PLACE_SITE && index < s->spots[type].count; index++) {
            settlement_keep_clear(s, s->spots[type].items[index].node, 0);
        }
    }
    note_users_roads(s);
    runtime_stage(s->rt, "towns and sites");
    TRY(plan_towns(s, error));
    TRY(runtime_progress(s->rt, 0, error));
    TRY(plan_sites(s, error));
    runtime_stage(s->rt, "realms, roads and starts");
    TRY(capitals_choose(s) ? HW_OK : FAIL_MEMORY(error, "the realms"));
    TRY(plan_branches(s, error));
    runtime_stage(s->rt, "names");
    TRY(plan_names(s, error));
    runtime_stage(s->rt, "places in cells");
    return runtime_progress(s->rt, 0, error);
}

static void warn_of_shortfalls(const runtime *rt, const hw_world *world, const hw_config *settings)
{
    const struct {
        hw_place_type type;
        int64_t wanted;
        const char *name;
    } counts[] = {{HW_PLACE_TOWN, settings->towns, "towns"},
                  {HW_PLACE_REALM, settings->realms, "realms"},
                  {HW_PLACE_SITE, settings->sites, "sites"},
                  {HW_PLACE_START, settings->players, "players"}};
    for (size_t index = 0; index < COUNT_OF(counts); index++) {
        const size_t count = hw_world_place_count(world, counts[index].type);
        if ((int64_t)count < counts[index].wanted) {
            runtime_warn(rt, "%s room for %zu of the %zu %s asked for",
                         counts[index].type == HW_PLACE_REALM ? "the towns have" : "the land has", count,
                         (size_t)counts[index].wanted, counts[index].name);
        }
    }
    const hw_fairness found = hw_world_fairness(world);
    if (!found.is_fair) {
        runtime_warn(rt,
                     "no fair starts were found on this land; in the best, the worst start has %.0f%% of the "
                     "best's nearby "
                     "yield and %.0f%% of its territory, and the nearest two are %d steps apart (fair is "
                     "95%%, 70%% and %d)",
                     floor(100 * found.nearby_ratio), floor(100 * found.territory_ratio), found.least_gap,
                     found.wanted_gap);
    }
}

/* `out` always needs settlement_free. */
static hw_status survey_and_plan(runtime *rt, const hw_world *world, const cell_source *source,
                                 const hw_config *settings, const hw_world *former, settlement *out,
                                 hw_error *error)
{
    runtime_stage(rt, "survey");
    TRY(settlement_begin(rt, world, source, settings, out, error));
    out->former = former;
    return plan(out, error);
}

hw_status places_generate(runtime *rt, hw_world *world, cell_source *source, hw_error *error)
{
    const hw_config *asked = &world->config;
    if ((asked->towns | asked->realms | asked->players | asked->sites | asked->resources |
         asked->landmarks) == 0) {
        return HW_OK;
    }

    TRY(grid_cell_count(&world->grid) > MOST_EXACT_CELLS ? districts_attach(world, source, false, error)
                                                         : HW_OK);
    settlement s;
    hw_status status = survey_and_plan(rt, world, source, &world->config, NULL, &s, error);
    status = status == HW_OK ? adopt_settlement(&s, world, error) : status;
    status = status == HW_OK ? realms_colour(world, &s.ground.grid, s.realm_of, error) : status;
    settlement_free(&s);
    if (status == HW_OK) {
        warn_of_shortfalls(rt, world, &world->config);
    }
    return status;
}

hw_status places_settle(hw_engine *engine, hw_world *world, cell_source *remade, const hw_config *settings,
                        const hw_world *former, hw_error *error)
{
    edit_step step = edit_begin(world, error);
    (void)edit_check(&step, remade != NULL ? districts_attach(world, remade, true, error) : HW_OK);
    settlement s;
    (void)edit_check(
        &step, survey_and_plan(engine->rt, world, districts_source(world), settings, former, &s, error));
    const legacies realms = legacies_list(&step);
    adopt_settlement_in_step(&s, &step);
    settlement_free(&s);

    ways_remove_again(&step);
    edit_take_settings(&step, settings);
    if (world->own_terrain.count > 0 && world->features[FEATURE_resettled].count == 0) {
        edit_add_feature(&step, FEATURE_resettled, &(feature){0});
    }
    legacies_pass_on(&step, engine->rt, realms);
    if (edit_check(&step, engine_finish(engine, step.status))) {
        world->tracks.count = 0;
        warn_of_shortfalls(engine->rt, world, settings);
    }
    realms_follow_settling(&step, engine->rt);
    return edit_end(&step);
}
