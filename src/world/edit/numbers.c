/* Keeps dice numbers within the rules after an edit, changing as few as it can.
 *
 * The 7 stood on the largest desert, so only the deserts that the edit touched need measuring. The whole map
 * is searched just when the 7's own has shrunk and another may now be larger, or when the 7 was not on one.
 * A world that is too large to search never is: there the 7 goes to the largest of the deserts that were
 * measured. */
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "world/dice.h"
#include "world/edit/desert.h"
#include "world/source.h"

enum {
    /* On such a world, how many cells of a desert are counted, and how far new sand is looked for. */
    MOST_COUNTED_CELLS = 1 << 20,
    SEARCH_RINGS = 64
};

static bool has_robber(edit_step *step, cell_id cell)
{
    return edit_reach(step, cell) && cell_number(step->world, cell) == ROBBER;
}

/* NO_CELL if the world has no 7. That of one with a source is where it was generated, or where an edit put
 * it. */
static cell_id find_robber(edit_step *step)
{
    const hw_world *world = step->world;
    const edit_log *log = &world->edits;
    if (world->cache == NULL) {
        const uint8_t *numbers = world->cells.number;
        const uint8_t *found = has_robber(step, log->robber)
                                   ? numbers + log->robber
                                   : memchr(numbers, ROBBER, grid_array_length(&world->grid));
        return found != NULL ? (cell_id)(found - numbers) : NO_CELL;
    }

    const cell_source *source = world_source(world);
    const cell_id generated = grid_index(&world->grid, source->robber.row, source->robber.col);
    if (log->robber != 0 && has_robber(step, log->robber)) {
        return log->robber;
    }
    if (source->has_robber && has_robber(step, generated)) {
        return generated;
    }
    for (size_t index = log->count; index-- > 0;) {
        const edit_change *c = &log->changes[index];
        if (c->kind == CHANGE_CELL && c->table == PLANE_number && has_robber(step, c->place)) {
            return c->place;
        }
    }
    return NO_CELL;
}

/* Gives a cell the token that its tile needs, in place of any 7. */
static void renumber(edit_step *step, cell_id cell)
{
    const hw_world *world = step->world;
    if (!dice_is_numbered(world, cell_tile(world, cell))) {
        edit_set(step, PLANE_number, cell, 0);
    } else if (cell_number(world, cell) == 0 || cell_number(world, cell) == ROBBER) {
        edit_set(step, PLANE_number, cell, dice_draw(world, cell));
    }
}

static int compare_cell(const void *cell, const void *painted)
{
    const cell_id a = *(const cell_id *)cell;
    const cell_id b = ((const painted_cell *)painted)->cell;
    return (a > b) - (a < b);
}

static bool is_painted(const void *context, cell_id cell)
{
    const painting *painted = context;
    return bsearch(&cell, painted->cells, painted->count, sizeof *painted->cells, compare_cell) != NULL;
}

/* Turns the driest land to sand, and returns it; NO_CELL if there is no land. Painted cells come last. */
static cell_id make_desert(edit_step *step, const painting *painted, cell_id old_robber)
{
    const grid *g = &step->world->grid;
    hw_region area = {.rows = g->rows, .cols = g->cols};
    if (!world_is_searchable(step->world)) {
        const hw_offset at = grid_offset(g, old_robber != NO_CELL ? old_robber : painted->cells[0].cell);
        area.row = max_int(at.row - SEARCH_RINGS, 0);
        area.col = max_int(at.col - SEARCH_RINGS, 0);
        area.rows = min_int(at.row + SEARCH_RINGS, g->rows) - area.row;
        area.cols = min_int(at.col + SEARCH_RINGS, g->cols) - area.col;
    }
    if (!edit_check(step, world_hold(step->world, NULL, area, step->error))) {
        return NO_CELL;
    }
    const cell_id driest = robber_driest_land(step->world, area, is_painted, painted);
    if (driest != NO_CELL) {
        edit_set(step, PLANE_tile, driest, HW_TILE_SAND);
        edit_set(step, PLANE_terrain, driest, 0);
    }
    world_release(step->world, area);
    return driest;
}

/* Measures the deserts at and beside each cell that became desert or ceased to be. True if any ceased. */
static bool survey_painted(desert_survey *survey, const painting *painted)
{
    bool any_lost = false;
    for (size_t index = 0; index < painted->count; index++) {
        const painted_cell each = painted->cells[index];
        const bool was_desert = hw_tile_is_desert(each.old_tile);
        if (was_desert != hw_tile_is_desert(cell_tile(survey->step->world, each.cell))) {
            cell_id around[HW_DIRECTION_COUNT];
            edit_around(survey->step, each.cell, around);
            desert_measure(survey, each.cell, survey->most_cells);
            FOR_EACH_NEAR(near, direction, around)
            {
                desert_measure(survey, near, survey->most_cells);
            }
            any_lost |= was_desert;
        }
    }
    return any_lost;
}

static cell_id search_the_map(edit_step *step, cell_id current)
{
    cell_id wanted = NO_CELL;
    uint32_t rival_cells = 0;
    if (step->status == HW_OK &&
        edit_check(step, robber_find(NULL, step->world, current, &wanted, &rival_cells, step->error))) {
        step->world->edits.rival_ceiling = rival_cells + 1;
    }
    return wanted;
}

/* Where the 7 belongs, or NO_CELL if there is no desert. */
static cell_id choose_robber(desert_survey *survey, const painting *painted)
{
    edit_step *step = survey->step;
    uint32_t *ceiling = &step->world->edits.rival_ceiling;
    const cell_id current = survey->robber;
    const bool is_on_desert = current != NO_CELL && hw_tile_is_desert(cell_tile(step->world, current));
    const bool any_lost = survey_painted(survey, painted);
    const bool is_touched = survey->has_met_robber || !is_on_desert;
    if (!is_touched && survey->largest.area == 0) {
        return current;
    }

    if (!is_touched) {
        desert_measure(survey, current, survey->largest.area);
    } else if ((any_lost || !is_on_desert) && world_is_searchable(step->world) &&
               (*ceiling == 0 || survey->largest.area < *ceiling)) {
        return search_the_map(step, current);
    }
    *ceiling = *ceiling != 0 ? (uint32_t)max_size(*ceiling, survey->second_area + 1) : 0;

    const bool is_certain = !is_touched || survey->largest.area >= survey->most_cells;
    return is_on_desert && survey->largest_has_robber && is_certain ? current : desert_innermost(survey);
}

void repair_dice(edit_step *step, const painting *painted)
{
    hw_world *world = step->world;
    const cell_id current = find_robber(step);
    for (size_t index = 0; index < painted->count; index++) {
        const cell_id cell = painted->cells[index].cell;
        if (cell_number(world, cell) != ROBBER || !hw_tile_is_desert(cell_tile(world, cell))) {
            renumber(step, cell);
        }
    }

    desert_survey survey =
        desert_survey_new(step, current, world_is_searchable(world) ? UINT32_MAX : MOST_COUNTED_CELLS);
    cell_id wanted = choose_robber(&survey, painted);
    desert_survey_free(&survey);
    if (wanted == NO_CELL && step->status == HW_OK) {
        wanted = make_desert(step, painted, current);
    }
    if (wanted != NO_CELL) {
        edit_set(step, PLANE_number, wanted, ROBBER);
        world->edits.robber = wanted;
    }
    if (current != NO_CELL && current != wanted) {
        renumber(step, current);
    }
}
