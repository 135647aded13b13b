/* Works out the river plane and the list of rivers from the course plane. */
#include "world/course.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "world/source.h"

static bool flows_in(const uint8_t *course, uint32_t from, int direction)
{
    return from != NO_INDEX && course_direction(course[from]) == opposite_of(direction);
}

static bool is_source(const uint8_t *course, uint32_t cell, const uint32_t around[HW_DIRECTION_COUNT])
{
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        if (flows_in(course, around[direction], direction) && !(course[around[direction]] & COURSE_JOINS)) {
            return false;
        }
    }
    return course[cell] != 0;
}

/* A river that rises beside a lake, and no higher, flows out of it. */
static int outflow_edge(const river_planes *planes, uint32_t source,
                        const uint32_t around[HW_DIRECTION_COUNT])
{
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        const uint32_t near = around[direction];
        if (near != NO_INDEX && hw_tile_is_water(planes->tile[near]) &&
            planes->elevation[near] >= planes->elevation[source]) {
            return 1 << direction;
        }
    }
    return 0;
}

/* A river that ends alone on the border runs off the map, as straight as it can. */
static int exit_edge(int inflow, const uint32_t around[HW_DIRECTION_COUNT])
{
    static const int turns[] = {0, 1, 5, 2, 4};
    for (size_t index = 0; index < COUNT_OF(turns); index++) {
        const int direction = (opposite_of(inflow) + turns[index]) % HW_DIRECTION_COUNT;
        if (around[direction] == NO_INDEX) {
            return 1 << direction;
        }
    }
    return 0;
}

uint8_t course_marks(const river_planes *planes, uint32_t cell, const uint32_t around[HW_DIRECTION_COUNT])
{
    const uint8_t own = planes->course[cell];
    int edges = 0;
    int width = own >> COURSE_WIDTH_SHIFT;
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        if (flows_in(planes->course, around[direction], direction)) {
            edges |= 1 << direction;
            width = max_int(width, planes->course[around[direction]] >> COURSE_WIDTH_SHIFT);
        }
    }

    if (own != 0) {
        edges |= 1 << course_direction(own);
        edges |= is_source(planes->course, cell, around) ? outflow_edge(planes, cell, around) : 0;
    } else if (edges != 0 && (edges & (edges - 1)) == 0 && hw_tile_is_land(planes->tile[cell])) {
        edges |= exit_edge(__builtin_ctz((unsigned)edges), around);
    }
    return (uint8_t)(width << RIVER_WIDTH_SHIFT | edges);
}

river course_river(const hw_world *world, const river_set *rivers, uint32_t first, uint32_t length)
{
    river made = {.first = first, .length = length, .medium_from = length, .wide_from = length};
    for (uint32_t step = length - 1; step-- > 0;) {
        const int width = cell_course(world, rivers->cells[first + step]) >> COURSE_WIDTH_SHIFT;
        made.medium_from = width >= 1 ? step : made.medium_from;
        made.wide_from = width >= 2 ? step : made.wide_from;
    }
    return made;
}

static hw_status add_river(const hw_world *world, river_set *rivers, uint32_t first, uint32_t length,
                           hw_error *error)
{
    if (!array_reserve(&rivers->list, &rivers->capacity, rivers->count + 1, sizeof(river))) {
        return FAIL_MEMORY(error, "the list of rivers");
    }
    rivers->list[rivers->count++] = course_river(world, rivers, first, length);
    return HW_OK;
}

static hw_status read_course(const hw_world *world, hw_offset at, uint8_t *course, hw_error *error)
{
    if (world->cache == NULL) {
        *course = world->cells.course[grid_index(&world->grid, at.row, at.col)];
        return HW_OK;
    }
    cell_values cell;
    TRY(world_read_cell(world, at, &cell, error));
    *course = (uint8_t)cell.of[PLANE_course];
    return HW_OK;
}

static hw_status list_from(const hw_world *world, hw_offset at, river_set *rivers, hw_error *error)
{
    const grid *g = &world->grid;
    const uint32_t first = (uint32_t)rivers->cell_count;
    for (bool has_joined = false;;) {
        if (!array_reserve(&rivers->cells, &rivers->cell_capacity, rivers->cell_count + 1, sizeof(cell_id))) {
            return FAIL_MEMORY(error, "the list of rivers");
        }
        rivers->cells[rivers->cell_count++] = grid_index(g, at.row, at.col);
        uint8_t course = 0;
        TRY(read_course(world, at, &course, error));
        /* Only a damaged file has courses that go round, or that many rivers share. */
        if (has_joined || course == 0 ||
            rivers->cell_count >= min_uint64(2 * grid_cell_count(g), FEATURE_MAX_CELLS)) {
            break;
        }
        has_joined = course & COURSE_JOINS;
        at = grid_toward(g, at, course_direction(course));
    }

    /* From the mouth up, so that the part which is short is the highest. */
    const int64_t longest = world->config.river_max_len;
    for (uint32_t left = (uint32_t)rivers->cell_count - first; left > 1;) {
        const uint32_t length = longest != SETTING_AUTO && longest < left ? (uint32_t)longest : left;
        TRY(add_river(world, rivers, first + left - length, length, error));
        left -= length - 1;
    }
    return HW_OK;
}

/* The first column from `col` that has a course, or `cols`. Few have, so it passes eight at a time. */
static int next_course(const uint8_t *courses, int col, int cols)
{
    for (uint64_t word = 0; col + (int)sizeof word <= cols; col += (int)sizeof word) {
        memcpy(&word, courses + col, sizeof word);
        if (word != 0) {
            break;
        }
    }
    while (col < cols && courses[col] == 0) {
        col++;
    }
    return col;
}

/* Adds the rivers that rise in a row. The window has whole rows: that one, and those beside it. */
static hw_status list_row(const hw_world *world, const cell_window *cells, int row, river_set *rivers,
                          hw_error *error)
{
    const grid *g = &world->grid;
    const cell_id skipped = grid_index(g, cells->region.row, 0);
    const size_t start = window_index(cells, row, 0);
    const uint8_t *courses = cells->course + start;
    for (int col = next_course(courses, 0, g->cols); col < g->cols;
         col = next_course(courses, col + 1, g->cols)) {
        cell_id near[HW_DIRECTION_COUNT];
        uint32_t around[HW_DIRECTION_COUNT];
        grid_neighbours_at(g, row, col, near);
        for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
            around[direction] = near[direction] != NO_CELL ? (uint32_t)(near[direction] - skipped) : NO_INDEX;
        }
        if (is_source(cells->course, (uint32_t)start + (uint32_t)col, around)) {
            TRY(list_from(world, (hw_offset){row, col}, rivers, error));
        }
    }
    return HW_OK;
}

hw_status world_list_rivers(hw_world *world, hw_error *error)
{
    world->rivers.count = world->rivers.cell_count = 0;
    for (int row = 0; row < world->grid.rows; row++) {
        TRY(list_row(world, &world->cells, row, &world->rivers, error));
    }
    return HW_OK;
}

static hw_status visit_list(const river_set *rivers, river_visitor *visit, void *context, hw_error *error)
{
    for (size_t index = 0; index < rivers->count; index++) {
        TRY(visit(context, rivers->cells + rivers->list[index].first, &rivers->list[index], error));
    }
    return HW_OK;
}

hw_status world_visit_rivers(const hw_world *world, runtime *rt, river_visitor *visit, void *context,
                             hw_error *error)
{
    const grid *g = &world->grid;
    hw_status status = visit_list(&world->rivers, visit, context, error);
    river_set found = {0};
    cell_window cells = {0};
    const int band_rows = source_band_rows(g->cols);
    for (int row = 0; status == HW_OK && world->cache != NULL && row < g->rows; row++) {
        if (row % band_rows == 0) {
            window_free(&cells);
            const hw_region rows = {row - 1, 0, band_rows + 2, g->cols};
            status = world_view(world, rt, rows, PLANE_BIT(course), &cells, error);
        }
        found.count = found.cell_count = 0;
        status = status == HW_OK ? list_row(world, &cells, row, &found, error) : status;
        status = status == HW_OK ? visit_list(&found, visit, context, error) : status;
    }
    window_free(&cells);
    free(found.list);
    free(found.cells);
    return status;
}

hw_status world_add_courses(hw_world *world, hw_error *error)
{
    TRY(world_add_plane(world, PLANE_course, error));
    const river_set *rivers = &world->rivers;
    for (const river *each = rivers->list; each < END_OF(rivers->list, rivers->count); each++) {
        const cell_id *cells = rivers->cells + each->first;
        for (uint32_t at = 0; at + 1 < each->length; at++) {
            const int direction = grid_direction(&world->grid, cells[at], cells[at + 1]);
            const int width = (at >= each->medium_from) + (at >= each->wide_from);
            world->cells.course[cells[at]] = direction >= 0 ? course_of(direction, width, false) : 0;
        }
    }
    for (const river *each = rivers->list; each < END_OF(rivers->list, rivers->count); each++) {
        const cell_id *last_step = rivers->cells + each->first + each->length - 2;
        if (world->cells.course[last_step[0]] != 0 && world->cells.course[last_step[1]] != 0) {
            world->cells.course[last_step[0]] |= COURSE_JOINS;
        }
    }
    return HW_OK;
}
