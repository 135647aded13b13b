/* The legend of a wall map. */
#include <string.h>

#include "draw/vector/wall/parts.h"

#define ICON_PEN (1 / 12.0)

enum {
    MOST_REALMS = 24 /* With more, their names on the map must do. */
};

static const area swatch = {-0.46, -0.32, 0.46, 0.32};

static void draw_terrain_icon(sheet *page, const void *context, size_t terrain)
{
    const chart *map = context;
    const theme *look = theme_of(map->options.style);
    const glyph_kind kind =
        look->has_glyphs ? glyph_of_tile((int)world_terrain(map->world, (int)terrain)->base) : GLYPH_NONE;
    const bool is_wood = kind >= GLYPH_TREE && kind <= GLYPH_PALM;
    trace_area(page, swatch);
    sheet_paint(page, (paint){.fill = is_wood ? RGB(look->wood) : wall_terrain_colour(map, (int)terrain),
                              .stroke = RGB(look->ink),
                              .width = 0.015});
    for (int side = -is_wood; kind != GLYPH_NONE && side <= is_wood; side += 2) {
        const glyph mark = {{0.18 * side, kind <= GLYPH_PALM ? 0.2 : 0.1}, is_wood ? 0.32 : 0.65, kind, 1};
        glyph_draw(page, look, &mark, ICON_PEN);
    }
}

static void draw_realm_icon(sheet *page, const void *context, size_t index)
{
    const chart *map = context;
    const theme *look = theme_of(map->options.style);
    const int shade = map->marks[index].place.colour;
    const colour fill = theme_realm_fill(look, shade);
    trace_area(page, swatch);
    sheet_paint(page, (paint){.fill = fill,
                              .stroke = colour_between(fill, theme_realm_colour(look, shade), 0.6),
                              .width = 0.08});
}

static void draw_line_icon(sheet *page, const void *context, size_t kind)
{
    const chart *map = context;
    chart_draw_sample(page, wall_line_look(theme_of(map->options.style), (line_kind)kind, ICON_PEN), 1);
}

static void draw_place_icon(sheet *page, const void *context, size_t index)
{
    const chart *map = context;
    const chart_mark *mark = &map->marks[index];
    wall_draw_symbol(page, theme_of(map->options.style), mark, (hw_point){0, 0},
                     is_building(&mark->place) ? 1 : 2.2);
}

/* Those that the style tells apart. */
static void add_terrains(const chart *map, legend *key)
{
    const theme *look = theme_of(map->options.style);
    for (int terrain = 0; terrain < CHART_MOST_TERRAINS; terrain++) {
        const bool is_twin =
            terrain == HW_TILE_SWAMP_PADS || terrain == HW_TILE_SWAMP_REEDS || terrain == HW_TILE_SAND;
        const bool has_glyph = look->has_glyphs && glyph_of_tile(terrain) != GLYPH_NONE && !is_twin;
        const bool has_colour = look->terrain_share > (terrain < HW_TILE_COUNT ? 0.5 : 0);
        if (map->has_terrain[terrain] && (has_glyph || has_colour)) {
            chart_legend_add(key, draw_terrain_icon, (size_t)terrain,
                             world_terrain(map->world, terrain)->name);
        }
    }
}

static void add_realms(const chart *map, legend *key)
{
    const size_t before = key->count;
    for (size_t index = 0; index < map->mark_count; index++) {
        const hw_place *place = &map->marks[index].place;
        if (place->type == HW_PLACE_REALM && place->name[0] != '\0') {
            legend_add(key, draw_realm_icon, index, place->name);
        }
    }
    key->count = key->count - before > MOST_REALMS ? before : key->count;
}

void wall_legend(const chart *map, bool with_resources, legend *key)
{
    const theme *look = theme_of(map->options.style);
    key->ink = RGB(look->ink);
    add_terrains(map, key);
    if (look->realm_share > 0) {
        add_realms(map, key);
    }
    chart_legend_add_lines(map, key, draw_line_icon);
    chart_legend_add_places(map, key, draw_place_icon, with_resources);
}
