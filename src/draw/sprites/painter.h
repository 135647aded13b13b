/* The inside of a painter, and what the writers of pictures need beyond its public calls. Each function here
 * that draws may be called from many threads at once, and none uses the pool. */
#pragma once

#include <hexworld/painter.h>

#include "draw/sprites/far_scenes.h"
#include "draw/sprites/names.h"
#include "draw/sprites/scene.h"

struct hw_painter {
    hw_engine *engine;
    scene scene;
    hw_art *own_art; /* With the world's own terrain types, or NULL. */
    hw_rect crop;    /* The picture within the whole map's, before it is enlarged. */
    int scale;
    bool is_still;
    bool is_relief; /* Then the scene, which is of tiles, gives only the layout. */
    bool has_realm_wash;
    bool omits_names;
    hw_region cells; /* Those of the picture. */
    names *names;    /* NULL if it has none. */
    far_scenes far;

    /* To build the scene and the names again when the world's places have changed. The route is a copy. */
    hw_draw_options options;
    uint64_t change_count, feature_hash;
};

/* hw_painter_create, for a world that will not change while the painter lives. It is quicker. */
hw_status painter_create_still(hw_engine *engine, const hw_world *world, const hw_art *art,
                               const hw_draw_options *options, hw_painter **out, hw_error *error);

/* The same for a picture whose names another will write. */
hw_status painter_create_nameless(hw_engine *engine, const hw_world *world, const hw_art *art,
                                  const hw_draw_options *options, hw_painter **out, hw_error *error);

/* The colours of an indexed picture, of which the first is transparent, or NULL if the art needs RGBA. */
const colour *painter_palette(const hw_painter *painter, int *size);

/* The bytes of picture that the backend would like to draw at a time; 0 for any. */
size_t painter_strip_bytes(const hw_painter *painter);

/* Draws at full size: palette indexes if there is a palette, else RGBA. */
hw_status painter_draw_native(hw_painter *painter, hw_rect rect, uint8_t *pixels, size_t stride,
                              hw_error *error);

/* The same without names. */
hw_status painter_draw_sprites(hw_painter *painter, hw_rect rect, uint8_t *pixels, size_t stride,
                               hw_error *error);

/* As hw_painter_draw, after far_scenes_prepare for that `shrink`. */
hw_status painter_draw_rgba(hw_painter *painter, hw_rect rect, int shrink, uint8_t *rgba, size_t stride,
                            hw_error *error);

/* Shrinks by averaging the full picture's pixels. */
hw_status shrink_pixels(hw_painter *painter, hw_rect rect, int shrink, uint8_t *rgba, size_t stride,
                        hw_error *error);
