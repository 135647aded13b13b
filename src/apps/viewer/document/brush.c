/* Paints tiles or fog along a stroke, and tiles over a connected area. */
#include <stdlib.h>

#include "document/document.h"
#include "document/sight.h"

enum {
    SAMPLES_PER_CELL = 4,
    MOST_CELLS_AT_ONCE = 1 << 20,
    FILL_SIDE = 4096 /* A fill stays within a square of this side around its first cell. */
};

typedef struct edit_list {
    hw_tile_edit *edits;
    size_t count, capacity;
} edit_list;

static hw_status refuse_so_much(hw_error *error)
{
    return report_fail(error, HW_ERROR_LIMIT,
                       "that is too much to paint at once; zoom in, or paint a coast with the sketch");
}

static hw_status add_edit(edit_list *list, hw_offset at, int32_t terrain, hw_error *error)
{
    if (list->count == MOST_CELLS_AT_ONCE) {
        return refuse_so_much(error);
    }
    if (list->count == list->capacity) {
        hw_tile_edit *edits = reallocarray(list->edits, 2 * list->capacity + 1, sizeof *edits);
        if (edits == NULL) {
            return report_fail(error, HW_ERROR_MEMORY, "out of memory for the list of edits");
        }
        list->edits = edits;
        list->capacity = 2 * list->capacity + 1;
    }
    list->edits[list->count++] = (hw_tile_edit){.at = at, .tile = (hw_tile)terrain};
    return HW_OK;
}

/* Frees the list, which `status` says whether to apply. */
static hw_status apply(document *open, const order *task, edit_list list, hw_status status, outcome *done,
                       hw_error *error)
{
    status = status == HW_OK && list.count > 0 ? document_drop_route(open, done, error) : status;
    if (status == HW_OK && list.count > 0) {
        os_lock_take(&open->lock);
        status = hw_world_edit(open->world, list.edits, list.count, error);
        os_lock_give(&open->lock);
    }
    if (status == HW_OK && list.count > 0) {
        document_note_step(open, task->gesture, done);
    }
    free(list.edits);
    return status;
}

static hw_offset wrapped(const hw_world *world, hw_offset at)
{
    const hw_world_info info = hw_world_describe(world);
    return (hw_offset){at.row, info.wrap ? (at.col % info.cols + info.cols) % info.cols : at.col};
}

static bool would_change(const hw_world *world, const order *task, hw_offset at)
{
    const int32_t terrain = hw_world_terrain_at(world, at);
    if (terrain == HW_TILE_NONE || task->kind == ORDER_PAINT) {
        return terrain != HW_TILE_NONE && terrain != task->terrain;
    }
    return !hw_world_has_fog(world) || hw_world_is_explored(world, at) != (task->kind == ORDER_REVEAL);
}

/* Adds the cells of the brush at `centre`, but for those that it covered at `before`. */
static hw_status dab(const hw_world *world, const order *task, hw_offset centre, const hw_offset *before,
                     edit_list *list, hw_error *error)
{
    const int32_t rings = task->rings;
    for (int32_t row = centre.row - rings; row <= centre.row + rings; row++) {
        for (int32_t col = centre.col - rings; col <= centre.col + rings; col++) {
            const hw_offset at = {row, col};
            if (hw_offset_distance(at, centre) > rings ||
                (before != NULL && hw_offset_distance(at, *before) <= rings)) {
                continue;
            }
            if (would_change(world, task, wrapped(world, at))) {
                CHECK(add_edit(list, wrapped(world, at), task->terrain, error));
            }
        }
    }
    return HW_OK;
}

/* Follows the whole line, since a quick pointer skips cells. */
static hw_status trace_stroke(const document *open, const order *task, edit_list *list, hw_error *error)
{
    const hw_picture_info picture = hw_painter_describe(open->painter);
    const point run = {task->to.x - task->from.x, task->to.y - task->from.y};
    const int64_t samples =
        1 + (int64_t)(hypot(run.x, run.y) * SAMPLES_PER_CELL / fmin(picture.step_x, picture.step_y));
    if (samples > (int64_t)FILL_SIDE * SAMPLES_PER_CELL) {
        return refuse_so_much(error);
    }

    hw_offset last = {-1, -1};
    for (int64_t sample = 1; sample <= samples; sample++) {
        const double share = (double)sample / (double)samples;
        hw_offset at;
        if (sight_pick(open->painter, (point){task->from.x + run.x * share, task->from.y + run.y * share},
                       &at) &&
            (at.row != last.row || at.col != last.col)) {
            CHECK(dab(open->world, task, at, last.row >= 0 ? &last : NULL, list, error));
            last = at;
        }
    }
    return HW_OK;
}

hw_status brush_paint(document *open, const order *task, outcome *done, hw_error *error)
{
    edit_list list = {0};
    const hw_status status = trace_stroke(open, task, &list, error);
    return apply(open, task, list, status, done, error);
}

static hw_status set_explored(document *open, const order *task, const edit_list *list, hw_error *error)
{
    hw_offset *cells = calloc(list->count, sizeof *cells);
    if (cells == NULL) {
        return report_fail(error, HW_ERROR_MEMORY, "out of memory for the list of edits");
    }
    for (size_t index = 0; index < list->count; index++) {
        cells[index] = list->edits[index].at;
    }
    os_lock_take(&open->lock);
    const hw_status status =
        hw_world_set_explored(open->world, cells, list->count, 0, task->kind == ORDER_REVEAL, error);
    os_lock_give(&open->lock);
    free(cells);
    return status;
}

hw_status brush_fog(document *open, const order *task, outcome *done, hw_error *error)
{
    edit_list list = {0};
    hw_status status = trace_stroke(open, task, &list, error);
    status = status == HW_OK && list.count > 0 ? set_explored(open, task, &list, error) : status;
    if (status == HW_OK && list.count > 0) {
        document_note_step(open, task->gesture, done);
    }
    free(list.edits);
    return status;
}

/* `seen` is a square of flags, in which cells lie by their row and column modulo its side. */
static hw_status flood(const hw_world *world, hw_offset start, int32_t terrain, bool *seen, edit_list *list,
                       hw_error *error)
{
    const int32_t old = hw_world_terrain_at(world, start);
    const bool is_narrow = hw_world_describe(world).cols <= FILL_SIDE;
    seen[start.row % FILL_SIDE * FILL_SIDE + start.col % FILL_SIDE] = true;
    CHECK(old != terrain ? add_edit(list, start, terrain, error) : HW_OK);

    for (size_t next = 0; next < list->count; next++) {
        for (hw_direction direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
            const hw_offset near = wrapped(world, hw_offset_neighbour(list->edits[next].at, direction));
            if (hw_world_terrain_at(world, near) != old) {
                continue;
            }
            if (abs(near.row - start.row) >= FILL_SIDE / 2 ||
                (!is_narrow && abs(near.col - start.col) >= FILL_SIDE / 2)) {
                return refuse_so_much(error);
            }
            bool *is_seen = &seen[near.row % FILL_SIDE * FILL_SIDE + near.col % FILL_SIDE];
            CHECK(*is_seen ? HW_OK : add_edit(list, near, terrain, error));
            *is_seen = true;
        }
    }
    return HW_OK;
}

hw_status brush_fill(document *open, const order *task, outcome *done, hw_error *error)
{
    hw_offset start;
    if (!sight_pick(open->painter, task->to, &start)) {
        return HW_OK;
    }
    bool *seen = calloc((size_t)FILL_SIDE * FILL_SIDE, sizeof *seen);
    if (seen == NULL) {
        return report_fail(error, HW_ERROR_MEMORY, "out of memory for the fill");
    }
    edit_list list = {0};
    const hw_status status = flood(open->world, start, task->terrain, seen, &list, error);
    free(seen);
    return apply(open, task, list, status, done, error);
}
