/* Reads cells, places, terrain types and planes for the window. */
#include "document/sight.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_PLACES_IN_REACH = 64,
    MOST_LESSER_RINGS = 8, /* From further off, making all that is in reach would hold up the window. */
    RGBA_BYTES = 4
};

bool sight_pick(const hw_painter *painter, point at, hw_offset *out)
{
    const double period = hw_painter_describe(painter).period_x;
    const double x = period > 0 ? at.x - period * floor(at.x / period) : at.x;
    return x >= 0 && x < INT32_MAX && at.y >= 0 && at.y < INT32_MAX &&
           hw_painter_cell_at(painter, (int32_t)x, (int32_t)at.y, out);
}

typedef struct place_hunt {
    const hw_world *world;
    hw_offset at;
    int32_t least;
    place_sight nearest;
} place_hunt;

static void consider(place_hunt *hunt, hw_place_type type, size_t index)
{
    hw_place place;
    if (hw_world_place(hunt->world, type, index, &place) &&
        hw_offset_distance(place.cell, hunt->at) < hunt->least) {
        hunt->least = hw_offset_distance(place.cell, hunt->at);
        hunt->nearest = (place_sight){
            .exists = true, .type = type, .index = index, .cell = place.cell, .seen_at = place.cell};
        (void)snprintf(hunt->nearest.kind, sizeof hunt->nearest.kind, "%s", place.kind);
        (void)snprintf(hunt->nearest.name, sizeof hunt->nearest.name, "%s", place.name);
        (void)snprintf(hunt->nearest.note, sizeof hunt->nearest.note, "%s", place.note);
        hunt->nearest.is_revealed = hw_world_is_revealed(hunt->world, place.cell);
    }
}

/* Of places as near, the earlier type wins. */
static place_sight nearest_place(const hw_world *world, hw_offset at, int32_t rings)
{
    place_hunt hunt = {.world = world, .at = at, .least = rings + 1};
    if (hw_world_has_lesser_places(world) && rings > MOST_LESSER_RINGS) {
        for (hw_place_type type = 0; type < HW_PLACE_TYPE_COUNT; type++) {
            for (size_t index = 0; index < hw_world_place_count(world, type); index++) {
                consider(&hunt, type, index);
            }
        }
        return hunt.nearest;
    }

    const hw_world_info info = hw_world_describe(world);
    hw_region near = {.row = (int32_t)fmax(at.row - rings, 0), .col = (int32_t)fmax(at.col - rings, 0)};
    near.rows = (int32_t)fmin(at.row + rings + 1, info.rows) - near.row;
    near.cols = (int32_t)fmin(at.col + rings + 1, info.cols) - near.col;

    for (hw_place_type type = 0; type < HW_PLACE_TYPE_COUNT; type++) {
        size_t indexes[MOST_PLACES_IN_REACH];
        const size_t count = hw_world_places_in(world, type, near, indexes, MOST_PLACES_IN_REACH);
        for (size_t found = 0; found < count && found < MOST_PLACES_IN_REACH; found++) {
            consider(&hunt, type, indexes[found]);
        }
    }
    return hunt.nearest;
}

static void name_realm(const hw_world *world, cell_sight *seen)
{
    int32_t index = -1;
    hw_place realm;
    const hw_region cell = {seen->at.row, seen->at.col, 1, 1};
    if (hw_world_read_plane(world, "realm", cell, &index, sizeof index, NULL) == HW_OK && index >= 0 &&
        hw_world_place(world, HW_PLACE_REALM, (size_t)index, &realm)) {
        (void)snprintf(seen->realm, sizeof seen->realm, "%s", realm.name);
    }
}

bool sight_cell_at(document *open, point at, double reach_px, bool wait, cell_sight *out)
{
    if (wait) {
        os_lock_take(&open->lock);
    } else if (!os_lock_try(&open->lock)) {
        return false;
    }
    *out = (cell_sight){0};
    int32_t x = 0;
    int32_t y = 0;
    if (open->painter != NULL && sight_pick(open->painter, at, &out->at) &&
        hw_painter_cell_centre(open->painter, out->at, &x, &y)) {
        out->exists = true;
        out->centre = (point){x, y};
        hw_world_label(open->world, out->at, out->label);
        out->cell = hw_world_cell(open->world, out->at);
        out->terrain = hw_world_terrain_at(open->world, out->at);
        out->is_explored = hw_world_is_explored(open->world, out->at);
        name_realm(open->world, out);
        out->place = nearest_place(open->world, out->at,
                                   (int32_t)(reach_px / hw_painter_describe(open->painter).step_x));
    }
    os_lock_give(&open->lock);
    return true;
}

hw_status sight_copy_config(document *open, hw_config **out, hw_error *error)
{
    os_lock_take(&open->lock);
    hw_config *config = NULL;
    hw_status status =
        hw_config_copy(open->config != NULL ? open->config : hw_world_config(open->world), &config, error);
    status = status == HW_OK ? captions_copy(open->world, config, error) : status;
    os_lock_give(&open->lock);
    *out = status == HW_OK ? config : NULL;
    hw_config_free(status == HW_OK ? NULL : config);
    return status;
}

/* `sprite` has room for a tile. One too large for a swatch gives every second pixel, or fewer. */
static void draw_swatches(const document *open, uint8_t *sprite, catalogue *out)
{
    const hw_picture_info picture = hw_painter_describe(open->painter);
    const int32_t step = (int32_t)ceil(fmax(picture.tile_w, picture.tile_h) / SWATCH_PX);
    const size_t stride = (size_t)picture.tile_w * RGBA_BYTES;
    swatches *all = &out->swatches;
    all->width = picture.tile_w / step;
    all->height = picture.tile_h / step;

    hw_terrain_type type;
    for (all->count = 1;
         all->count < MOST_SWATCHES && hw_world_terrain_type(open->world, all->count, &type) &&
         hw_painter_draw_terrain(open->painter, all->count, sprite, stride);
         all->count++) {
        (void)snprintf(out->terrain_names[all->count], sizeof *out->terrain_names, "%s", type.name);
        for (int32_t y = 0; y < all->height; y++) {
            for (int32_t x = 0; x < all->width; x++) {
                memcpy(all->pixels[all->count][y][x],
                       sprite + (size_t)(y * step) * stride + (size_t)(x * step) * RGBA_BYTES, RGBA_BYTES);
            }
        }
    }
}

hw_status sight_list_terrain(document *open, catalogue *out, hw_error *error)
{
    uint8_t *sprite = malloc((size_t)HW_MAX_TILE_PX * HW_MAX_TILE_PX * RGBA_BYTES);
    if (sprite == NULL) {
        return report_fail(error, HW_ERROR_MEMORY, "out of memory for the palette");
    }
    os_lock_take(&open->lock);
    draw_swatches(open, sprite, out);
    os_lock_give(&open->lock);
    free(sprite);
    return HW_OK;
}

static void list_realms(const hw_world *world, catalogue *out)
{
    out->realm_count = (int)hw_world_place_count(world, HW_PLACE_REALM);
    hw_place realm;
    for (size_t index = 0; index < MOST_NAMED_REALMS && hw_world_place(world, HW_PLACE_REALM, index, &realm);
         index++) {
        (void)snprintf(out->realm_names[index], sizeof *out->realm_names, "%s", realm.name);
    }
}

void sight_list_layers(document *open, catalogue *out)
{
    /* The planes that the painter has a view of. */
    static const char *const planes_of_views[] = {[HW_VIEW_TILES] = "tile",
                                                  [HW_VIEW_HEIGHT] = "elevation",
                                                  [HW_VIEW_TEMPERATURE] = "temperature",
                                                  [HW_VIEW_HUMIDITY] = "humidity",
                                                  [HW_VIEW_RIVERS] = "river"};
    out->layers[0] = (layer){"tiles", "The map as it is exported.", .view = HW_VIEW_TILES};
    out->layers[1] = (layer){"relief",
                             "The world from afar. Green land is wet, tan is dry, grey is rock and white is "
                             "snow. Slopes are shaded, and darker sea is deeper.",
                             .view = HW_VIEW_RELIEF};
    out->layer_count = 2;

    os_lock_take(&open->lock);
    list_realms(open->world, out);
    hw_plane_info plane;
    for (size_t index = 0; out->layer_count < MOST_LAYERS && hw_world_plane_at(open->world, index, &plane);
         index++) {
        layer added = {.meaning = plane.meaning, .is_plane = true, .view = HW_VIEW_HEIGHT};
        memcpy(added.name, plane.name, sizeof added.name);
        for (hw_view view = 0; view < sizeof planes_of_views / sizeof *planes_of_views; view++) {
            if (strcmp(plane.name, planes_of_views[view]) == 0) {
                added.is_plane = false;
                added.view = view;
            }
        }
        if (added.view != HW_VIEW_TILES && (!added.is_plane || plane_layer_suits(open->world, &plane))) {
            out->layers[out->layer_count++] = added;
        }
    }
    os_lock_give(&open->lock);
}

static hw_sketch_class class_of(hw_cell cell, int32_t sea_elevation)
{
    if (cell.tile == HW_TILE_NONE || cell.elevation < sea_elevation) {
        return cell.tile == HW_TILE_SHALLOW_WATER ? HW_SKETCH_SHALLOWS : HW_SKETCH_OCEAN;
    }
    return cell.tile == HW_TILE_MOUNTAINS ? HW_SKETCH_MOUNTAINS
           : cell.tile == HW_TILE_HILLS   ? HW_SKETCH_HILLS
                                          : HW_SKETCH_LOWLAND;
}

void sight_sample_sketch(document *open, int32_t width, int32_t height, float *classes)
{
    os_lock_take(&open->lock);
    const hw_world_info world = hw_world_describe(open->world);
    const hw_world *traced = open->coarse.world != NULL ? open->coarse.world : open->world;
    const int32_t step = open->coarse.world != NULL ? open->coarse.step : 1;
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++) {
            const hw_offset at = {(int32_t)((y + 0.5) * world.rows / height) / step,
                                  (int32_t)((x + 0.5) * world.cols / width) / step};
            *classes++ = (float)class_of(hw_world_cell(traced, at), world.sea_elevation);
        }
    }
    os_lock_give(&open->lock);
}
