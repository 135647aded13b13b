/* Makes a level's cells, or picks them from those of a finer one. */
#include "places/lesser/survey.h"

#include "base/error.h"

enum {
    LEAST_OUTLINE_LEVEL = 6
};

static hw_status read_fine(const survey *ground, int level, const cell_window *window, hw_error *error)
{
    const bool is_held = level == 0 && world_source(ground->world) == NULL;
    return ground->source != NULL && !is_held ? ground->source->fill_far(ground->source, level, window, error)
                                              : world_read_generated(ground->world, window, error);
}

/* Only its width says anything of a river that is seen at every so many cells. */
static void copy_cell(const cell_window *to, size_t index, const cell_window *from, hw_offset at)
{
    const size_t given = window_index(from, at.row, at.col);
    to->tile[index] = from->tile[given];
    to->elevation[index] = from->elevation[given];
    to->river[index] = from->river[given] != 0 ? from->river[given] | RIVER_EDGE_MASK : 0;
}

/* Sets a row of `window` from the cells that are `gap` levels below it. */
static void pick_row(const cell_window *window, int row, int gap, const grid *fine, const cell_window *from)
{
    for (int col = window->region.col; col < window->region.col + window->region.cols; col++) {
        const hw_offset at =
            gap >= 0 ? cell_under(fine, gap, (hw_offset){row, col}) : cell_over(-gap, (hw_offset){row, col});
        copy_cell(window, window_index(window, row, col), from,
                  (hw_offset){min_int(at.row, fine->rows - 1), min_int(at.col, fine->cols - 1)});
    }
}

static hw_status pick_cells(const survey *ground, int level, int fine_level, const cell_window *window,
                            hw_error *error)
{
    const grid fine = level_grid(&ground->world->grid, fine_level);
    const int gap = level - fine_level;
    const hw_region wanted = window->region;
    cell_window line;
    hw_status status = window_create(
        region_overlap((hw_region){0, wanted.col << gap, 1, wanted.cols << gap}, grid_region(&fine)),
        SURVEYED_PLANES, &line, error);
    for (int row = wanted.row; status == HW_OK && row < wanted.row + wanted.rows; row++) {
        line.region.row = row << gap;
        status = read_fine(ground, fine_level, &line, error);
        if (status == HW_OK) {
            pick_row(window, row, gap, &fine, &line);
        }
    }
    window_free(&line);
    return status;
}

hw_status survey_read(const survey *ground, int level, const cell_window *window, hw_error *error)
{
    const hw_region wanted = window->region;
    if (ground->outline != NULL && level >= LEAST_OUTLINE_LEVEL) {
        for (int row = wanted.row; row < wanted.row + wanted.rows; row++) {
            pick_row(window, row, level - ground->outline_level, &ground->outline->grid,
                     &ground->outline->cells);
        }
        return HW_OK;
    }
    const int fine_level = ground->source != NULL ? min_int(level, ground->source->far_levels) : 0;
    return fine_level == level ? read_fine(ground, level, window, error)
                               : pick_cells(ground, level, fine_level, window, error);
}
