/* Finds the named lake or sea of each cell. A world has only the cell that bears a name, and a width, so the
 * bodies of water are traced in a window around the block. One that leaves it takes the nearest name in
 * reach.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "page/areas.h"
#include "places/lesser/district.h"
#include "places/lesser/plan.h"
#include "world/cells.h"

enum {
    MARGIN = 64,
    LAKE_REACH = 2,    /* In its widths, which are the root of its area. A sea's is its width. */
    GREATER_REACH = 32 /* In cells of a level above the first: how far off its lakes are looked for. */
};

typedef struct named_water {
    char name[HW_MAX_NAME_BYTES + 1];
    hw_offset cell;
    bool is_lake;
    int reach;
    uint32_t body;  /* 0 if its cell is not water of the window. */
    uint32_t value; /* In the block's runs, once it has a cell there. */
} named_water;

typedef struct tracing {
    const page_maker *maker;
    hw_region block, window;
    cell_window cells;
    uint32_t *body_of; /* By cell of the window: 1 more than its body's first cell, or 0. */
    uint32_t *queue;
    bool *is_open; /* By body: it may go on beyond the window. */
    named_water *waters;
    size_t count, capacity;
} tracing;

/* A lesser lake of the first level lies within one district, and to read past those would make others. */
static hw_region window_around(const hw_world *world, hw_region block)
{
    hw_region window = region_grown(block, MARGIN);
    if (world_has_lesser(world)) {
        window.row = block.row / DISTRICT_SIDE * DISTRICT_SIDE;
        window.col = block.col / DISTRICT_SIDE * DISTRICT_SIDE;
        window.rows = ceil_div(block.row + block.rows, DISTRICT_SIDE) * DISTRICT_SIDE - window.row;
        window.cols = ceil_div(block.col + block.cols, DISTRICT_SIDE) * DISTRICT_SIDE - window.col;
    }
    return region_overlap(window, grid_region(&world->grid));
}

static uint32_t number_in(hw_region region, hw_offset at)
{
    return (uint32_t)((at.row - region.row) * region.cols + at.col - region.col);
}

static hw_offset cell_in(hw_region region, uint32_t number)
{
    return (hw_offset){region.row + (int)number / region.cols, region.col + (int)number % region.cols};
}

static bool is_untraced_water(const tracing *job, hw_offset at)
{
    return job->body_of[number_in(job->window, at)] == 0 &&
           hw_tile_is_water(job->cells.tile[window_index(&job->cells, at.row, at.col)]);
}

static void trace_body(tracing *job, hw_offset first)
{
    const grid *g = &job->maker->world->grid;
    const uint32_t body = number_in(job->window, first) + 1;
    job->queue[0] = body - 1;
    job->body_of[body - 1] = body;
    for (size_t next = 0, end = 1; next < end; next++) {
        const hw_offset here = cell_in(job->window, job->queue[next]);
        cell_id around[HW_DIRECTION_COUNT];
        grid_neighbours_at(g, here.row, here.col, around);
        for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
            if (around[direction] == NO_CELL) {
                continue;
            }
            const hw_offset at = grid_toward(g, here, direction);
            if (!region_has(job->window, at)) {
                job->is_open[body] = true;
            } else if (is_untraced_water(job, at)) {
                job->queue[end] = number_in(job->window, at);
                job->body_of[job->queue[end++]] = body;
            }
        }
    }
}

/* Traces the bodies that the block has a part of. True if one is a lake that leaves the window. */
static bool trace_bodies(tracing *job)
{
    bool has_open_lake = false;
    for (int index = 0; index < job->block.rows * job->block.cols; index++) {
        const hw_offset at = cell_in(job->block, (uint32_t)index);
        if (is_untraced_water(job, at)) {
            trace_body(job, at);
            has_open_lake |=
                job->is_open[job->body_of[number_in(job->window, at)]] &&
                is_above_sea(job->maker->world, &job->cells, window_index(&job->cells, at.row, at.col));
        }
    }
    return has_open_lake;
}

static hw_status note_water(void *context, const hw_place *place, int halvings, hw_error *error)
{
    (void)halvings;
    tracing *job = context;
    named_water water = {.cell = place->cell, .is_lake = strcmp(place->kind, "lake") == 0};
    if (place->type != HW_PLACE_LANDMARK || place->name[0] == '\0' ||
        !(water.is_lake || strcmp(place->kind, "sea") == 0)) {
        return HW_OK;
    }
    water.reach = place->width * (water.is_lake ? LAKE_REACH : 1);
    water.body = region_has(job->window, water.cell) ? job->body_of[number_in(job->window, water.cell)] : 0;
    bool is_wanted =
        water.body != 0 || grid_steps(&job->maker->world->grid, water.cell, cell_in(job->block, 0)) <=
                               water.reach + job->block.rows + job->block.cols;
    for (size_t index = 0; is_wanted && index < job->count; index++) {
        is_wanted = !same_cell(job->waters[index].cell, water.cell);
    }
    if (!is_wanted) {
        return HW_OK;
    }
    if (!array_reserve(&job->waters, &job->capacity, job->count + 1, sizeof water)) {
        return FAIL_MEMORY(error, "the names of lakes");
    }
    (void)snprintf(water.name, sizeof water.name, "%s", place->name);
    job->waters[job->count++] = water;
    return HW_OK;
}

static hw_status gather_waters(tracing *job, bool has_open_lake, hw_error *error)
{
    const page_maker *maker = job->maker;
    const shown_world *shown = &maker->view->shown;
    hw_place place;
    for (size_t index = 0; index < hw_world_place_count(maker->world, HW_PLACE_LANDMARK) &&
                           shown_place(shown, HW_PLACE_LANDMARK, index, &place);
         index++) {
        TRY(note_water(job, &place, 0, error));
    }
    if (!world_has_lesser(maker->world)) {
        return HW_OK;
    }
    const int top_level = has_open_lake ? district_plan_of(maker->world).top_level : 0;
    for (int level = 0; level <= top_level; level += LEVEL_GAP) {
        const hw_region near = level == 0 ? job->window : region_grown(job->block, GREATER_REACH << level);
        TRY(visit_places(NULL, maker, (lesser_query){near, level, 1U << FEATURE_landmark}, note_water, job,
                         error));
    }
    return HW_OK;
}

static named_water *water_at(const tracing *job, hw_offset at)
{
    const hw_world *world = job->maker->world;
    const uint32_t body = job->body_of[number_in(job->window, at)];
    const bool is_lake = is_above_sea(world, &job->cells, window_index(&job->cells, at.row, at.col));
    named_water *nearest = NULL;
    int least = INT32_MAX;
    for (named_water *each = job->waters; body != 0 && each < END_OF(job->waters, job->count); each++) {
        const bool is_own_lake = each->body == body && each->is_lake && (is_lake || !job->is_open[body]);
        const bool may_join = job->is_open[body] && (each->body == 0 || job->is_open[each->body]);
        if (!is_own_lake && (each->is_lake != is_lake || !(each->body == body || may_join))) {
            continue;
        }
        const int steps = grid_steps(&world->grid, at, each->cell);
        const int distance = is_own_lake ? steps - HW_MAX_COORD : steps;
        if (distance <= each->reach && distance < least) {
            nearest = each;
            least = distance;
        }
    }
    return nearest;
}

/* The queue is free by now, and takes the block's values. */
static void put_named(json_text *text, const tracing *job)
{
    const uint32_t count = (uint32_t)(job->block.rows * job->block.cols);
    uint32_t listed = 0;
    text_open(text, "waters", '{');
    text_open(text, "list", '[');
    for (uint32_t index = 0; index < count; index++) {
        named_water *water = water_at(job, cell_in(job->block, index));
        if (water != NULL && water->value == 0) {
            water->value = ++listed;
            text_open(text, NULL, '{');
            text_string(text, "name", water->name);
            text_string(text, "kind", water->is_lake ? "lake" : "sea");
            text_print(text, "}");
        }
        job->queue[index] = water != NULL ? water->value : 0;
    }
    text_print(text, "]");
    put_runs(text, job->queue, count);
    text_print(text, "}");
}

static hw_status trace(json_text *text, tracing *job, hw_error *error)
{
    const size_t count = (size_t)job->window.rows * (size_t)job->window.cols;
    TRY(world_view(job->maker->world, NULL, job->window, PLANE_BIT(tile) | PLANE_BIT(elevation), &job->cells,
                   error));
    job->body_of = array_new(count, sizeof *job->body_of);
    job->queue = array_new(count, sizeof *job->queue);
    job->is_open = array_new(count + 1, sizeof *job->is_open);
    if (job->body_of == NULL || job->queue == NULL || job->is_open == NULL) {
        return FAIL_MEMORY(error, "the lakes of a block");
    }
    TRY(gather_waters(job, trace_bodies(job), error));
    put_named(text, job);
    return HW_OK;
}

hw_status put_waters(json_text *text, const page_maker *maker, hw_region block, hw_error *error)
{
    if (!maker->has_names || !shown_has_type(&maker->view->shown, HW_PLACE_LANDMARK)) {
        text_print(text, ",\"waters\":{\"list\":[],\"runs\":[%d,0]}", block.rows * block.cols);
        return HW_OK;
    }
    tracing job = {.maker = maker, .block = block, .window = window_around(maker->world, block)};
    const hw_status status = trace(text, &job, error);
    window_free(&job.cells);
    free(job.body_of);
    free(job.queue);
    free(job.is_open);
    free(job.waters);
    return status;
}
