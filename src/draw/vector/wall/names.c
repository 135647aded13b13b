/* Chooses the places and names of a wall map, the most important first, until it is full enough. */
#include <string.h>

#include "base/memory.h"
#include "draw/vector/ornaments.h"
#include "draw/vector/place_symbols.h"
#include "draw/vector/wall/parts.h"

/* In pens. */
#define SYMBOL_SCALE 11.0
#define REALM_SIZE 13.0
#define SEA_SIZE 10.5
#define SPOT 1.0
#define LAND_A_NAME 1700.0 /* Squared. */

#define REALM_GROWTH 0.25 /* A realm's name is read from further away on larger paper. */
#define PADDING_EMS 0.3
#define HALO_SHARE 0.8

enum {
    FEWEST_NAMES = 60,
    NAMES_A_CAPITAL = 4, /* With fewer, capitals would crowd out their realms. */

    COMPASS_TRIALS = 32
};

/* In turn. `x` and `y` are in reaches of the symbol, and `drop` in ems. */
static const struct {
    double x, y, drop, anchor;
} name_places[] = {{1.25, 0, 0.28, 0}, {-1.25, 0, 0.28, 1}, {0, 1, 0.8, 0.5},    {0, -1.2, -0.3, 0.5},
                   {0.8, -1, -0.2, 0}, {0.8, 1, 0.75, 0},   {-0.8, -1, -0.2, 1}, {-0.8, 1, 0.75, 1}};

static bool has_labels(const wall *w)
{
    return w->map->hex_pt >= SMALLEST_FOR_LABELS;
}

static bool is_kind(const chart_mark *mark, const char *kind)
{
    return strcmp(mark->place.kind, kind) == 0;
}

static text_style style_of(const wall *w, const chart_mark *mark)
{
    static const double town_sizes[] = {8, 7.2, 6.5, 6};
    static const double landmark_sizes[] = {9, 8.2, 7.2, 6.4};
    const theme *look = w->look;
    const hw_place *place = &mark->place;
    const int rank = clamp_int(place->rank, 0, (int)COUNT_OF(town_sizes) - 1);
    text_style style = {.face = FACE_SERIF_ITALIC,
                        .size = 6,
                        .ink = RGB(look->ink),
                        .halo = faded(RGB(look->halo), look->is_grey ? 1 : HALO_SHARE)};
    if (place->type == HW_PLACE_REALM) {
        style.face = FACE_SERIF_BOLD;
        style.size = REALM_SIZE * pow(w->pen * w->map->hex_pt, REALM_GROWTH);
        style.in_capitals = true;
        style.ink =
            colour_between(theme_realm_colour(look, place->colour), style.ink, look->is_aged ? 0.72 : 0.62);
        style.halo = faded(style.halo, look->realm_share > 0 ? 0.6 : 1);
    } else if (place->type == HW_PLACE_TOWN) {
        style.face = rank < 2 ? FACE_SERIF_BOLD : FACE_SERIF;
        style.size = town_sizes[rank];
    } else if (place->type != HW_PLACE_LANDMARK) {
        style.ink = look->is_grey ? style.ink : RGB(0x4a1f5e);
    } else if (is_kind(mark, "sea")) {
        style = (text_style){
            .face = FACE_SERIF_ITALIC, .size = SEA_SIZE + 1 - rank, .ink = RGB(look->water_name)};
        style.halo = look->has_ripples ? RGB(look->sea) : style.halo;
    } else {
        style.size = is_kind(mark, "river") ? 6.2 : landmark_sizes[rank];
        style.ink = is_kind(mark, "river") || is_kind(mark, "lake") ? RGB(look->water_name) : style.ink;
        style.halo = is_kind(mark, "island") ? faded(style.halo, 0.6) : style.halo;
    }
    style.size *= w->pen;
    return style;
}

static double symbol_scale(const wall *w, const chart_mark *mark)
{
    const double scale = SYMBOL_SCALE * w->pen;
    return mark->place.type == HW_PLACE_START      ? 2 * scale
           : mark->place.type == HW_PLACE_RESOURCE ? fmax(scale, 0.9)
           : w->look->has_dots                     ? scale
                                                   : fmax(scale, 0.8);
}

static double symbol_reach(const wall *w, const chart_mark *mark)
{
    const bool is_small = mark->place.type == HW_PLACE_RESOURCE ||
                          (mark->place.type == HW_PLACE_TOWN && mark->place.rank > 1 && w->look->has_dots);
    return symbol_scale(w, mark) * PLACE_SYMBOL_REACH * (is_small ? 0.55 : 0.9);
}

static void show_symbol(const wall *w, chart_mark *mark)
{
    mark->symbol_scale = symbol_scale(w, mark);
    spots_take(&w->names_room, area_around(mark->centre, symbol_reach(w, mark)));
}

/* Of the free places it takes the first, but would rather not cross the coast. */
static bool name_symbol(const wall *w, sheet *ruler, chart_mark *mark)
{
    text_style style = style_of(w, mark);
    const area line = sheet_measure_text(ruler, mark->place.name, &style);
    const double reach = symbol_reach(w, mark) + w->pen * SPOT / 2;
    int least = INT32_MAX;
    for (size_t choice = 0; choice < COUNT_OF(name_places) && least > 0; choice++) {
        style.anchor = name_places[choice].anchor;
        const hw_point at = point_plus(
            mark->centre, (hw_point){name_places[choice].x * reach,
                                     name_places[choice].y * reach + name_places[choice].drop * style.size});
        const double start = at.x - style.anchor * line.right;
        const area box = {start + line.left, at.y + line.top, start + line.right, at.y + line.bottom};
        const int crosses = (wall_cell_at(w, (hw_point){box.left, at.y})->level == LEVEL_LAND) !=
                            (wall_cell_at(w, (hw_point){box.right, at.y})->level == LEVEL_LAND);
        if (crosses < least && area_holds(area_grown(w->frame, -w->pen), box) &&
            spots_count_taken(&w->names_room, box) == 0) {
            least = crosses;
            mark->name_style = style;
            mark->name_at = at;
            mark->name_box = box;
        }
    }
    if (least < INT32_MAX) {
        spots_take(&w->names_room, area_grown(mark->name_box, PADDING_EMS * style.size));
    }
    return least < INT32_MAX;
}

/* Where hexes are small, a place is shown only if both its symbol and its name find room. */
static bool fit_symbol(const wall *w, sheet *ruler, chart_mark *mark)
{
    if (mark->symbol_scale == 0 &&
        (mark->place.type == HW_PLACE_RESOURCE ||
         spots_count_taken(&w->names_room, area_around(mark->centre, symbol_reach(w, mark))) > 0)) {
        return false;
    }
    const bool fits = mark->place.name[0] == '\0' || name_symbol(w, ruler, mark);
    if (fits) {
        show_symbol(w, mark);
    }
    return fits;
}

/* A map of realms shows none of these. */
static bool is_unseen(const wall *w, const chart_mark *mark)
{
    return w->look->realm_share > 0 && !has_labels(w) && !mark->place.is_users &&
           (is_kind(mark, "forest") || is_kind(mark, "desert") || is_kind(mark, "range"));
}

static bool fit_arc(wall *w, sheet *ruler, const chart_mark *mark)
{
    curved_name name = {.text = mark->place.name, .style = style_of(w, mark)};
    const bool is_river = mark->place.type == HW_PLACE_LANDMARK && is_kind(mark, "river");
    if (name.text[0] == '\0' || is_unseen(w, mark) ||
        !(is_river ? wall_arc_on_river(w, ruler, mark, &name) : wall_arc_on_region(w, ruler, mark, &name))) {
        return false;
    }
    w->lacks_memory |= !array_reserve(&w->names, &w->name_capacity, w->name_count + 1, sizeof name);
    if (!w->lacks_memory) {
        name.needs_veil = (w->look->has_glyphs || w->look->is_shaded) && is_kind(mark, "range");
        w->names[w->name_count++] = name;
        wall_take_arc(w, &name, mark->place.type == HW_PLACE_REALM ? PADDING_EMS / 3 : PADDING_EMS);
    }
    return true;
}

static bool is_open_water(const wall *w, area box)
{
    const int steps = (int)ceil(2 * (box.right - box.left));
    for (int down = 0; down <= steps; down++) {
        for (int across = 0; across <= steps; across++) {
            const hw_point at = {box.left + (box.right - box.left) * across / steps,
                                 box.top + (box.bottom - box.top) * down / steps};
            if (is_known_land(wall_cell_at(w, at))) {
                return false;
            }
        }
    }
    return spots_count_taken(&w->names_room, box) == 0;
}

/* On open water, as near to a corner as may be. */
static void fit_compass(wall *w)
{
    const double reach = COMPASS_PENS * COMPASS_REACH * w->pen;
    const area room = area_grown(w->frame, -reach - 5 * w->pen);
    int least = INT32_MAX;
    for (int down = COMPASS_TRIALS; down >= 0 && room.left < room.right && room.top < room.bottom; down--) {
        for (int across = 0; across <= COMPASS_TRIALS; across++) {
            const int cost = min_int(down, COMPASS_TRIALS - down) + min_int(across, COMPASS_TRIALS - across);
            const hw_point at = {room.left + (room.right - room.left) * across / COMPASS_TRIALS,
                                 room.top + (room.bottom - room.top) * down / COMPASS_TRIALS};
            if (cost < least && is_open_water(w, area_around(at, reach))) {
                least = cost;
                w->compass = at;
            }
        }
    }
    w->map->has_compass = least < INT32_MAX;
    if (w->map->has_compass) {
        spots_take(&w->names_room, area_around(w->compass, reach));
    }
}

static int count_names_wanted(const wall *w)
{
    int land = 0;
    for (int cell = 0; cell < w->map->rows * w->map->cols; cell++) {
        land += w->map->cells[cell].level == LEVEL_LAND;
    }
    return has_labels(w)
               ? INT32_MAX
               : max_int((int)(land * HEX_ROW_PITCH / (w->pen * w->pen * LAND_A_NAME)), FEWEST_NAMES);
}

typedef enum turn {
    TURN_CAPITALS,
    TURN_REALMS, /* And the greatest seas. */

    TURN_BY_RANK,
    TURN_COUNT
} turn;

/* Hexes with labels show every symbol, and names that are tied to those go first. */
static turn turn_of(const wall *w, const chart_mark *mark, bool capitals_lead)
{
    const hw_place *place = &mark->place;
    const bool leads = place->type == HW_PLACE_START ||
                       (place->type == HW_PLACE_TOWN && place->rank == 0 && capitals_lead) ||
                       (has_labels(w) && has_symbol(place));
    const bool is_wide =
        place->type == HW_PLACE_REALM || (place->type == HW_PLACE_LANDMARK && place->rank == 0);
    return leads ? TURN_CAPITALS : is_wide ? TURN_REALMS : TURN_BY_RANK;
}

static int count_realms(const chart *map)
{
    int count = 0;
    for (size_t index = 0; index < map->mark_count; index++) {
        count += map->marks[index].place.type == HW_PLACE_REALM;
    }
    return count;
}

static void hide_covered_labels(const wall *w)
{
    chart *map = w->map;
    for (int cell = 0; cell < map->rows * map->cols; cell++) {
        const hw_point centre = hex_centre((hw_offset){cell / map->cols, cell % map->cols});
        const area label = {centre.x - 0.2, centre.y - LABEL_MIDDLE - 0.06, centre.x + 0.2,
                            centre.y - LABEL_MIDDLE + 0.06};
        map->cells[cell].label_is_covered =
            !map->cells[cell].has_building && spots_count_taken(&w->names_room, label) > 0;
    }
}

void wall_fit_names(wall *w, sheet *ruler)
{
    const chart *map = w->map;
    if (!spots_create((hw_point){w->frame.right, w->frame.bottom}, 1 / (SPOT * w->pen), &w->names_room)) {
        w->lacks_memory = true;
        return;
    }
    if (map->options.is_on_paper) {
        fit_compass(w);
    }
    int wanted = count_names_wanted(w);
    const bool capitals_lead = count_realms(map) <= wanted / NAMES_A_CAPITAL;
    chart_mark *const end = END_OF(map->marks, map->mark_count);
    for (chart_mark *mark = map->marks; mark < end; mark++) {
        if (turn_of(w, mark, capitals_lead) == TURN_CAPITALS &&
            (has_labels(w) ||
             spots_count_taken(&w->names_room, area_around(mark->centre, symbol_reach(w, mark))) == 0)) {
            show_symbol(w, mark);
        }
    }

    for (turn now = 0; now < TURN_COUNT; now++) {
        for (chart_mark *mark = map->marks; mark < end && (now != TURN_BY_RANK || wanted > 0); mark++) {
            if (turn_of(w, mark, capitals_lead) == now) {
                wanted -= has_symbol(&mark->place) ? fit_symbol(w, ruler, mark) : fit_arc(w, ruler, mark);
            }
        }
    }
    if (has_labels(w)) {
        hide_covered_labels(w);
    }
}
