/* Writes and reads what players know: runs of explored cells, and the cells of revealed sites. */
#include "store/json/fog.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "world/sweep.h"

enum {
    FOG_JSON_FORMAT = 1,
    RUN_NUMBERS = 3, /* A row, a first column and a count. */
    CELL_NUMBERS = 2,
    /* The depths of events. */
    KEY_DEPTH = 2,
    ITEM_DEPTH = 3
};

typedef struct fog_item {
    bool is_run;
    int count;
    int32_t numbers[RUN_NUMBERS];
} fog_item;

static hw_status write_runs(void *context, const cell_window *band, hw_error *error)
{
    json_out *json = context;
    const hw_region region = band->region;
    for (int row = region.row; band->explored != NULL && row < region.row + region.rows; row++) {
        const uint8_t *cells = band->explored + window_index(band, row, region.col);
        for (int first = 0, end = 0; first < region.cols; first = ++end) {
            while (end < region.cols && cells[end] != 0) {
                end++;
            }
            if (end > first) {
                json_open_list(json, NULL, JSON_INLINE);
                json_put_integer(json, NULL, row);
                json_put_integer(json, NULL, region.col + first);
                json_put_integer(json, NULL, end - first);
                json_close(json);
            }
        }
    }
    return out_status(json->file, error);
}

hw_status fog_json_write(runtime *rt, const hw_world *world, json_out *json, hw_error *error)
{
    json_open_object(json, "fog", JSON_LINES);
    json_put_integer(json, "format", FOG_JSON_FORMAT);
    if (hw_world_is_for_players(world)) {
        json_put_boolean(json, "for_players", true);
    }
    if (hw_world_has_fog(world)) {
        const band_reader reader = {write_runs, json, .ignored = ALL_PLANES & ~PLANE_BIT(explored)};
        json_open_list(json, "explored", JSON_LINES);
        TRY(world_sweep(world, (cell_makers){.rt = rt}, grid_region(&world->grid), &reader, 1, error));
        json_close(json);
    }
    const feature_set *marks = &world->features[FEATURE_revealed];
    json_open_list(json, "revealed", JSON_INLINE);
    for (size_t index = 0; index < marks->count; index++) {
        json_put_cell(json, NULL, grid_offset(&world->grid, marks->list[index].cells[0]));
    }
    json_close(json);
    json_close(json);
    return HW_OK;
}

static hw_status read_list(fog_reader *self, bool has_runs, const json_event *event, hw_error *error)
{
    const int wanted = has_runs ? RUN_NUMBERS : CELL_NUMBERS;
    if (event->depth <= ITEM_DEPTH && event->kind != JSON_LIST && event->kind != JSON_LIST_END) {
        return json_refuse(event, "a list", error);
    }
    if (event->depth < ITEM_DEPTH) {
        return HW_OK;
    }
    if (event->depth == ITEM_DEPTH && event->kind == JSON_LIST) {
        if (!array_reserve(&self->items, &self->capacity, self->count + 1, sizeof *self->items)) {
            return FAIL_MEMORY(error, "the fog");
        }
        self->items[self->count++] = (fog_item){.is_run = has_runs};
        return HW_OK;
    }

    fog_item *item = &self->items[self->count - 1];
    if ((event->depth == ITEM_DEPTH) != (item->count == wanted)) {
        return FAIL(error, HW_ERROR_INPUT, "each must be [row, col%s]", has_runs ? ", count" : "");
    }
    int64_t number = 0;
    if (event->depth > ITEM_DEPTH) {
        TRY(json_integer(event, 0, HW_MAX_SIDE, &number, error));
        item->numbers[item->count++] = (int32_t)number;
    }
    return HW_OK;
}

static hw_status read_value(fog_reader *self, const json_event *event, hw_error *error)
{
    if (strcmp(self->key, "for_players") == 0) {
        self->is_for_players = event->kind == JSON_BOOLEAN && event->text[0] == 't';
        return event->kind == JSON_BOOLEAN ? HW_OK : json_refuse(event, "true or false", error);
    }
    const bool has_runs = strcmp(self->key, "explored") == 0;
    self->has_explored |= has_runs;
    return has_runs || strcmp(self->key, "revealed") == 0
               ? read_list(self, has_runs, event, error)
               : FAIL(error, HW_ERROR_INPUT, "the keys are format, for_players, explored and revealed");
}

hw_status fog_json_read(fog_reader *reader, const json_event *event, hw_error *error)
{
    int64_t format = 0;
    if (event->depth == KEY_DEPTH && event->kind == JSON_KEY) {
        (void)json_text(event, reader->key);
    } else if (event->depth == KEY_DEPTH && strcmp(reader->key, "format") == 0) {
        reader->is_marked = json_integer(event, FOG_JSON_FORMAT, FOG_JSON_FORMAT, &format, NULL) == HW_OK;
    } else if (event->depth >= KEY_DEPTH && reader->problem.status == HW_OK &&
               read_value(reader, event, &reader->problem) != HW_OK) {
        error_prefix(&reader->problem, "%s", reader->key);
    }
    return reader->problem.status == HW_ERROR_MEMORY ? FAIL_MEMORY(error, "the fog") : HW_OK;
}

static hw_status apply_item(const fog_item *item, hw_world *world, hw_error *error)
{
    const grid *g = &world->grid;
    const hw_offset at = {item->numbers[0], item->numbers[1]};
    const int count = item->is_run ? item->numbers[2] : 1;
    if (at.row >= g->rows || at.col >= g->cols || count > g->cols - at.col) {
        return FAIL(error, HW_ERROR_INPUT, "fog: %s: cell %d,%d is not on the map",
                    item->is_run ? "explored" : "revealed", at.row, at.col + max_int(count - 1, 0));
    }
    const cell_id cell = grid_index(g, at.row, at.col);
    if (item->is_run) {
        memset(world->cells.explored + cell, 1, (size_t)count);
        return HW_OK;
    }
    const feature mark = revealed_mark(&cell);
    return site_is_revealed(world, cell) ? HW_OK : world_add_feature(world, FEATURE_revealed, &mark, error);
}

hw_status fog_json_apply(const fog_reader *reader, hw_world *world, hw_error *error)
{
    if (reader->problem.status != HW_OK) {
        return FAIL(error, HW_ERROR_INPUT, "fog: %s", reader->problem.message);
    }
    if (reader->has_explored) {
        const feature mark = fog_mark(reader->is_for_players);
        TRY(world_add_feature(world, FEATURE_fog, &mark, error));
        TRY(world_add_plane(world, PLANE_explored, error));
        world->config.seed = reader->is_for_players ? 0 : world->config.seed;
    }
    for (size_t index = 0; index < reader->count; index++) {
        TRY(apply_item(&reader->items[index], world, error));
    }
    return HW_OK;
}

void fog_reader_free(fog_reader *reader)
{
    free(reader->items);
}
