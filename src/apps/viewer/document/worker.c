/* The queues between the window and the engine's thread. */
#include "document/worker.h"

#include <GLFW/glfw3.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_NEWS = 32,
    MOST_NEWS_FOR_PANES = 24, /* The rest is for edits that the window waits for. */
    SUPERSEDED_KINDS = 1 << ORDER_GENERATE | 1 << ORDER_ROUTE,
    LONG_KINDS = SUPERSEDED_KINDS | 1 << ORDER_OPEN | 1 << ORDER_UNDO | 1 << ORDER_REDO | 1 << ORDER_EXPORT
};

static const double progress_interval_seconds = 0.1;

typedef struct queued_order {
    order task;
    bool is_cancelled;
    struct queued_order *next;
} queued_order;

struct worker {
    document open;
    os_thread thread;
    bool is_started;
    atomic_bool is_cancelled; /* As the engine is, for a search. */

    /* For the worker's thread alone. */
    outcome *current;
    double progress_due_seconds;

    os_lock lock; /* Guards the rest. */
    os_condition changed;
    bool is_stopping;
    queued_order *first, *last; /* The first stays listed while it is carried out. */
    pane_key wanted[MOST_WANTED_PANES];
    size_t wanted_next, wanted_count;
    bool is_drawing;
    pane_key drawing;
    progress progress;
    size_t news_first, news_count; /* The slot after these is the worker's to fill, without the lock. */
    news news[MOST_NEWS];
};

static void on_progress(void *user, const char *stage, double fraction)
{
    worker *self = user;
    if (self->current == NULL || report_seconds() < self->progress_due_seconds) {
        return;
    }
    self->progress_due_seconds = report_seconds() + progress_interval_seconds;
    os_lock_take(&self->lock);
    (void)snprintf(self->progress.stage, sizeof self->progress.stage, "%s", stage);
    self->progress.fraction = fraction;
    os_lock_give(&self->lock);
    glfwPostEmptyEvent();
}

static void on_warning(void *user, const char *message)
{
    const worker *self = user;
    if (self->current != NULL) {
        (void)report_fail(&self->current->result, HW_OK, "Warning: %s", message);
    } else {
        report_note("hexworld: warning: %s", message);
    }
}

static bool search_is_cancelled(void *user)
{
    return ((worker *)user)->is_cancelled;
}

static void premultiply(uint8_t *pixels)
{
    for (uint8_t *pixel = pixels; pixel < pixels + PANE_BYTES; pixel += 4) {
        for (int channel = 0; pixel[3] != UINT8_MAX && channel < 3; channel++) {
            pixel[channel] = (uint8_t)((pixel[channel] * pixel[3] + UINT8_MAX / 2) / UINT8_MAX);
        }
    }
}

/* This and the next are called with the lock, and let go of it while they work. True if there is news. */
static bool draw_pane(worker *self, news *slot)
{
    const pane_key key = self->drawing = self->wanted[self->wanted_next++];
    self->is_drawing = true;
    os_lock_give(&self->lock);

    slot->is_pane = true;
    slot->pane.key = key;
    const hw_status status = document_draw(&self->open, pane_rect(key), key.level, slot->pane.pixels,
                                           PANE_BYTES / PANE_STORED_PX, &slot->pane.result);
    slot->pane.result.status = status;
    if (status == HW_OK) {
        premultiply(slot->pane.pixels);
    } else {
        memset(slot->pane.pixels, 0, PANE_BYTES);
    }

    os_lock_take(&self->lock);
    self->is_drawing = false;
    return status != HW_ERROR_CANCELLED;
}

static void drop_first_order(worker *self)
{
    queued_order *first = self->first;
    self->first = first->next;
    hw_config_free(first->task.config);
    free(first);
}

static bool carry_out_order(worker *self, news *slot)
{
    const order *task = &self->first->task;
    os_lock_give(&self->lock);

    slot->is_pane = false;
    slot->done.result = (hw_error){0};
    self->current = &slot->done;
    self->progress_due_seconds = report_seconds() + progress_interval_seconds;
    document_carry_out(&self->open, task, &slot->done);
    self->current = NULL;

    os_lock_take(&self->lock);
    self->progress = (progress){0};
    drop_first_order(self);
    return true;
}

static void set_cancelled(worker *self, bool is_cancelled)
{
    self->is_cancelled = is_cancelled;
    (is_cancelled ? hw_engine_cancel : hw_engine_resume)(self->open.engine);
}

static void *work_until_stopped(void *user)
{
    worker *self = user;
    os_lock_take(&self->lock);
    while (!self->is_stopping) {
        const bool can_draw = self->open.painter != NULL && self->wanted_next < self->wanted_count &&
                              self->news_count < MOST_NEWS_FOR_PANES;
        if (self->news_count == MOST_NEWS || (self->first == NULL && !can_draw)) {
            os_condition_wait(&self->changed, &self->lock);
            continue;
        }

        set_cancelled(self, self->first != NULL && self->first->is_cancelled);
        news *slot = &self->news[(self->news_first + self->news_count) % MOST_NEWS];
        self->news_count += self->first != NULL ? carry_out_order(self, slot) : draw_pane(self, slot);
        os_condition_wake_all(&self->changed);
        glfwPostEmptyEvent();
    }
    os_lock_give(&self->lock);
    return NULL;
}

static void wake_and_unlock(worker *self)
{
    os_condition_wake_all(&self->changed);
    os_lock_give(&self->lock);
}

hw_status worker_create(job *work, worker **out, hw_error *error)
{
    worker *self = *out = calloc(1, sizeof *self);
    if (self == NULL) {
        return report_fail(error, HW_ERROR_MEMORY, "out of memory for the viewer");
    }
    self->lock = (os_lock)OS_LOCK_INIT;
    self->open.lock = (os_lock)OS_LOCK_INIT;
    self->changed = (os_condition)OS_CONDITION_INIT;

    hw_engine_options options = work->engine_options;
    options.observer = (hw_observer){.progress = on_progress, .warning = on_warning, .user = self};
    CHECK(hw_engine_create(&options, &self->open.engine, error));
    work->engine = self->open.engine;
    self->open.art = work->art;
    self->open.terrain = work->terrain;
    return hw_search_create(&(hw_search_options){.is_cancelled = search_is_cancelled, .user = self},
                            &self->open.search, error);
}

hw_status worker_start(worker *self, job *work, hw_error *error)
{
    history_start(&self->open.history, work->world, work->operand);
    work->world = NULL;
    self->is_started = os_thread_start(&self->thread, 0, work_until_stopped, self);
    return self->is_started ? HW_OK : report_fail(error, HW_ERROR_MEMORY, "cannot start a thread");
}

void worker_free(worker *self)
{
    if (self == NULL) {
        return;
    }
    if (self->is_started) {
        os_lock_take(&self->lock);
        self->is_stopping = true;
        set_cancelled(self, true);
        wake_and_unlock(self);
        os_thread_join(self->thread);
    }
    while (self->first != NULL) {
        drop_first_order(self);
    }
    document_close(&self->open);
    free(self);
}

document *worker_document(worker *self)
{
    return &self->open;
}

/* `kinds` has a bit for each kind of order to cancel. */
static void cancel_orders(worker *self, unsigned kinds)
{
    for (queued_order *each = self->first; each != NULL; each = each->next) {
        each->is_cancelled |= kinds >> each->task.kind & 1;
    }
    if (self->is_drawing || (self->first != NULL && self->first->is_cancelled)) {
        set_cancelled(self, true);
    }
}

hw_status worker_order(worker *self, const order *task, hw_error *error)
{
    queued_order *added = malloc(sizeof *added);
    if (added == NULL) {
        hw_config_free(task->config);
        return report_fail(error, HW_ERROR_MEMORY, "out of memory; that was not done");
    }
    *added = (queued_order){.task = *task};

    os_lock_take(&self->lock);
    if (task->kind == ORDER_GENERATE) {
        cancel_orders(self, SUPERSEDED_KINDS);
    }
    *(self->first == NULL ? &self->first : &self->last->next) = added;
    self->last = added;
    wake_and_unlock(self);
    return HW_OK;
}

void worker_cancel(worker *self)
{
    os_lock_take(&self->lock);
    cancel_orders(self, LONG_KINDS);
    os_lock_give(&self->lock);
}

static bool has_edit_at_hand(const worker *self)
{
    for (const queued_order *each = self->first; each != NULL && !(LONG_KINDS >> each->task.kind & 1);
         each = each->next) {
        if (order_edits(each->task.kind)) {
            return self->news_count < MOST_NEWS;
        }
    }
    return false;
}

void worker_await_edits(worker *self)
{
    os_lock_take(&self->lock);
    while (has_edit_at_hand(self)) {
        os_condition_wait(&self->changed, &self->lock);
    }
    os_lock_give(&self->lock);
}

static bool is_on_its_way(const worker *self, pane_key key)
{
    for (size_t index = 0; index < self->news_count; index++) {
        const news *item = &self->news[(self->news_first + index) % MOST_NEWS];
        if (item->is_pane && pane_key_equal(item->pane.key, key)) {
            return true;
        }
    }
    return self->is_drawing && pane_key_equal(self->drawing, key);
}

void worker_want(worker *self, const pane_key *keys, size_t count)
{
    os_lock_take(&self->lock);
    self->wanted_next = self->wanted_count = 0;
    for (size_t index = 0; index < count && index < MOST_WANTED_PANES; index++) {
        if (!is_on_its_way(self, keys[index])) {
            self->wanted[self->wanted_count++] = keys[index];
        }
    }
    wake_and_unlock(self);
}

const news *worker_news(worker *self)
{
    os_lock_take(&self->lock);
    const news *oldest = self->news_count > 0 ? &self->news[self->news_first] : NULL;
    os_lock_give(&self->lock);
    return oldest;
}

void worker_drop_news(worker *self)
{
    os_lock_take(&self->lock);
    self->news_first = (self->news_first + 1) % MOST_NEWS;
    self->news_count--;
    wake_and_unlock(self);
}

progress worker_progress(worker *self)
{
    os_lock_take(&self->lock);
    const progress now = self->progress;
    os_lock_give(&self->lock);
    return now;
}
