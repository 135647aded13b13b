/* Joins the decoder to the library: a plan's chunks, the source that it makes, and a world's ground. */
#include <stdlib.h>

#include "os/pages.h"
#include "store/sparse_1_1/inside.h"
#include "store/sparse_1_1/sparse_1_1.h"
#include "world/course.h"

enum {
    FEWEST_WRAPPED_NODES = 4,
    MOST_NODES = 1 << 28,
    LEAST_CONTINENT_CELLS = 4,
    PLAN_PLANES = 5,
    BYTES_PER_NODE = 8
};

typedef enum fact {
    FACT_LEVELS,
    FACT_HAS_ROBBER,
    FACT_FORCES_SAND,
    FACT_ROBBER_ROW,
    FACT_ROBBER_COL,
    FACT_DESERT_CELLS,
    FACT_COUNT
} fact;

static const array_kind facts_kind = {.tag = "PLAN", .item_bytes = 8};
static const array_kind plane_kinds[PLAN_PLANES] = {{.tag = "PLHT", .item_bytes = 2},
                                                    {.tag = "PLLD", .item_bytes = 2},
                                                    {.tag = "PLCL", .item_bytes = 2},
                                                    {.tag = "PLWY", .item_bytes = 1},
                                                    {.tag = "PLSZ", .item_bytes = 1}};

typedef struct decoder {
    cell_source base;
    uint64_t facts[FACT_COUNT];
    void *planes[PLAN_PLANES]; /* The plan borrows them. */
    plan plan;
} decoder;

static hw_status fill(cell_source *self, hw_engine *engine, const cell_window *window, hw_error *error)
{
    (void)engine;
    return sparse_1_1_fill(&((const decoder *)self)->plan, window, error);
}

static hw_status make_outline(const plan *whole, hw_world **out, hw_error *error)
{
    plan small = *whole;
    small.map = whole->nodes;
    small.levels = 0;
    small.has_robber = small.forces_sand = false;
    small.config.rows = small.map.rows;
    small.config.cols = small.map.cols;
    small.config.dice = false;
    if (small.config.continental_scale != SETTING_AUTO) {
        small.config.continental_scale =
            clamp_int64(small.config.continental_scale >> whole->levels, LEAST_CONTINENT_CELLS, INT32_MAX);
    }
    sparse_1_1_lay_out_noise(&small);

    TRY(world_create(&small.config, out, error));
    hw_world *world = *out;
    world->generator_version = SPARSE_1_1_GENERATOR;
    world->has_elevation = world->has_climate = true;
    TRY(world_add_plane(world, PLANE_course, error));
    TRY(sparse_1_1_fill(&small, &world->cells, error));
    return world_list_rivers(world, error);
}

static hw_status outline(const cell_source *self, runtime *rt, hw_world **out, int *step, hw_error *error)
{
    (void)rt;
    const plan *p = &((const decoder *)self)->plan;
    *step = 1 << p->levels;
    *out = NULL;
    const hw_status status = make_outline(p, out, error);
    if (status != HW_OK) {
        hw_world_free(*out);
        *out = NULL;
    }
    return status;
}

static void destroy(cell_source *self)
{
    for (int index = 0; index < PLAN_PLANES; index++) {
        free(((decoder *)self)->planes[index]);
    }
    free(self);
}

/* A way that leads out of the plan, or a loop, only makes an odd world. */
static hw_status read_nodes(const container *file, decoder *d, hw_error *error)
{
    plan *p = &d->plan;
    const size_t count = grid_cell_count(&p->nodes);
    if (count > MOST_NODES || container_count(file, plane_kinds[0]) != count) {
        return FAIL_CORRUPTED(error, "its plan does not fit its map");
    }
    TRY(memory_require(count * BYTES_PER_NODE, "its plan", error));
    for (int index = 0; index < PLAN_PLANES; index++) {
        d->planes[index] = array_new(count, (size_t)plane_kinds[index].item_bytes);
        TRY(d->planes[index] != NULL
                ? container_read(file, plane_kinds[index], d->planes[index], count, error)
                : FAIL_MEMORY(error, "the plan"));
    }
    p->height = d->planes[0];
    p->land = d->planes[1];
    p->climate = d->planes[2];
    p->way = d->planes[3];
    p->size = d->planes[4];
    for (size_t index = 0; index < count; index++) {
        if (direction_of(p->way[index]) >= SIDES || (p->land[index] & NODE_LIFT) > p->config.height_px) {
            return FAIL_CORRUPTED(error, "its plan has an impossible river or dy");
        }
    }
    return HW_OK;
}

static hw_status read_plan(const container *file, const hw_config *config, decoder *d, hw_error *error)
{
    const uint64_t *facts = d->facts;
    const grid map = {(int)config->rows, (int)config->cols, config->wrap != 0,
                      config->shape == SHAPE_HEXAGON};
    TRY(container_read(file, facts_kind, d->facts, FACT_COUNT, error));
    if (facts[FACT_LEVELS] > MOST_LEVELS || map.rows > MOST_SIDE || map.cols > MOST_SIDE ||
        (map.wrap && facts[FACT_LEVELS] > 0 && map.cols >> facts[FACT_LEVELS] < FEWEST_WRAPPED_NODES) ||
        facts[FACT_ROBBER_ROW] >= (uint64_t)map.rows || facts[FACT_ROBBER_COL] >= (uint64_t)map.cols) {
        return FAIL_CORRUPTED(error, "its plan does not fit its map");
    }

    const int step = 1 << facts[FACT_LEVELS];
    d->plan = (plan){.config = *config,
                     .map = map,
                     .nodes = {ceil_div(map.rows, step) | map.is_hexagon,
                               map.wrap ? map.cols / step : ceil_div(map.cols, step) | map.is_hexagon,
                               map.wrap, map.is_hexagon},
                     .levels = (int)facts[FACT_LEVELS],
                     .robber = {(int32_t)facts[FACT_ROBBER_ROW], (int32_t)facts[FACT_ROBBER_COL]},
                     .has_robber = facts[FACT_HAS_ROBBER] != 0,
                     .forces_sand = facts[FACT_FORCES_SAND] != 0};
    d->base = (cell_source){.fill = fill,
                            .outline = outline,
                            .destroy = destroy,
                            .has_robber = d->plan.has_robber,
                            .robber = d->plan.robber,
                            .robber_desert_cells = facts[FACT_DESERT_CELLS]};
    TRY(read_nodes(file, d, error));
    sparse_1_1_finish_plan(&d->plan);
    return HW_OK;
}

hw_status sparse_1_1_read(const container *file, const hw_config *config, cell_source **out, hw_error *error)
{
    decoder *d = array_new(1, sizeof *d);
    const hw_status status = d != NULL ? read_plan(file, config, d, error) : FAIL_MEMORY(error, "the plan");
    *out = status == HW_OK ? &d->base : NULL;
    if (status != HW_OK && d != NULL) {
        destroy(&d->base);
    }
    return status;
}

hw_status sparse_1_1_write(container_writer *writer, const cell_source *source, hw_error *error)
{
    const decoder *d = (const decoder *)source;
    TRY(container_write(writer, facts_kind, d->facts, FACT_COUNT, error));
    for (int index = 0; index < PLAN_PLANES; index++) {
        TRY(container_write(writer, plane_kinds[index], d->planes[index], grid_cell_count(&d->plan.nodes),
                            error));
    }
    return HW_OK;
}

hw_status sparse_1_1_read_ground(const hw_world *world, hw_region region, cell_window *out, hw_error *error)
{
    const grid *map = &world->grid;
    TRY(window_create(region, PLANE_BIT(tile) | PLANE_BIT(elevation) | PLANE_BIT(river) | PLANE_BIT(number),
                      out, error));
    window_copy(out, NULL);

    const int last_lap = map->wrap ? floor_div(region.col + region.cols - 1, map->cols) : 0;
    for (int lap = map->wrap ? floor_div(region.col, map->cols) : 0; lap <= last_lap; lap++) {
        cell_window piece =
            window_part(out, region_overlap(region, (hw_region){0, lap * map->cols, map->rows, map->cols}));
        piece.region.col -= lap * map->cols;
        TRY(world_read_generated(world, &piece, error));
    }
    return HW_OK;
}

static int leg_reach(const hw_world *world)
{
    return patch_step(world) +
           2; /* The wider margin of sparse_1_1_trace_leg, and a row to start on an even one. */
}

const world_recipes sparse_1_1_recipes = {.waypoint_step = patch_step,
                                          .leg_reach = leg_reach,
                                          .trace_leg = sparse_1_1_trace_leg,
                                          .paint_realms = sparse_1_1_paint_realms,
                                          .lay_terrain = sparse_1_1_lay_terrain};
