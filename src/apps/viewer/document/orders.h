/* What the window asks of the worker, and what it hears back. */
#pragma once

#include <limits.h>

#include "common/report.h"
#include "graphics/geometry.h"

typedef enum order_kind {
    ORDER_GENERATE,     /* config, gesture, sketch_revision */
    ORDER_OPEN,         /* path */
    ORDER_RESTYLE,      /* look */
    ORDER_ROUTE,        /* ends, or with none it clears the route */
    ORDER_PAINT,        /* from, to, terrain, rings, gesture */
    ORDER_FILL,         /* to, terrain */
    ORDER_REVEAL,       /* from, to, rings, gesture */
    ORDER_CONCEAL,      /* Likewise. */
    ORDER_TOGGLE_SITE,  /* place */
    ORDER_ADD_PLACE,    /* place: its type, kind and cell */
    ORDER_CHANGE_PLACE, /* place: its new cell, name and note */
    ORDER_REMOVE_PLACE, /* place */
    ORDER_CAPTION,      /* caption, and its value in path */
    ORDER_UNDO,
    ORDER_REDO,
    ORDER_SAVE_WORLD,    /* path, format */
    ORDER_SAVE_SETTINGS, /* path */
    ORDER_EXPORT,        /* path */
    ORDER_KIND_COUNT
} order_kind;

static inline bool order_edits(order_kind kind)
{
    return kind >= ORDER_PAINT && kind <= ORDER_REDO;
}

static inline bool order_saves(order_kind kind)
{
    return kind >= ORDER_SAVE_WORLD;
}

/* One way to colour the map: a view of the painter's, or any plane of the world. */
typedef struct layer {
    char name[HW_PLANE_NAME_SIZE];
    const char *meaning; /* Static. */
    bool is_plane;       /* The viewer colours the plane of that name itself. */
    hw_view view;        /* Otherwise. */
} layer;

typedef struct look {
    layer layer;
    bool numbers, coords, hides_fog;
    uint32_t hidden; /* As in hw_draw_options. */
} look;

typedef struct place_sight {
    bool exists;
    hw_place_type type;
    size_t index;
    hw_offset cell;
    hw_offset seen_at; /* An order may set `cell` to another. */
    char kind[HW_MAX_NAME_BYTES + 1], name[HW_MAX_NAME_BYTES + 1], note[HW_MAX_NOTE_BYTES + 1];
    bool is_revealed; /* Of a site. */
} place_sight;

typedef struct cell_sight {
    bool exists;
    hw_offset at;
    char label[HW_LABEL_SIZE];
    hw_cell cell;
    int32_t terrain;
    bool is_explored;
    char realm[HW_MAX_NAME_BYTES + 1]; /* Its name, or empty. */
    point centre;                      /* In the picture. */
    place_sight place;                 /* On the cell, or near it. */
} cell_sight;

typedef struct order {
    order_kind kind;
    /* Orders with the same number, unless it is 0, come from one drag and make one step of undo. */
    uint64_t gesture;
    hw_config *config;        /* The worker frees it. */
    uint64_t sketch_revision; /* Tells apart sketches that were painted here; 0 for any other. */
    look look;
    hw_offset ends[2];
    bool has_ends;
    point from, to; /* In the picture. */
    int32_t terrain, rings;
    place_sight place;
    const char *caption; /* The name of a parameter. Static. */
    char path[PATH_MAX];
    hw_file_format format;
} order;

/* The values that a plane's colours stand for. */
typedef struct plane_range {
    bool is_codes; /* Each value has a colour of its own, and their order means nothing. */
    double least, most;
} plane_range;

/* How things stand after an order. */
typedef struct outcome {
    order_kind kind;
    hw_error result; /* Its message may be a remark on a success, or empty. */
    bool has_world, has_route, has_names;
    bool is_other_world; /* Than before the order. */
    bool has_work;       /* Saved or not, it holds what its settings would not give again. */
    bool resists_replay; /* A change of settings would leave that behind. */
    bool has_unsaved_edits, has_unsaved_sketch;
    uint64_t sketch_revision;
    hw_world_info world;
    hw_file_format format;
    hw_picture_info picture;
    rect ground; /* Of another world: the part of the picture that its cells fill. */
    plane_range range;
    bool touched_all; /* Otherwise the picture changed only in `touched`. */
    hw_rect touched;
} outcome;
