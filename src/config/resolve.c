/* Checks that the parameters make sense together, and works out a hexagon's size. */
#include <inttypes.h>

#include <hexworld/world.h>

#include "base/error.h"
#include "config/geography_store.h"

enum {
    FEWEST_WRAPPED_COLS = 3 /* With fewer, a cell's east and west neighbours are not two other cells. */
};

hw_status world_check_size(int64_t rows, int64_t cols, hw_error *error)
{
    if (rows < 1 || cols < 1 || rows > HW_MAX_SIDE || cols > HW_MAX_SIDE) {
        return FAIL(error, HW_ERROR_LIMIT, "rows and cols must be 1 to %d, not %" PRId64 " and %" PRId64,
                    HW_MAX_SIDE, rows, cols);
    }
    return HW_OK;
}

/* A saved hexagon lists the size that its radius gave, so a value from a file yields to one set over it. */
static bool yields_to(const hw_config *config, parameter_id id, parameter_id rival)
{
    return !config_is_chosen(config, id) || (config->given[rival] && !config->given[id]);
}

static hw_status resolve_hexagon(hw_config *config, hw_error *error)
{
    if (config->wrap) {
        return FAIL(error, HW_ERROR_ARGUMENT,
                    "a hexagon has no east and west edges to wrap; turn wrap off or set shape to rectangle");
    }

    const bool fitted = config->radius == SETTING_AUTO;
    if (fitted) {
        config->radius = ((config->rows < config->cols ? config->rows : config->cols) - 1) / 2;
    }
    const int64_t side = 2 * config->radius + 1;
    const parameter_id sides[] = {PARAMETER_rows, PARAMETER_cols};
    for (int index = 0; index < 2; index++) {
        const parameter_id id = sides[index];
        if (!fitted && config->values[id] != side && !yields_to(config, id, PARAMETER_radius)) {
            return FAIL(error, HW_ERROR_ARGUMENT,
                        "a hexagon of radius %" PRId64 " has %" PRId64 " %s, not %" PRId64
                        "; leave out rows and cols, or set radius to auto",
                        config->radius, side, hw_parameter_at(id)->name, config->values[id]);
        }
        config->values[id] = side;
    }
    return HW_OK;
}

static hw_status resolve_rectangle(hw_config *config, hw_error *error)
{
    if (config->radius != SETTING_AUTO && !yields_to(config, PARAMETER_radius, PARAMETER_shape)) {
        return FAIL(error, HW_ERROR_ARGUMENT,
                    "only a hexagon has a radius; set shape to hexagon, or use rows and cols");
    }
    config->radius = SETTING_AUTO;

    if (config->wrap && config->cols < FEWEST_WRAPPED_COLS) {
        return FAIL(error, HW_ERROR_ARGUMENT,
                    "wrap needs at least %d cols, not %" PRId64 "; raise cols or turn wrap off",
                    FEWEST_WRAPPED_COLS, config->cols);
    }
    return HW_OK;
}

static hw_status check_plan(const hw_config *config, hw_error *error)
{
    if (config->plan_step != SETTING_AUTO && (config->plan_step & (config->plan_step - 1)) != 0) {
        return FAIL(error, HW_ERROR_ARGUMENT,
                    "plan_step must be a power of two (1, 2, 4, 8 and so on) or auto, not %" PRId64,
                    config->plan_step);
    }
    if (config->latitude_north != SETTING_AUTO && config->latitude_south != SETTING_AUTO &&
        config->latitude_north < config->latitude_south) {
        return FAIL(
            error, HW_ERROR_ARGUMENT,
            "latitude_north is south of latitude_south; swap them, and give southern degrees as negative");
    }
    return HW_OK;
}

hw_status config_resolve(const hw_config *config, hw_config *resolved, hw_error *error)
{
    hw_config result = *config;
    TRY(result.shape == SHAPE_HEXAGON ? resolve_hexagon(&result, error) : resolve_rectangle(&result, error));
    TRY(world_check_size(result.rows, result.cols, error));
    TRY(check_plan(&result, error));
    TRY(config_resolve_geography(&result, error));
    *resolved = result;
    return HW_OK;
}

hw_status hw_config_check(const hw_config *config, hw_error *error)
{
    hw_config resolved;
    return config_resolve(config, &resolved, error);
}

hw_status hw_config_size(const hw_config *config, int32_t *rows, int32_t *cols, hw_error *error)
{
    hw_config resolved;
    TRY(config_resolve(config, &resolved, error));
    *rows = (int32_t)resolved.rows;
    *cols = (int32_t)resolved.cols;
    return HW_OK;
}
