/* Describes the picture, the shapes of its sprites, the terrain and the places that the search knows. */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include <hexworld/scale.h>

#include "base/error.h"
#include "base/numbers.h"
#include "draw/sprites/overlay.h"
#include "page/maker.h"
#include "page/text.h"
#include "world/label.h"

static void put_geometry(json_text *text, const page_maker *maker)
{
    const hw_painter *painter = maker->painter;
    const scene *view = maker->view;
    const hw_picture_info picture = hw_painter_describe(painter);
    const canvas face = canvas_for(view->art, view->layout, NULL);
    const struct {
        const char *key;
        int value;
    } numbers[] = {{"width", picture.width},
                   {"height", picture.height},
                   {"top_level", page_top_level(maker)},
                   {"scale", painter->scale},
                   {"left", -painter->crop.x},
                   {"top", scene_y(view, 0) - painter->crop.y},
                   {"step_x", view->layout.step_x},
                   {"step_y", view->layout.row_step_y},
                   {"row_off_x", view->layout.row_off_x},
                   {"tile_w", view->art->layout.tile_w},
                   {"tile_h", view->art->layout.tile_h},
                   {"centre_x", face.centre_x},
                   {"centre_y", face.centre_y},
                   {"face_h", view->art->face_h},
                   {"most_lift", painter->is_relief ? 0 : view->top_px - SCENE_HEADROOM_PX}};
    for (size_t index = 0; index < COUNT_OF(numbers); index++) {
        text_number(text, numbers[index].key, numbers[index].value);
    }
}

static void put_counting(json_text *text, const page_maker *maker)
{
    const hw_world *world = maker->world;
    const hw_offset origin = world_whole_offset(world, (hw_offset){0, 0});
    text_print(text, ",\"origin\":[%d,%d]", origin.row, origin.col);
    text_number(text, "label_digits", label_digits(world_whole_grid(world)));

    const hw_region cells = page_cells(maker);
    text_open(text, "cells", '{');
    text_number(text, "row", cells.row);
    text_number(text, "col", cells.col);
    text_number(text, "rows", cells.rows);
    text_number(text, "cols", cells.cols);
    text_print(text, "}");

    /* With no decimal point, which a host program's locale might make a comma. */
    const hw_distance size = hw_config_hex_size(&world->config);
    text_print(text, ",\"hex_size\":{\"amount\":%" PRId64 "e-6", (int64_t)llround(size.amount * 1e6));
    text_string(text, "unit", size.unit);
    text_print(text, "}");
}

static bool is_drawn(const scene *view, int mask, int x, int y)
{
    const hw_art *art = view->art;
    if (mask < art->sprite_count) {
        return art_sprite(art, mask)[y * art->layout.tile_w + x].a > 0;
    }
    const int sprite = view->places_from + first_mark_sprite(view) + mask - art->sprite_count;
    const int pixel_bytes = view->sprites.pixel_bytes; /* The last byte is an index, or alpha. */
    return atlas_row(&view->sprites, sprite, y)[(x + 1) * pixel_bytes - 1] != 0;
}

static void put_mask(json_text *text, const scene *view, int mask)
{
    const layout *at = &view->art->layout;
    bool was_drawn = false;
    int run = 0;
    text_open(text, NULL, '[');
    for (int pixel = 0; pixel < at->tile_w * at->tile_h; pixel++, run++) {
        if (is_drawn(view, mask, pixel % at->tile_w, pixel / at->tile_w) != was_drawn) {
            text_number(text, NULL, run);
            was_drawn = !was_drawn;
            run = 0;
        }
    }
    text_number(text, NULL, run);
    text_print(text, "]");
}

static void put_masks(json_text *text, const scene *view)
{
    const int count = view->art->sprite_count + (int)view->places.sprite_count - first_mark_sprite(view);
    text_open(text, "masks", '[');
    for (int mask = 0; mask < count; mask++) {
        put_mask(text, view, mask);
    }
    text_print(text, "]");
}

/* A tile's name is that of its art. The page says "Lake" for water that is above the sea. */
static void put_terrain(json_text *text, const hw_world *world)
{
    static const char *const titles[HW_TILE_COUNT] = {
        [HW_TILE_DEEP_WATER] = "Deep sea",    [HW_TILE_WATER] = "Sea",
        [HW_TILE_SHALLOW_WATER] = "Shallows", [HW_TILE_GRASS] = "Grassland",
        [HW_TILE_WHEAT] = "Farmland",         [HW_TILE_SNOW] = "Snowfield",
        [HW_TILE_DIRT] = "Bare earth",        [HW_TILE_CLAY] = "Clay flats",
        [HW_TILE_SWAMP_PADS] = "Lily swamp",  [HW_TILE_SWAMP_REEDS] = "Reed marsh"};
    text_open(text, "terrain", '[');
    for (int code = 0; code < world_terrain_count(world); code++) {
        char title[HW_MAX_TERRAIN_NAME + 1];
        const bool has_title = code < HW_TILE_COUNT && titles[code] != NULL;
        (void)snprintf(title, sizeof title, "%s",
                       has_title ? titles[code] : world_terrain(world, code)->name);
        for (char *gap; (gap = strchr(title, '_')) != NULL;) {
            *gap = ' ';
        }
        title[0] = (char)(title[0] >= 'a' && title[0] <= 'z' ? title[0] - 'a' + 'A' : title[0]);
        text_string(text, NULL, title);
    }
    text_print(text, "]");
}

typedef struct searched {
    json_text *text;
    int halvings;
    bool lacks_some;
} searched;

static hw_status put_searched(void *context, const hw_place *place, int halvings, hw_error *error)
{
    (void)error;
    searched *list = context;
    const bool matters = halvings < 0 || halvings >= list->halvings || place->is_users;
    if (place->name[0] != '\0' && matters) {
        text_open_place(list->text, place);
        text_print(list->text, "}\n");
    }
    list->lacks_some |= place->name[0] != '\0' && !matters;
    return HW_OK;
}

/* The larger the map, the greater a lesser place must be to be searched for. */
static hw_status put_places(runtime *rt, json_text *text, const page_maker *maker, int most_lesser,
                            hw_error *error)
{
    const hw_region region = maker->painter->cells;
    searched list = {.text = text};
    lesser_query wanted = {.region = region};
    if (most_lesser > 0) {
        list.halvings =
            halvings_for_spacing(maker->world, sqrt((double)region.rows * region.cols / most_lesser));
        wanted = named_from_afar(region, list.halvings);
    }
    list.lacks_some =
        maker->has_names && world_has_lesser(maker->world) && (most_lesser <= 0 || list.halvings > 0);

    text_open(text, "places", '[');
    TRY(visit_places(rt, maker, wanted, put_searched, &list, error));
    text_print(text, "]");
    text_boolean(text, "has_more_places", list.lacks_some);
    return HW_OK;
}

hw_status page_describe(runtime *rt, const page_maker *maker, int most_lesser, page_text *out,
                        hw_error *error)
{
    json_text text = {0};
    text_open(&text, NULL, '{');
    text_string(&text, "title", hw_config_title(&maker->world->config));
    put_geometry(&text, maker);
    put_counting(&text, maker);
    put_masks(&text, maker->view);
    put_terrain(&text, maker->world);
    text_boolean(&text, "has_names", maker->has_names);
    const hw_status status = put_places(rt, &text, maker, most_lesser, error);
    text_print(&text, "}");
    return text_finish(&text, status, out, error);
}
