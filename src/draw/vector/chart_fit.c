/* Finds room on a chart for each symbol and name, by rank. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/numbers.h"
#include "draw/vector/chart_parts.h"
#include "draw/vector/place_symbols.h"
#include "draw/vector/spots.h"
#include "draw/vector/wall/wall.h"

#define SMALLEST_SYMBOL_PT 11.0 /* On a map of smaller hexes, symbols are drawn as for one this wide. */
#define SMALLEST_NAME_HEX_PT 19.0
#define LARGEST_NAME_HEX_PT 34.0 /* Past this, names grow more slowly than hexes. */
#define NAME_PADDING 0.12        /* In ems. */
#define SECOND_TRY 0.85          /* Of a name's size. */
#define SMALL_MAP_SPACING 0.55   /* Around a name, in ems, so that the land shows between them. */
#define SAME_LINE_EMS 0.52  /* A search in a PDF misses a name if a label's baseline is nearer than this. */
#define LABEL_BASELINE 0.07 /* Below its middle. */
#define LABEL_REACH ((hw_point){0.24, 0.02}) /* Of the part of a label that must show. */

enum {
    SPOTS_A_HEX = 8 /* The fineness of the record of what is taken. */
};

/* Where a name is tried, in turn. `x` and `y` are in reaches of the symbol, and `drop` in ems. */
static const struct {
    double x, y, drop, anchor;
} name_places[] = {{0, 0.6, 0.72, 0.5}, {1.15, 0, 0.3, 0},   {-1.15, 0, 0.3, 1}, {0, -1.5, -0.2, 0.5},
                   {0.3, 0.9, 0.8, 0},  {-0.3, 0.9, 0.8, 1}, {1.1, -0.7, 0, 0},  {-1.1, -0.7, 0, 1},
                   {0, 1, 1.9, 0.5},    {0, -1.5, -1.3, 0.5}};

/* And one with no symbol, in ems from its cell. */
static const hw_point region_places[] = {{0, 0},    {0, 1},    {0, -1}, {2, 0.5}, {-2, -0.5}, {0, 2}, {0, -2},
                                         {2, -1.5}, {-2, 1.5}, {4, 0},  {-4, 0},  {0, 3},     {0, -3}};

/* Which spots of the chart have a symbol or a name on them. */
typedef struct room {
    chart *map;
    sheet *ruler;
    hw_point size;
    spots record;
} room;

/* With the label above it. */
static area symbol_box(const chart_mark *mark, double scale)
{
    const double reach = (is_building(&mark->place) ? PLACE_SYMBOL_REACH : PLACE_SYMBOL_REACH / 2) * scale;
    return (area){mark->centre.x - reach, mark->centre.y - 1.5 * reach, mark->centre.x + reach,
                  mark->centre.y + reach / 2};
}

static text_style name_style(const chart *map, const chart_mark *mark)
{
    static const double town_sizes[] = {0.37, 0.33, 0.3, 0.27};
    static const double landmark_sizes[] = {0.46, 0.39, 0.33, 0.29};
    const hw_place *place = &mark->place;
    const int rank = clamp_int(place->rank, 0, (int)COUNT_OF(town_sizes) - 1);
    text_style style = {
        .face = FACE_SERIF_BOLD, .size = town_sizes[rank], .ink = CHART_INK, .halo = RGB(0xfdf8ea)};
    if (place->type == HW_PLACE_REALM) {
        style.size = 0.6;
        style.ink = colour_between(chart_realm_colour(place->colour), BLACK, 0.35);
    } else if (place->type == HW_PLACE_LANDMARK) {
        const bool is_water = strcmp(place->kind, "sea") == 0 || strcmp(place->kind, "lake") == 0 ||
                              strcmp(place->kind, "river") == 0;
        style = (text_style){.face = FACE_SERIF_ITALIC,
                             .size = landmark_sizes[rank],
                             .ink = is_water ? RGB(0x174a78) : RGB(0x3d3418),
                             .halo = is_water ? RGB(0xe6f5f5) : style.halo};
    } else if (place->type != HW_PLACE_TOWN) {
        style = (text_style){.face = FACE_SERIF, .size = 0.28, .ink = RGB(0x4a1f5e), .halo = style.halo};
    }
    if (map->options.in_ink) {
        style.ink = BLACK;
        style.halo = WHITE;
    }
    const double like_pt = map->hex_pt > LARGEST_NAME_HEX_PT ? sqrt(map->hex_pt * LARGEST_NAME_HEX_PT)
                                                             : fmax(map->hex_pt, SMALLEST_NAME_HEX_PT);
    style.size *= like_pt / map->hex_pt;
    return style;
}

/* Puts the name at its `choice` of place, moved inside the chart. `line` is its box at a size of 1. */
static void try_name(const room *space, chart_mark *mark, area line, size_t choice, double symbol_scale)
{
    text_style *style = &mark->name_style;
    hw_point at = mark->centre;
    if (has_symbol(&mark->place)) {
        const double reach = PLACE_SYMBOL_REACH * symbol_scale;
        at = point_plus(at,
                        (hw_point){name_places[choice].x * reach,
                                   name_places[choice].y * reach + name_places[choice].drop * style->size});
        style->anchor = name_places[choice].anchor;
    } else {
        at = point_plus(at, (hw_point){region_places[choice].x * style->size,
                                       (region_places[choice].y + 0.3) * style->size});
        style->anchor = 0.5;
    }
    const double start = -style->anchor * line.right;
    const area box = {(start + line.left - NAME_PADDING) * style->size, line.top * style->size,
                      (start + line.right + NAME_PADDING) * style->size,
                      (line.bottom + NAME_PADDING) * style->size};
    at.x = fmax(fmin(at.x, space->size.x - box.right), -box.left);
    at.y = fmax(fmin(at.y, space->size.y - box.bottom), -box.top);
    mark->name_at = at;
    mark->name_box = (area){at.x + box.left, at.y + box.top, at.x + box.right, at.y + box.bottom};
}

/* Takes the first free place, then the same a little smaller. With `insist` it takes the least crowded. */
static bool place_name(const room *space, chart_mark *mark, double symbol_scale, bool insist)
{
    text_style style = name_style(space->map, mark);
    const area line =
        sheet_measure_text(space->ruler, mark->place.name, &(text_style){.face = style.face, .size = 1});
    const double ems = line.right - line.left + 2 * NAME_PADDING;
    style.size = fmin(style.size, space->size.x / ems);

    const size_t choices = has_symbol(&mark->place) ? COUNT_OF(name_places) : COUNT_OF(region_places);
    chart_mark best = *mark;
    int least = INT32_MAX;
    for (size_t attempt = 0; attempt < 2 * choices && least > 0; attempt++) {
        chart_mark tried = *mark;
        tried.name_style = style;
        tried.name_style.size *= attempt < choices ? 1 : SECOND_TRY;
        try_name(space, &tried, line, attempt % choices, symbol_scale);
        const int crowding = spots_count_taken(&space->record, tried.name_box);
        if (crowding < least) {
            least = crowding;
            best = tried;
        }
    }
    if (least > 0 && !insist) {
        return false;
    }
    *mark = best;
    spots_take(&space->record, area_grown(mark->name_box, insist ? 0 : SMALL_MAP_SPACING * style.size));
    return true;
}

/* A label that is half hidden is only clutter. Those of towns and sites stay, since the key needs them. */
static void hide_labels_under(const chart *map, const chart_mark *mark)
{
    area box = mark->name_box;
    box.bottom = fmax(box.bottom, mark->name_at.y + SAME_LINE_EMS * mark->name_style.size - LABEL_BASELINE);
    const area reach = {box.left - LABEL_REACH.x, box.top + LABEL_MIDDLE - LABEL_REACH.y,
                        box.right + LABEL_REACH.x, box.bottom + LABEL_MIDDLE + LABEL_REACH.y};
    for (int row = max_int((int)(reach.top / HEX_ROW_PITCH) - 1, 0);
         row < map->rows && row * HEX_ROW_PITCH < reach.bottom; row++) {
        for (int col = max_int((int)reach.left - 1, 0); col < map->cols && col < reach.right; col++) {
            chart_cell *cell = &map->cells[row * map->cols + col];
            cell->label_is_covered |=
                !cell->has_building && areas_meet(reach, area_around(hex_centre((hw_offset){row, col}), 0));
        }
    }
}

/* Hexes with labels have room for every place. Names beside symbols are tied to a spot, so they go first. */
static void fit_every_mark(const room *space)
{
    const chart *map = space->map;
    for (chart_mark *mark = map->marks; mark < END_OF(map->marks, map->mark_count); mark++) {
        if (has_symbol(&mark->place)) {
            mark->symbol_scale = 1;
            spots_take(&space->record, symbol_box(mark, 1));
        }
    }
    for (int with_symbol = 1; with_symbol >= 0; with_symbol--) {
        for (chart_mark *mark = map->marks; mark < END_OF(map->marks, map->mark_count); mark++) {
            if (has_symbol(&mark->place) == with_symbol && mark->place.name[0] != '\0') {
                (void)place_name(space, mark, 1, true);
                hide_labels_under(map, mark);
            }
        }
    }
}

/* On smaller ones, a place is shown only if both its symbol and its name find room. */
static void fit_marks_by_rank(const room *space)
{
    const chart *map = space->map;
    const double scale = fmax(SMALLEST_SYMBOL_PT / map->hex_pt, 1);
    for (chart_mark *mark = map->marks; mark < END_OF(map->marks, map->mark_count); mark++) {
        const bool is_marked = has_symbol(&mark->place);
        const double own_scale = mark->place.type == HW_PLACE_START ? 2 * scale : scale;
        if (mark->place.type == HW_PLACE_RESOURCE ||
            (is_building(&mark->place) && spots_count_taken(&space->record, symbol_box(mark, scale)) > 0)) {
            continue;
        }
        if ((mark->place.name[0] == '\0' || place_name(space, mark, own_scale, false)) && is_marked) {
            mark->symbol_scale = own_scale;
            spots_take(&space->record, symbol_box(mark, own_scale));
        }
    }
}

hw_status chart_fit(chart *map, sheet *ruler, double hex_pt, hw_error *error)
{
    map->hex_pt = hex_pt;
    if (map->options.is_for_wall) {
        return wall_create(map, ruler, error);
    }
    if (map->mark_count == 0) {
        return HW_OK;
    }
    room space = {.map = map, .ruler = ruler, .size = hexes_size(map->rows, map->cols)};
    if (!spots_create(space.size, SPOTS_A_HEX, &space.record)) {
        return FAIL_MEMORY(error, "the map's names");
    }
    (hex_pt >= SMALLEST_FOR_LABELS ? fit_every_mark : fit_marks_by_rank)(&space);
    free(space.record.taken);
    return HW_OK;
}
