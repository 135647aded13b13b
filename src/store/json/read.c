/* Makes a world, or its settings, from the fields of a map.json, and works out those that are absent. */
#include <stdlib.h>

#include "base/error.h"
#include "base/numbers.h"
#include "store/json/fields.h"
#include "store/json/map_json.h"
#include "world/imported.h"
#include "world/stored_checks.h"

/* Without `river_widths`, how many cells from its source a river widens. */
enum {
    MEDIUM_FROM_CELLS = 16,
    WIDE_FROM_CELLS = 48
};

static const struct {
    field_id field;
    parameter_id parameter;
} repeated_settings[] = {
    {FIELD_SEED, PARAMETER_seed}, {FIELD_ROWS, PARAMETER_rows}, {FIELD_COLS, PARAMETER_cols}};

/* The top level describes the cells, so it wins for a world; `config` wins for making one again. */
static void apply_top_level(const map_fields *fields)
{
    for (size_t index = 0; index < COUNT_OF(repeated_settings); index++) {
        const field_id field = repeated_settings[index].field;
        const parameter_id id = repeated_settings[index].parameter;
        if (fields->has[field] && (fields->wants_cells || !fields->config_has[id])) {
            fields->config->values[id] = fields->numbers[field];
            fields->config->given[id] = false;
            fields->config->seed_is_random &= id != PARAMETER_seed;
        }
    }
}

static hw_status check_together(map_fields *fields, hw_error *error)
{
    static const field_id required[] = {FIELD_TILES, FIELD_ROWS, FIELD_COLS, FIELD_DY, FIELD_NUMBERS};
    for (size_t index = 0; index < COUNT_OF(required); index++) {
        if (!fields->has[required[index]]) {
            return FAIL(error, HW_ERROR_INPUT,
                        "'%s' is missing; a map.json has rows, cols, tiles, dy and numbers",
                        map_field_name(required[index]));
        }
    }
    if (fields->has[FIELD_ELEVATION] && !fields->has[FIELD_SEA_ELEVATION]) {
        return FAIL(error, HW_ERROR_INPUT, "'sea_elevation' is missing; add it, or remove 'elevation'");
    }

    const int rows = (int)fields->numbers[FIELD_ROWS];
    const int cols = (int)fields->numbers[FIELD_COLS];
    for (field_id id = FIELD_TILES; id <= FIELD_ELEVATION; id++) {
        const read_plane *plane = map_fields_plane(fields, id);
        if (fields->has[id] && (plane->rows != rows || plane->cols != cols)) {
            return FAIL(error, HW_ERROR_INPUT, "%s has %d rows of %d cells, but rows is %d and cols is %d",
                        map_field_name(id), plane->rows, plane->cols, rows, cols);
        }
    }
    if (fields->has[FIELD_RIVER_WIDTHS] && fields->rivers.count > 0 &&
        fields->width_count != fields->rivers.count) {
        return FAIL(error, HW_ERROR_INPUT,
                    "there are %zu rivers but %zu river_widths; give one for each, or remove river_widths",
                    fields->rivers.count, fields->width_count);
    }
    return HW_OK;
}

/* Frees `blank` and gives up the plane that takes its place. */
static void *take_plane(map_fields *fields, field_id id, void *blank)
{
    read_plane *plane = map_fields_plane(fields, id);
    void *cells = plane->cells;
    if (cells == NULL) {
        return blank;
    }
    plane->cells = NULL;
    free(blank);
    return cells;
}

static void take_rivers(map_fields *fields, hw_world *world)
{
    river_set *rivers = &world->rivers;
    *rivers = fields->rivers;
    fields->rivers = (river_set){0};

    for (size_t index = 0; index < rivers->cell_count; index++) {
        const int row = (int)(rivers->cells[index] / RIVER_ROW_STRIDE);
        const int col = (int)(rivers->cells[index] % RIVER_ROW_STRIDE);
        rivers->cells[index] =
            grid_contains(&world->grid, row, col) ? grid_index(&world->grid, row, col) : NO_CELL;
    }
    for (size_t index = 0; index < rivers->count && !fields->has[FIELD_RIVER_WIDTHS]; index++) {
        river *course = &rivers->list[index];
        course->medium_from = (uint32_t)min_size(course->length, MEDIUM_FROM_CELLS);
        course->wide_from = (uint32_t)min_size(course->length, WIDE_FROM_CELLS);
    }
}

static int number_or(const map_fields *fields, field_id id, int absent)
{
    return fields->has[id] ? (int)fields->numbers[id] : absent;
}

static void take_fields(map_fields *fields, hw_world *world)
{
    world->format = HW_FORMAT_JSON;
    world->has_elevation = fields->has[FIELD_ELEVATION];
    world->has_stored_config = fields->has[FIELD_CONFIG];
    world->has_unread_parts = fields->has_unknown_parameter || fields->other_keys.is_abandoned;
    world->zoom = fields->zoom;
    world->had_river_tiles = fields->has_river_tiles;
    world->other_json = fields->other_keys.text;
    fields->other_keys.text = NULL;
    world->generator_version = number_or(fields, FIELD_GENERATOR_VERSION, 1);
    world->sea_elevation = world->has_elevation ? (int)fields->numbers[FIELD_SEA_ELEVATION] : SEA_ELEVATION;
    world->layout = (layout){.tile_w = number_or(fields, FIELD_TILE_WIDTH, world->layout.tile_w),
                             .tile_h = number_or(fields, FIELD_TILE_HEIGHT, world->layout.tile_h),
                             .step_x = number_or(fields, FIELD_STEP_X, world->layout.step_x),
                             .row_off_x = number_or(fields, FIELD_ROW_OFF_X, world->layout.row_off_x),
                             .row_step_y = number_or(fields, FIELD_ROW_STEP_Y, world->layout.row_step_y)};

    world->cells.tile = take_plane(fields, FIELD_TILES, world->cells.tile);
    world->cells.lift = take_plane(fields, FIELD_DY, world->cells.lift);
    world->cells.number = take_plane(fields, FIELD_NUMBERS, world->cells.number);
    world->cells.elevation = take_plane(fields, FIELD_ELEVATION, world->cells.elevation);
    take_rivers(fields, world);
}

static hw_status assemble(runtime *rt, map_fields *fields, hw_world **out, hw_error *error)
{
    TRY(check_together(fields, error));
    apply_top_level(fields);
    TRY(stored_check_grid(fields->config, error));
    TRY(world_create(fields->config, out, error));

    hw_world *world = *out;
    take_fields(fields, world);
    imported_complete(world, !fields->config_has[PARAMETER_numbered_tiles]);
    TRY(stored_check_world(rt, world, grid_region(&world->grid), error));
    world_mark_rivers(world);
    TRY(map_crop_apply(&fields->crop, world, error));
    return map_additions_apply(fields->additions, world, error);
}

hw_status map_json_read(runtime *rt, FILE *stream, const char *path, hw_world **out, hw_error *error)
{
    hw_config config;
    config_set_defaults(&config);
    map_fields fields = {.config = &config, .wants_cells = true};

    hw_status status = map_fields_read(rt, stream, path, &fields, error);
    if (status == HW_OK) {
        status = assemble(rt, &fields, out, error);
        if (status != HW_OK) {
            error_prefix(error, "%s", path);
        }
    }
    map_fields_free(&fields);
    return status;
}

hw_status map_json_read_settings(FILE *stream, const char *path, hw_config *config, hw_error *error)
{
    map_fields fields = {.config = config};
    const hw_status status = map_fields_read(NULL, stream, path, &fields, error);
    map_fields_free(&fields);
    TRY(status);

    if (!fields.has[FIELD_CONFIG] && !fields.has[FIELD_TILES]) {
        return FAIL(error, HW_ERROR_INPUT,
                    "%s: this JSON is not a map.json; put settings in an object called \"config\", or write "
                    "them as key = value lines",
                    path);
    }
    apply_top_level(&fields);
    config->generator_version = number_or(&fields, FIELD_GENERATOR_VERSION, config->generator_version);
    TRY(fields.crop.is_present ? origin_apply_to_settings(fields.crop.numbers, config, error) : HW_OK);
    return fields.crop.is_zoomed ? unzoomed_apply_to_settings(fields.crop.unzoomed, config, error) : HW_OK;
}
