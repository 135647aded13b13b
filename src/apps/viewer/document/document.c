/* Hands each order to its handler, shows and saves the world, and notes what changes in the picture. */
#include "document/document.h"

#include <stdlib.h>

#include "document/veil.h"

enum {
    MOST_CELLS_TO_TOUCH = 1 << 16,
    MOST_MEASURED_SIDE = 512, /* On a larger map the room above the first row is too little to matter. */
    MEASURED_ROWS = 16        /* From each end. No lift carries a cell past so many. */
};

static void touch_cells(const document *open, const hw_offset *cells, size_t count, outcome *done)
{
    const hw_picture_info picture = hw_painter_describe(open->painter);
    /* A cell may have stood at any height, and a river's end is drawn to suit the cell beside it. */
    const int32_t rows = hw_world_describe(open->world).rows;
    const hw_rect reach = {-2 * picture.tile_w, -picture.tile_h, 5 * picture.tile_w,
                           picture.height - (rows - 1) * picture.step_y + 2 * picture.tile_h};
    hw_rect *all = &done->touched;
    for (size_t index = 0; index < count; index++) {
        const int32_t x = cells[index].col * picture.step_x + reach.x;
        const int32_t y = cells[index].row * picture.step_y + reach.y;
        *all = all->width == 0 ? (hw_rect){x, y, 0, 0} : *all;
        const int32_t right = (int32_t)fmax(all->x + all->width, x + reach.width);
        const int32_t bottom = (int32_t)fmax(all->y + all->height, y + reach.height);
        all->x = (int32_t)fmin(all->x, x);
        all->y = (int32_t)fmin(all->y, y);
        all->width = right - all->x;
        all->height = bottom - all->y;
    }
}

static bool has_places(const hw_world *world)
{
    size_t count = 0;
    for (hw_place_type type = 0; type < HW_PLACE_TYPE_COUNT; type++) {
        count += hw_world_place_count(world, type);
    }
    return count > 0 || hw_world_has_lesser_places(world);
}

void document_note_step(document *open, uint64_t gesture, outcome *done)
{
    const size_t count = hw_world_last_changes(open->world, NULL, 0);
    hw_offset *cells = count > 0 && count <= MOST_CELLS_TO_TOUCH ? calloc(count, sizeof *cells) : NULL;
    /* A name that goes lets others move, and a plane's colours follow its range. */
    done->touched_all |= cells == NULL || has_places(open->world) || open->look.layer.is_plane;
    if (cells != NULL) {
        touch_cells(open, cells, hw_world_last_changes(open->world, cells, count), done);
    }
    free(cells);

    if (history_note_step(&open->history, gesture)) {
        hw_world_join_steps(open->world);
    }
}

hw_status document_show(document *open, hw_world *world, hw_path route, hw_error *error)
{
    const hw_draw_options options = {.view = open->look.layer.view,
                                     .numbers = open->look.numbers,
                                     .coords = open->look.coords,
                                     .hidden = open->look.hidden,
                                     .endless = true,
                                     .route = route.cells,
                                     .route_length = route.length};
    hw_painter *painter = NULL;
    CHECK(hw_painter_create(open->engine, world, open->art, &options, &painter, error));
    outline coarse = {0};
    const hw_status status = hw_world_is_sparse(world)
                                 ? hw_world_outline(open->engine, world, &coarse.world, &coarse.step, error)
                                 : HW_OK;
    if (status != HW_OK && status != HW_ERROR_NOT_FOUND) {
        hw_painter_free(painter);
        return status;
    }

    hw_world *old_outline = open->coarse.world;
    hw_painter *old_painter = open->painter;
    os_lock_take(&open->lock);
    open->world = world;
    open->painter = painter;
    open->coarse = coarse;
    os_lock_give(&open->lock);
    open->route = route;
    hw_painter_free(old_painter);
    hw_world_free(old_outline);
    return HW_OK;
}

hw_status document_drop_route(document *open, outcome *done, hw_error *error)
{
    touch_cells(open, open->route.cells, open->route.length, done);
    return open->route.length > 0 ? document_show(open, open->world, (hw_path){0}, error) : HW_OK;
}

static hw_status find_route(document *open, const order *task, outcome *done, hw_error *error)
{
    CHECK(document_drop_route(open, done, error));
    if (!task->has_ends) {
        return HW_OK;
    }
    hw_path route;
    CHECK(hw_world_route(open->search, open->world, task->ends[0], task->ends[1], &route, error));
    (void)report_fail(&done->result, HW_OK, "The cheapest route takes %zu steps and costs %.15g",
                      route.length - 1, route.cost);
    touch_cells(open, route.cells, route.length, done);
    return document_show(open, open->world, route, error);
}

static hw_status restyle(document *open, const order *task, outcome *done, hw_error *error)
{
    open->look = task->look;
    done->touched_all = true;
    hw_world *world = history_world(&open->history);
    done->is_other_world = world != open->world;
    return world != NULL ? document_show(open, world, open->route, error) : HW_OK;
}

static hw_status save(document *open, const order *task, outcome *done, hw_error *error)
{
    if (task->kind == ORDER_SAVE_SETTINGS) {
        CHECK(settings_file_save(open, task->path, error));
    } else if (task->kind == ORDER_EXPORT) {
        const hw_output_options options = {.outputs = HW_OUTPUTS_STANDARD, .folder = task->path};
        CHECK(hw_world_write(open->engine, open->world, open->art, &options, error));
    } else {
        const bool stays_sparse = task->format != HW_FORMAT_JSON && hw_world_is_sparse(open->world);
        CHECK(hw_world_save(open->engine, open->world, task->path,
                            stays_sparse ? HW_FORMAT_SPARSE : task->format, error));
        history_note_saved(&open->history, task->format != HW_FORMAT_JSON);
    }
    if (done->result.message[0] == '\0') {
        (void)report_fail(&done->result, HW_OK, "Saved %.500s", task->path);
    }
    return HW_OK;
}

static hw_status dispatch(document *open, const order *task, outcome *done, hw_error *error)
{
    static order_handler *const handlers[ORDER_KIND_COUNT] = {
        [ORDER_GENERATE] = history_generate, [ORDER_OPEN] = history_open,
        [ORDER_RESTYLE] = restyle,           [ORDER_ROUTE] = find_route,
        [ORDER_PAINT] = brush_paint,         [ORDER_FILL] = brush_fill,
        [ORDER_ADD_PLACE] = places_edit,     [ORDER_CHANGE_PLACE] = places_edit,
        [ORDER_REMOVE_PLACE] = places_edit,  [ORDER_UNDO] = history_undo,
        [ORDER_REDO] = history_redo,         [ORDER_SAVE_WORLD] = save,
        [ORDER_SAVE_SETTINGS] = save,        [ORDER_EXPORT] = save,
        [ORDER_REVEAL] = brush_fog,          [ORDER_CONCEAL] = brush_fog,
        [ORDER_TOGGLE_SITE] = places_edit,   [ORDER_CAPTION] = caption_edit};
    if (open->painter == NULL && task->kind > ORDER_RESTYLE) {
        return report_fail(error, HW_ERROR_ARGUMENT, "there is no world yet; change a setting to make one");
    }
    return handlers[task->kind](open, task, done, error);
}

/* The picture has room for the highest lift above its first row, which a small map mostly leaves empty. */
static rect ground_of(const document *open, const outcome *done)
{
    const hw_picture_info picture = done->picture;
    const hw_world_info world = done->world;
    double top = INFINITY;
    double bottom = -INFINITY;
    for (int32_t row = 0; row < world.rows && fmax(world.rows, world.cols) <= MOST_MEASURED_SIDE; row++) {
        for (int32_t col = 0; col < world.cols && (row < MEASURED_ROWS || row >= world.rows - MEASURED_ROWS);
             col++) {
            int32_t x = 0;
            int32_t y = 0;
            if (hw_painter_cell_centre(open->painter, (hw_offset){row, col}, &x, &y)) {
                top = fmin(top, y - picture.face_h / 2.0);
                bottom = fmax(bottom, y + picture.face_h / 2.0);
            }
        }
    }
    return top < bottom ? (rect){0, top, picture.width, bottom - top}
                        : (rect){0, 0, picture.width, picture.height};
}

void document_carry_out(document *open, const order *task, outcome *done)
{
    *done = (outcome){.kind = task->kind, .result = done->result};
    hw_error error = {0};
    const bool had_fog = open->painter != NULL && hw_world_has_fog(open->world);
    if (dispatch(open, task, done, &error) != HW_OK) {
        done->result = error;
    }
    done->has_world = open->painter != NULL;
    if (!done->has_world) {
        return;
    }

    done->touched_all |= done->is_other_world || had_fog != hw_world_has_fog(open->world);
    if (done->touched_all &&
        plane_layer_read(&open->plane, open->world, &open->look.layer, &error) != HW_OK &&
        task->kind == ORDER_RESTYLE) {
        done->result = error;
    }
    history_describe(&open->history, done);
    done->has_route = open->route.length > 0;
    done->has_names =
        has_places(open->world) && !(open->look.hidden & HW_HIDE_NAMES) && open->plane.shades == NULL;
    done->range = open->plane.range;
    done->world = hw_world_describe(open->world);
    done->format = hw_world_format(open->world);
    done->picture = hw_painter_describe(open->painter);
    if (done->is_other_world) {
        done->ground = ground_of(open, done);
    }
}

hw_status document_draw(document *open, hw_rect area, int shrink, uint8_t *rgba, size_t stride,
                        hw_error *error)
{
    if (open->plane.shades == NULL) {
        CHECK(hw_painter_draw(open->painter, area, shrink, rgba, stride, error));
    } else {
        plane_layer_draw(&open->plane, open->painter, area, shrink, rgba, stride);
    }
    if (hw_world_has_fog(open->world) && !hw_world_is_for_players(open->world) && !open->look.hides_fog) {
        veil_draw(open, area, shrink, rgba, stride);
    }
    return HW_OK;
}

void document_close(document *open)
{
    hw_painter_free(open->painter);
    hw_world_free(open->coarse.world);
    history_free(&open->history);
    hw_search_free(open->search);
    free(open->plane.shades);
}
