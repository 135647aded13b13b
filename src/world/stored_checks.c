/* Checks a world that was read from a file, or is about to be written to one. */
#include "world/stored_checks.h"

#include <inttypes.h>
#include <limits.h>

#include "base/error.h"
#include "base/numbers.h"
#include "config/geography_store.h"
#include "config/number.h"
#include "config/value.h"
#include "world/course.h"
#include "world/dice.h"

enum {
    BAND_CELLS = 1 << 18
};

hw_status stored_require_whole(const hw_world *world, hw_error *error)
{
    if (world->is_partial) {
        return FAIL(error, HW_ERROR_ARGUMENT,
                    "only a region of this world was read, so it cannot be saved; load all of it");
    }
    return HW_OK;
}

hw_status stored_blame_input(hw_status status, hw_error *error)
{
    if (status != HW_ERROR_ARGUMENT) {
        return status;
    }
    if (error != NULL) {
        error->status = HW_ERROR_INPUT;
    }
    return HW_ERROR_INPUT;
}

hw_status stored_setting_apply(hw_config *config, const char *name, const char *value, bool *is_unread,
                               hw_error *error)
{
    parameter_id id = 0;
    int64_t number = 0;
    if (parameter_find_id(name, &id, NULL) != HW_OK) {
        *is_unread = true;
        return HW_OK;
    }
    if (id == PARAMETER_generator && number_parse(value, 0, &number) == NUMBER_EXACT &&
        number > HW_GENERATOR_VERSION) {
        config->generator = number;
        return HW_OK;
    }

    /* A later generator may take values that this one does not. Only the grid is needed to read its cells. */
    const hw_status status = config_set_stored(config, name, value, error);
    if (status != HW_OK && config->generator > HW_GENERATOR_VERSION && id > PARAMETER_wrap) {
        *is_unread = true;
        return HW_OK;
    }
    return stored_blame_input(status, error);
}

hw_status stored_check_grid(hw_config *config, hw_error *error)
{
    const int64_t rows = config->rows;
    const int64_t cols = config->cols;
    config->radius = SETTING_AUTO;
    TRY(config_recall_preset(config, error));
    TRY(stored_blame_input(config_resolve(config, config, error), error));
    if (config->rows != rows || config->cols != cols) {
        return FAIL(error, HW_ERROR_INPUT,
                    "a hexagon has the same odd number of rows and cols, not %" PRId64 " and %" PRId64, rows,
                    cols);
    }
    return HW_OK;
}

static hw_status check_layout(layout spacing, hw_error *error)
{
    const int values[] = {spacing.tile_w, spacing.tile_h, spacing.step_x, spacing.row_off_x,
                          spacing.row_step_y};
    for (size_t index = 0; index < COUNT_OF(values); index++) {
        const hw_parameter *parameter = hw_parameter_at(PARAMETER_tile_w + index);
        if (values[index] < parameter->minimum || values[index] > parameter->maximum) {
            return FAIL(error, HW_ERROR_INPUT, "%s must be %d to %d, not %d", parameter->name,
                        (int)parameter->minimum, (int)parameter->maximum, values[index]);
        }
    }
    return HW_OK;
}

/* Has no branch, so that a loop over a row is vectorised. */
static inline uint8_t is_impossible(uint8_t tile, uint8_t number, uint8_t lift, uint8_t height_px)
{
    return (uint8_t)((tile >= HW_TILE_COUNT) | (number == 1) | (number > HIGHEST_ROLL) | (lift > height_px));
}

/* A course leads to a cell of the map. */
static bool is_possible_course(const grid *g, cell_id cell, uint8_t course)
{
    const int direction = course_direction(course);
    if (direction < 0 || direction >= HW_DIRECTION_COUNT ||
        course >> COURSE_WIDTH_SHIFT >= RIVER_WIDTH_COUNT) {
        return course == 0;
    }
    const hw_offset from = grid_offset(g, cell);
    const hw_offset to = grid_toward(g, from, direction);
    return grid_contains(g, from.row, from.col) && grid_contains(g, to.row, to.col) &&
           (g->wrap || grid_direction(g, cell, grid_index(g, to.row, to.col)) == direction);
}

bool stored_is_possible(const hw_world *world, plane_id id, cell_id cell, uint32_t value)
{
    switch (id) {
    case PLANE_tile:
        return value < HW_TILE_COUNT;
    case PLANE_number:
        return value != 1 && value <= HIGHEST_ROLL;
    case PLANE_lift:
        return value <= world->config.height_px;
    case PLANE_river:
        return value >> RIVER_WIDTH_SHIFT < RIVER_WIDTH_COUNT;
    case PLANE_realm:
        return value <= min_size(world->features[FEATURE_realm].count, UINT16_MAX);
    case PLANE_drain:
        return value <= HW_DIRECTION_COUNT;
    case PLANE_course:
        return value <= UINT8_MAX && is_possible_course(&world->grid, cell, (uint8_t)value);
    default:
        return (uint64_t)value >> CHAR_BIT * plane_item_bytes(id) == 0;
    }
}

/* Only a world with a course plane, or a crop, can have read its river plane from the file. */
static hw_status check_row_of_rivers(const hw_world *world, const cell_window *cells, int row,
                                     hw_error *error)
{
    const int end = cells->region.col + cells->region.cols;
    for (int col = cells->region.col; (cells->course != NULL || world->is_crop) && col < end; col++) {
        const cell_id cell = grid_index(&world->grid, row, col);
        const uint8_t course = cells->course != NULL ? cells->course[window_index(cells, row, col)] : 0;
        if (!stored_is_possible(world, PLANE_river, cell, cells->river[window_index(cells, row, col)]) ||
            (course != 0 && !is_possible_course(&world->grid, cell, course))) {
            return FAIL(error, HW_ERROR_INPUT, "row %d, column %d has an impossible river", row, col);
        }
    }
    return HW_OK;
}

static hw_status check_row_of_realms(const cell_window *cells, size_t realms, int row, hw_error *error)
{
    const int end = cells->region.col + cells->region.cols;
    for (int col = cells->region.col; cells->realm != NULL && col < end; col++) {
        if (cells->realm[window_index(cells, row, col)] > realms) {
            return FAIL(error, HW_ERROR_INPUT, "row %d, column %d is in a realm that does not exist", row,
                        col);
        }
    }
    return HW_OK;
}

static hw_status check_row_of_drains(const cell_window *cells, int row, hw_error *error)
{
    const size_t first = window_index(cells, row, cells->region.col);
    uint8_t any = 0;
    for (size_t along = 0; cells->drain != NULL && along < (size_t)cells->region.cols; along++) {
        any |= cells->drain[first + along] > HW_DIRECTION_COUNT;
    }
    return any ? FAIL(error, HW_ERROR_INPUT, "row %d has a drain above %d", row, HW_DIRECTION_COUNT) : HW_OK;
}

static hw_status check_row(const hw_world *world, const cell_window *cells, int row, hw_error *error)
{
    const span cols = {cells->region.col, cells->region.col + cells->region.cols};
    const size_t first = window_index(cells, row, cols.first);
    const uint8_t *tile = cells->tile + first;
    const uint8_t *number = cells->number + first;
    const uint8_t *lift = cells->lift + first;
    const uint8_t height_px = (uint8_t)world->config.height_px;

    uint8_t any = 0;
    for (int along = 0; along < cells->region.cols; along++) {
        any |= is_impossible(tile[along], number[along], lift[along], height_px);
    }
    if (any) {
        return FAIL(error, HW_ERROR_INPUT, "row %d has an impossible tile, number or dy", row);
    }

    const span inside = grid_span(&world->grid, row);
    const span outside[] = {{cols.first, min_int(inside.first, cols.end)},
                            {max_int(inside.end, cols.first), cols.end}};
    for (size_t side = 0; side < COUNT_OF(outside); side++) {
        for (int col = outside[side].first; col < outside[side].end; col++) {
            if (tile[col - cols.first] != HW_TILE_NONE || number[col - cols.first] != 0) {
                return FAIL(
                    error, HW_ERROR_INPUT,
                    "row %d, column %d is outside the hexagon, so its tile must be none and its number 0",
                    row, col);
            }
        }
    }
    return HW_OK;
}

typedef struct row_check {
    const hw_world *world;
    const cell_window *cells;
    size_t realms;
    int first_row, end_row, band_rows;
} row_check;

static hw_status check_band(void *context, task work)
{
    const row_check *check = context;
    const int first_row = check->first_row + (int)work.index * check->band_rows;
    for (int row = first_row; row < min_int(first_row + check->band_rows, check->end_row); row++) {
        TRY(check_row(check->world, check->cells, row, work.error));
        TRY(check_row_of_rivers(check->world, check->cells, row, work.error));
        TRY(check_row_of_drains(check->cells, row, work.error));
        TRY(check_row_of_realms(check->cells, check->realms, row, work.error));
    }
    return HW_OK;
}

static bool is_inside(const grid *g, cell_id cell)
{
    if (cell >= grid_cell_count(g)) {
        return false;
    }
    return !g->is_hexagon || grid_contains(g, grid_offset(g, cell).row, grid_offset(g, cell).col);
}

static hw_status refuse_river_cell(const river_set *rivers, size_t item, hw_error *error)
{
    for (size_t index = 0; index < rivers->count; index++) {
        const river *course = &rivers->list[index];
        if (item >= course->first && item - course->first < course->length) {
            return FAIL(error, HW_ERROR_INPUT, "cell %zu of river %zu is outside the map",
                        item - course->first, index);
        }
    }
    return FAIL(error, HW_ERROR_INPUT, "a cell between two rivers is outside the map");
}

static hw_status check_rivers(const hw_world *world, hw_error *error)
{
    const river_set *rivers = &world->rivers;
    uint64_t total = 0;
    for (size_t index = 0; index < rivers->count; index++) {
        const river *course = &rivers->list[index];
        if (course->length < MIN_RIVER_CELLS ||
            (uint64_t)course->first + course->length > rivers->cell_count) {
            return FAIL(error, HW_ERROR_INPUT, "river %zu lacks a source or a mouth", index);
        }
        total += course->length;
        if (total > RIVER_CELLS_PER_CELL * (uint64_t)grid_cell_count(&world->grid)) {
            return FAIL(error, HW_ERROR_INPUT, "the rivers list over twice as many cells as the map has");
        }
    }

    /* All of the list is drawn from, even a part that no river claims. */
    for (size_t item = 0; item < rivers->cell_count; item++) {
        if (!is_inside(&world->grid, rivers->cells[item])) {
            return refuse_river_cell(rivers, item, error);
        }
    }
    return HW_OK;
}

hw_status stored_check_world(runtime *rt, const hw_world *world, hw_region rows, hw_error *error)
{
    TRY(check_layout(world->layout, error));
    TRY(check_rivers(world, error));
    const cell_window cells = window_part(&world->cells, rows);
    return stored_check_rows(rt, world, &cells, world->features[FEATURE_realm].count, error);
}

hw_status stored_check_rows(runtime *rt, const hw_world *world, const cell_window *rows, size_t realms,
                            hw_error *error)
{
    row_check check = {.world = world,
                       .cells = rows,
                       .realms = realms,
                       .first_row = rows->region.row,
                       .end_row = rows->region.row + rows->region.rows,
                       .band_rows = ceil_div(BAND_CELLS, world->grid.cols)};
    return runtime_parallel(rt, (size_t)ceil_div(rows->region.rows, check.band_rows), check_band, &check,
                            error);
}
