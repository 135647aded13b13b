/* Finds a desert by runs along its rows. */
#include "world/edit/desert.h"

#include <stdlib.h>

#include "base/numbers.h"
#include "world/dice.h"

desert_survey desert_survey_new(edit_step *step, cell_id robber, uint32_t most_cells)
{
    return (desert_survey){.step = step, .robber = robber, .most_cells = most_cells, .seen = EMPTY_CELL_SET};
}

void desert_survey_free(desert_survey *survey)
{
    block_table_free(&survey->seen);
    free(survey->largest.runs);
}

static bool is_desert(edit_step *step, cell_id cell)
{
    return edit_reach(step, cell) && hw_tile_is_desert(cell_tile(step->world, cell));
}

/* Adds the run through a cell, if that is desert and new. Returns the column after the run, or after the
 * cell. */
static int add_run(desert_survey *survey, desert *found, int row, int col)
{
    edit_step *step = survey->step;
    const grid *g = &step->world->grid;
    const cell_id start = grid_index(g, row, 0);
    if (!is_desert(step, start + (uint32_t)col)) {
        return col + 1;
    }
    int first = col;
    int end = col + 1;
    while (first > 0 && is_desert(step, start + (uint32_t)first - 1)) {
        first--;
    }
    while (end < g->cols && is_desert(step, start + (uint32_t)end)) {
        end++;
    }

    const cell_run run = {start + (uint32_t)first, start + (uint32_t)end};
    if (cell_set_add(step, &survey->seen, run.first) &&
        edit_check_memory(step,
                          array_reserve(&found->runs, &found->capacity, found->run_count + 1, sizeof run))) {
        found->runs[found->run_count++] = run;
        found->area += (uint32_t)(end - first);
    }
    return end;
}

/* Columns `first` to `end - 1` may overhang the map by one. */
static void add_runs(desert_survey *survey, desert *found, int row, int first, int end)
{
    const grid *g = &survey->step->world->grid;
    if (row < 0 || row >= g->rows) {
        return;
    }
    for (int col = max_int(first, 0); col < min_int(end, g->cols);) {
        col = add_run(survey, found, row, col);
    }
    if (g->wrap && first < 0) {
        (void)add_run(survey, found, row, g->cols - 1);
    }
    if (g->wrap && end > g->cols) {
        (void)add_run(survey, found, row, 0);
    }
}

void desert_measure(desert_survey *survey, cell_id cell, uint32_t enough)
{
    const grid *g = &survey->step->world->grid;
    desert found = {0};
    (void)add_run(survey, &found, grid_offset(g, cell).row, grid_offset(g, cell).col);
    for (size_t index = 0; index < found.run_count && found.area < enough; index++) {
        const hw_offset at = grid_offset(g, found.runs[index].first);
        const int end = at.col + (int)(found.runs[index].end - found.runs[index].first);
        const int odd = at.row & 1;
        add_runs(survey, &found, at.row - 1, at.col - 1 + odd, end + odd);
        add_runs(survey, &found, at.row + 1, at.col - 1 + odd, end + odd);
        add_runs(survey, &found, at.row, at.col - 1, at.col);
        add_runs(survey, &found, at.row, end, end + 1);
    }

    const bool has_robber =
        component_holds(&(component){found.area, (uint32_t)found.run_count, found.runs}, survey->robber);
    survey->has_met_robber |= has_robber;
    if (found.area + has_robber > survey->largest.area) {
        const desert beaten = survey->largest;
        survey->largest = found;
        survey->largest_has_robber = has_robber;
        found = beaten;
    }
    survey->second_area = (uint32_t)max_size(survey->second_area, found.area);
    free(found.runs);
}

static int compare_runs(const void *left, const void *right)
{
    const cell_id a = ((const cell_run *)left)->first;
    const cell_id b = ((const cell_run *)right)->first;
    return (a > b) - (a < b);
}

cell_id desert_innermost(desert_survey *survey)
{
    edit_step *step = survey->step;
    const desert *largest = &survey->largest;
    cell_id innermost = NO_CELL;
    if (largest->area > 0 && step->status == HW_OK) {
        qsort(largest->runs, largest->run_count, sizeof *largest->runs, compare_runs);
        const component whole = {largest->area, (uint32_t)largest->run_count, largest->runs};
        (void)edit_check(step, robber_innermost(NULL, &step->world->grid, &whole, survey->robber, &innermost,
                                                step->error));
    }
    return innermost;
}
