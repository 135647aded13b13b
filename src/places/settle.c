/* Runs the stages of a settlement, and gives the world what they planned. */
#include <math.h>
#include <stdlib.h>

#include "backend/engine.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "places/adopt.h"
#include "places/edit/points.h"
#include "places/places.h"
#include "places/territory.h"
#include "world/blocks.h"

static const parameter_id counts_and_switches[] = {PARAMETER_towns, PARAMETER_realms,    PARAMETER_players,
                                                   PARAMETER_sites, PARAMETER_resources, PARAMETER_landmarks};
static const parameter_id files[] = {PARAMETER_names, PARAMETER_yields};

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
    TRY(measure_starts(s, work.error));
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

static hw_status settle(runtime *rt, hw_world *world, const cell_source *source, const hw_config *settings,
                        hw_error *error)
{
    settlement s;
    runtime_stage(rt, "survey");
    hw_status status = settlement_begin(rt, world, source, settings, &s, error);
    status = status == HW_OK ? plan(&s, error) : status;
    status = status == HW_OK ? adopt_settlement(&s, world, error) : status;
    settlement_free(&s);
    if (status == HW_OK) {
        warn_of_shortfalls(rt, world, settings);
    }
    return status;
}

hw_status places_generate(runtime *rt, hw_world *world, const cell_source *source, hw_error *error)
{
    bool is_wanted = false;
    for (size_t index = 0; index < COUNT_OF(counts_and_switches); index++) {
        is_wanted |= world->config.values[counts_and_switches[index]] != 0;
    }
    return is_wanted ? settle(rt, world, source, &world->config, error) : HW_OK;
}

hw_status hw_world_settle(hw_engine *engine, hw_world *world, const hw_config *settings, hw_error *error)
{
    if (world->is_partial) {
        return FAIL(error, HW_ERROR_ARGUMENT,
                    "only a region of this world was read; load it whole to settle it");
    }
    world->follows_settings = false;
    TRY(engine_finish(engine, settle(engine->rt, world, world_source(world), settings, error)));
    const hw_status status = world_is_sparse(world) ? repair_settled_cells(world, error) : HW_OK;
    edit_forget_steps(world);
    for (const parameter_id *id = counts_and_switches;
         id < counts_and_switches + COUNT_OF(counts_and_switches); id++) {
        world->config.values[*id] = settings->values[*id];
    }
    for (const parameter_id *id = files; id < files + COUNT_OF(files); id++) {
        world->config.values[*id] = settings->values[*id];
        *config_file_to_change(&world->config, *id) = *config_file_of(settings, *id);
    }
    return status;
}
