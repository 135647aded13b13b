/* Holds a world against rules 7 to 9. */
#include "support/refined_rules.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "world/world.h"

typedef struct lakes {
    const hw_world *world;
    hw_world_info info;
    int *lake_of; /* 0 off a lake, or else a number of the lake's own. */
    bool *is_fed, *is_drained;
} lakes;

static int *lake_at(const lakes *l, hw_offset at)
{
    return &l->lake_of[(ptrdiff_t)at.row * l->info.cols + at.col];
}

static bool is_lake(const lakes *l, hw_offset at)
{
    const hw_cell cell = hw_world_cell(l->world, at);
    return hw_tile_is_water(cell.tile) && cell.elevation >= l->info.sea_elevation;
}

static void label_lake(const lakes *l, hw_offset first, int label, hw_offset *stack)
{
    size_t count = 1;
    stack[0] = first;
    *lake_at(l, first) = label;
    while (count > 0) {
        const hw_offset at = stack[--count];
        for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
            hw_offset near;
            if (cell_beside(l->world, at, direction, &near) && is_lake(l, near) && *lake_at(l, near) == 0) {
                *lake_at(l, near) = label;
                stack[count++] = near;
            }
        }
    }
}

static void follow_river(const lakes *l, const hw_offset *cells, size_t length)
{
    const int fed = *lake_at(l, cells[length - 1]);
    bool rises_by_it = false;
    bool rises_by_another = false;
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        hw_offset near;
        const int lake = cell_beside(l->world, cells[0], direction, &near) ? *lake_at(l, near) : 0;
        l->is_drained[lake] = true;
        rises_by_it |= lake != 0 && lake == fed;
        rises_by_another |= lake != 0 && lake != fed;
    }
    l->is_fed[fed] = true;
    if (rises_by_it && !rises_by_another) {
        fail_msg("the river from %d,%d returns to its lake", cells[0].row, cells[0].col);
    }
}

static void assert_no_snow_beside(const hw_world *world, hw_offset at)
{
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        hw_offset near;
        if (cell_beside(world, at, direction, &near) && hw_world_cell(world, near).tile == HW_TILE_SNOW) {
            fail_msg("the desert at %d,%d touches snow", at.row, at.col);
        }
    }
}

void assert_lake_and_ice_rules(const hw_world *world)
{
    lakes l = {.world = world, .info = hw_world_describe(world)};
    const int count = l.info.rows * l.info.cols;
    hw_offset *cells = calloc((size_t)count + 1, sizeof *cells);
    l.lake_of = calloc((size_t)count, sizeof *l.lake_of);
    l.is_fed = calloc((size_t)count + 1, sizeof *l.is_fed);
    l.is_drained = calloc((size_t)count + 1, sizeof *l.is_drained);
    for (int index = 0; index < count; index++) {
        const hw_offset at = {index / l.info.cols, index % l.info.cols};
        if (is_lake(&l, at) && *lake_at(&l, at) == 0) {
            label_lake(&l, at, index + 1, cells);
        }
        if (hw_tile_is_desert(hw_world_cell(world, at).tile)) {
            assert_no_snow_beside(world, at);
        }
    }
    for (size_t river = 0; river < l.info.river_count; river++) {
        follow_river(&l, cells, hw_world_river(world, river, cells, (size_t)count + 1));
    }
    for (int lake = 1; lake <= count; lake++) {
        if (l.is_fed[lake] && !l.is_drained[lake]) {
            fail_msg("the lake at %d,%d has no outlet", (lake - 1) / l.info.cols, (lake - 1) % l.info.cols);
        }
    }
    free(cells);
    free(l.lake_of);
    free(l.is_fed);
    free(l.is_drained);
}

/* NO_CELL off the map. */
static cell_id receiver_of(const hw_world *world, cell_id cell)
{
    cell_id around[HW_DIRECTION_COUNT];
    grid_neighbours(&world->grid, cell, around);
    const cell_id below = around[world->cells.drain[cell] - 1];
    return below != NO_CELL && world->cells.tile[below] != HW_TILE_NONE ? below : NO_CELL;
}

static void assert_step_down(const hw_world *world, cell_id cell)
{
    const cell_window *cells = &world->cells;
    assert_in_range(cells->drain[cell], 1, HW_DIRECTION_COUNT);
    assert_true(cells->course[cell] == 0 || (cells->course[cell] & 7) == cells->drain[cell]);
    const cell_id below = receiver_of(world, cell);
    if (below != NO_CELL) {
        assert_true(cells->elevation[below] <= cells->elevation[cell]);
        assert_true(!hw_tile_is_land(cells->tile[below]) || cells->flow[below] >= cells->flow[cell]);
    }
}

void assert_drainage_rule(const hw_world *world)
{
    const cell_id count = grid_cell_count(&world->grid);
    const uint8_t *tiles = world->cells.tile;
    cell_id *walks = calloc(count, sizeof *walks); /* 1 plus the cell whose walk passed each. */
    for (cell_id first = 0; first < count; first++) {
        assert_int_equal(hw_tile_is_land(tiles[first]), world->cells.flow[first] != 0);
        assert_true(hw_tile_is_land(tiles[first]) || world->cells.drain[first] == 0);
        cell_id cell = first;
        for (; cell != NO_CELL && hw_tile_is_land(tiles[cell]) && walks[cell] == 0;
             cell = receiver_of(world, cell)) {
            assert_step_down(world, cell);
            walks[cell] = first + 1;
        }
        if (cell != NO_CELL && walks[cell] == first + 1) {
            fail_msg("water goes round at cell %llu", (unsigned long long)cell);
        }
    }
    free(walks);
}

void choose_random_settings(hw_config *config, uint64_t round, const char *end_name)
{
    for (size_t index = 0; strcmp(hw_parameter_at(index)->name, end_name) != 0; index++) {
        const hw_parameter *parameter = hw_parameter_at(index);
        if (parameter->maximum <= 0 || strcmp(parameter->group, "World") == 0 ||
            hash_at(~round, index) % 4 != 0) {
            continue;
        }
        const uint32_t hash = hash_at(round, index);
        const double share =
            hash % 4 < 2 ? hash % 4 : pow((hash >> 8) / 16777216.0, parameter->maximum > 100 ? 6 : 1);
        char value[32];
        (void)snprintf(value, sizeof value, "%.*f", parameter->type == HW_PARAMETER_DECIMAL ? 3 : 0,
                       parameter->minimum + share * (parameter->maximum - parameter->minimum));
        assert_ok(hw_config_set(config, parameter->name, value, &test_error));
    }
}
