/* Writes and reads what a crop adds to a map.json. */
#include "store/json/crop.h"

#include <string.h>

#include "base/memory.h"
#include "codec/json_out.h"
#include "config/names.h"
#include "world/crop.h"
#include "world/stored_checks.h"

enum {
    MEMBER_DEPTH = 1,
    MARK_FIELDS = 3,
    MOST_MARKS = 4 * HW_MAX_SIDE
};

static const char *const keys[] = {"row", "col", "rows", "cols", "wrap", "hexagon", "border_rivers", NULL};
static const char *const zoom_keys[] = {
    "row", "col", "rows", "cols", "wrap", "hexagon", "lake_min_coast_dist", NULL};

/* The list of rivers ends at the border, so it does not say how they cross it. */
static void put_border_rivers(json_out *json, const hw_world *world)
{
    const grid *g = &world->grid;
    json_open_list(json, keys[ORIGIN_FIELD_COUNT], JSON_INLINE);
    for (hw_offset at = {0, 0}; at.row < g->rows; at.row++) {
        for (at.col = 0; at.col < g->cols; at.col = crop_next_border_col(world, at)) {
            const uint8_t mark = cell_river(world, grid_index(g, at.row, at.col));
            if (mark != 0) {
                json_open_list(json, NULL, JSON_INLINE);
                json_put_integer(json, NULL, at.row);
                json_put_integer(json, NULL, at.col);
                json_put_integer(json, NULL, mark);
                json_close(json);
            }
        }
    }
    json_close(json);
}

static void put_origin(json_out *json, const crop_origin *origin, origin_field first)
{
    int32_t numbers[ORIGIN_FIELD_COUNT];
    origin_to_numbers(origin, numbers);
    for (origin_field field = first; field < ORIGIN_FIELD_COUNT; field++) {
        if (field >= WHOLE_WRAPS) {
            json_put_boolean(json, keys[field], numbers[field] != 0);
        } else {
            json_put_integer(json, keys[field], numbers[field]);
        }
    }
}

hw_status map_crop_write(const hw_world *world, out_file *file, hw_error *error)
{
    json_out json;
    json_start_members(&json, file);
    if (world->unzoomed.rows != 0) {
        json_open_object(&json, "zoom_of", JSON_INLINE);
        put_origin(&json, &(crop_origin){.whole = world->unzoomed}, WHOLE_ROWS);
        json_put_integer(&json, zoom_keys[UNZOOMED_LAKE_DISTANCE], world->unzoomed_lake_distance);
        json_close(&json);
    }
    if (world->is_crop) {
        json_open_object(&json, "crop_of", JSON_LINES);
        put_origin(&json, &world->origin, ORIGIN_ROW);
        put_border_rivers(&json, world);
        json_close(&json);
        json_put_cell(&json, "origin", world->origin.first);
    }
    return json_finish(&json, error);
}

bool map_crop_wants(map_crop *crop, const json_event *event)
{
    if (event->depth == MEMBER_DEPTH && event->kind == JSON_KEY) {
        char name[HW_VALUE_SIZE];
        (void)json_text(event, name);
        crop->is_in_origin = crop->is_present && strcmp(name, "origin") == 0;
        crop->is_inside = strcmp(name, "crop_of") == 0;
        crop->is_present |= crop->is_inside;
        crop->is_in_zoom_of = strcmp(name, "zoom_of") == 0;
        crop->is_zoomed |= crop->is_in_zoom_of;
        crop->key = -1;
    }
    return crop->is_inside || crop->is_in_origin || crop->is_in_zoom_of;
}

static hw_status read_value(map_crop *crop, const json_event *event, hw_error *error)
{
    char text[HW_VALUE_SIZE];
    int64_t value = 0;
    if (event->kind == JSON_BOOLEAN) {
        value = json_text(event, text) && strcmp(text, "true") == 0;
    } else {
        TRY(json_integer(event, 0, MOST_WHOLE_SIDE, &value, error));
    }

    if (crop->is_in_zoom_of || crop->key < ORIGIN_FIELD_COUNT) {
        (crop->is_in_zoom_of ? crop->unzoomed : crop->numbers)[crop->key] = (int32_t)value;
        return HW_OK;
    }
    if (crop->mark_count == (size_t)MOST_MARKS * MARK_FIELDS) {
        return FAIL(error, HW_ERROR_INPUT, "it has more rivers than a border has cells");
    }
    if (!array_reserve(&crop->marks, &crop->mark_capacity, crop->mark_count + 1, sizeof *crop->marks)) {
        return FAIL_MEMORY(error, "the map");
    }
    crop->marks[crop->mark_count++] = (int32_t)value;
    return HW_OK;
}

hw_status map_crop_read(map_crop *crop, const json_event *event, hw_error *error)
{
    if (crop->is_in_origin || event->depth == MEMBER_DEPTH) {
        return HW_OK;
    }
    if (event->kind == JSON_KEY) {
        char name[HW_VALUE_SIZE];
        (void)json_text(event, name);
        crop->key = name_index(name, crop->is_in_zoom_of ? zoom_keys : keys);
    }
    if (crop->key < 0 || event->kind == JSON_KEY || event->kind == JSON_LIST ||
        event->kind == JSON_LIST_END) {
        return HW_OK;
    }
    const hw_status status = read_value(crop, event, error);
    if (status != HW_OK) {
        error_prefix(error, "%s: %s", crop->is_in_zoom_of ? "zoom_of" : "crop_of",
                     (crop->is_in_zoom_of ? zoom_keys : keys)[crop->key]);
    }
    return status;
}

hw_status map_crop_apply(const map_crop *crop, hw_world *world, hw_error *error)
{
    TRY(crop->is_zoomed ? unzoomed_apply(crop->unzoomed, world, error) : HW_OK);
    TRY(crop->is_present ? origin_apply(crop->numbers, world, error) : HW_OK);
    for (size_t index = 0; index < crop->mark_count; index += MARK_FIELDS) {
        const int32_t *mark = &crop->marks[index];
        if (index + MARK_FIELDS > crop->mark_count || !grid_contains(&world->grid, mark[0], mark[1]) ||
            !stored_is_possible(world, PLANE_river, 0, (uint32_t)mark[2])) {
            return FAIL(error, HW_ERROR_INPUT, "crop_of: item %zu of border_rivers is impossible",
                        index / MARK_FIELDS);
        }
        world->cells.river[grid_index(&world->grid, mark[0], mark[1])] = (uint8_t)mark[2];
    }
    return HW_OK;
}
