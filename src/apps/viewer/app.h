/* All that the window's thread knows, and its frame. */
#pragma once

#include <sys/stat.h>

#include "document/sight.h"
#include "document/worker.h"
#include "graphics/marks.h"
#include "input/text_field.h"
#include "map/map_layer.h"

enum {
    MOST_CONTROLS = 512,
    MOST_PRESETS = 32,
    BRUSH_SIZE_COUNT = 7,
    NO_PARAMETER = -1
};

typedef struct app app;

/* What a key or a control does. */
typedef void action(app *self, int argument);

typedef struct control {
    rect area;
    action *press; /* NULL for one that only keeps the pointer from what is under it. */
    int argument;
    const char *hint; /* For the status line, or NULL. */
} control;

typedef enum dialog_kind {
    DIALOG_NONE,
    DIALOG_HELP,
    DIALOG_UNSAVED,
    DIALOG_SAVED_WORK,
    DIALOG_PATH,
    DIALOG_NAME,
    DIALOG_NOTE,
    DIALOG_REPLACE
} dialog_kind;

typedef enum drag_kind {
    DRAG_NONE,
    DRAG_MAP,
    DRAG_BRUSH,
    DRAG_PLACE,
    DRAG_VALUE,
    DRAG_SCROLLBAR
} drag_kind;

typedef struct drag {
    drag_kind kind;
    int button;
    uint64_t gesture; /* Counts the presses. */
    point start;      /* Of the pointer, in pixels. */
    bool has_moved;   /* Further than a click does. */
    point brush;      /* In the picture. */
    int parameter;
    double start_value; /* A slider's share, or the panel's scroll. */
} drag;

typedef enum tool_kind {
    TOOL_EXPLORE,
    TOOL_SKETCH,
    TOOL_PAINT,
    TOOL_FILL,
    TOOL_PLACES,
    TOOL_FOG
} tool_kind;

typedef enum fog_mode {
    FOG_REVEAL,
    FOG_CONCEAL,
    FOG_SITES, /* A click reveals a site, or conceals it again. */
    FOG_MODE_COUNT
} fog_mode;

typedef struct tool_state {
    tool_kind kind;
    int32_t terrain;
    hw_sketch_class sketch_class;
    int brush_size, sketch_size; /* Below BRUSH_SIZE_COUNT. */
    int place_kind;
    fog_mode fog_mode;
    place_sight held; /* The place that is being moved or renamed. */
} tool_state;

typedef struct sketch_state {
    float *heights; /* As the last stroke left them. */
    int32_t width, height;
    bool is_ahead; /* They have changed since a world was last ordered from them. */
    uint64_t gesture;
    uint64_t revision, last_revision; /* Of the sketch in the settings, and of the newest. */
} sketch_state;

/* The parts of the window, in points. */
typedef struct window_parts {
    rect window, toolbar, status, panel, map;
} window_parts;

typedef struct panel_state {
    bool is_hidden;
    double scroll;        /* In points. */
    double scroll_ratio;  /* Points of the list to one of the scrollbar. */
    int focus;            /* The parameter being typed, or NO_PARAMETER. */
    bool must_show_focus; /* Scroll to it in the next frame. */
} panel_state;

typedef struct saving_state {
    order_kind kind;        /* What the dialog is about to save, or ORDER_OPEN. */
    char path[PATH_MAX];    /* The world's own file, or empty. */
    hw_file_format format;  /* That file's, whatever its name. */
    order last_save;        /* Of the world; its file becomes the world's own once it is written. */
    struct stat file;       /* As it was when read or written, to tell if another program has replaced it. */
    char opening[PATH_MAX]; /* The file that was last ordered to be opened. */

    /* These wait for an answer about the user's work. */
    bool wants_to_quit, wants_world;
    bool has_asked; /* So that saving is not followed by a second question. */
    order wanted;   /* To generate or to open. */
} saving_state;

struct app {
    GLFWwindow *window;
    worker *worker;
    mark_list *marks;
    map_layer map;
    camera view;
    double scale; /* Pixels to a point. */
    window_parts parts;
    bool needs_frame, is_finished;
    char title[HW_MESSAGE_SIZE];

    /* As the worker last told. */
    bool has_world, has_route, has_work, resists_replay, has_unsaved_edits, has_unsaved_sketch;
    plane_range range;
    catalogue catalogue;
    hw_world_info world;
    int pending[ORDER_KIND_COUNT]; /* Orders without an outcome yet. */

    hw_config *config; /* What the panel shows. */
    hw_config *presets[MOST_PRESETS];
    look look;
    bool shows_legend[2]; /* For other layers, and for the tiles. */
    bool is_menu_open;
    double menu_x; /* In points. */
    tool_state tools;
    sketch_state sketch;
    cell_sight hovered, route_ends[2];
    hw_error notice; /* The status line's message: an error, unless its status is HW_OK. */

    point pointer;     /* In pixels. */
    double wheel_rest; /* A touchpad turns the wheel by parts of a step. */
    drag drag;
    panel_state panel;
    dialog_kind dialog;
    text_field field;
    saving_state saving;
    control controls[MOST_CONTROLS]; /* Later ones lie on top. */
    size_t control_count;
};

/* Opens the window on the job's world or settings. The caller frees `*out`, even after a failure, with
 * app_free, which takes NULL. */
hw_status app_create(job *work, int width, int height, app **out, hw_error *error);
void app_free(app *self);

/* Divides the window anew and returns its size in pixels. Whatever changes the parts calls this, since the
 * next event may come before the next frame. */
point app_lay_out(app *self);

/* Takes in the worker's news. */
void app_read_news(app *self);

/* Draws a frame, without showing it, and asks for the panes that it lacked. */
hw_status app_draw(app *self, hw_error *error);

/* Shows the frame, and then says in the title how things stand. */
void app_show(app *self);

/* The worker's business, as in "Generating", or NULL if it has none that a user would wait for. */
const char *app_activity(const app *self);

/* Gives the worker an order. False, with a notice, if that failed. */
bool app_order(app *self, const order *task);

/* How many orders that change the world are yet to be answered. */
int app_pending_edits(const app *self);

static inline bool app_is_unsaved(const app *self)
{
    return self->has_unsaved_edits || self->has_unsaved_sketch;
}

static inline point app_pointer_in_points(const app *self)
{
    return (point){self->pointer.x / self->scale, self->pointer.y / self->scale};
}
