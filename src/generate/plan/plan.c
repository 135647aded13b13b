/* The size of a plan, and its planes. */
#include "generate/plan/plan.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "config/geography.h"
#include "generate/tuning.h"
#include "os/pages.h"

enum {
    /* Making the plan is mostly serial work for the CPU, so `auto` takes the finest with no more nodes than
     * this... */
    USUAL_MOST_NODES = 250000,
    /* ...or up to this many, where each stands for so many cells that they take little of the time... */
    LARGE_MOST_NODES = 400000,
    LARGE_CELLS_PER_NODE = 256,
    /* ...or up to this many, to follow a heightmap's every pixel. */
    HEIGHTMAP_MOST_NODES = 1 << 22,
    MOST_NODES = 1 << 28, /* Flows are summed in 32 bits. */
    PLAN_BYTES_PER_NODE = 12,
    NODES_PER_PIXEL = 4,
    FEWEST_WRAPPED_NODES = 4,
    CLEARANCE_CELLS = 2
};

static int64_t most_nodes_for(const hw_config *config)
{
    const int64_t usual =
        clamp_int64(config->rows * config->cols / LARGE_CELLS_PER_NODE, USUAL_MOST_NODES, LARGE_MOST_NODES);
    const geography *given = config_geography(config);
    if (given == NULL || given->kind != GEOGRAPHY_ELEVATION) {
        return usual;
    }
    /* Plans differ fourfold, so the finest within this has NODES_PER_PIXEL or more. */
    return clamp_int64((int64_t)given->width * given->height * NODES_PER_PIXEL * 4 - 1, usual,
                       HEIGHTMAP_MOST_NODES);
}

int plan_levels_for(const hw_config *config)
{
    int levels = 0;
    if (config->plan_step != SETTING_AUTO) {
        levels = __builtin_ctzll((uint64_t)config->plan_step);
    } else {
        while (levels < MOST_LEVELS && (config->rows * config->cols) >> 2 * levels > most_nodes_for(config)) {
            levels++;
        }
    }
    while (config->wrap && levels > 0 && config->cols >> levels < FEWEST_WRAPPED_NODES) {
        levels--;
    }
    return levels;
}

static hw_status read_nodes(const node_source *self, const node_window *window, hw_error *error)
{
    (void)error;
    const plan *p = (const plan *)self;
    const grid *g = &self->nodes;
    const hw_region at = window->at;
    const int end = g->wrap ? at.col + at.cols : min_int(at.col + at.cols, g->cols);
    for (int row = max_int(at.row, 0); row < min_int(at.row + at.rows, g->rows); row++) {
        for (int col = g->wrap ? at.col : max_int(at.col, 0), count = 0; col < end; col += count) {
            const int own = floor_mod(col, g->cols);
            const size_t to = (size_t)(row - at.row) * window->stride + (size_t)(col - at.col);
            count = min_int(end - col, g->cols - own);
#define COPY(word)                                                                                           \
    memcpy(window->planes.word + to, p->planes.word + flat_index(g, row, own),                               \
           (size_t)count * sizeof(uint32_t));
            EACH_NODE_WORD(COPY)
#undef COPY
        }
    }
    return HW_OK;
}

/* Ground spreads up to a step beyond the last nodes, so these reach every cell. A level of a wrapped world
 * gains a column where it needs one. */
static grid nodes_for(const grid *map, int levels)
{
    const int step = 1 << levels;
    grid nodes = *map;
    nodes.rows = map->is_hexagon ? 2 * ceil_div(map->rows / 2, step) + 1 : ceil_div(map->rows, step);
    nodes.cols = map->is_hexagon ? nodes.rows : map->wrap ? map->cols / step : ceil_div(map->cols, step);
    return nodes;
}

static void destroy(node_source *self)
{
    plan_free((plan *)self);
}

hw_status plan_create(const hw_config *config, int levels, plan **out, hw_error *error)
{
    *out = NULL;
    const grid map = {(int)config->rows, (int)config->cols, config->wrap != 0,
                      config->shape == SHAPE_HEXAGON};
    const grid nodes = nodes_for(&map, levels);
    const size_t count = grid_array_length(&nodes);
    if (count > MOST_NODES) {
        return FAIL(error, HW_ERROR_LIMIT,
                    "a plan of %d by %d nodes is too large; raise plan_step, or set it to auto", nodes.rows,
                    nodes.cols);
    }
    TRY(memory_require(count * PLAN_BYTES_PER_NODE, "a plan with this plan_step", error));

    plan *p = array_new(1, sizeof *p);
    if (p == NULL) {
        return FAIL_MEMORY(error, "the plan");
    }
    *p = (plan){.base = {.nodes = nodes, .read = read_nodes, .destroy = destroy},
                .config = *config,
                .map = map,
                .levels = levels};
    bool has_memory = true;
#define ALLOCATE(word) has_memory &= (p->planes.word = large_array_new(count, sizeof(uint32_t))) != NULL;
    EACH_NODE_WORD(ALLOCATE)
#undef ALLOCATE
    if (!has_memory) {
        plan_free(p);
        return FAIL_MEMORY(error, "the plan");
    }
    *out = p;
    return HW_OK;
}

void plan_free(plan *p)
{
#define FREE(word) free(p->planes.word);
    EACH_NODE_WORD(FREE)
#undef FREE
    free(p);
}

hw_config plan_own_config(const plan *p)
{
    hw_config own = p->config;
    own.rows = p->base.nodes.rows;
    own.cols = p->base.nodes.cols;
    if (own.continental_scale != SETTING_AUTO) {
        own.continental_scale = clamp_int64(own.continental_scale >> p->levels, 4, INT32_MAX);
    }
    return own;
}

bool plan_has_room(const plan *p, int row, int col)
{
    const int level = p->levels;
    const int reach = (2 << level) + CLEARANCE_CELLS - (level == 0);
    for (int corner = 0; corner < 4; corner++) {
        const int y = row * (1 << level) + (corner & 1 ? reach : -reach);
        const int x = col * (1 << level) + (corner & 2 ? reach : -reach);
        if (!grid_contains(&p->map, y, p->map.wrap ? 0 : x)) {
            return false;
        }
    }
    return true;
}
