/* Crops, enlarges and colours what the backend composites. */
#include "draw/sprites/painter.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "art/terrain_art.h"
#include "backend/engine.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "draw/relief/part.h"
#include "draw/sprites/bricks.h"
#include "draw/sprites/overlay.h"
#include "world/cells.h"
#include "world/feature_hash.h"

enum {
    /* Any place in a picture, with room to add a size to it. */
    FURTHEST_PX = 1 << 30,
    MOST_CELLS_WITH_FAR_ROADS = 1 << 20,
    BAND_PIXELS = 1 << 16
};

static hw_status keep_options(hw_painter *painter, const hw_draw_options *options, hw_error *error)
{
    painter->options = *options;
    painter->options.route = NULL;
    painter->is_relief = options->view == HW_VIEW_RELIEF || options->view == HW_VIEW_REALMS;
    painter->has_realm_wash = options->view == HW_VIEW_REALMS;
    painter->options.view = painter->is_relief ? HW_VIEW_TILES : options->view;
    if (options->route_length == 0) {
        return HW_OK;
    }
    hw_offset *route = array_new(options->route_length, sizeof *route);
    if (route == NULL) {
        return FAIL_MEMORY(error, "the route");
    }
    painter->options.route = memcpy(route, options->route, options->route_length * sizeof *route);
    return HW_OK;
}

static hw_status check_size(const hw_painter *painter, hw_error *error)
{
    const grid *g = &painter->scene.world->grid;
    const layout *at = &painter->scene.layout;
    const int64_t longer_px =
        (int64_t)max_int(g->cols * at->step_x, g->rows * at->row_step_y) * painter->scale;
    return longer_px <= FURTHEST_PX
               ? HW_OK
               : FAIL(error, HW_ERROR_LIMIT,
                      "at scale %d this world is %" PRId64
                      " pixels across, and the limit is %d; lower the scale, or crop the world",
                      painter->scale, longer_px, FURTHEST_PX);
}

static hw_status build(hw_painter *painter, const hw_world *world, const hw_art *art,
                       const hw_draw_options *options, hw_error *error)
{
    if (options->scale < 0 || options->scale > HW_MAX_SCALE) {
        return FAIL(error, HW_ERROR_ARGUMENT, "scale must be 1 to %d, not %d", HW_MAX_SCALE, options->scale);
    }
    if (options->view < HW_VIEW_TILES || options->view > HW_VIEW_REALMS) {
        return FAIL(error, HW_ERROR_ARGUMENT, "there is no view %d", (int)options->view);
    }
    hw_region cells;
    TRY(world_resolve_region(&world->grid, options->region, &cells, error));
    TRY(keep_options(painter, options, error));
    painter->cells = cells;
    painter->change_count = world->change_count;
    painter->feature_hash = painter->is_still ? 0 : world_feature_hash(world);
    TRY(art_with_terrain(painter->engine->rt, art, world, &painter->own_art, error));
    TRY(scene_build(world, painter->own_art != NULL ? painter->own_art : art, &painter->options,
                    painter->is_still, &painter->scene, error));

    const layout *at = &painter->scene.layout;
    painter->scale = max_int(options->scale, 1);
    TRY(check_size(painter, error));
    painter->crop = (hw_rect){.x = cells.col * at->step_x,
                              .y = cells.row * at->row_step_y,
                              .width = at->row_off_x + (cells.cols - 1) * at->step_x + at->tile_w,
                              .height = scene_y(&painter->scene, cells.rows - 1) + at->tile_h};
    if (!overlay_marks_fit(*at, options->numbers, options->coords)) {
        runtime_warn(painter->engine->rt,
                     "cells of %d x %d pixels are too small for their numbers, which cover each other; "
                     "enlarge the tiles' files",
                     at->step_x, at->row_step_y);
    }
    return painter->omits_names ? HW_OK : names_create(painter, &painter->names, error);
}

/* Only the members that no other call of a painter reads are replaced. A failure leaves it to the next call.
 */
static hw_status follow_places(hw_painter *painter, hw_error *error)
{
    scene *view = &painter->scene;
    const uint64_t change_count = view->world->change_count;
    const uint64_t feature_hash =
        change_count != painter->change_count ? world_feature_hash(view->world) : painter->feature_hash;
    if (feature_hash == painter->feature_hash) {
        painter->change_count = change_count;
        return HW_OK;
    }

    scene fresh;
    const hw_status status = scene_build(view->world, view->art, &painter->options, false, &fresh, error);
    if (status == HW_OK) {
        engine_forget_atlas(painter->engine, &view->sprites);
        scene_swap_sprites(view, &fresh);
        names_free(painter->names);
        painter->names = NULL;
    }
    scene_free(&fresh);
    TRY(status);
    TRY(names_create(painter, &painter->names, error));
    painter->feature_hash = feature_hash;
    painter->change_count = change_count;
    return HW_OK;
}

static hw_status create(hw_painter like, const hw_world *world, const hw_art *art,
                        const hw_draw_options *options, hw_painter **out, hw_error *error)
{
    *out = NULL;
    hw_painter *painter = array_new(1, sizeof *painter);
    if (painter == NULL) {
        return FAIL_MEMORY(error, "a painter");
    }

    *painter = like;
    const hw_status status =
        build(painter, world, art, options != NULL ? options : &(hw_draw_options){0}, error);
    if (status != HW_OK) {
        hw_painter_free(painter);
        return status;
    }
    *out = painter;
    return HW_OK;
}

hw_status hw_painter_create(hw_engine *engine, const hw_world *world, const hw_art *art,
                            const hw_draw_options *options, hw_painter **out, hw_error *error)
{
    return create((hw_painter){.engine = engine}, world, art, options, out, error);
}

hw_status painter_create_still(hw_engine *engine, const hw_world *world, const hw_art *art,
                               const hw_draw_options *options, hw_painter **out, hw_error *error)
{
    return create((hw_painter){.engine = engine, .is_still = true}, world, art, options, out, error);
}

hw_status painter_create_nameless(hw_engine *engine, const hw_world *world, const hw_art *art,
                                  const hw_draw_options *options, hw_painter **out, hw_error *error)
{
    return create((hw_painter){.engine = engine, .is_still = true, .omits_names = true}, world, art, options,
                  out, error);
}

void hw_painter_free(hw_painter *painter)
{
    if (painter == NULL) {
        return;
    }
    engine_forget_atlas(painter->engine, &painter->scene.sprites);
    scene_free(&painter->scene);
    far_scenes_clear(&painter->far);
    names_free(painter->names);
    terrain_art_free(painter->own_art);
    free((void *)painter->options.route);
    free(painter);
}

hw_picture_info hw_painter_describe(const hw_painter *painter)
{
    const scene *view = &painter->scene;
    const int scale = painter->scale;
    return (hw_picture_info){
        .width = painter->crop.width * scale,
        .height = painter->crop.height * scale,
        .step_x = view->layout.step_x * scale,
        .step_y = view->layout.row_step_y * scale,
        .tile_w = view->layout.tile_w * scale,
        .tile_h = view->layout.tile_h * scale,
        .face_w = view->layout.step_x * scale,
        .face_h = view->art->face_h * scale,
        .period_x = view->world->grid.wrap ? view->world->grid.cols * view->layout.step_x * scale : 0};
}

const colour *painter_palette(const hw_painter *painter, int *size)
{
    const atlas *sprites = &painter->scene.sprites;
    *size = sprites->palette_size;
    return sprites->palette_size > 0 && !painter->is_relief ? sprites->palette : NULL;
}

size_t painter_strip_bytes(const hw_painter *painter)
{
    return engine_strip_bytes(painter->engine);
}

/* Draws a rectangle of the picture before it is enlarged. What lies beyond the crop is clear. */
static hw_status draw_unscaled(hw_painter *painter, hw_rect rect, uint8_t *pixels, size_t stride,
                               hw_error *error)
{
    const size_t pixel_bytes = (size_t)painter->scene.sprites.pixel_bytes;
    const bool endless = painter->scene.endless;
    const int left = endless ? rect.x : max_int(rect.x, 0);
    const int right = endless ? rect.x + rect.width : min_int(rect.x + rect.width, painter->crop.width);
    const int top = max_int(rect.y, 0);
    const int bottom = min_int(rect.y + rect.height, painter->crop.height);

    const bool all_inside = right - left == rect.width && bottom - top == rect.height;
    for (size_t y = 0; !all_inside && y < (size_t)rect.height; y++) {
        memset(pixels + y * stride, 0, (size_t)rect.width * pixel_bytes);
    }
    if (left >= right || top >= bottom) {
        return HW_OK;
    }
    const hw_rect inside = {painter->crop.x + left, painter->crop.y + top, right - left, bottom - top};
    uint8_t *corner = pixels + (size_t)(top - rect.y) * stride + (size_t)(left - rect.x) * pixel_bytes;
    scene_part part;
    hw_status status =
        scene_part_open(&painter->scene, scene_cells_near(&painter->scene, inside), DETAIL_ALL, &part, error);
    if (status == HW_OK) {
        const sprite_grid view = scene_sprite_grid(&part);
        status = engine_composite(painter->engine, &view, inside, corner, stride, error);
    }
    scene_part_close(&part);
    return status;
}

/* `phase` is how much of the first pixel is already past. */
static void widen_row(const uint8_t *from, uint8_t *to, int width, int scale, int phase, size_t pixel_bytes)
{
    for (int x = 0; x < width; x++, to += pixel_bytes) {
        if (pixel_bytes == 1) {
            *to = *from;
        } else {
            memcpy(to, from, sizeof(colour));
        }
        if (++phase == scale) {
            phase = 0;
            from += pixel_bytes;
        }
    }
}

hw_status painter_draw_sprites(hw_painter *painter, hw_rect rect, uint8_t *pixels, size_t stride,
                               hw_error *error)
{
    const int scale = painter->scale;
    if (scale == 1) {
        return draw_unscaled(painter, rect, pixels, stride, error);
    }

    hw_rect small = {.x = floor_div(rect.x, scale), .y = floor_div(rect.y, scale)};
    small.width = ceil_div(rect.x + rect.width, scale) - small.x;
    small.height = ceil_div(rect.y + rect.height, scale) - small.y;
    const size_t pixel_bytes = (size_t)painter->scene.sprites.pixel_bytes;
    const size_t small_stride = (size_t)small.width * pixel_bytes;
    uint8_t *source = array_new((size_t)small.height, small_stride);
    if (source == NULL) {
        return FAIL_MEMORY(error, "enlarging the picture");
    }

    const hw_status status = draw_unscaled(painter, small, source, small_stride, error);
    for (int y = 0; status == HW_OK && y < rect.height; y++) {
        uint8_t *row = pixels + (size_t)y * stride;
        if (y > 0 && floor_mod(rect.y + y, scale) != 0) {
            memcpy(row, row - stride, (size_t)rect.width * pixel_bytes);
        } else {
            widen_row(source + (size_t)(floor_div(rect.y + y, scale) - small.y) * small_stride, row,
                      rect.width, scale, floor_mod(rect.x, scale), pixel_bytes);
        }
    }
    free(source);
    return status;
}

hw_status painter_draw_native(hw_painter *painter, hw_rect rect, uint8_t *pixels, size_t stride,
                              hw_error *error)
{
    TRY(painter_draw_sprites(painter, rect, pixels, stride, error));
    return names_draw(painter, rect, 0, painter->scene.sprites.palette_size > 0, pixels, stride, error);
}

/* The indexes lie at the start of each row, so going backwards overwrites none that is still needed. */
static void expand_indexes(const colour *palette, hw_rect rect, uint8_t *rgba, size_t stride)
{
    for (size_t y = 0; y < (size_t)rect.height; y++) {
        uint8_t *row = rgba + y * stride;
        for (size_t x = (size_t)rect.width; x-- > 0;) {
            memcpy(row + x * sizeof(colour), &palette[row[x]], sizeof(colour));
        }
    }
}

/* Where a world's first cell has its centre in the picture, before that is enlarged; and how many of the
 * painter's own cells each of its cells is wide. */
typedef struct placing {
    const hw_world *world;
    int x, y;
    int factor;
} placing;

static placing own_placing(const hw_painter *painter)
{
    const scene *view = &painter->scene;
    const canvas face = canvas_for(view->art, view->layout, NULL);
    return (placing){view->world, face.centre_x - painter->crop.x,
                     scene_y(view, 0) + face.centre_y - painter->crop.y, 1};
}

static hw_status draw_relief(const hw_painter *painter, placing first, hw_rect rect, int shrink,
                             uint8_t *rgba, size_t stride, hw_error *error)
{
    const layout *at = &painter->scene.layout;
    const double zoom = (double)painter->scale / (1 << shrink);
    relief_grid cells = {.cell_w = at->step_x * zoom * first.factor,
                         .cell_h = at->row_step_y * zoom * first.factor,
                         .is_endless = painter->scene.endless && first.world->grid.wrap,
                         .has_realms = painter->has_realm_wash && shown_has_realms(&painter->scene.shown)};
    cells.left = first.x * zoom - cells.cell_w / 2;
    cells.top = first.y * zoom - cells.cell_h / 2;
    return relief_draw_part(painter->engine, first.world, cells, rect, rgba, stride, error);
}

static hw_status draw_far_lap(const hw_painter *painter, const far_scene *far, int lap, hw_rect rect,
                              int shrink, uint8_t *rgba, size_t stride, hw_error *error)
{
    const layout *at = &painter->scene.layout;
    const hw_rect crop = painter->crop;
    const placing own = own_placing(painter);
    const placing first = {far->land.world,
                           own.x + (far->land.first.col + lap * own.world->grid.cols) * at->step_x,
                           own.y + far->land.first.row * at->row_step_y, 1 << far->land.halvings};
    if (painter->is_relief) {
        return draw_relief(painter, first, rect, shrink, rgba, stride, error);
    }
    const brick_picture picture = {.view = &far->scene,
                                   .crop = {own.x + crop.x - floor_div(first.x, first.factor),
                                            own.y + crop.y - floor_div(first.y, first.factor),
                                            ceil_div(crop.width, first.factor),
                                            ceil_div(crop.height, first.factor)},
                                   .scale = painter->scale,
                                   .is_flat = true};
    return bricks_draw(painter->engine->rt, &picture, rect, shrink - far->land.halvings, rgba, stride, error);
}

/* A zoomed world's columns are rounded up, so each lap of an endless picture is placed anew. */
static hw_status draw_far(const hw_painter *painter, const far_scene *far, hw_rect rect, int shrink,
                          uint8_t *rgba, size_t stride, hw_error *error)
{
    const int period = painter->scene.endless ? hw_painter_describe(painter).period_x : 0;
    for (int x = rect.x, end = rect.x + rect.width; x < rect.x + rect.width; x = end) {
        const int lap = period > 0 ? floor_div(x * (1 << shrink), period) : 0;
        if (period > 0) {
            const int64_t next_lap_px = ((int64_t)(lap + 1) * period + (1 << shrink) - 1) >> shrink;
            end = (int)clamp_int64(next_lap_px, x + 1, rect.x + rect.width);
        }
        TRY(draw_far_lap(painter, far, lap, (hw_rect){x, rect.y, end - x, rect.height}, shrink,
                         rgba + (size_t)(x - rect.x) * sizeof(colour), stride, error));
    }
    return HW_OK;
}

/* In cells narrower than a pixel roads are all but lost, and a large world's are dear to make. */
static bool shows_roads(const hw_painter *painter, int shrink)
{
    return grid_cell_count(&painter->scene.world->grid) <= MOST_CELLS_WITH_FAR_ROADS ||
           painter->scene.layout.step_x * painter->scale >> shrink > 0;
}

hw_status painter_draw_rgba(hw_painter *painter, hw_rect rect, int shrink, uint8_t *rgba, size_t stride,
                            hw_error *error)
{
    const far_scene *far = far_scenes_find(painter, shrink);
    const brick_picture bricks = {.view = &painter->scene,
                                  .crop = painter->crop,
                                  .scale = painter->scale,
                                  .has_roads = shows_roads(painter, shrink)};
    if (far != NULL) {
        TRY(draw_far(painter, far, rect, shrink, rgba, stride, error));
    } else if (painter->is_relief) {
        TRY(draw_relief(painter, own_placing(painter), rect, shrink, rgba, stride, error));
    } else if (bricks_suit(&bricks, shrink)) {
        TRY(bricks_draw(painter->engine->rt, &bricks, rect, shrink, rgba, stride, error));
    } else if (shrink > 0) {
        TRY(shrink_pixels(painter, rect, shrink, rgba, stride, error));
        TRY(bricks_draw_borders(painter->engine->rt, &bricks, rect, shrink, rgba, stride, error));
    } else {
        TRY(painter_draw_sprites(painter, rect, rgba, stride, error));
        if (painter->scene.sprites.palette_size > 0) {
            expand_indexes(painter->scene.sprites.palette, rect, rgba, stride);
        }
    }
    return names_draw(painter, rect, shrink, false, rgba, stride, error);
}

typedef struct drawing {
    hw_painter *painter;
    hw_rect rect;
    int shrink, band_rows;
    uint8_t *rgba;
    size_t stride;
} drawing;

static hw_status draw_band(void *context, task work)
{
    const drawing *d = context;
    const int first = (int)work.index * d->band_rows;
    const hw_rect band = {d->rect.x, d->rect.y + first, d->rect.width,
                          min_int(d->band_rows, d->rect.height - first)};
    return painter_draw_rgba(d->painter, band, d->shrink, d->rgba + (size_t)first * d->stride, d->stride,
                             work.error);
}

static bool within_reach(int32_t start, int32_t size, int shrink)
{
    return size >= 0 && start >= -(FURTHEST_PX >> shrink) && (int64_t)start + size <= FURTHEST_PX >> shrink;
}

hw_status hw_painter_draw(hw_painter *painter, hw_rect rect, int shrink, uint8_t *rgba, size_t stride,
                          hw_error *error)
{
    if (shrink < 0 || shrink > HW_MAX_SHRINK || !within_reach(rect.x, rect.width, shrink) ||
        !within_reach(rect.y, rect.height, shrink) || stride < (size_t)rect.width * sizeof(colour)) {
        return FAIL(error, HW_ERROR_ARGUMENT,
                    "cannot draw %d by %d pixels at %d,%d, halved %d times, into rows of %zu bytes",
                    rect.width, rect.height, rect.x, rect.y, shrink, stride);
    }
    if (rect.width == 0 || rect.height == 0) {
        return HW_OK;
    }

    TRY(follow_places(painter, error));
    drawing d = {.painter = painter, .rect = rect, .shrink = shrink, .rgba = rgba, .stride = stride};
    d.band_rows = max_int(BAND_PIXELS / rect.width >> min_int(shrink, 2), 32);
    runtime *rt = painter->engine->rt;
    runtime_stage(rt, "draw");
    hw_status status = far_scenes_prepare(painter, shrink, error);
    status = status == HW_OK ? names_prepare(painter, rect, shrink, error) : status;
    if (status == HW_OK) {
        status = runtime_parallel(rt, (size_t)ceil_div(rect.height, d.band_rows), draw_band, &d, error);
    }
    return engine_finish(painter->engine, status);
}
