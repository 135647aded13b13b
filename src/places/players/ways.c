/* Lists the players' ways anew from their road plane. The whole world's would not do: where one of those ends
 * or runs beside another tells where a secret track branches off. */
#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "places/places.h"
#include "places/players/cut.h"
#include "places/trace.h"

typedef struct way_lister {
    const cutting *cut;
    hw_world *world;
    uint8_t *left; /* For each cell, the steps to known cells that no way has yet. */
    trail course;
} way_lister;

typedef struct way_sort {
    hw_way_type type;
    bool is_main;
} way_sort;

static way_sort sort_of_step(const hw_world *world, cell_id from, cell_id to)
{
    const bool is_wet = hw_tile_is_water(cell_tile(world, from)) || hw_tile_is_water(cell_tile(world, to));
    return (way_sort){is_wet ? HW_WAY_SEA_ROUTE : HW_WAY_ROAD,
                      !is_wet && (cell_road(world, from) & cell_road(world, to) & HW_MAIN_ROAD) != 0};
}

/* A sea route marks only water, and so not its ports. */
static bool may_leave(const hw_world *world, cell_id from, cell_id to, int direction)
{
    return (cell_road(world, from) >> direction & 1) ||
           (hw_tile_is_land(cell_tile(world, from)) && hw_tile_is_water(cell_tile(world, to)));
}

static bool has_step(const hw_world *world, cell_id from, cell_id to)
{
    const int direction = grid_direction(&world->grid, from, to);
    return direction >= 0 && may_leave(world, from, to, direction) &&
           may_leave(world, to, from, opposite_of(direction));
}

static void find_steps(const way_lister *l)
{
    const size_t count = grid_array_length(&l->world->grid);
    for (size_t cell = 0; cell < count; cell++) {
        if (cell_road(l->world, cell) != 0) {
            cell_id around[HW_DIRECTION_COUNT];
            grid_neighbours(&l->world->grid, cell, around);
            for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
                if (around[direction] != NO_CELL && has_step(l->world, cell, around[direction])) {
                    l->left[cell] |= (uint8_t)(1U << direction);
                    l->left[around[direction]] |= (uint8_t)(1U << opposite_of(direction));
                }
            }
        }
    }
}

static void use_step(const way_lister *l, cell_id from, cell_id to)
{
    const int direction = grid_direction(&l->world->grid, from, to);
    l->left[from] &= (uint8_t) ~(1U << direction);
    l->left[to] &= (uint8_t) ~(1U << opposite_of(direction));
}

static hw_status add_way(const way_lister *l, way_sort sort, feature way, hw_error *error)
{
    way.attributes[WAY_WIDTH] = sort.is_main;
    return way.cell_count >= 2 ? world_add_feature(l->world, feature_of_way(sort.type), &way, error) : HW_OK;
}

/* A way keeps its name unless some of it is a secret track. */
static hw_status add_named(const way_lister *l, hw_way_type type, const feature *way, hw_error *error)
{
    const cell_id *cells = way->cells;
    for (size_t index = 1; index < way->cell_count; index++) {
        if (!has_step(l->cut->seen, cells[index - 1], cells[index])) {
            return HW_OK;
        }
    }
    for (size_t first = 0, end = 1; first < way->cell_count; first = end++) {
        for (; end < way->cell_count && has_step(l->world, cells[end - 1], cells[end]); end++) {
            use_step(l, cells[end - 1], cells[end]);
        }
        TRY(add_way(l, (way_sort){type, way->attributes[WAY_WIDTH] > 0},
                    (feature){.cells = cells + first, .cell_count = end - first, .name = way->name}, error));
    }
    return HW_OK;
}

static bool is_bend(const hw_world *world, cell_id cell)
{
    return __builtin_popcount(cell_road(world, cell) & HW_ROAD_EDGES) == 2;
}

/* From a cell that has a step left, to the next junction or change of sort. */
static hw_status add_stretch(way_lister *l, cell_id cell, hw_error *error)
{
    way_sort sort = {0};
    l->course.count = 0;
    bool has_memory = trail_add(&l->course, cell);
    while (has_memory && l->left[cell] != 0 && (l->course.count == 1 || is_bend(l->world, cell))) {
        cell_id around[HW_DIRECTION_COUNT];
        grid_neighbours(&l->world->grid, cell, around);
        const cell_id next = around[__builtin_ctz(l->left[cell])];
        const way_sort step = sort_of_step(l->world, cell, next);
        if (l->course.count > 1 && (step.type != sort.type || step.is_main != sort.is_main)) {
            break;
        }
        sort = step;
        l->left[cell] &= (uint8_t)(l->left[cell] - 1);
        use_step(l, cell, next);
        cell = next;
        has_memory = trail_add(&l->course, cell);
    }
    return has_memory
               ? add_way(l, sort, (feature){.cells = l->course.items, .cell_count = l->course.count}, error)
               : FAIL_MEMORY(error, "the roads");
}

static hw_status list_ways(way_lister *l, hw_error *error)
{
    find_steps(l);
    for (hw_way_type type = HW_WAY_ROAD; type <= HW_WAY_SEA_ROUTE; type++) {
        const feature_set *ways = &l->cut->seen->features[feature_of_way(type)];
        for (size_t index = 0; index < ways->count; index++) {
            TRY(ways->list[index].name[0] != '\0' ? add_named(l, type, &ways->list[index], error) : HW_OK);
        }
    }

    /* From ends and junctions first, and then what is left. */
    const size_t count = grid_array_length(&l->world->grid);
    for (int round = 0; round < 2; round++) {
        for (size_t cell = 0; cell < count; cell++) {
            while (l->left[cell] != 0 && (round > 0 || __builtin_popcount(l->left[cell]) != 2)) {
                TRY(add_stretch(l, cell, error));
            }
        }
    }
    return HW_OK;
}

hw_status cut_ways(const cutting *c, hw_error *error)
{
    if (!world_has_plane(c->players, PLANE_road)) {
        return HW_OK;
    }
    way_lister l = {
        .cut = c, .world = c->players, .left = array_new(grid_array_length(&c->players->grid), 1)};
    const hw_status status = l.left != NULL ? list_ways(&l, error) : FAIL_MEMORY(error, "the roads");
    free(l.left);
    free(l.course.items);
    return status;
}
