/* The stages that make the plan. refine/ makes the cells from it. */
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/numbers.h"
#include "generate/plan/generation.h"
#include "generate/tuning.h"
#include "world/slope.h"

enum {
    /* Ranges rise on the land above the first share of it, and are at their full height at the second. */
    RANGE_FOOT_SHARE = SETTING_ONE * 56 / 100,
    RANGE_TOP_SHARE = SETTING_ONE * 99 / 100,
    /* The Q8 gain from rain to humidity where latitudes are given, and a map may be all wet or all dry. */
    EARTHLY_RAIN_GAIN = 440,
    SATURATING = ONE * 60 / 100 /* Beyond this humidity, most further rain runs off. */
};

static hw_status generation_pass(generation *g, pass_request request, hw_error *error)
{
    request.tuning = &g->tuning;
    return engine_run_pass(g->engine, &request, error);
}

static drain_tree tree_of(const generation *g)
{
    return (drain_tree){
        .drain = g->drain, .receiver = g->receiver, .order = g->order, .count = g->drained_count};
}

static hw_status move_plates(generation *g, hw_error *error)
{
    return generation_pass(
        g, (pass_request){.id = PASS_tectonics, .outputs = {PLANE(g->base), PLANE(g->ranges)}}, error);
}

static hw_status read_sketch(generation *g, hw_error *error)
{
    sketch_shares drawn;
    TRY(follow_sketch(g->engine->rt, g->plan, g->world, g->base, g->ranges, &drawn, error));
    g->sea_share = config_is_default(&g->world->config, PARAMETER_sea_level) ? drawn.sea : g->sea_share;
    g->uplands = drawn.uplands;
    g->tuning.range_gain = GAIN_ONE;
    return HW_OK;
}

static hw_status read_heightmap(generation *g, hw_error *error)
{
    const geography *picture = config_geography(&g->plan->config);
    TRY(follow_heightmap(g->engine->rt, g->plan, g->world, g->base, g->sea_share, &g->survey, g->hollows,
                         error));
    if (picture->is_sea_doubtful) {
        runtime_warn(
            g->engine->rt,
            "the heightmap shows next to no sea; for more, give its level as elevation_sea, or land_percent");
    }
    if (!picture->is_cells) {
        spread_heights(g->world, g->uplands, &g->survey);
    }
    return HW_OK;
}

/* Rules know nothing of the shape, so this zeroes the elevation outside it. */
static void clear_outside(hw_world *world)
{
    const grid *shape = &world->grid;
    for (int row = 0; shape->is_hexagon && row < shape->rows; row++) {
        const span inside = grid_span(shape, row);
        uint16_t *elevation = world->cells.elevation + flat_index(shape, row, 0);
        memset(elevation, 0, (size_t)inside.first * sizeof *elevation);
        memset(elevation + inside.end, 0, (size_t)(shape->cols - inside.end) * sizeof *elevation);
    }
}

static hw_status lay_given_land(generation *g, hw_error *error)
{
    g->lake_strength = 0;
    return g->given.lay(g->given.context, g->world, g->hollows, g->rain, error);
}

static hw_status lift_land(generation *g, hw_error *error)
{
    if (config_geography(&g->plan->config) == NULL) {
        rank_ranges(g, RANGE_FOOT_SHARE, RANGE_TOP_SHARE);
    }
    const pass_request request = {.id = PASS_uplift,
                                  .inputs = {PLANE(g->base), PLANE(g->ranges)},
                                  .outputs = {PLANE(g->world->cells.elevation), PLANE(g->rates)}};
    TRY(generation_pass(g, request, error));
    clear_outside(g->world);
    return HW_OK;
}

static hw_status wear_land(generation *g, hw_error *error)
{
    drain_tree tree = tree_of(g);
    TRY(erode_land(g->engine->rt, g->world, g->rates, &tree, g->area, g->balance, error));
    spread_heights(g->world, g->uplands, &g->survey);
    lift_plateaus(g->world, g->rates, &tree, g->area);
    shape_shores(g->world, &g->tuning, g->rates, &tree, g->area);
    memset(g->hollows, 0, grid_array_length(&g->world->grid));
    return HW_OK;
}

static void fill_and_count(void *context, const drain_tree *landmass, int round)
{
    (void)round;
    generation *g = context;
    fill_hollows(g->world, landmass, g->depth);
    count_catchments(landmass, g->area);
}

static hw_status find_ways_down(generation *g, hw_error *error)
{
    drain_tree tree = tree_of(g);
    memset(g->depth, 0, grid_array_length(&g->world->grid));
    return drain_land(g->engine->rt, g->world, &tree, g->area, (drained_work){fill_and_count, g, 1}, error);
}

static hw_status blow_sea_air(generation *g, hw_error *error)
{
    return carry_sea_air(g->engine->rt, g->world, &g->tuning,
                         (uint8_t *const[]){g->west_air, g->east_air, g->tropical_air}, error);
}

static hw_status set_weather(generation *g, hw_error *error)
{
    hw_world *world = g->world;
    const pass_request request = {.id = PASS_weather,
                                  .inputs = {PLANE(world->cells.elevation), PLANE(g->west_air),
                                             PLANE(g->east_air), PLANE(g->tropical_air)},
                                  .outputs = {PLANE(world->cells.temperature), PLANE(g->rain)}};
    TRY(generation_pass(g, request, error));
    if (tuning_has_latitudes(&world->config)) {
        g->tuning.rain_gain = EARTHLY_RAIN_GAIN;
    } else {
        rank_rain(g);
        g->tuning.rain_gain = GAIN_ONE;
    }

    uint8_t humidity[UINT8_MAX + 1];
    for (int rain = 0; rain <= UINT8_MAX; rain++) {
        const int damp = humidity_of_rain(&g->tuning, rain);
        humidity[rain] =
            (uint8_t)clamp_int((damp - max_int(damp - SATURATING, 0) * 3 / 5) / BYTE_TO_Q15, 0, UINT8_MAX);
    }
    for (size_t node = 0; node < grid_cell_count(&world->grid); node++) {
        world->cells.humidity[node] = humidity[g->rain[node]];
    }
    return HW_OK;
}

static hw_status make_lakes(generation *g, hw_error *error)
{
    TRY(distance_from(g->engine->rt, &g->world->grid, g->world->cells.tile, GROUND_SEA, NULL, g->sea_distance,
                      error));
    const watershed land = {g->plan, g->world, g->drain, g->area};
    const bool has_heightmap = g->world->config.elevation != FILE_NONE; /* Then less of it is drowned. */
    return dig_lakes(&land, g->lake_strength / (has_heightmap ? 3 : 1), g->depth, g->sea_distance, g->hollows,
                     error);
}

/* Dry ground soaks up all of its rain, so a desert has only the rivers that cross it. Given land has only the
 * rivers that it was given. */
static hw_status gather_rain(generation *g, hw_error *error)
{
    (void)error;
    rainfall rain = {.amounts = g->rain, .runoff = {0, MOST_RUNOFF * 2 / 3}};
    for (int amount = 0; g->given.lay == NULL && amount <= UINT8_MAX; amount++) {
        const int surplus = humidity_of_rain(&g->tuning, amount) - ONE / 8;
        rain.runoff[amount] = (uint8_t)clamp_int(surplus * FLOW_PER_CELL / (HALF - ONE / 8), 0, MOST_RUNOFF);
    }
    drain_tree tree = tree_of(g);
    settle_lakes(g->world, &tree, g->pending_inflows);
    count_catchments(&tree, g->area);
    gather_runoff(g->world, &tree, &rain, g->flow);
    g->drained_count = tree.count;
    return HW_OK;
}

static bool traces_rivers(const plan *p)
{
    return p->levels == 0 || p->config.river_count != SETTING_AUTO || p->config.river_max_len != SETTING_AUTO;
}

static hw_status make_rivers(generation *g, hw_error *error)
{
    const watershed land = {g->plan, g->world, g->drain, g->flow};
    return traces_rivers(g->plan) ? trace_channels(&land, g->given.lay != NULL, g->sizes, error) : HW_OK;
}

static hw_status solve_heights(generation *g, hw_error *error)
{
    return lift_solve(g->engine->rt, g->world, g->drain, g->heights, g->smoothed_heights, error);
}

static hw_status pack(generation *g, hw_error *error)
{
    const drain_tree tree = tree_of(g);
    packing job = {g->plan,
                   g->world,
                   &tree,
                   g->area,
                   g->flow,
                   g->sea_distance,
                   traces_rivers(g->plan) ? g->sizes : NULL};
    return pack_plan(g->engine->rt, &job, error);
}

#define TREE (USE(drain) | USE(receiver) | USE(order) | USE(area))
#define AIR (USE(west_air) | USE(east_air) | USE(tropical_air))
#define TECTONICS (USE(base) | USE(ranges))

/* Where the land comes from decides which stages run. */
enum {
    FROM_SEED = 1 << 0,
    FROM_SKETCH = 1 << 1,
    FROM_HEIGHTMAP = 1 << 2,
    FROM_WORLD = 1 << 3,
    ERODED = FROM_SEED | FROM_SKETCH,
    NEW = ERODED | FROM_HEIGHTMAP,
    ALWAYS = NEW | FROM_WORLD
};

/* Those marked * are passes of the backend. */
static const struct {
    int when;
    stage step;
} stages[] = {
    /* * Continents and ranges, from noise. */
    {NEW, {"relief", move_plates, .writes = TECTONICS}},
    {FROM_SKETCH, {"sketch", read_sketch, .reads = TECTONICS, .writes = TECTONICS}},
    {FROM_WORLD, {"sample", lay_given_land, .writes = USE(hollows) | USE(rain)}},
    {FROM_HEIGHTMAP, {"heightmap", read_heightmap, USE(base), USE(hollows), .decides_land = true}},
    /* The sea's level; specks and puddles go. */
    {ERODED, {"coasts", draw_coasts, USE(base), USE(base), .decides_land = true}},
    /* * The sea floor, a first surface, and how fast the land rises. */
    {ERODED, {"uplift", lift_land, TECTONICS, USE(rates), .decides_land = true}},
    /* Plains, valleys, plateaus, fjords and deltas. */
    {ERODED, {"erosion", wear_land, USE(rates), TREE | USE(balance) | USE(hollows), .decides_land = true}},
    /* A way down from every node. */
    {ALWAYS, {"drainage", find_ways_down, .writes = TREE | USE(depth), .decides_land = true}},
    {NEW, {"winds", blow_sea_air, .writes = AIR, .decides_land = true}},
    /* * Temperature and rain. */
    {NEW, {"climate", set_weather, AIR, USE(rain), .decides_land = true}},
    {ALWAYS,
     {"lakes", make_lakes, USE(area) | USE(depth), USE(drain) | USE(hollows) | USE(sea_distance),
      .decides_land = true}},

    {ALWAYS, {"flow", gather_rain, .reads = USE(rain), .writes = TREE | USE(flow) | USE(pending_inflows)}},
    {ALWAYS, {"rivers", make_rivers, .reads = USE(drain) | USE(flow), .writes = USE(sizes)}},
    /* dy. */
    {ALWAYS, {"heights", solve_heights, .reads = USE(drain), .writes = USE(heights) | USE(smoothed_heights)}},
    {ALWAYS, {"pack", pack, .reads = TREE | USE(flow) | USE(sizes) | USE(sea_distance)}},
};

hw_status plan_make_from(hw_engine *engine, plan *p, given_land land, hw_error *error)
{
    const geography *given = config_geography(&p->config);
    const int origin = land.lay != NULL                  ? FROM_WORLD
                       : given == NULL                   ? FROM_SEED
                       : given->kind == GEOGRAPHY_SKETCH ? FROM_SKETCH
                                                         : FROM_HEIGHTMAP;
    stage chosen[COUNT_OF(stages)];
    stage_list list = {.stages = chosen};
    for (size_t index = 0; index < COUNT_OF(stages); index++) {
        if (stages[index].when & origin) {
            chosen[list.count++] = stages[index].step;
        }
    }

    const hw_config own = plan_own_config(p);
    hw_world *nodes = NULL;
    const hw_status status = stages_make_world(engine, &own, list, p, land, &nodes, error);
    hw_world_free(nodes);
    return status;
}

hw_status plan_make(hw_engine *engine, plan *p, hw_error *error)
{
    return plan_make_from(engine, p, (given_land){0}, error);
}
