/* The size of a plan, and what follows from its planes. */
#include "generate/plan/plan.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/numbers.h"
#include "config/geography.h"
#include "generate/tuning.h"
#include "os/pages.h"

enum {
    /* `auto` takes the finest plan with no more nodes than this... */
    USUAL_MOST_NODES = 400000,
    /* ...or this many while the map is small enough that looks matter more than time... */
    MEDIUM_MOST_NODES = 1000000,
    MEDIUM_MOST_CELLS = 4000000,
    /* ...or up to this many, to follow a heightmap's every pixel. */
    HEIGHTMAP_MOST_NODES = 1 << 22,
    MOST_NODES = 1 << 28, /* Flows are summed in 32 bits. */
    PLAN_BYTES_PER_NODE = 8,
    NODES_PER_PIXEL = 4,
    FEWEST_WRAPPED_NODES = 4,
    CLEARANCE_CELLS = 2,

    /* Catchments in cells, for the land of a default map. */
    MEDIUM_CATCHMENT = 110,
    WIDE_CATCHMENT = 520,
    DEFAULT_LAND_CELLS = 27000
};

static int64_t most_nodes_for(const hw_config *config)
{
    const int64_t usual =
        config->rows * config->cols <= MEDIUM_MOST_CELLS ? MEDIUM_MOST_NODES : USUAL_MOST_NODES;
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

hw_status plan_allocate(const hw_config *config, int levels, plan *out, hw_error *error)
{
    const grid map = {(int)config->rows, (int)config->cols, config->wrap != 0,
                      config->shape == SHAPE_HEXAGON};
    *out = (plan){.config = *config, .map = map, .nodes = map, .levels = levels};
    out->nodes.rows = ceil_div(map.rows, 1 << levels) | map.is_hexagon;
    out->nodes.cols = map.wrap ? plan_cols_at(out, levels) : ceil_div(map.cols, 1 << levels) | map.is_hexagon;

    const size_t count = grid_cell_count(&out->nodes);
    if (count > MOST_NODES) {
        return FAIL(error, HW_ERROR_LIMIT,
                    "a plan of %d by %d nodes is too large; raise plan_step, or set it to auto",
                    out->nodes.rows, out->nodes.cols);
    }
    TRY(memory_require(count * PLAN_BYTES_PER_NODE, "a plan with this plan_step", error));
    bool has_memory = true;
#define ALLOCATE(name, type) has_memory &= (out->planes.name = large_array_new(count, sizeof(type))) != NULL;
    EACH_NODE_PLANE(ALLOCATE)
#undef ALLOCATE
    return has_memory ? HW_OK : FAIL_MEMORY(error, "the plan");
}

void plan_free(plan *p)
{
#define FREE(name, type) free(p->planes.name);
    EACH_NODE_PLANE(FREE)
#undef FREE
    p->planes = (node_planes){0};
}

hw_config plan_own_config(const plan *p)
{
    hw_config own = p->config;
    own.rows = p->nodes.rows;
    own.cols = p->nodes.cols;
    if (own.continental_scale != SETTING_AUTO) {
        own.continental_scale = clamp_int64(own.continental_scale >> p->levels, 4, INT32_MAX);
    }
    return own;
}

bool plan_has_room(const plan *p, int level, int row, int col)
{
    const int reach = (2 << level) + CLEARANCE_CELLS - (level == 0);
    const bool has_copies = (p->map.cols & ((1 << p->levels) - 1)) != 0;
    for (int corner = 0; corner < 4; corner++) {
        const int y = row * (1 << level) + (corner & 1 ? reach : -reach);
        const int x = col * (1 << level) + (corner & 2 ? reach : -reach);
        if (!grid_contains(&p->map, y, p->map.wrap ? 0 : x)) {
            return false;
        }
    }
    return !p->map.wrap || !has_copies || (col >= 2 && col < plan_cols_at(p, level) - 3);
}

int river_size_of(uint64_t catchment_cells)
{
    const uint64_t cells = catchment_cells | 1;
    const int doublings = 63 - __builtin_clzll(cells);
    const int fraction = (int)((cells * SIZES_PER_DOUBLING >> doublings) - SIZES_PER_DOUBLING);
    return min_int(doublings * SIZES_PER_DOUBLING + fraction, UINT8_MAX);
}

void plan_finish(plan *p)
{
    int64_t land_nodes = 0;
    for (size_t node = 0; node < grid_cell_count(&p->nodes); node++) {
        land_nodes += (p->planes.land[node] & NODE_LAND) != 0;
    }
    p->has_land = land_nodes > 0;

    /* In sixteenths: widths follow the fourth root of the land. */
    const int64_t scale = root_of(root_of((land_nodes << 2 * p->levels) * 65536 / DEFAULT_LAND_CELLS));
    p->medium_size = river_size_of((uint64_t)scale * MEDIUM_CATCHMENT / 16);
    p->wide_size = river_size_of((uint64_t)scale * WIDE_CATCHMENT / 16);

    hw_config cells = p->config;
    cells.cols -= p->map.wrap && p->levels > 0 ? cells.cols & 1 : 0;
    tuning_for_cells(&cells, p->levels, &p->tuning);
}
