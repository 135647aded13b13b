/* Chooses a scene's layers and draws the sprites that they need. */
#include <stdlib.h>
#include <string.h>

#include <hexworld/places.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "draw/sprites/label.h"
#include "draw/sprites/overlay.h"
#include "draw/sprites/scene.h"
#include "draw/sprites/shades.h"
#include "world/cells.h"
#include "world/dice.h"
#include "world/fog.h"
#include "world/label.h"

enum {
    /* A larger world has most marks, and looking takes longer than drawing the rest. */
    MOST_SEARCHED_CELLS = 1 << 20
};

/* Sprites as they are drawn, before they are packed. */
typedef struct sprite_sheet {
    scene *view;
    colour *pixels;
    size_t count, capacity;
    size_t sprite_px;
    bool is_still, failed;
} sprite_sheet;

/* Adds a clear sprite and notes its number. False if there is no memory. */
static bool add_sprite(sprite_sheet *to, uint16_t *number, canvas *target)
{
    to->failed = to->failed ||
                 !array_reserve(&to->pixels, &to->capacity, to->count + 1, to->sprite_px * sizeof(colour));
    if (to->failed) {
        return false;
    }
    *number = (uint16_t)to->count;
    *target = canvas_for(to->view->art, to->view->layout, to->pixels + to->count++ * to->sprite_px);
    memset(target->pixels, 0, to->sprite_px * sizeof(colour));
    return true;
}

static scene_layer *add_layer(scene *view, layer_kind kind)
{
    scene_layer *layer = &view->layers[view->layer_count++];
    layer->kind = kind;
    return layer;
}

/* A tile size that the user chose crops or pads the art. */
static void copy_art(const hw_art *art, int sprite, const canvas *target)
{
    const size_t row_px = (size_t)min_int(art->layout.tile_w, target->layout.tile_w);
    for (size_t y = 0; y < (size_t)min_int(art->layout.tile_h, target->layout.tile_h); y++) {
        memcpy(target->pixels + y * (size_t)target->layout.tile_w,
               art_sprite(art, sprite) + y * (size_t)art->layout.tile_w, row_px * sizeof(colour));
    }
}

static void add_tiles(sprite_sheet *to)
{
    add_layer(to->view, LAYER_TILES);
    canvas target;
    uint16_t number = 0;
    for (int sprite = 0; sprite < to->view->art->sprite_count && add_sprite(to, &number, &target); sprite++) {
        copy_art(to->view->art, sprite, &target);
    }
}

/* A shade has the outline of the art's water, which is its flattest tile. */
static void add_shades(sprite_sheet *to)
{
    const hw_art *art = to->view->art;
    scene_layer *layer = add_layer(to->view, LAYER_SHADES);
    canvas target;
    for (int shade = 0; shade < 2 * SHADE_COUNT && add_sprite(to, &layer->sprites[shade], &target); shade++) {
        const colour ink = shade_colour(to->view->view, shade % SHADE_COUNT, shade >= SHADE_COUNT);
        copy_art(art, art->first_sprite[HW_TILE_WATER], &target);
        for (size_t index = 0; index < to->sprite_px; index++) {
            target.pixels[index] = target.pixels[index].a > UINT8_MAX / 2 ? ink : (colour){0};
        }
    }
}

static void add_fog(sprite_sheet *to)
{
    const hw_art *art = to->view->art;
    to->view->fog_from = (int)to->count;
    canvas target;
    uint16_t number = 0;
    for (int variant = 0; variant < FOG_VARIANTS && add_sprite(to, &number, &target); variant++) {
        copy_art(art, art->first_sprite[HW_TILE_WATER], &target);
        overlay_fog(&target, variant);
    }
}

/* Where cells may yet be made or edited, any mark may come. */
static void find_river_marks(const sprite_sheet *to, bool is_used[UINT8_MAX + 1])
{
    const hw_world *world = to->view->world;
    const size_t count = grid_array_length(&world->grid);
    const bool looks = to->is_still && world->cells.river != NULL && count <= MOST_SEARCHED_CELLS;
    memset(is_used, !looks, UINT8_MAX + 1);
    for (size_t cell = 0; looks && cell < count; cell++) {
        is_used[world->cells.river[cell]] = true;
    }
    is_used[1] = true; /* So that the palette has the same colours. */
}

static void add_rivers(sprite_sheet *to)
{
    bool is_used[UINT8_MAX + 1];
    find_river_marks(to, is_used);
    scene_layer *layer = add_layer(to->view, LAYER_RIVERS);
    canvas target;
    for (int mark = 1; mark < RIVER_WIDTH_COUNT << RIVER_WIDTH_SHIFT; mark++) {
        if ((mark & RIVER_EDGE_MASK) != 0 && is_used[mark] &&
            add_sprite(to, &layer->sprites[mark], &target)) {
            overlay_river(&target, (uint8_t)mark);
        }
    }
}

/* A picture of a region also shows the sprites that reach or are lifted into it. */
static hw_region cells_in_sight(const scene *view, hw_region region)
{
    const grid *g = &view->world->grid;
    const layout *at = &view->layout;
    const int rings = max_int((UINT8_MAX + view->top_px + at->tile_h) / at->row_step_y,
                              (at->tile_w + at->row_off_x) / at->step_x);
    return region.rows == 0 || view->endless ? (hw_region){0, 0, g->rows, g->cols}
                                             : region_grown(region, rings + 2);
}

static hw_status add_places(sprite_sheet *to, const hw_draw_options *options, hw_error *error)
{
    scene *view = to->view;
    place_layers *places = &view->places;
    const hw_region region = cells_in_sight(view, options->region);
    const bool has_lesser = world_has_lesser(view->world);
    view->lesser = has_lesser ? mark_cache_new() : NULL;
    if (has_lesser && view->lesser == NULL) {
        return FAIL_MEMORY(error, "the sprites of places");
    }
    const lesser_query tracks = {region, 0, has_lesser ? 0 : LESSER_WAYS};
    TRY(shown_create(NULL, view->world, options->hidden, tracks, &view->shown, error));
    TRY(place_layers_create(&view->shown, region, has_lesser, view->art, view->layout, places, error));
    for (place_layer layer = 0; layer < PLACE_LAYER_COUNT; layer++) {
        if (places->layers[layer].is_shown) {
            add_layer(view, LAYER_PLACES)->places = layer;
        }
    }

    canvas target;
    uint16_t number = 0;
    view->places_from = (int)to->count - 1;
    for (size_t sprite = 1; sprite < places->sprite_count && add_sprite(to, &number, &target); sprite++) {
        memcpy(target.pixels, places->pixels + sprite * to->sprite_px, to->sprite_px * sizeof(colour));
    }
    free(places->pixels);
    places->pixels = NULL;
    return HW_OK;
}

/* No cell shows these sprites. They put the colours of names into the palette. */
static void add_name_colours(sprite_sheet *to)
{
    size_t named = to->view->lesser != NULL;
    for (hw_place_type type = 0; type < HW_PLACE_TYPE_COUNT; type++) {
        named += shown_place_count(&to->view->shown, type);
    }
    canvas target;
    uint16_t number = 0;
    for (int shade = 0; named > 0 && shade < NAME_COLOUR_COUNT && add_sprite(to, &number, &target); shade++) {
        target.pixels[0] = name_colour(shade);
    }
}

static hw_status add_route(sprite_sheet *to, const hw_offset *route, size_t length, hw_error *error)
{
    scene *view = to->view;
    const grid *g = &view->world->grid;
    view->route.block_bytes = 1;
    for (size_t step = 0; step < length; step++) {
        if (!grid_contains(g, route[step].row, route[step].col)) {
            return FAIL(error, HW_ERROR_ARGUMENT, "the route's cell %d,%d is not on the map", route[step].row,
                        route[step].col);
        }
        const cell_id cell = grid_index(g, route[step].row, route[step].col);
        const uint32_t number = block_obtain(&view->route, cell);
        if (number == NO_BLOCK) {
            return FAIL_MEMORY(error, "the route");
        }
        uint8_t *marks = block_at(&view->route, 0);
        const cell_id previous = step > 0 ? grid_index(g, route[step - 1].row, route[step - 1].col) : cell;
        const int back = grid_direction(g, cell, previous);
        marks[number] |= ROUTE_HERE;
        if (back >= 0) {
            marks[number] |= (uint8_t)(1 << back);
            marks[block_find(&view->route, previous)] |= (uint8_t)(1 << opposite_of(back));
        }
    }

    scene_layer *layer = add_layer(view, LAYER_ROUTE);
    canvas target;
    for (size_t number = 0; number < view->route.count; number++) {
        const uint8_t mark = *(const uint8_t *)block_at(&view->route, number);
        if (layer->sprites[mark] == 0 && add_sprite(to, &layer->sprites[mark], &target)) {
            overlay_route(&target, mark & RIVER_EDGE_MASK);
        }
    }
    return HW_OK;
}

static void add_tokens(sprite_sheet *to, void (*draw)(const canvas *, int))
{
    scene_layer *layer = add_layer(to->view, LAYER_TOKENS);
    canvas target;
    for (int number = LOWEST_ROLL; number <= HIGHEST_ROLL && add_sprite(to, &layer->sprites[number], &target);
         number++) {
        draw(&target, number);
    }
}

/* Each place of a number is a layer, so that ten sprites a place serve any size of map. */
static void add_digits(sprite_sheet *to, layer_kind kind, int digits, label_digit label)
{
    label.place += digits;
    for (int value = 1; digits > 0; digits--, value *= 10) {
        scene_layer *layer = add_layer(to->view, kind);
        layer->digit_value = value;
        label.place--;
        canvas target;
        for (label.digit = 0; label.digit < 10 && add_sprite(to, &layer->sprites[label.digit], &target);
             label.digit++) {
            overlay_digit(&target, label);
        }
    }
}

static bool labels_fit_one_line(const scene *view)
{
    return overlay_label_fits(view->layout, 2 * label_digits(world_whole_grid(view->world)));
}

static void add_coordinates(sprite_sheet *to, bool with_token)
{
    const int digits = label_digits(world_whole_grid(to->view->world));
    label_digit col = {.places = digits, .line = -1, .with_token = with_token};
    label_digit row = {.places = digits, .line = 1, .with_token = with_token};
    if (labels_fit_one_line(to->view)) {
        col = (label_digit){.places = 2 * digits, .with_token = with_token};
        row = col;
        row.place = digits;
    }
    add_digits(to, LAYER_COL_DIGIT, digits, col);
    add_digits(to, LAYER_ROW_DIGIT, digits, row);
}

static hw_status draw_sheet(sprite_sheet *to, const hw_draw_options *options, hw_error *error)
{
    canvas target;
    uint16_t none = 0;
    add_sprite(to, &none, &target);

    if (options->view == HW_VIEW_TILES) {
        add_tiles(to);
    } else {
        add_shades(to);
    }
    if (hw_world_is_for_players(to->view->world)) {
        add_fog(to);
    }
    if (options->view == HW_VIEW_TILES || options->view == HW_VIEW_RIVERS) {
        add_rivers(to);
    }
    TRY(add_places(to, options, error));
    add_name_colours(to);
    if (options->route_length > 0) {
        TRY(add_route(to, options->route, options->route_length, error));
    }
    if (options->numbers) {
        add_tokens(to,
                   options->coords && !labels_fit_one_line(to->view) ? overlay_small_token : overlay_token);
    }
    if (options->coords) {
        add_coordinates(to, options->numbers || to->view->places.layers[PLACES_BUILDINGS].is_shown);
    }
    return to->failed ? FAIL_MEMORY(error, "sprites") : HW_OK;
}

hw_status scene_build(const hw_world *world, const hw_art *art, const hw_draw_options *options, bool is_still,
                      scene *out, hw_error *error)
{
    const layout at = layout_fit(world, art);
    *out = (scene){.world = world,
                   .art = art,
                   .layout = at,
                   .view = options->view,
                   .endless = options->endless && world->grid.wrap,
                   .top_px = (int)world->config.height_px + SCENE_HEADROOM_PX,
                   .variant_salt = hash_salt(world->config.seed, HASH_VARIANT)};

    sprite_sheet sprites = {
        .view = out, .is_still = is_still, .sprite_px = (size_t)at.tile_w * (size_t)at.tile_h};
    hw_status status = draw_sheet(&sprites, options, error);
    if (status == HW_OK) {
        const int hidden_y = canvas_for(art, at, NULL).centre_y + at.row_step_y / 2;
        status = atlas_pack(sprites.pixels, (int)sprites.count, at.tile_w, at.tile_h,
                            at.step_x * at.row_step_y, hidden_y, &out->sprites, error);
    }
    free(sprites.pixels);
    return status;
}

void scene_free(scene *view)
{
    atlas_free(&view->sprites);
    place_layers_free(&view->places);
    mark_cache_free(view->lesser);
    shown_free(&view->shown);
    block_table_free(&view->route);
}

static void copy_sprites(const scene *from, scene *to)
{
    to->shown = from->shown;
    to->places = from->places;
    to->lesser = from->lesser;
    to->places_from = from->places_from;
    to->fog_from = from->fog_from;
    to->sprites = from->sprites;
    to->layer_count = from->layer_count;
    memcpy(to->layers, from->layers, sizeof to->layers);
}

void scene_swap_sprites(scene *one, scene *other)
{
    const scene was = *one;
    copy_sprites(other, one);
    copy_sprites(&was, other);
}
