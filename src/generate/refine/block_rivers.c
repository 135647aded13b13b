/* Turns the ways of a window's cells into a block's course and river planes. */
#include "generate/refine/block.h"
#include "world/course.h"

typedef struct marking {
    const plan *plan;
    const node_window *cells;
    const cell_window *block;
    uint8_t *course;
} marking;

/* Rows and columns here are the map's, with columns running on round a wrapped one. */
static inline hw_offset toward(hw_offset at, int direction)
{
    static const int row_steps[HW_DIRECTION_COUNT] = {0, 1, 1, 0, -1, -1};
    static const int col_steps[2][HW_DIRECTION_COUNT] = {{1, 0, -1, -1, -1, 0}, {1, 1, 0, -1, 0, 1}};
    return (hw_offset){at.row + row_steps[direction], at.col + col_steps[at.row & 1][direction]};
}

static inline bool is_on_map(const grid *map, hw_offset at)
{
    return grid_contains(map, at.row, map->wrap ? 0 : at.col);
}

static inline void neighbours_of(const marking *m, hw_offset at, uint32_t around[HW_DIRECTION_COUNT])
{
    const grid *map = &m->plan->map;
    const bool is_inner =
        !map->is_hexagon && at.row > 0 && at.row < map->rows - 1 && at.col > 0 && at.col < map->cols - 1;
    const int cell = nodes_cell(m->cells, at.row, at.col);
    for (int side = 0; side < HW_DIRECTION_COUNT; side++) {
        around[side] = is_inner || is_on_map(map, toward(at, side))
                           ? (uint32_t)(cell + m->cells->steps[at.row & 1][side])
                           : NO_INDEX;
    }
}

/* The largest inflow runs on, unless a lake's outlet starts a river there. */
static bool runs_on(const marking *m, hw_offset below, int from_side)
{
    const node_planes *planes = &m->cells->planes;
    uint32_t around[HW_DIRECTION_COUNT];
    neighbours_of(m, below, around);
    const int size = planes->size[around[from_side]];
    for (int side = 0; side < HW_DIRECTION_COUNT; side++) {
        const uint32_t near = around[side];
        if (side != from_side && near != NO_INDEX && way_direction(planes->way[near]) == opposite_of(side) &&
            ((planes->land[near] & NODE_LAKE) || planes->size[near] + (side < from_side) > size)) {
            return false;
        }
    }
    return true;
}

static void set_course(const marking *m, hw_offset at)
{
    const node_planes *planes = &m->cells->planes;
    const int cell = nodes_cell(m->cells, at.row, at.col);
    const int direction = way_direction(planes->way[cell]);
    const hw_offset below = toward(at, direction);
    if ((planes->land[cell] & NODE_LAND) && is_on_map(&m->plan->map, at) && is_on_map(&m->plan->map, below)) {
        const int width =
            (planes->size[cell] >= m->plan->medium_size) + (planes->size[cell] >= m->plan->wide_size);
        m->course[cell] = course_of(direction, width, !runs_on(m, below, opposite_of(direction)));
    }
}

static void mark(const marking *m, hw_offset at)
{
    const hw_region *region = &m->block->region;
    const int row = at.row - region->row;
    const int col = at.col - region->col;
    if (row >= 0 && row < region->rows && col >= 0 && col < region->cols) {
        const river_planes planes = {m->course, m->cells->tile, m->cells->planes.height};
        const uint32_t cell = (uint32_t)nodes_cell(m->cells, at.row, at.col);
        uint32_t around[HW_DIRECTION_COUNT];
        neighbours_of(m, at, around);
        m->block->river[(size_t)row * m->block->stride + (size_t)col] = course_marks(&planes, cell, around);
        m->block->course[(size_t)row * m->block->stride + (size_t)col] = m->course[cell];
    }
}

void mark_block_rivers(const plan *p, node_window *cells, const cell_window *block)
{
    const marking m = {p, cells, block, nodes_scratch(cells, sizeof *m.course)};
    nodes_clear(cells, m.course);
    const hw_region near = {block->region.row - 1, block->region.col - 1, block->region.rows + 2,
                            block->region.cols + 2};
    for (int row = near.row; row < near.row + near.rows; row++) {
        const uint8_t *ways = cells->planes.way + nodes_cell(cells, row, near.col);
        FOR_EACH_WAY (col, ways, 0, near.cols) {
            set_course(&m, (hw_offset){row, near.col + col});
        }
    }
    for (int row = near.row; row < near.row + near.rows; row++) {
        const uint8_t *courses = m.course + nodes_cell(cells, row, near.col);
        FOR_EACH_WAY (col, courses, 0, near.cols) {
            const hw_offset at = {row, near.col + col};
            const hw_offset below = toward(at, course_direction(courses[col]));
            mark(&m, at);
            if (m.course[nodes_cell(cells, below.row, below.col)] == 0) {
                mark(&m, below);
            }
        }
    }
}
