/* Checks and stores where a crop came from. */
#include "store/crop_origin.h"

void origin_to_numbers(const crop_origin *origin, int32_t numbers[ORIGIN_FIELD_COUNT])
{
    numbers[ORIGIN_ROW] = origin->first.row;
    numbers[ORIGIN_COL] = origin->first.col;
    numbers[WHOLE_ROWS] = origin->whole.rows;
    numbers[WHOLE_COLS] = origin->whole.cols;
    numbers[WHOLE_WRAPS] = origin->whole.wrap;
    numbers[WHOLE_IS_HEXAGON] = origin->whole.is_hexagon;
}

static bool lies_within(int32_t first, int32_t count, int32_t whole)
{
    return whole >= 1 && whole <= MOST_WHOLE_SIDE && first >= 0 && first <= whole - count;
}

static hw_status check_origin(const int32_t numbers[ORIGIN_FIELD_COUNT], int rows, int cols, hw_error *error)
{
    if (!lies_within(numbers[ORIGIN_ROW] & ~1, rows, numbers[WHOLE_ROWS]) ||
        !lies_within(numbers[ORIGIN_COL], cols, numbers[WHOLE_COLS])) {
        return FAIL(error, HW_ERROR_INPUT,
                    "a crop at origin %d,%d does not lie in a world of %d rows and %d cols",
                    numbers[ORIGIN_ROW], numbers[ORIGIN_COL], numbers[WHOLE_ROWS], numbers[WHOLE_COLS]);
    }
    return HW_OK;
}

static grid whole_of(const int32_t numbers[ORIGIN_FIELD_COUNT])
{
    return (grid){.rows = numbers[WHOLE_ROWS],
                  .cols = numbers[WHOLE_COLS],
                  .wrap = numbers[WHOLE_WRAPS] != 0,
                  .is_hexagon = numbers[WHOLE_IS_HEXAGON] != 0};
}

hw_status origin_apply(const int32_t numbers[ORIGIN_FIELD_COUNT], hw_world *world, hw_error *error)
{
    TRY(check_origin(numbers, world->grid.rows, world->grid.cols, error));
    world->is_crop = true;
    world->origin = (crop_origin){{numbers[ORIGIN_ROW], numbers[ORIGIN_COL]}, whole_of(numbers)};
    return HW_OK;
}

hw_status origin_apply_to_settings(const int32_t numbers[ORIGIN_FIELD_COUNT], hw_config *config,
                                   hw_error *error)
{
    TRY(check_origin(numbers, 1, 1, error));
    config->rows = numbers[WHOLE_ROWS];
    config->cols = numbers[WHOLE_COLS];
    config->wrap = numbers[WHOLE_WRAPS] != 0;
    config->shape = numbers[WHOLE_IS_HEXAGON] != 0 ? SHAPE_HEXAGON : SHAPE_RECTANGLE;
    config->radius = config->shape == SHAPE_HEXAGON ? (config->rows - 1) / 2 : SETTING_AUTO;
    return HW_OK;
}

hw_status origin_write_chunk(container_writer *writer, const hw_world *world, hw_error *error)
{
    int32_t numbers[ORIGIN_FIELD_COUNT];
    origin_to_numbers(&world->origin, numbers);
    return container_write(writer, HEXW_CROP, numbers, world->is_crop ? ORIGIN_FIELD_COUNT : 0, error);
}

static hw_status check_unzoomed(const int32_t numbers[UNZOOMED_FIELD_COUNT], hw_error *error)
{
    const int32_t distance = numbers[UNZOOMED_LAKE_DISTANCE];
    if (distance < 0 || distance > hw_parameter_at(PARAMETER_lake_min_coast_dist)->maximum) {
        return FAIL(error, HW_ERROR_INPUT, "the world that was zoomed has a lake_min_coast_dist of %d",
                    distance);
    }
    return check_origin(numbers, 1, 1, error);
}

hw_status unzoomed_apply(const int32_t numbers[UNZOOMED_FIELD_COUNT], hw_world *world, hw_error *error)
{
    TRY(check_unzoomed(numbers, error));
    world->unzoomed = whole_of(numbers);
    world->unzoomed_lake_distance = numbers[UNZOOMED_LAKE_DISTANCE];
    return HW_OK;
}

hw_status unzoomed_apply_to_settings(const int32_t numbers[UNZOOMED_FIELD_COUNT], hw_config *config,
                                     hw_error *error)
{
    TRY(check_unzoomed(numbers, error));
    config->lake_min_coast_dist = numbers[UNZOOMED_LAKE_DISTANCE];
    return origin_apply_to_settings(numbers, config, error);
}

hw_status unzoomed_write_chunk(container_writer *writer, const hw_world *world, hw_error *error)
{
    int32_t numbers[UNZOOMED_FIELD_COUNT] = {[UNZOOMED_LAKE_DISTANCE] = world->unzoomed_lake_distance};
    origin_to_numbers(&(crop_origin){.whole = world->unzoomed}, numbers);
    return container_write(writer, HEXW_UNZOOMED, numbers,
                           world->unzoomed.rows != 0 ? UNZOOMED_FIELD_COUNT : 0, error);
}

hw_status origin_read_chunk(const container *file, hw_world *world, hw_config *config, hw_error *error)
{
    int32_t numbers[UNZOOMED_FIELD_COUNT];
    if (container_count(file, HEXW_CROP) != 0) {
        TRY(container_read(file, HEXW_CROP, numbers, ORIGIN_FIELD_COUNT, error));
        TRY(world != NULL ? origin_apply(numbers, world, error)
                          : origin_apply_to_settings(numbers, config, error));
    }
    if (container_count(file, HEXW_UNZOOMED) == 0) {
        return HW_OK;
    }
    TRY(container_read(file, HEXW_UNZOOMED, numbers, UNZOOMED_FIELD_COUNT, error));
    return world != NULL ? unzoomed_apply(numbers, world, error)
                         : unzoomed_apply_to_settings(numbers, config, error);
}
