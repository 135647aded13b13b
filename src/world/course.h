/* Rivers a cell at a time. The course plane says where each river cell's water goes next, so a block or an
 * edit needs only the cells around it. The list of rivers and the river plane both follow from it. */
#pragma once

#include "world/cells.h"

/* A cell of the course plane is 0 unless a river leaves it for another cell of the map. So a river's last
 * cell is 0, unless that is a cell of the river that it joins. */
enum {
    COURSE_WAY_MASK = 7, /* 1 plus the hw_direction of the step. */
    /* The step is its river's last, since a larger one runs through or rises in the next cell. Of the steps
     * into a cell that has a course, all but at most one have this. */
    COURSE_JOINS = 1 << 3,
    COURSE_WIDTH_SHIFT = RIVER_WIDTH_SHIFT /* The step's width, which never lessens downstream. */
};

/* The hw_direction of the step, or -1. */
static inline int course_direction(uint8_t course)
{
    return (course & COURSE_WAY_MASK) - 1;
}

static inline uint8_t course_of(int direction, int width, bool joins)
{
    return (uint8_t)((direction + 1) | (joins ? COURSE_JOINS : 0) | width << COURSE_WIDTH_SHIFT);
}

/* Planes that share their indexes: a world's, or a block's. */
typedef struct river_planes {
    const uint8_t *course, *tile;
    const uint16_t *elevation;
} river_planes;

/* What the river plane holds at `cell`, just as world_mark_rivers would set it from the list. `around` are
 * its neighbours, with NO_INDEX beyond the map. */
uint8_t course_marks(const river_planes *planes, uint32_t cell, const uint32_t around[HW_DIRECTION_COUNT]);

/* The river that has `length` cells of `rivers` from `first`, with the widths of its courses. */
river course_river(const hw_world *world, const river_set *rivers, uint32_t first, uint32_t length);

/* Replaces the world's list of rivers with those of its course plane, by the order of their sources. One that
 * would pass `river_max_len` is listed as several. */
hw_status world_list_rivers(hw_world *world, hw_error *error);

typedef hw_status river_visitor(void *context, const cell_id *cells, const river *course, hw_error *error);

/* Shows `visit` every river, with its cells from source to mouth: those that the world lists, or if it has no
 * list those that world_list_rivers would, of which it keeps few in memory. */
hw_status world_visit_rivers(const hw_world *world, runtime *rt, river_visitor *visit, void *context,
                             hw_error *error);

/* The reverse of world_list_rivers, for a world that has only the list. Steps between cells that are not
 * neighbours are passed over. */
hw_status world_add_courses(hw_world *world, hw_error *error);
