/* Sets the window up, takes in news, and puts a frame together. */
#include "app.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "input/actions.h"
#include "input/input.h"
#include "input/saving.h"
#include "input/settings.h"
#include "input/sketch.h"
#include "screen/screen.h"

enum {
    MOST_NEWS_IN_FRAME = 64,
    MOST_SCALE = 8,
    FIRST_PLACE_KIND = 2 /* A town. */
};

static const GLfloat backdrop[4] = {0.055F, 0.067F, 0.086F, 1};

point app_lay_out(app *self)
{
    int width = 0;
    int height = 0;
    float scale = 1;
    glfwGetFramebufferSize(self->window, &width, &height);
    glfwGetWindowContentScale(self->window, &scale, NULL);
    const point size = {fmax(width, 1), fmax(height, 1)};
    self->scale = clamp(scale, 1, MOST_SCALE);
    self->parts = screen_divide((point){size.x / self->scale, size.y / self->scale}, !self->panel.is_hidden);

    const rect map = self->parts.map;
    camera_set_viewport(&self->view, (rect){0, floor(map.y * self->scale), ceil(map.width * self->scale),
                                            ceil(map.height * self->scale)});
    return size;
}

static hw_status measure_window(app *self, point *size, hw_error *error)
{
    *size = app_lay_out(self);
    glViewport(0, 0, (GLsizei)size->x, (GLsizei)size->y);
    return marks_set_scale(self->marks, self->scale, error);
}

hw_status app_create(job *work, int width, int height, app **out, hw_error *error)
{
    app *self = *out = calloc(1, sizeof *self);
    if (self == NULL) {
        return report_fail(error, HW_ERROR_MEMORY, "out of memory for the viewer");
    }
    self->view.is_fitted = self->needs_frame = true;
    self->panel.focus = NO_PARAMETER;
    self->tools = (tool_state){.terrain = HW_TILE_FOREST,
                               .sketch_class = HW_SKETCH_LOWLAND,
                               .place_kind = FIRST_PLACE_KIND,
                               .sketch_size = BRUSH_SIZE_COUNT / 2};
    self->look = (look){
        .layer.name = "tiles", .numbers = work->output.draw.numbers, .coords = work->output.draw.coords};
    self->shows_legend[false] = true;

    CHECK(worker_create(work, &self->worker, error));
    const bool is_loaded = work->operand != NULL;
    if (is_loaded) {
        CHECK(job_load_world(work, (hw_region){0}, error));
        saving_adopt_file(self, work->operand, hw_world_format(work->world));
    }
    CHECK(settings_create(self, is_loaded ? hw_world_config(work->world) : work->config, error));
    CHECK(graphics_open_window(width, height, &self->window, error));
    CHECK(marks_create(&self->marks, error));
    CHECK(map_layer_create(&self->map, error));
    CHECK(measure_window(self, &(point){0}, error));
    input_listen(self);

    CHECK(worker_start(self->worker, work, error));
    (void)app_order(self, &(order){.kind = ORDER_RESTYLE, .look = self->look});
    if (!is_loaded) {
        order first = {.kind = ORDER_GENERATE};
        CHECK(hw_config_copy(self->config, &first.config, error));
        (void)app_order(self, &first);
    }
    return HW_OK;
}

void app_free(app *self)
{
    if (self == NULL) {
        return;
    }
    worker_free(self->worker);
    glfwTerminate();
    settings_free(self);
    hw_config_free(self->saving.wanted.config);
    free(self->sketch.heights);
    free(self->marks);
    free(self);
}

bool app_order(app *self, const order *task)
{
    const bool is_taken = worker_order(self->worker, task, &self->notice) == HW_OK;
    self->pending[task->kind] += is_taken;
    return is_taken;
}

static void take_picture(app *self, const outcome *done)
{
    const bool same_layout = memcmp(&done->picture, &self->view.picture, sizeof done->picture) == 0;
    if (done->touched_all) {
        pane_cache_clear(&self->map.cache, same_layout);
    }
    if (!done->touched_all && done->touched.width > 0) {
        pane_cache_touch(&self->map.cache, done->touched, done->picture.period_x);
    }
    if (!same_layout) {
        camera_set_picture(&self->view, done->picture,
                           done->is_other_world ? done->ground : self->view.ground);
    }
    self->world = done->world;
    self->range = done->range;
    self->map.has_names = done->has_names;
}

/* Lists what the world offers now, and lets go of a terrain type or a layer that it lacks. */
static void take_catalogue(app *self, const outcome *done)
{
    document *open = worker_document(self->worker);
    if (done->is_other_world && sight_list_terrain(open, &self->catalogue, &self->notice) == HW_OK) {
        marks_set_swatches(self->marks, &self->catalogue.swatches);
    }
    if (self->tools.terrain >= self->catalogue.swatches.count) {
        self->tools.terrain = HW_TILE_FOREST;
    }
    sight_list_layers(open, &self->catalogue);
    if (actions_layer_index(self) < 0) {
        show_layer(self, 0);
    }
}

/* The panel describes the open world, unless another is on its way. */
static void take_settings(app *self, const outcome *done)
{
    const bool is_foreseen = done->kind == ORDER_GENERATE && done->result.status == HW_OK;
    const bool has_failed = done->kind == ORDER_GENERATE && !is_foreseen;
    const bool has_moved = done->is_other_world && !is_foreseen && done->kind != ORDER_RESTYLE;
    const bool may_change_caption =
        done->kind == ORDER_CAPTION || done->kind == ORDER_UNDO || done->kind == ORDER_REDO;
    if ((has_failed || has_moved) && self->pending[ORDER_GENERATE] == 0) {
        settings_revert(self);
        self->sketch.revision = done->sketch_revision;
        self->sketch.is_ahead = false;
    } else if (may_change_caption && self->pending[ORDER_GENERATE] + self->pending[ORDER_CAPTION] == 0) {
        settings_revert(self);
    }
    if (has_moved) {
        self->route_ends[0].exists = self->route_ends[1].exists = false;
    }
}

static void take_outcome(app *self, const outcome *done)
{
    const hw_status status = done->result.status;
    self->pending[done->kind]--;
    if (status == HW_ERROR_CANCELLED) {
        if (self->pending[ORDER_GENERATE] == 0) {
            (void)report_fail(&self->notice, HW_OK, "Cancelled");
        }
    } else if (done->result.message[0] != '\0') {
        self->notice = done->result;
    }

    if (done->has_world) {
        take_picture(self, done);
        take_settings(self, done);
    }
    if (done->has_world && done->touched_all) {
        take_catalogue(self, done);
    }
    if (self->has_route && !done->has_route && self->route_ends[1].exists &&
        self->pending[ORDER_ROUTE] == 0) {
        self->route_ends[0].exists = self->route_ends[1].exists = false;
    }
    self->has_world = done->has_world;
    self->has_route = done->has_route;
    self->has_work = done->has_work;
    self->resists_replay = done->resists_replay;
    self->has_unsaved_edits = done->has_unsaved_edits;
    self->has_unsaved_sketch = done->has_unsaved_sketch;
    sketch_regrow(self);
    saving_take_outcome(self, done);
}

void app_read_news(app *self)
{
    const news *item = NULL;
    for (int count = 0; count < MOST_NEWS_IN_FRAME && (item = worker_news(self->worker)) != NULL; count++) {
        if (item->is_pane) {
            pane_cache_store(&self->map.cache, item->pane.key, item->pane.pixels);
            self->notice = item->pane.result.status != HW_OK ? item->pane.result : self->notice;
        } else {
            take_outcome(self, &item->done);
        }
        worker_drop_news(self->worker);
        self->needs_frame = true;
    }
    if (item != NULL) {
        glfwPostEmptyEvent(); /* There may be more. */
    }
    self->needs_frame |= app_activity(self) != NULL;
}

hw_status app_draw(app *self, hw_error *error)
{
    point size;
    CHECK(measure_window(self, &size, error));
    mat4 projection;
    camera_projection(size, projection);

    glClearBufferfv(GL_COLOR, 0, backdrop);
    if (self->has_world) {
        map_layer_draw(&self->map, &self->view, projection);
        worker_want(self->worker, self->map.wanted, self->map.wanted_count);
    }
    screen_compose(self);
    marks_draw(self->marks, projection);
    self->needs_frame = false;
    return HW_OK;
}

const char *app_activity(const app *self)
{
    static const char *const activities[ORDER_KIND_COUNT] = {
        [ORDER_GENERATE] = "Generating",  [ORDER_OPEN] = "Opening",          [ORDER_UNDO] = "Undoing",
        [ORDER_REDO] = "Redoing",         [ORDER_ROUTE] = "Finding a route", [ORDER_SAVE_WORLD] = "Saving",
        [ORDER_SAVE_SETTINGS] = "Saving", [ORDER_EXPORT] = "Exporting"};
    for (order_kind kind = 0; kind < ORDER_KIND_COUNT; kind++) {
        if (self->pending[kind] > 0 && activities[kind] != NULL) {
            return activities[kind];
        }
    }
    return NULL;
}

int app_pending_edits(const app *self)
{
    int count = 0;
    for (order_kind kind = 0; kind < ORDER_KIND_COUNT; kind++) {
        count += order_edits(kind) ? self->pending[kind] : 0;
    }
    return count;
}

static const char *state_in_words(const app *self)
{
    if (self->dialog != DIALOG_NONE) {
        return dialog_title(self);
    }
    if (app_activity(self) != NULL) {
        return app_activity(self);
    }
    if (self->notice.status != HW_OK) {
        return "Error";
    }
    const bool is_changing = self->pending[ORDER_RESTYLE] + app_pending_edits(self) > 0;
    return is_changing || !self->map.is_complete ? "Drawing" : NULL;
}

void app_show(app *self)
{
    glfwSwapBuffers(self->window);

    char about[HW_MESSAGE_SIZE / 2] = "";
    if (self->has_world) {
        const char *name = basename(self->saving.path);
        (void)snprintf(about, sizeof about, "%s%.255s%sseed %lld, %d x %d - ",
                       app_is_unsaved(self) ? "*" : "", name, name[0] != '\0' ? ": " : "",
                       (long long)self->world.seed, self->world.rows, self->world.cols);
    }
    const char *state = state_in_words(self);
    char title[sizeof self->title];
    (void)snprintf(title, sizeof title, "%s%s%shexworld", about, state != NULL ? state : "",
                   state != NULL ? " - " : "");
    if (strcmp(title, self->title) != 0) {
        glfwSetWindowTitle(self->window, strcpy(self->title, title));
    }
}
