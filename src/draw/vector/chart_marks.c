/* A chart's places: listing them and drawing them. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "draw/vector/chart_fog.h"
#include "draw/vector/place_symbols.h"

#define BUILDING_DROP 0.03
#define BADGE_PLACE ((hw_point){0.29, 0.16})

enum {
    REALM_LEAST_CELLS = 10
};

/* A realm's own cell may lie outside the chart; then its name goes on the cell nearest its middle. */
static bool find_realm_cell(const chart *map, int realm, hw_offset *at)
{
    if (chart_at(map, *at)->realm == realm) {
        return true;
    }
    const int count = map->rows * map->cols;
    hw_point sum = {0};
    int owned = 0;
    for (int cell = 0; cell < count; cell++) {
        if (map->cells[cell].realm == realm) {
            sum = point_plus(sum, hex_centre((hw_offset){cell / map->cols, cell % map->cols}));
            owned++;
        }
    }
    double nearest = INFINITY;
    for (int cell = 0; cell < count && owned >= REALM_LEAST_CELLS; cell++) {
        const hw_offset other = {cell / map->cols, cell % map->cols};
        const hw_point centre = hex_centre(other);
        const double distance = map->cells[cell].realm == realm
                                    ? hypot(centre.x - sum.x / owned, centre.y - sum.y / owned)
                                    : INFINITY;
        if (distance < nearest) {
            nearest = distance;
            *at = other;
        }
    }
    return owned >= REALM_LEAST_CELLS;
}

static hw_status add_mark(chart *map, const hw_place *place, size_t index, hw_error *error)
{
    hw_offset at = {place->cell.row - map->first.row, place->cell.col - map->first.col};
    const bool is_here = place->type == HW_PLACE_REALM
                             ? find_realm_cell(map, (int)index + 1, &at)
                             : chart_at(map, at)->level != LEVEL_OUTSIDE || chart_has_fog(map, at);
    if (!is_here) {
        return HW_OK;
    }
    if (!array_reserve(&map->marks, &map->mark_capacity, map->mark_count + 1, sizeof *map->marks)) {
        return FAIL_MEMORY(error, "the map's places");
    }

    chart_cell *cell = &map->cells[at.row * map->cols + at.col];
    hw_point centre = hex_centre(at);
    if (place->type == HW_PLACE_RESOURCE) {
        centre = point_plus(centre, BADGE_PLACE);
    } else if (has_symbol(place) && cell->has_building) {
        centre = point_plus(centre, (hw_point){-BADGE_PLACE.x, BADGE_PLACE.y});
    } else if (is_building(place)) {
        centre.y += BUILDING_DROP;
    }
    cell->has_building |= is_building(place);
    map->marks[map->mark_count++] = (chart_mark){.place = *place, .index = index, .centre = centre};
    return HW_OK;
}

static int compare_marks(const void *first, const void *second)
{
    const chart_mark *one = first;
    const chart_mark *other = second;
    if (one->place.rank != other->place.rank) {
        return one->place.rank < other->place.rank ? -1 : 1;
    }
    if (one->place.type != other->place.type) {
        return one->place.type < other->place.type ? -1 : 1;
    }
    return one->index < other->index ? -1 : 1;
}

hw_status chart_list_marks(chart *map, hw_error *error)
{
    for (hw_place_type type = 0; type < HW_PLACE_TYPE_COUNT; type++) {
        hw_place place;
        for (size_t index = 0; shown_place(map->shown, type, index, &place); index++) {
            TRY(add_mark(map, &place, index, error));
        }
    }
    if (map->mark_count > 0) {
        qsort(map->marks, map->mark_count, sizeof *map->marks, compare_marks);
    }
    return HW_OK;
}

void chart_clear_under_names(const chart_view *view)
{
    for (const chart_mark *mark = view->map->marks; mark < END_OF(view->map->marks, view->map->mark_count);
         mark++) {
        if (mark->name_style.size > 0 && areas_meet(view->visible, mark->name_box)) {
            trace_area(view->page, mark->name_box);
            sheet_paint(view->page, (paint){.fill = WHITE});
        }
    }
}

/* A user's own picture of a place, or NULL. */
static const colour *find_picture(const chart *map, const chart_mark *mark)
{
    char name[2 * HW_MAX_NAME_BYTES];
    (void)snprintf(name, sizeof name, "%s_%s", hw_place_type_name(mark->place.type), mark->place.kind);
    size_t count = 0;
    const place_picture *first =
        map->options.art != NULL ? place_art_find(&map->options.art->places, name, &count) : NULL;
    return count > 0 ? first[hash_below(chart_hash(map, mark->centre), (uint32_t)count)].picture.pixels
                     : NULL;
}

void chart_draw_symbols(const chart_view *view)
{
    const chart *map = view->map;
    for (size_t index = map->mark_count; index-- > 0;) {
        const chart_mark *mark = &map->marks[index];
        const double scale = mark->symbol_scale;
        if (scale == 0 || !areas_meet(view->visible, area_around(mark->centre, 2 * scale))) {
            continue;
        }
        const colour *picture = find_picture(map, mark);
        if (picture != NULL) {
            const hw_offset at = {mark->place.cell.row - map->first.row,
                                  mark->place.cell.col - map->first.col};
            tile_picture_draw(view->page, hex_centre(at), scale, map->options.art, picture);
        } else {
            place_symbol_draw(view->page, mark->centre, scale, &mark->place, mark->index,
                              map->options.in_ink);
        }
    }
}

void chart_draw_names(const chart_view *view)
{
    for (size_t index = view->map->mark_count; index-- > 0;) {
        const chart_mark *mark = &view->map->marks[index];
        const double size = mark->name_style.size;
        if (size > 0 && areas_meet(view->visible, area_grown(mark->name_box, size))) {
            sheet_text(view->page, mark->name_at, mark->place.name, &mark->name_style);
        }
    }
}
