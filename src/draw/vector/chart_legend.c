/* The legend of a chart: only what it holds. */
#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "draw/vector/chart_parts.h"
#include "draw/vector/place_symbols.h"
#include "draw/vector/wall/wall.h"
#include "world/terrain.h"

#define ICON_EMS 2.0
#define SAMPLE_HEX_PT 20.0

static void draw_terrain_icon(sheet *page, const void *context, size_t terrain)
{
    const chart *map = context;
    const bool in_ink = map->options.in_ink;
    trace_hex(page, (hw_point){0, 0}, 1);
    sheet_paint(page, (paint){.fill = chart_ground_colour(map, (int)terrain, true),
                              .stroke = in_ink ? BLACK : CHART_INK,
                              .width = 0.02});
    terrain_symbol_draw(page, (hw_point){0, -0.06}, map->looks[terrain].symbol, 0, in_ink);
}

void chart_draw_sample(sheet *page, line_look look, double scale)
{
    for (int is_core = 0; is_core < 2; is_core++) {
        sheet_move(page, (hw_point){-0.45, 0.15});
        sheet_bend(page, (hw_point){-0.2, -0.25}, (hw_point){0, 0});
        sheet_bend(page, (hw_point){0.2, 0.25}, (hw_point){0.45, -0.15});
        sheet_enter(page, (hw_point){0, 0}, scale);
        sheet_paint(page, is_core ? look.core : look.casing);
        sheet_leave(page);
    }
}

static void draw_line_icon(sheet *page, const void *context, size_t kind)
{
    const chart *map = context;
    line_look look = chart_line_look((line_kind)kind, map->options.in_ink, SAMPLE_HEX_PT);
    if (kind == LINE_BORDER && !map->options.in_ink) {
        look.casing = (paint){.stroke = colour_between(chart_realm_colour(0), WHITE, 0.45), .width = 0.2};
    }
    chart_draw_sample(page, look, 1.4);
}

static void draw_place_icon(sheet *page, const void *context, size_t index)
{
    const chart *map = context;
    const hw_place *place = &map->marks[index].place;
    const bool is_badge = place->type == HW_PLACE_RESOURCE || place->type == HW_PLACE_START;
    place_symbol_draw(page, (hw_point){0, is_badge ? 0 : 0.04}, is_badge ? 2.4 : 1.3, place, 0,
                      map->options.in_ink);
}

void chart_legend_add(legend *key, icon_function *draw, size_t which, const char *term)
{
    char words[LEGEND_WORDS_BYTES];
    (void)snprintf(words, sizeof words, "%s", term);
    for (char *gap = words; (gap = strchr(gap, '_')) != NULL;) {
        *gap = ' ';
    }
    legend_add(key, draw, which, words);
}

void chart_legend_add_lines(const chart *map, legend *key, icon_function *draw)
{
    static const char *const names[] = {[LINE_RIVER] = "river",
                                        [LINE_ROAD] = "road",
                                        [LINE_MAIN_ROAD] = "main road",
                                        [LINE_SEA_ROUTE] = "sea route",
                                        [LINE_BORDER] = "border"};
    bool has_line[LINE_BORDER + 1] = {false};
    for (const chart_cell *cell = map->cells; cell < map->cells + (size_t)map->rows * (size_t)map->cols;
         cell++) {
        has_line[LINE_RIVER] |= cell->river != 0;
        has_line[LINE_BORDER] |= cell->realm != 0;
        has_line[cell->level != LEVEL_LAND          ? LINE_SEA_ROUTE
                 : (cell->road & HW_MAIN_ROAD) != 0 ? LINE_MAIN_ROAD
                                                    : LINE_ROAD] |= cell->road != 0;
    }
    for (size_t kind = 0; kind <= LINE_BORDER; kind++) {
        if (has_line[kind]) {
            chart_legend_add(key, draw, kind, names[kind]);
        }
    }
}

/* `kind` is NULL for all. */
static void add_places(const chart *map, legend *key, icon_function *draw, hw_place_type type,
                       const char *kind)
{
    for (size_t index = 0; index < map->mark_count; index++) {
        const hw_place *place = &map->marks[index].place;
        const bool is_left_out = map->wall != NULL && map->marks[index].symbol_scale == 0;
        if (!is_left_out && place->type == type && (kind == NULL || strcmp(place->kind, kind) == 0)) {
            chart_legend_add(key, draw, index, place->kind);
        }
    }
}

void chart_legend_add_places(const chart *map, legend *key, icon_function *draw, bool with_resources)
{
    static const hw_place_type types[] = {HW_PLACE_TOWN, HW_PLACE_SITE, HW_PLACE_START, HW_PLACE_RESOURCE};
    for (size_t order = 0; order < COUNT_OF(types) - !with_resources; order++) {
        const char *kind = "";
        for (size_t index = 0; kind != NULL; index++) {
            kind = hw_place_kind(types[order], index);
            add_places(map, key, draw, types[order], kind);
        }
    }
}

void chart_legend(const chart *map, bool with_resources, legend *key)
{
    *key = (legend){.context = map, .icon_size = ICON_EMS, .ink = map->options.in_ink ? BLACK : CHART_INK};
    if (map->options.is_for_wall) {
        wall_legend(map, with_resources, key);
        return;
    }
    for (int terrain = 0; terrain < CHART_MOST_TERRAINS; terrain++) {
        if (map->has_terrain[terrain]) {
            chart_legend_add(key, draw_terrain_icon, (size_t)terrain,
                             world_terrain(map->world, terrain)->name);
        }
    }
    chart_legend_add_lines(map, key, draw_line_icon);
    chart_legend_add_places(map, key, draw_place_icon, with_resources);
}
