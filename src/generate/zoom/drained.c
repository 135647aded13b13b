/* The world's rivers and lakes stay as they are, and the rest of its land finds its way down to them. */
#include "generate/zoom/drained.h"

#include <stdlib.h>

#include "base/error.h"
#include "generate/plan/shaping.h"
#include "generate/zoom/reading.h"
#include "os/pages.h"
#include "world/course.h"

enum {
    /* It brings every elevation below the sea's. */
    OUTLET_SHRINKING = 4
};

typedef struct search {
    cell_window ground; /* Tiles and elevations as the plan has them, with all fresh water as sea. */
    drain_tree tree;
    uint32_t *area;
} search;

static void list_courses(const hw_world *world, const cell_window *cells, uint8_t *course)
{
    const river_set *rivers = &world->rivers;
    for (size_t cell = 0; cells->course != NULL && cell < grid_cell_count(&world->grid); cell++) {
        course[cell] = cells->course[cell];
    }
    for (size_t index = 0; cells->course == NULL && index < rivers->count; index++) {
        const cell_id *steps = rivers->cells + rivers->list[index].first;
        for (uint32_t step = 0; step + 1 < rivers->list[index].length; step++) {
            course[steps[step]] = (uint8_t)(1 + grid_direction(&world->grid, steps[step], steps[step + 1]));
        }
    }
}

/* The rivers join the tree first. */
static void count_flows(const hw_world *world, const cell_window *cells, search *s, const cell_window *out)
{
    drain_tree *tree = &s->tree;
    for (uint32_t cell = 0; cell < grid_cell_count(&world->grid); cell++) {
        const int direction = course_direction(out->course[cell]);
        if (hw_tile_is_land(cells->tile[cell]) && cells->river[cell] != 0) {
            uint32_t around[HW_DIRECTION_COUNT];
            flat_neighbours(&world->grid, cell, around);
            tree->drain[cell] = DRAIN_OFF_MAP;
            tree->receiver[cell] =
                direction >= 0 && direction < HW_DIRECTION_COUNT ? around[direction] : NO_INDEX;
        }
    }
    put_in_order(world, tree, s->ground.tile);
    count_catchments(tree, s->area);
    for (const uint32_t *cell = tree->order; cell < tree->order + tree->count; cell++) {
        out->flow[*cell] = (uint8_t)(1 + log_of_count(max_size(s->area[*cell], 1)) / FLOW_PLANE_STEP);
    }
}

static hw_status find_ways(runtime *rt, const hw_world *world, const cell_window *cells, search *s,
                           const cell_window *out, hw_error *error)
{
    for (size_t cell = 0; cell < grid_cell_count(&world->grid); cell++) {
        const bool is_dry = hw_tile_is_land(cells->tile[cell]) && cells->river[cell] == 0;
        out->elevation[cell] = (uint16_t)usual_elevation(world, cells->tile[cell], cells->elevation[cell]);
        s->ground.tile[cell] = is_dry ? GROUND_LAND : GROUND_SEA;
        s->ground.elevation[cell] = (uint16_t)(out->elevation[cell] / (is_dry ? 1 : OUTLET_SHRINKING));
    }
    const hw_world nodes = {.grid = world->grid, .cells = s->ground};
    TRY(drain_land(rt, &nodes, &s->tree, s->area, (drained_work){0}, error));

    for (const uint32_t *cell = s->tree.order; cell < s->tree.order + s->tree.count; cell++) {
        const uint32_t below = s->tree.receiver[*cell];
        if (below != NO_INDEX) {
            out->elevation[*cell] = (uint16_t)max_int(out->elevation[*cell], out->elevation[below]);
            out->drain[*cell] = (uint8_t)(1 + s->tree.drain[*cell]);
        }
    }
    list_courses(world, cells, out->course);
    count_flows(world, cells, s, out);
    return HW_OK;
}

static hw_status search_in(runtime *rt, const hw_world *world, const cell_window *cells, search *s,
                           const cell_window *out, hw_error *error)
{
    const size_t count = grid_array_length(&world->grid);
    TRY(window_create(cells->region, PLANE_BIT(tile) | PLANE_BIT(elevation) | PLANE_BIT(drain), &s->ground,
                      error));
    s->area = large_array_new(count, 3 * sizeof *s->area);
    if (s->area == NULL) {
        return FAIL_MEMORY(error, "finding the world's drainage");
    }
    s->tree =
        (drain_tree){.drain = s->ground.drain, .receiver = s->area + count, .order = s->area + 2 * count};
    return find_ways(rt, world, cells, s, out, error);
}

hw_status drained_planes(runtime *rt, const hw_world *world, cell_window *out, hw_error *error)
{
    const hw_region whole = grid_region(&world->grid);
    TRY(window_create(whole, PLANE_BIT(elevation) | PLANE_BIT(course) | PLANE_BIT(drain) | PLANE_BIT(flow),
                      out, error));
    cell_window cells;
    search s = {0};
    hw_status status = world_view(world, rt, whole, ALL_PLANES, &cells, error);
    status = status == HW_OK ? search_in(rt, world, &cells, &s, out, error) : status;
    window_free(&cells);
    window_free(&s.ground);
    free(s.area);
    return status;
}
