/* Runs the stages of a settlement, and gives the world what they planned. */
#include <math.h>
#include <stdlib.h>

#include "backend/engine.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "places/adopt.h"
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

/* Once towns and sites stand, neither half reads what the other writes. */
static hw_status plan_half(void *context, task work)
{
    settlement *s = (settlement *)context + work.index;
    if (work.index == 0) {
        TRY(plan_realms(s, work.error));
        return plan_ways(s, work.error);
    }
    TRY(plan_landmarks(s, work.error));
    TRY(plan_starts(s, work.error));
    return plan_resources(s, work.error);
}

static hw_status plan_both_halves(settlement *s, hw_error *error)
{
    runtime *rt = s->rt;
    settlement halves[2] = {*s, *s};
    halves[0].rt = halves[1].rt = NULL;
    halves[1].tolls = array_new(s->ground.count, sizeof *s->tolls);
    halves[1].queue = array_new(s->ground.count + 1, sizeof *s->queue);
    const hw_status status = halves[1].tolls != NULL && halves[1].queue != NULL
                                 ? runtime_parallel(rt, COUNT_OF(halves), plan_half, halves, error)
                                 : FAIL_MEMORY(error, "planning the places");

    *s = halves[0];
    s->rt = rt;
    s->wanted_gap = halves[1].wanted_gap;
    for (hw_place_type type = HW_PLACE_LANDMARK; type <= HW_PLACE_START; type++) {
        s->spots[type] = halves[1].spots[type];
        s->asides[type] = halves[1].asides[type];
    }
    free(halves[1].tolls);
    free(halves[1].queue);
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
    TRY(plan_both_halves(s, error));
    TRY(heritage_take_resources(s) ? HW_OK : FAIL_MEMORY(error, "the resources"));
    TRY(plan_strategic(s, error));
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
    legacies_pass_on(&step, engine->rt, realms);
    if (edit_check(&step, engine_finish(engine, step.status))) {
        world->tracks.count = 0;
        warn_of_shortfalls(engine->rt, world, settings);
    }
    realms_follow_settling(&step, engine->rt);
    return edit_end(&step);
}
