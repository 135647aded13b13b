/* Looks at the open world from the window's thread, under the document's lock. */
#pragma once

#include "document/document.h"
#include "graphics/swatches.h"

enum {
    MOST_LAYERS = 40,
    MOST_NAMED_REALMS = 64
};

/* What the open world offers to paint with and to look at. */
typedef struct catalogue {
    char terrain_names[MOST_SWATCHES][HW_MAX_TERRAIN_NAME + 1];
    swatches swatches;
    layer layers[MOST_LAYERS]; /* The tiles come first. */
    int layer_count;
    char realm_names[MOST_NAMED_REALMS][HW_MAX_NAME_BYTES + 1];
    int realm_count; /* It may be more than those. */
} catalogue;

/* The cell at a place in the picture, which may repeat. It takes no lock. */
bool sight_pick(const hw_painter *painter, point at, hw_offset *out);

/* Finds that cell, and the nearest place within `reach_px` of the picture. False, with `out` left alone, if
 * the world is being changed and it was not to wait. */
bool sight_cell_at(document *open, point at, double reach_px, bool wait, cell_sight *out);

/* These need a world. The caller frees `*out`. */
hw_status sight_copy_config(document *open, hw_config **out, hw_error *error);
hw_status sight_list_terrain(document *open, catalogue *out, hw_error *error);
void sight_list_layers(document *open, catalogue *out);

/* Sets `classes` to the hw_sketch_class that suits each of `width` by `height` evenly spread cells. A sparse
 * world would take too long, so its outline stands in. */
void sight_sample_sketch(document *open, int32_t width, int32_t height, float *classes);
