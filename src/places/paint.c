/* Paints ways into cells. */
#include "places/paint.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/numbers.h"
#include "places/lesser/adopted.h"
#include "places/lesser/districts.h"
#include "places/lesser/gather.h"
#include "places/places.h"
#include "places/trace.h"

/* A road marks land, and a sea route water. */
static inline void mark_step(const cell_window *window, hw_way_type type, hw_offset at, int direction,
                             bool is_main)
{
    if (region_has(window->region, at)) {
        const uint8_t *tiles = window->tile;
        uint8_t *roads = window->road;
        const size_t index = window_index(window, at.row, at.col);
        if (tile_is_in(type == HW_WAY_ROAD ? TILES_LAND : TILES_WATER, tiles[index])) {
            roads[index] |= (uint8_t)(1 << direction | (is_main ? HW_MAIN_ROAD : 0));
        }
    }
}

/* The hw_direction from one cell to another, or -1 if they are not neighbours. */
static inline int direction_between(const grid *g, hw_offset from, hw_offset to)
{
    static const int8_t directions[3][5] = {{-1, HW_NORTH_WEST, -1, HW_NORTH_EAST, -1},
                                            {HW_WEST, -1, -1, -1, HW_EAST},
                                            {-1, HW_SOUTH_WEST, -1, HW_SOUTH_EAST, -1}};
    const int south = to.row - from.row;
    const int east = 2 * (to.col - from.col) + (to.row & 1) - (from.row & 1);
    if (abs(south) <= 1 && abs(east) <= 2 && (!g->wrap || g->cols > 2)) {
        return directions[south + 1][east + 2];
    }
    return g->wrap ? grid_direction(g, grid_index(g, from.row, from.col), grid_index(g, to.row, to.col)) : -1;
}

static inline __attribute__((always_inline)) void mark_both(const grid *g, const cell_window *window,
                                                            hw_way_type type, hw_offset from, hw_offset to,
                                                            bool is_main)
{
    const int direction = direction_between(g, from, to);
    if (direction >= 0) {
        mark_step(window, type, from, direction, is_main);
        mark_step(window, type, to, opposite_of(direction), is_main);
    }
}

static void mark_steps(const grid *g, const cell_window *window, hw_way_type type, const cell_id *cells,
                       size_t count, bool is_main)
{
    hw_offset from = count > 0 ? grid_offset(g, cells[0]) : (hw_offset){0};
    for (size_t index = 1; index < count; index++) {
        const hw_offset to = grid_offset(g, cells[index]);
        mark_both(g, window, type, from, to, is_main);
        from = to;
    }
}

way_filter way_filter_for(const hw_world *world, hw_region region)
{
    const grid *g = &world->grid;
    const int reach = max_int(leg_reach(world), 1);
    const hw_region around = leg_catchment(world, region);
    return (way_filter){world,
                        g,
                        region,
                        around,
                        reach,
                        grid_index(g, max_int(around.row, 0), 0),
                        grid_index(g, max_int(around.row + around.rows, 0), 0)};
}

bool leg_comes_near(const way_filter *filter, const cell_id ends[2])
{
    const grid *g = filter->grid;
    const hw_offset places[2] = {grid_offset(g, ends[0]), grid_offset(g, ends[1])};
    return regions_meet(g, region_spanning(g, places[0], places[1], 0), filter->around) &&
           leg_reaches(filter->world, places, filter->reach, filter->region);
}

bool way_may_touch(const way_filter *filter, const feature *stored)
{
    bool touches = false;
    for (size_t index = 1; !touches && index < stored->cell_count; index++) {
        touches = leg_may_touch(filter, stored->cells + index - 1);
    }
    return touches;
}

typedef struct way_painter {
    const hw_world *world;
    const cell_window *window;
    way_filter filter;
    tracer *tracer; /* NULL until a leg needs one. */
    trail leg;
} way_painter;

static hw_status paint_way(way_painter *painter, hw_way_type type, const feature *stored, hw_error *error)
{
    const bool is_main = stored->attributes[WAY_WIDTH] > 0;
    for (const cell_id *pair = stored->cells; pair + 1 < stored->cells + stored->cell_count; pair++) {
        if (!leg_may_touch(&painter->filter, pair)) {
            continue;
        }
        painter->tracer = painter->tracer != NULL ? painter->tracer : tracer_new();
        if (painter->tracer == NULL) {
            return FAIL_MEMORY(error, "a road");
        }
        TRY(trace_leg_in(painter->tracer, painter->world, type, pair, painter->filter.region, &painter->leg,
                         error));
        mark_steps(&painter->world->grid, painter->window, type, painter->leg.items, painter->leg.count,
                   is_main);
    }
    return HW_OK;
}

static void paint_district(const hw_world *world, const district *d, const hidden_set *hidden,
                           const cell_window *window)
{
    /* No write to the plane can change a copy. */
    const grid g = world->grid;
    const cell_window cells = *window;
    for (const passage *way = d->passages; way < END_OF(d->passages, d->passage_count); way++) {
        const passage own = *way;
        const hw_offset *points = d->points + own.first;
        const uint32_t count = own.role != ROLE_TRUNK && !hides_passage(hidden, d, way) ? own.count : 0;
        for (uint32_t index = 1; index < count; index++) {
            mark_both(&g, &cells, own.type, points[index - 1], points[index], own.is_main);
        }
    }
}

static hw_status paint_lesser_ways(const hw_world *world, const cell_window *window, hw_error *error)
{
    const hw_region region = region_overlap(window->region, grid_region(&world->grid));
    hidden_set hidden;
    hw_status status =
        hidden_set_create(world, region, false, &hidden) ? HW_OK : FAIL_MEMORY(error, "the roads");
    for (size_t index = 0; status == HW_OK && index < source_block_count(region); index++) {
        const cell_window part = window_part(window, source_block_part(region, index));
        district *d = NULL;
        status = district_obtain(world, district_key_at(0, (hw_offset){part.region.row, part.region.col}),
                                 false, NULL, &d, error);
        if (status == HW_OK) {
            paint_district(world, d, &hidden, &part);
        }
        district_release(d);
    }
    block_table_free(&hidden.keys);
    return status;
}

static hw_status paint_ways(const hw_world *world, hw_engine *engine, const cell_window *window,
                            hw_error *error)
{
    (void)engine;
    world = world_original(world);
    way_painter painter = {.world = world, .window = window, .filter = way_filter_for(world, window->region)};
    hw_status status = world_has_lesser(world) ? paint_lesser_ways(world, window, error) : HW_OK;
    for (hw_way_type type = HW_WAY_ROAD; type <= HW_WAY_SEA_ROUTE; type++) {
        const feature_set *ways = &world->features[feature_of_way(type)];
        for (size_t index = 0; status == HW_OK && index < ways->count; index++) {
            status = paint_way(&painter, type, &ways->list[index], error);
        }
    }
    tracer_free(painter.tracer);
    free(painter.leg.items);
    return status;
}

static bool wants_block(const hw_world *world, hw_region block)
{
    world = world_original(world);
    return world_has_lesser(world) &&
           !district_is_kept(world, district_key_at(0, (hw_offset){block.row, block.col}));
}

static hw_status take_block(const hw_world *world, hw_region block, const cell_window *cells, hw_error *error)
{
    district *d = NULL;
    TRY(district_obtain(world_original(world), district_key_at(0, (hw_offset){block.row, block.col}), false,
                        cells, &d, error));
    district_release(d);
    return HW_OK;
}

const plane_rule road_rule = {.id = PLANE_road,
                              .likes_rows = true,
                              .fill = paint_ways,
                              .wants_block = wants_block,
                              .take_block = take_block,
                              .margin = DISTRICT_MARGIN};
