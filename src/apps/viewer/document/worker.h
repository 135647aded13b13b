/* The thread that uses the engine. It carries out orders in turn, and between them draws panes.
 *
 * Its news comes in the order in which things happened, so a pane is never newer or older than the window
 * takes it to be. These calls are for the window's thread, and none waits for work. */
#pragma once

#include "common/job.h"
#include "document/document.h"
#include "document/pane.h"

typedef struct worker worker;

typedef struct news {
    bool is_pane;
    union {
        struct {
            pane_key key;
            hw_error result;            /* After a failure the pixels are clear. */
            uint8_t pixels[PANE_BYTES]; /* RGBA, premultiplied. */
        } pane;
        outcome done;
    };
} news;

typedef struct progress {
    char stage[HW_VALUE_SIZE]; /* Empty until an order has taken a while. */
    double fraction;
} progress;

/* Starts the job's engine, which until worker_start is the caller's to use. The caller frees `*out`, even
 * after a failure, with worker_free, which takes NULL and drops the work that is left. */
hw_status worker_create(job *work, worker **out, hw_error *error);
void worker_free(worker *self);

/* Takes over the job's world, if it has one. From now on news wakes the window's event loop. */
hw_status worker_start(worker *self, job *work, hw_error *error);

document *worker_document(worker *self);

/* Every order that is taken gets an outcome. An order to generate cancels earlier ones to generate or route.
 */
hw_status worker_order(worker *self, const order *task, hw_error *error);

/* Cancels those, and an export, an opening or the generating that an undo needs. */
void worker_cancel(worker *self);

/* Waits for the edits that were ordered, so that a click finds what those before it made. It does not wait
 * behind work that the user may want to cancel. */
void worker_await_edits(worker *self);

/* Replaces the list of panes to draw, the most urgent first. */
void worker_want(worker *self, const pane_key *keys, size_t count);

/* The oldest news, or NULL. It lasts until worker_drop_news. */
const news *worker_news(worker *self);
void worker_drop_news(worker *self);

progress worker_progress(worker *self);
