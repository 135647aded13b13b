/* Reads cells as nodes. Edits and other programs need not keep what the levels rely on, so each node's way is
 * checked, and a stream may become a river only if all is well from there to one. */
#include "generate/zoom/given.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "generate/tuning.h"
#include "generate/zoom/drained.h"
#include "generate/zoom/reading.h"
#include "world/course.h"
#include "world/source.h"

enum {
    /* A valley that runs further than this to a river or a shore stays dry. */
    MOST_DRY_STEPS = 32,
    /* How far the first level's window may pass the cells under it. */
    WINDOW_REACH = 14,
    MOST_EXPECTED_SIDE = SOURCE_BLOCK_SIDE,
    /* Of a world that would have to make them. */
    MOST_DRAINED_CELLS = 1 << 22,
    /* The least rise between two cells of hills, and of mountains. */
    HILL_RISE = 700,
    MOUNTAIN_RISE = 1800
};

/* By a river's width. One level makes none of them narrower. */
static const int river_discharges[] = {RIVER_DISCHARGE + 4, MEDIUM_DISCHARGE - DOUBLING,
                                       WIDE_DISCHARGE - DOUBLING, WIDE_DISCHARGE - DOUBLING};
/* Where it is not known. */
static const int river_flows[] = {4 * DOUBLING, 7 * DOUBLING, 9 * DOUBLING, 9 * DOUBLING};

typedef struct given {
    node_source base;
    const hw_world *world;
    hw_world *owned;
    cell_window drained;  /* In place of the world's planes, if it has any. */
    cell_window expected; /* Cells that were made beforehand, or all zeros. */
} given;

/* What a cell says of the streams that run through it. */
typedef struct reach {
    int32_t onward;    /* From its place among the reaches to its receiver's; 0 at a river or a shore. */
    int16_t discharge; /* The most. */
    int16_t flow_below;
    bool is_known;
} reach;

#define READ_PLANES ((SOURCE_PLANES & ~PLANE_BIT(number)) | PLANE_BIT(drain) | PLANE_BIT(flow))

typedef struct reader {
    const hw_world *world;
    cell_window cells;
    const cell_window *drainage; /* `cells`, or the given's own. */
    hw_region near;              /* All that a window's streams may pass. */
    reach *reaches;              /* For each cell of that. */
} reader;

typedef struct cell {
    hw_offset at;
    size_t index;
    int kind, elevation;
} cell;

static size_t drainage_index(const reader *r, const cell *c)
{
    return r->drainage == &r->cells ? c->index : window_index(r->drainage, c->at.row, c->at.col);
}

static inline cell cell_at(const reader *r, int row, int col)
{
    const grid *g = &r->world->grid;
    cell found = {.at = {row, g->wrap && (col < 0 || col >= g->cols) ? floor_mod(col, g->cols) : col}};
    if (!grid_contains(g, row, found.at.col)) {
        return found;
    }
    found.index = window_index(&r->cells, row, found.at.col);
    const hw_tile tile = r->cells.tile[found.index];
    found.elevation = r->drainage->elevation[drainage_index(r, &found)];
    if (r->drainage == &r->cells) {
        found.elevation = usual_elevation(r->world, tile, found.elevation);
    }
    found.kind = tile == HW_TILE_NONE              ? KIND_VOID
                 : hw_tile_is_land(tile)           ? KIND_LAND
                 : found.elevation < SEA_ELEVATION ? KIND_SEA
                                                   : KIND_LAKE;
    return found;
}

/* It may leave the map. */
static inline hw_offset step_from(hw_offset at, int direction)
{
    static const hw_offset steps[HW_DIRECTION_COUNT] = {{0, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}};
    const hw_offset step = steps[direction];
    return (hw_offset){at.row + step.row, at.col + step.col + (at.row & step.row & 1)};
}

static inline cell beside(const reader *r, const cell *from, int direction)
{
    const hw_offset at = step_from(from->at, direction);
    return cell_at(r, at.row, at.col);
}

static int drainage_at(const reader *r, plane_id id, const cell *c)
{
    return (int)window_get(r->drainage, id, drainage_index(r, c));
}

static bool is_river(const reader *r, const cell *c)
{
    return c->kind == KIND_LAND && r->cells.river[c->index] != 0;
}

/* Off the map for a river that has no course; otherwise to the lowest neighbour, if that is lower. */
static int best_way(const reader *r, const cell *c)
{
    int way = 0;
    int lowest = c->elevation;
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        const cell near = beside(r, c, direction);
        const int edge = r->cells.river[c->index] >> direction & 1;
        const int level = near.kind != KIND_VOID ? near.elevation
                          : is_river(r, c)       ? -1 - edge
                                                 : c->elevation - 1;
        way = level < lowest ? 1 + direction : way;
        lowest = min_int(level, lowest);
    }
    return way;
}

static int way_of(const reader *r, const cell *c, cell *below)
{
    int way = drainage_at(r, is_river(r, c) ? PLANE_course : PLANE_drain, c) & WAY_MASK;
    if (way != 0 && way <= HW_DIRECTION_COUNT) {
        *below = beside(r, c, way - 1);
        if (below->kind == KIND_VOID || below->elevation <= c->elevation) {
            return way;
        }
    }
    way = best_way(r, c);
    *below = way != 0 ? beside(r, c, way - 1) : *c;
    return way;
}

static int flow_at(const reader *r, const cell *c)
{
    const int stored = drainage_at(r, PLANE_flow, c);
    return stored > 0       ? (stored - 1) * FLOW_PLANE_STEP
           : is_river(r, c) ? river_flows[r->cells.river[c->index] >> RIVER_WIDTH_SHIFT]
                            : 0;
}

/* Whether a lake has an outlet cannot be seen from its shore, so no new river feeds one. */
static reach study_reach(const reader *r, int index)
{
    const hw_offset at = {r->near.row + index / r->near.cols, r->near.col + index % r->near.cols};
    const cell c = cell_at(r, at.row, at.col);
    const cell_climate climate = climate_at(r->world, &r->cells, c.index);
    const int own =
        NODE_DISCHARGE + flow_at(r, &c) -
        thirst_at(climate.temperature, climate.humidity, setting_as_byte(r->world->config.snow_temp));
    cell below;
    const int way = way_of(r, &c, &below);
    const hw_offset next = way != 0 ? step_from(at, way - 1) : at;
    const bool is_well = way != 0 && below.kind != KIND_LAKE &&
                         (below.kind == KIND_VOID || r->cells.lift[below.index] <= r->cells.lift[c.index]);
    return (reach){below.kind == KIND_LAND && !is_river(r, &below)
                       ? (next.row - at.row) * r->near.cols + next.col - at.col
                       : 0,
                   (int16_t)(is_well ? max_int(own, 1) : 0),
                   (int16_t)(below.kind == KIND_LAND ? flow_at(r, &below) : LOG_MASK), true};
}

static uint32_t stream_of_land(const reader *r, cell c, hw_offset at)
{
    const int lift = r->cells.lift[c.index];
    int flow = flow_at(r, &c);
    if (is_river(r, &c)) {
        return (uint32_t)STREAM_OF(flow, river_discharges[r->cells.river[c.index] >> RIVER_WIDTH_SHIFT],
                                   lift);
    }

    int discharge = RIVER_DISCHARGE - 1;
    int index = (at.row - r->near.row) * r->near.cols + at.col - r->near.col;
    for (int step = 0, onward = 1; onward != 0 && discharge > 0; step++, index += onward) {
        reach *next = &r->reaches[index];
        if (!next->is_known) {
            *next = study_reach(r, index);
        }
        discharge = step < MOST_DRY_STEPS ? min_int(next->discharge, discharge) : 0;
        flow = min_int(flow, next->flow_below);
        onward = next->onward;
    }
    return (uint32_t)STREAM_OF(flow, discharge, lift);
}

/* A river that is marked toward a lake, and does not flow there, leaves it. */
static int outlet_of(const reader *r, const cell *lake)
{
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        const cell near = beside(r, lake, direction);
        const int back = opposite_of(direction);
        if (is_river(r, &near) && (r->cells.river[near.index] >> back & 1) &&
            near.elevation <= lake->elevation && r->cells.lift[near.index] <= r->cells.lift[lake->index] &&
            (drainage_at(r, PLANE_course, &near) & WAY_MASK) != 1 + back) {
            return 1 + direction;
        }
    }
    return 0;
}

static uint32_t climate_word(const reader *r, const cell *c)
{
    int rises = 0;
    int inland = c->kind == KIND_SEA ? 0 : 2;
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        const cell near = beside(r, c, direction);
        const int level = c->kind == KIND_SEA ? near.elevation : max_int(near.elevation, SEA_ELEVATION);
        rises += near.kind != KIND_VOID ? abs(level - c->elevation) : 0;
        inland = near.kind == KIND_SEA ? min_int(inland, 1) : inland;
    }
    const hw_tile tile = r->cells.tile[c->index];
    const int least_rise = tile == HW_TILE_MOUNTAINS ? MOUNTAIN_RISE : tile == HW_TILE_HILLS ? HILL_RISE : 0;
    const cell_climate climate = climate_at(r->world, &r->cells, c->index);
    return climate_bits(climate.temperature, climate.humidity, c->elevation) |
           rugged_bits(max_int(rises, HW_DIRECTION_COUNT * least_rise)) | (uint32_t)inland << INLAND_SHIFT |
           (uint32_t)tile << TILE_SHIFT;
}

static void read_node(const reader *r, hw_offset at, node_planes to, size_t node)
{
    const cell c = cell_at(r, at.row, at.col);
    if (c.kind == KIND_VOID) {
        return;
    }
    cell below;
    const int way = c.kind == KIND_LAND ? way_of(r, &c, &below) : c.kind == KIND_LAKE ? outlet_of(r, &c) : 0;
    to.ground[node] = ground_word(c.elevation, c.kind, way);
    to.stream[node] = c.kind == KIND_LAND   ? stream_of_land(r, c, at)
                      : c.kind == KIND_LAKE ? (uint32_t)STREAM_OF(LOG_MASK, 0, r->cells.lift[c.index])
                                            : SEA_STREAM;
    to.climate[node] = climate_word(r, &c) | (uint32_t)((at.row & 1) | (at.col & 1) << 1) << PARITY_SHIFT;
}

static hw_status view_near(const given *g, hw_region region, cell_window *out, hw_error *error)
{
    const hw_region held = region_overlap(region, g->expected.region);
    if (held.rows == region.rows && held.cols == region.cols) {
        *out = window_part(&g->expected, region);
        return HW_OK;
    }
    return world_view(g->world, NULL, region, READ_PLANES | g->base.own_planes, out, error);
}

hw_status given_nodes_expect(runtime *rt, node_source *nodes, hw_region region, hw_error *error)
{
    given *g = (given *)nodes;
    const hw_region near =
        region_overlap(region_grown(region, WINDOW_REACH + MOST_DRY_STEPS + 2), grid_region(&g->world->grid));
    if (world_source(g->world) == NULL || max_int(region.rows, region.cols) > MOST_EXPECTED_SIDE) {
        return HW_OK;
    }
    return world_view_once(g->world, rt, near, READ_PLANES | g->base.own_planes, &g->expected, error);
}

static hw_status read_from(reader *r, const node_window *window, hw_error *error)
{
    r->reaches = array_new((size_t)r->near.rows * (size_t)r->near.cols, sizeof *r->reaches);
    if (r->reaches == NULL) {
        return FAIL_MEMORY(error, "zooming in");
    }
    const hw_region at = window->at;
    for (int row = 0; row < at.rows; row++) {
        for (int col = 0; col < at.cols; col++) {
            read_node(r, (hw_offset){at.row + row, at.col + col}, window->planes,
                      (size_t)row * window->stride + (size_t)col);
        }
    }
    free(r->reaches);
    return HW_OK;
}

static hw_status read_nodes(const node_source *self, const node_window *window, hw_error *error)
{
    const given *g = (const given *)self;
    reader r = {.world = g->world};
    r.drainage = g->drained.drain != NULL ? &g->drained : &r.cells;
    r.near = region_grown(window->at, MOST_DRY_STEPS + 2);
    hw_status status = view_near(g, r.near, &r.cells, error);
    status = status == HW_OK ? read_from(&r, window, error) : status;
    window_free(&r.cells);
    return status;
}

/* It is a corner of the triangle that the cell lies in, and the parities tell those apart. */
static hw_offset owner_of(hw_offset at, int levels, int parities)
{
    const int north = at.row >> levels;
    const int row = north + ((north ^ parities) & 1);
    const int west = floor_div(2 * at.col + (at.row & 1) - ((row & 1) << levels), 2 << levels);
    return (hw_offset){row, west + ((west ^ parities >> 1) & 1)};
}

/* A terrain type lies only where its tile does. */
static hw_status dress(const node_source *self, cell_owners owners, const cell_window *cells, hw_error *error)
{
    const hw_region region = cells->region;
    const hw_region under = {region.row >> owners.levels, region.col >> owners.levels,
                             region.rows >> owners.levels, region.cols >> owners.levels};
    reader r = {.world = given_world(self)};
    r.drainage = &r.cells;
    const hw_status status = view_near((const given *)self, region_grown(under, 3), &r.cells, error);
    for (int row = 0; status == HW_OK && row < region.rows; row++) {
        for (int col = 0; col < region.cols; col++) {
            const hw_offset at = owner_of((hw_offset){region.row + row, region.col + col}, owners.levels,
                                          owners.parities[(size_t)row * owners.stride + (size_t)col]);
            const cell from = cell_at(&r, at.row, at.col);
            const size_t to = (size_t)row * cells->stride + (size_t)col;
            const bool is_there = from.kind != KIND_VOID && cells->tile[to] != HW_TILE_NONE;
            const bool is_alike = is_there && hw_tile_is_land(cells->tile[to]) == (from.kind == KIND_LAND);
            const bool is_same = is_there && cells->tile[to] == r.cells.tile[from.index];
            window_set(cells, PLANE_realm, to, is_alike ? window_get(&r.cells, PLANE_realm, from.index) : 0);
            window_set(cells, PLANE_terrain, to,
                       is_same ? window_get(&r.cells, PLANE_terrain, from.index) : 0);
        }
    }
    window_free(&r.cells);
    return status;
}

static void destroy(node_source *self)
{
    given *g = (given *)self;
    window_free(&g->drained);
    window_free(&g->expected);
    hw_world_free(g->owned);
    free(g);
}

const hw_world *given_world(const node_source *nodes)
{
    return ((const given *)nodes)->world;
}

hw_status given_nodes_create(runtime *rt, const hw_world *world, hw_world *owned, node_source **out,
                             hw_error *error)
{
    *out = NULL;
    given *g = array_new(1, sizeof *g);
    if (g == NULL) {
        hw_world_free(owned);
        return FAIL_MEMORY(error, "zooming in");
    }
    *g = (given){.base = {.nodes = world->grid,
                          .has_tiles = true,
                          .read = read_nodes,
                          .dress = dress,
                          .own_planes = world_planes(world) & (PLANE_BIT(realm) | PLANE_BIT(terrain)),
                          .destroy = destroy},
                 .world = world,
                 .owned = owned};

    const bool has_drainage = world_has_plane(world, PLANE_drain) && world_has_plane(world, PLANE_course);
    const bool is_at_hand =
        world_source(world) == NULL || grid_cell_count(&world->grid) <= MOST_DRAINED_CELLS;
    const hw_status status =
        !has_drainage && is_at_hand ? drained_planes(rt, world, &g->drained, error) : HW_OK;
    if (status != HW_OK) {
        destroy(&g->base);
        return status;
    }
    *out = &g->base;
    return HW_OK;
}
