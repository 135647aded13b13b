/* Shares a world's planes with its hextille, gives each tile a cost, and finds routes between cells. */
#include "world/routes.h"

#include "base/error.h"
#include "hex/hextille.h"
#include "world/cells.h"
#include "world/terrain.h"

#define DEFAULT_ROAD_COST 0.5

hw_status world_share_planes(hw_world *world, hw_error *error)
{
    const grid *g = &world->grid;
    const int32_t radius = g->is_hexagon ? g->rows / 2 : 0;
    /* Only the world that a zoomed crop is cut from is larger, and nothing uses its hextille. */
    const int cols = min_int(g->cols, HW_MAX_SIDE);
    TRY(hextille_create_at(
        g->is_hexagon ? hw_hexagon(radius) : hw_rectangle(min_int(g->rows, HW_MAX_SIDE), cols),
        hw_offset_to_node((hw_offset){radius, radius}, 0), g->wrap ? cols : 0, &world->hextille, error));

    shared_ground *borrowed = &world->hextille->ground;
    *borrowed = (shared_ground){.kinds = &world->cells.tile,
                                .finer_kinds = &world->cells.terrain,
                                .roads = &world->cells.road,
                                .road_cost = DEFAULT_ROAD_COST,
                                .cols = g->cols};
    for (int code = 0; code < world_terrain_count(world); code++) {
        const terrain_type *type = world_terrain(world, code);
        ground_add_kind(borrowed, (uint8_t)type->base, type->cost, type->is_opaque);
    }

    for (plane_id id = 0; id < PLANE_COUNT; id++) {
        const plane_facts *plane = &plane_table[id];
        if (plane->flags & PLANE_IN_HEXTILLE) {
            TRY(hextille_borrow_field(world->hextille, plane->member, plane->type, &world->cells.planes[id],
                                      error));
        }
    }
    return HW_OK;
}

hw_hextille *hw_world_hextille(const hw_world *world)
{
    return world->hextille;
}

static bool is_terrain(const hw_world *world, hw_tile tile)
{
    return tile > HW_TILE_NONE && tile < (hw_tile)world_terrain_count(world);
}

static hw_status require_terrain(const hw_world *world, hw_tile tile, hw_error *error)
{
    if (!is_terrain(world, tile)) {
        return FAIL(error, HW_ERROR_ARGUMENT, "only water and land tiles can be set; '%s' is neither",
                    tile == HW_TILE_NONE ? hw_tile_name(tile) : "an unknown tile");
    }
    return HW_OK;
}

double hw_world_tile_cost(const hw_world *world, hw_tile tile)
{
    return is_terrain(world, tile) ? world->hextille->ground.costs[tile] : HW_IMPASSABLE;
}

hw_status hw_world_set_tile_cost(hw_world *world, hw_tile tile, double cost, hw_error *error)
{
    TRY(require_terrain(world, tile, error));
    cost = cost == HW_DEFAULT_COST ? world_terrain(world, (int)tile)->cost : cost;
    TRY(cost_check(cost, error));
    world->hextille->ground.costs[tile] = cost;
    return HW_OK;
}

double hw_world_road_cost(const hw_world *world)
{
    return world->hextille->ground.road_cost;
}

hw_status hw_world_set_road_cost(hw_world *world, double cost, hw_error *error)
{
    cost = cost == HW_DEFAULT_COST ? DEFAULT_ROAD_COST : cost;
    TRY(cost_check(cost, error));
    world->hextille->ground.road_cost = cost;
    return HW_OK;
}

bool hw_world_tile_is_opaque(const hw_world *world, hw_tile tile)
{
    return is_terrain(world, tile) && world->hextille->ground.opaque[tile];
}

hw_status hw_world_set_tile_opaque(hw_world *world, hw_tile tile, bool opaque, hw_error *error)
{
    TRY(require_terrain(world, tile, error));
    world->hextille->ground.opaque[tile] = opaque;
    return HW_OK;
}

static hw_status require_cell(const grid *g, hw_offset cell, hw_error *error)
{
    if (grid_contains(g, cell.row, cell.col)) {
        return HW_OK;
    }
    if (cell.row < 0 || cell.row >= g->rows) {
        return FAIL(error, HW_ERROR_ARGUMENT, "cell %d,%d is outside the world, whose rows are 0 to %d",
                    cell.row, cell.col, g->rows - 1);
    }
    const span inside = grid_span(g, cell.row);
    return FAIL(error, HW_ERROR_ARGUMENT,
                "cell %d,%d is outside the world, whose row %d has columns %d to %d", cell.row, cell.col,
                cell.row, inside.first, inside.end - 1);
}

/* It reads no road, so that no district is made for a question that needs none. */
static hw_status require_passable(const hw_world *world, hw_offset cell, hw_error *error)
{
    cell_window cells;
    const hw_status status = world_view_once(world, NULL, (hw_region){cell.row, cell.col, 1, 1},
                                             PLANE_BIT(tile) | PLANE_BIT(terrain), &cells, error);
    const int code =
        status == HW_OK ? window_terrain(world, &cells, window_index(&cells, cell.row, cell.col)) : 0;
    window_free(&cells);
    TRY(status);

    const hw_hextille *map = world->hextille;
    const double *own =
        table_find(&map->rules[TABLE_COST], (uint64_t)hw_hextille_index(map, hw_offset_to_node(cell, 0)));
    if ((cost_is_set(own) ? -*own : map->ground.costs[code]) == HW_IMPASSABLE) {
        return FAIL(error, HW_ERROR_NOT_FOUND, "there is no route: cell %d,%d is %s, and impassable",
                    cell.row, cell.col, world_terrain(world, code)->name);
    }
    return HW_OK;
}

hw_status route_check_ends(const hw_world *world, hw_offset from, hw_offset to, hw_error *error)
{
    TRY(require_cell(&world->grid, from, error));
    TRY(require_cell(&world->grid, to, error));
    TRY(require_passable(world, from, error));
    return require_passable(world, to, error);
}

hw_status route_refuse(hw_offset from, hw_offset to, hw_error *error)
{
    return FAIL(error, HW_ERROR_NOT_FOUND, "there is no route from %d,%d to %d,%d", from.row, from.col,
                to.row, to.col);
}

hw_status hw_world_route(hw_search *search, const hw_world *world, hw_offset from, hw_offset to, hw_path *out,
                         hw_error *error)
{
    *out = (hw_path){0};
    TRY(route_check_ends(world, from, to, error));
    const hw_status status = hw_search_path(search, world->hextille, hw_offset_to_node(from, 0),
                                            hw_offset_to_node(to, 0), out, error);
    return status == HW_ERROR_NOT_FOUND ? route_refuse(from, to, error) : status;
}
