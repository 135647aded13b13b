/* Gives the players' world its known cells, their terrain types and their rivers. */
#include "base/error.h"
#include "places/players/cut.h"
#include "world/course.h"
#include "world/terrain.h"

/* Not the drainage, which measures the land upstream. Realms and terrain types get new numbers. */
#define COPIED_PLANES                                                                                        \
    (PLANE_BIT(tile) | PLANE_BIT(elevation) | PLANE_BIT(lift) | PLANE_BIT(number) | PLANE_BIT(temperature) | \
     PLANE_BIT(humidity) | PLANE_BIT(river) | PLANE_BIT(course) | PLANE_BIT(road))

static hw_status copy_plane(const cutting *c, plane_id id, hw_error *error)
{
    const size_t count = grid_array_length(&c->seen->grid);
    for (size_t cell = 0; cell < count; cell++) {
        const uint32_t value = cut_knows(c, cell) ? window_get(&c->seen->cells, id, cell) : 0;
        if (value != 0) {
            TRY(world_add_plane(c->players, id, error));
            window_set(&c->players->cells, id, cell, value);
        }
    }
    return HW_OK;
}

/* Only the types that were seen. */
static hw_status copy_terrain(const cutting *c, hw_error *error)
{
    uint8_t codes[UINT8_MAX + 1] = {0};
    const size_t count = c->seen->own_terrain.count > 0 ? grid_array_length(&c->seen->grid) : 0;
    for (size_t cell = 0; cell < count; cell++) {
        const int code = cut_knows(c, cell) ? window_terrain(c->seen, &c->seen->cells, cell) : HW_TILE_NONE;
        if (code < HW_TILE_COUNT) {
            continue;
        }
        if (codes[code] == 0) {
            codes[code] = (uint8_t)world_terrain_count(c->players);
            TRY(world_add_terrain_type(c->players, world_terrain(c->seen, code), error));
        }
        c->players->cells.terrain[cell] = codes[code];
    }
    return HW_OK;
}

/* A river is listed as far as it is known. The river plane still shows it leaving a cell. */
static hw_status list_rivers(const cutting *c, hw_error *error)
{
    TRY(world_add_plane(c->players, PLANE_course, error));
    uint8_t *courses = c->players->cells.course;
    const size_t count = grid_array_length(&c->seen->grid);
    for (size_t cell = 0; cell < count; cell++) {
        if (courses[cell] != 0) {
            cell_id around[HW_DIRECTION_COUNT];
            grid_neighbours(&c->seen->grid, cell, around);
            const cell_id next = around[course_direction(courses[cell])];
            courses[cell] = next != NO_CELL && cut_knows(c, next) ? courses[cell] : 0;
        }
    }
    return world_list_rivers(c->players, error);
}

/* Fog lies flat, and the land is drawn sloping down to it. That also hides how high its neighbours are. */
static void slope_to_fog(hw_world *players)
{
    const grid *g = &players->grid;
    uint8_t *lifts = players->cells.lift;
    const cell_id first = grid_index(g, players->origin.first.row & 1, 0);
    const cell_id count = grid_cell_count(g) - first;
    const int most_step = (int)players->config.height_max_neighbor_delta;
    for (bool is_sloping = true; is_sloping;) {
        is_sloping = false;
        for (cell_id turn = 0; turn < 2 * count; turn++) {
            const cell_id cell = first + (turn < count ? turn : 2 * count - 1 - turn);
            if (lifts[cell] <= most_step) {
                continue;
            }
            cell_id around[HW_DIRECTION_COUNT];
            grid_neighbours(g, cell, around);
            for (const cell_id *near = around; near < around + HW_DIRECTION_COUNT; near++) {
                if (*near != NO_CELL && *near >= first && lifts[*near] + most_step < lifts[cell]) {
                    lifts[cell] = (uint8_t)(lifts[*near] + most_step);
                    is_sloping = true;
                }
            }
        }
    }
}

hw_status cut_cells(const cutting *c, hw_error *error)
{
    const grid *g = &c->seen->grid;
    for (int row = c->players->origin.first.row & 1; row < g->rows; row++) {
        const span inside = grid_span(g, row);
        for (int col = inside.first; col < inside.end; col++) {
            c->players->cells.explored[grid_index(g, row, col)] = cut_knows(c, grid_index(g, row, col));
        }
    }
    TRY(world_has_plane(c->seen, PLANE_course) ? HW_OK : world_add_courses(c->seen, error));
    for (plane_id id = 0; id < PLANE_COUNT; id++) {
        TRY((COPIED_PLANES >> id & 1) && world_has_plane(c->seen, id) ? copy_plane(c, id, error) : HW_OK);
    }
    if (hw_world_has_fog(c->seen)) {
        slope_to_fog(c->players);
    }
    TRY(copy_terrain(c, error));
    return list_rivers(c, error);
}
