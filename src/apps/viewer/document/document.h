/* The world that is open, and all that can be done to it. Only the worker's thread calls these. */
#pragma once

#include "document/history.h"
#include "document/orders.h"
#include "document/plane_layer.h"
#include "os/thread.h"

/* A sparse world's plan, which the window's thread can read at once. All zeros for any other world. */
typedef struct outline {
    hw_world *world;
    int32_t step;
} outline;

typedef struct document {
    hw_engine *engine;
    const hw_art *art;
    const hw_terrain *terrain; /* Laid on each world that is generated; or NULL. */
    hw_search *search;

    os_lock lock;    /* Held to change these four, and by other threads to read them. */
    hw_world *world; /* The history owns it. */
    hw_painter *painter;
    outline coarse;
    const hw_config *config; /* Likewise. As it was asked for, or NULL for a world from a file. */

    look look;
    plane_layer plane;
    hw_path route; /* It points into the search. */
    history history;
} document;

/* Fills in `done`, apart from a remark that is already there. */
void document_carry_out(document *open, const order *task, outcome *done);

/* As hw_painter_draw, for the layer in hand. */
hw_status document_draw(document *open, hw_rect area, int shrink, uint8_t *rgba, size_t stride,
                        hw_error *error);

void document_close(document *open);

/* Makes `world`, which may be the open one, the world that is drawn. */
hw_status document_show(document *open, hw_world *world, hw_path route, hw_error *error);

/* Takes any route off the map, as is needed before an edit, after which it may not be the cheapest. */
hw_status document_drop_route(document *open, outcome *done, hw_error *error);

/* Notes a step of edits that the world has just gained, in the history and where it shows in the picture. */
void document_note_step(document *open, uint64_t gesture, outcome *done);

/* Whether settings are for a world with this seed, and so keep its work. */
bool is_same_seed(const hw_config *config, int64_t seed);

/* Whether a parameter only labels the map, so that changing it is an edit. */
bool is_caption(const hw_parameter *row);

/* Gives `config` the captions that `world` has now. */
hw_status captions_copy(const hw_world *world, hw_config *config, hw_error *error);

hw_status settings_file_save(document *open, const char *path, hw_error *error);

/* Carries out one kind of order, or a few. */
typedef hw_status order_handler(document *open, const order *task, outcome *done, hw_error *error);
order_handler history_generate, history_open, history_undo, history_redo;
order_handler brush_paint, brush_fill, brush_fog;
order_handler places_edit, caption_edit;
