/* Decides when to ask, and acts on the answers. */
#include "input/saving.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char *const endings[ORDER_KIND_COUNT] = {
    [ORDER_OPEN] = "", [ORDER_SAVE_WORLD] = ".hexw", [ORDER_SAVE_SETTINGS] = ".conf", [ORDER_EXPORT] = ""};

void saving_adopt_file(app *self, const char *path, hw_file_format format)
{
    self->saving.format = format;
    const bool is_file = stat(path, &self->saving.file) == 0 && S_ISREG(self->saving.file.st_mode);
    (void)snprintf(self->saving.path, sizeof self->saving.path, "%s", is_file ? path : "");
}

static bool is_own_file(const app *self, const char *path)
{
    const struct stat *known = &self->saving.file;
    struct stat now;
    return self->saving.path[0] != '\0' && stat(path, &now) == 0 && now.st_dev == known->st_dev &&
           now.st_ino == known->st_ino && now.st_size == known->st_size &&
           now.st_mtim.tv_sec == known->st_mtim.tv_sec && now.st_mtim.tv_nsec == known->st_mtim.tv_nsec;
}

static void forget_request(app *self)
{
    hw_config_free(self->saving.wanted.config);
    self->saving.wanted.config = NULL;
    self->saving.wants_to_quit = self->saving.wants_world = self->saving.has_asked = false;
}

static void grant_request(app *self)
{
    saving_state *saving = &self->saving;
    self->is_finished = saving->wants_to_quit;
    if (!saving->wants_world || self->is_finished) {
        return;
    }

    order task = saving->wanted;
    if (task.kind == ORDER_OPEN) {
        memcpy(saving->opening, task.path, sizeof saving->opening);
        (void)app_order(self, &task);
    } else if (hw_config_copy(saving->wanted.config, &task.config, &self->notice) == HW_OK &&
               app_order(self, &task)) {
        hw_config_free(self->config);
        self->config = saving->wanted.config;
        saving->wanted.config = NULL;
        self->sketch.revision = task.sketch_revision;
        saving->path[0] = '\0'; /* That file holds another world. */
        self->route_ends[0].exists = self->route_ends[1].exists = false;
    }
    forget_request(self);
}

/* A request waits until it is known what is unsaved, and quitting waits for files too. */
static void weigh_request(app *self)
{
    const int *pending = self->pending;
    const bool quits = self->saving.wants_to_quit;
    const bool leaves = quits || self->saving.wanted.kind == ORDER_OPEN;
    const bool drops_sketch = leaves || self->saving.wanted.sketch_revision == 0;
    const bool must_wait = (!self->has_world && pending[ORDER_RESTYLE] > 0) ||
                           app_pending_edits(self) + pending[ORDER_SAVE_WORLD] > 0 ||
                           (drops_sketch && self->sketch.revision != 0 && pending[ORDER_GENERATE] > 0) ||
                           (quits && pending[ORDER_SAVE_SETTINGS] + pending[ORDER_EXPORT] > 0);
    if ((!quits && !self->saving.wants_world) || must_wait || self->dialog != DIALOG_NONE) {
        return;
    }
    const bool is_replayed =
        !leaves && !self->resists_replay && is_same_seed(self->saving.wanted.config, self->world.seed);
    /* If a world is on its way, it has the edits, or they have already been given up. */
    const bool drops_work =
        !is_replayed && (pending[ORDER_GENERATE] == 0 || is_same_seed(self->config, self->world.seed));
    const bool has_lost_file =
        self->has_work && self->saving.path[0] != '\0' && !is_own_file(self, self->saving.path);
    const bool is_unsaved = (drops_work && (self->has_unsaved_edits || has_lost_file)) ||
                            (drops_sketch && self->has_unsaved_sketch);
    /* Such settings look like a change to this world, though they make another. */
    if (is_unsaved || (drops_work && self->has_work && !leaves && !self->saving.has_asked)) {
        self->dialog = is_unsaved ? DIALOG_UNSAVED : DIALOG_SAVED_WORK;
        self->saving.has_asked = true;
        self->drag.kind = DRAG_NONE;
        self->panel.focus = NO_PARAMETER;
    } else {
        grant_request(self);
    }
}

void saving_request_world(app *self, const order *task)
{
    forget_request(self);
    self->saving.wanted = *task;
    self->saving.wants_world = true;
    weigh_request(self);
}

void saving_request_file(app *self, const char *path)
{
    order task = {.kind = ORDER_OPEN};
    (void)snprintf(task.path, sizeof task.path, "%s", path);
    saving_request_world(self, &task);
}

void request_quit(app *self, int unused)
{
    (void)unused;
    self->dialog = DIALOG_NONE;
    self->saving.wants_to_quit = true;
    weigh_request(self);
}

static bool has_ending(const char *path, const char *ending)
{
    const char *last = strrchr(path, '.');
    return last != NULL && strcasecmp(last, ending) == 0;
}

void saving_take_outcome(app *self, const outcome *done)
{
    const bool is_save = order_saves(done->kind);
    const hw_status status = done->result.status;
    if (is_save && status != HW_OK && status != HW_ERROR_CANCELLED) {
        forget_request(self);
    } else if (done->kind == ORDER_SAVE_WORLD && status == HW_OK && self->pending[ORDER_SAVE_WORLD] == 0) {
        saving_adopt_file(self, self->saving.last_save.path, self->saving.last_save.format);
    } else if (done->kind == ORDER_OPEN && done->is_other_world &&
               !has_ending(self->saving.opening, ".conf")) {
        saving_adopt_file(self, self->saving.opening, done->format);
    } else if (done->is_other_world && done->kind != ORDER_RESTYLE) {
        self->saving.path[0] = '\0';
    }
    weigh_request(self);
}

static void save_to(app *self, order_kind kind, const char *path)
{
    order task = {.kind = kind};
    (void)snprintf(task.path, sizeof task.path, "%s", path);
    if (kind == ORDER_SAVE_WORLD) {
        task.format = is_own_file(self, path)     ? self->saving.format
                      : has_ending(path, ".json") ? HW_FORMAT_JSON
                                                  : HW_FORMAT_HEXW;
        self->saving.last_save = task;
    }
    self->dialog = DIALOG_NONE;
    if (!app_order(self, &task)) {
        forget_request(self);
    }
}

void ask_for_path(app *self, int kind)
{
    char seed[HW_VALUE_SIZE] = "";
    (void)hw_config_get(self->config, "seed", seed, NULL);
    char name[HW_VALUE_SIZE];
    (void)snprintf(name, sizeof name, "seed-%.32s%s", seed, endings[kind]);

    const bool has_name = kind == ORDER_OPEN || (kind == ORDER_SAVE_WORLD && self->saving.path[0] != '\0');
    text_field_start(&self->field, has_name ? self->saving.path : name);
    self->saving.kind = (order_kind)kind;
    self->dialog = DIALOG_PATH;
    self->drag.kind = DRAG_NONE;
}

/* Whether the world can go back to `path` without losing anything that is there. */
static bool may_save_over(const app *self, const char *path)
{
    return is_own_file(self, path) && !self->world.has_unread_parts;
}

void save_world(app *self, int unused)
{
    (void)unused;
    if (may_save_over(self, self->saving.path)) {
        save_to(self, ORDER_SAVE_WORLD, self->saving.path);
    } else {
        ask_for_path(self, ORDER_SAVE_WORLD);
    }
}

static bool holds_standard_files(const char *folder)
{
    const hw_output_info *info = NULL;
    for (size_t index = 0; (info = hw_output_at(index)) != NULL; index++) {
        char path[2 * PATH_MAX];
        (void)snprintf(path, sizeof path, "%s/%s", folder, info->files);
        if ((info->output & HW_OUTPUTS_STANDARD) != 0 && lstat(path, &(struct stat){0}) == 0) {
            return true;
        }
    }
    return false;
}

static bool would_replace(const app *self, const char *path)
{
    if (self->saving.kind == ORDER_EXPORT) {
        return holds_standard_files(path);
    }
    struct stat about;
    return lstat(path, &about) == 0 && !S_ISDIR(about.st_mode) &&
           !(self->saving.kind == ORDER_SAVE_WORLD && may_save_over(self, path));
}

static bool lacks_ending(const app *self, const char *path)
{
    const char *name = basename(path);
    if (self->saving.kind == ORDER_SAVE_WORLD) {
        return name[0] != '\0' && !has_ending(name, ".json") && !has_ending(name, ".hexw") &&
               !is_own_file(self, path);
    }
    return name[0] != '\0' && strchr(name, '.') == NULL;
}

void accept_path(app *self, int unused)
{
    const char *typed = self->field.text;
    if (typed[0] == '\0') {
        return;
    }
    const char *home = strncmp(typed, "~/", 2) == 0 ? getenv("HOME") : NULL;
    char path[2 * PATH_MAX];
    const int length =
        snprintf(path, sizeof path, "%.1000s%s", home != NULL ? home : "", typed + (home != NULL));
    if (lacks_ending(self, path)) {
        (void)snprintf(path + length, sizeof path - (size_t)length, "%s", endings[self->saving.kind]);
    }
    text_field_start(&self->field, path);

    if (self->saving.kind == ORDER_OPEN) {
        self->dialog = DIALOG_NONE;
        saving_request_file(self, self->field.text);
    } else if (would_replace(self, self->field.text)) {
        self->dialog = DIALOG_REPLACE;
    } else {
        replace_file(self, unused);
    }
}

void replace_file(app *self, int unused)
{
    (void)unused;
    save_to(self, self->saving.kind, self->field.text);
}

void discard_edits(app *self, int unused)
{
    (void)unused;
    self->dialog = DIALOG_NONE;
    grant_request(self);
}

void close_dialog(app *self, int unused)
{
    (void)unused;
    if (self->dialog == DIALOG_REPLACE) {
        self->dialog = DIALOG_PATH;
        self->field.is_selected = true;
    } else {
        self->dialog = DIALOG_NONE;
        forget_request(self);
    }
}
