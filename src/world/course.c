/* Works out the river plane and the list of rivers from the course plane. */
#include "world/course.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"

static bool flows_in(const uint8_t *course, uint32_t from, int direction)
{
    return from != NO_CELL && course_direction(course[from]) == opposite_of(direction);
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
        if (near != NO_CELL && hw_tile_is_water(planes->tile[near]) &&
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
        if (around[direction] == NO_CELL) {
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

river course_river(const hw_world *world, uint32_t first, uint32_t length)
{
    river made = {.first = first, .length = length, .medium_from = length, .wide_from = length};
    for (uint32_t step = length - 1; step-- > 0;) {
        const int width = world->course[world->rivers.cells[first + step]] >> COURSE_WIDTH_SHIFT;
        made.medium_from = width >= 1 ? step : made.medium_from;
        made.wide_from = width >= 2 ? step : made.wide_from;
    }
    return made;
}

static bool add_river(hw_world *world, uint32_t first, uint32_t length)
{
    river_set *rivers = &world->rivers;
    if (!array_reserve(&rivers->list, &rivers->capacity, rivers->count + 1, sizeof(river))) {
        return false;
    }
    rivers->list[rivers->count++] = course_river(world, first, length);
    return true;
}

static bool list_from(hw_world *world, uint32_t source)
{
    const grid *g = &world->grid;
    river_set *rivers = &world->rivers;
    const uint32_t first = (uint32_t)rivers->cell_count;
    hw_offset at = grid_offset(g, source);
    for (bool has_joined = false;;) {
        const uint32_t cell = grid_index(g, at.row, at.col);
        if (!array_reserve(&rivers->cells, &rivers->cell_capacity, rivers->cell_count + 1, sizeof cell)) {
            return false;
        }
        rivers->cells[rivers->cell_count++] = cell;
        /* Only a damaged file has courses that go round, or that many rivers share. */
        if (has_joined || world->course[cell] == 0 || rivers->cell_count >= 2 * grid_cell_count(g)) {
            break;
        }
        has_joined = world->course[cell] & COURSE_JOINS;
        at = grid_toward(g, at, course_direction(world->course[cell]));
    }

    /* From the mouth up, so that the part which is short is the highest. */
    const int64_t longest = world->config.river_max_len;
    for (uint32_t left = (uint32_t)rivers->cell_count - first; left > 1;) {
        const uint32_t length = longest != SETTING_AUTO && longest < left ? (uint32_t)longest : left;
        if (!add_river(world, first + left - length, length)) {
            return false;
        }
        left -= length - 1;
    }
    return true;
}

hw_status world_list_rivers(hw_world *world, hw_error *error)
{
    world->rivers.count = world->rivers.cell_count = 0;
    for (size_t cell = 0; cell < grid_cell_count(&world->grid); cell++) {
        if (world->course[cell] == 0) {
            continue;
        }
        uint32_t around[HW_DIRECTION_COUNT];
        grid_neighbours(&world->grid, (uint32_t)cell, around);
        if (is_source(world->course, (uint32_t)cell, around) && !list_from(world, (uint32_t)cell)) {
            return FAIL_MEMORY(error, "the list of rivers");
        }
    }
    return HW_OK;
}

hw_status world_add_courses(hw_world *world, hw_error *error)
{
    TRY(world_add_plane(world, PLANE_course, error));
    const river_set *rivers = &world->rivers;
    for (const river *each = rivers->list; each < END_OF(rivers->list, rivers->count); each++) {
        const uint32_t *cells = rivers->cells + each->first;
        for (uint32_t at = 0; at + 1 < each->length; at++) {
            const int direction = grid_direction(&world->grid, cells[at], cells[at + 1]);
            const int width = (at >= each->medium_from) + (at >= each->wide_from);
            world->course[cells[at]] = direction >= 0 ? course_of(direction, width, false) : 0;
        }
    }
    for (const river *each = rivers->list; each < END_OF(rivers->list, rivers->count); each++) {
        const uint32_t *last_step = rivers->cells + each->first + each->length - 2;
        if (world->course[last_step[0]] != 0 && world->course[last_step[1]] != 0) {
            world->course[last_step[0]] |= COURSE_JOINS;
        }
    }
    return HW_OK;
}
