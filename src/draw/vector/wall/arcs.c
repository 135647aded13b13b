/* Finds the arc for a name: across a realm, along a range or a river, or beside what is too small for it. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "draw/vector/wall/parts.h"
#include "places/kinds.h"

#define LETTER_REACH 0.52 /* In ems, from the arc. */
#define SHRINK 0.84
#define SMALLEST_PENS 5.8
#define STEEPEST 1.15 /* In radians. */
#define RIVER_SIDE_EMS 0.85
#define RIVER_TRACKING 0.06

enum {
    MOST_CENTRES = 48,
    SAMPLES = 9,
    RING_POINTS = 12,
    REALM = -2 /* In place of a landmark_kind. */
};

/* The cells that a name is for. */
typedef struct region {
    const wall *w;
    int kind, realm;
    bool *has;
    int *cells;
    int count;
    hw_point middle;
    double radius, axis, slimness; /* The last is 0 for a disc and 1 for a line. */
} region;

typedef struct search {
    const region *land;
    double ems; /* The name's length before it is spread. */
    int gaps;
    curved_name best;
    double score;
} search;

static area letter_box(const curved_name *name, int index, int count, double padding)
{
    const double reach = name->arc.length / 2 - name->style.size * LETTER_REACH / 2;
    return area_around(arc_point(&name->arc, reach * (2.0 * index / count - 1), 0),
                       name->style.size * (LETTER_REACH + padding));
}

static int count_boxes(const curved_name *name)
{
    return (int)ceil(1.5 * name->arc.length / name->style.size) + 1;
}

static bool is_free(const wall *w, const curved_name *name)
{
    const int count = count_boxes(name);
    for (int index = 0; index <= count; index++) {
        const area box = letter_box(name, index, count, 0);
        if (!area_holds(area_grown(w->frame, -2 * w->pen), box) ||
            spots_count_taken(&w->names_room, box) > 0) {
            return false;
        }
    }
    return true;
}

void wall_take_arc(const wall *w, const curved_name *name, double padding)
{
    const int count = count_boxes(name);
    for (int index = 0; index <= count; index++) {
        spots_take(&w->names_room, letter_box(name, index, count, padding));
    }
}

static bool belongs(const region *land, const chart_cell *cell)
{
    switch (land->kind) {
    case REALM:
        return cell->realm == land->realm;
    case LANDMARK_SEA:
    case LANDMARK_LAKE:
        return cell->level != LEVEL_LAND && cell->level != LEVEL_OUTSIDE;
    case LANDMARK_ISLAND:
        return cell->level == LEVEL_LAND;
    default:
        return land->kind > 0 && (int)landmark_of_tile(cell->tile) == land->kind;
    }
}

static void add_cell(region *land, int cell)
{
    land->has[cell] = true;
    land->cells[land->count++] = cell;
}

static hw_point centre_of(const region *land, int index)
{
    return hex_centre(wall_offset(land->w, land->cells[index]));
}

/* All of a realm; of a landmark, what joins its cell and is near it. */
static void gather(region *land, const chart_mark *mark)
{
    const wall *w = land->w;
    add_cell(land, wall_index_at(w, mark->centre));
    for (int cell = 0; land->kind == REALM && cell < wall_count(w); cell++) {
        if (w->cells[cell].realm == land->realm && !land->has[cell] &&
            belongs(land, chart_at(w->map, wall_offset(w, cell)))) {
            add_cell(land, cell);
        }
    }
    const double reach = fmax((land->kind == LANDMARK_SEA ? 1 : 2) * mark->place.width, 3);
    for (int index = 0; land->kind != REALM && index < land->count; index++) {
        for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
            const hw_offset near = hex_beside(wall_offset(w, land->cells[index]), direction);
            if (!land->has[wall_index(w, near)] && belongs(land, chart_at(w->map, near)) &&
                point_distance(hex_centre(near), mark->centre) <= reach) {
                add_cell(land, wall_index(w, near));
            }
        }
    }
}

static void find_axis(region *land)
{
    for (int index = 0; index < land->count; index++) {
        land->middle = point_between(land->middle, centre_of(land, index), 1.0 / (index + 1));
    }
    double xx = 0;
    double xy = 0;
    double yy = 0;
    for (int index = 0; index < land->count; index++) {
        const hw_point at = centre_of(land, index);
        xx += (at.x - land->middle.x) * (at.x - land->middle.x);
        xy += (at.x - land->middle.x) * (at.y - land->middle.y);
        yy += (at.y - land->middle.y) * (at.y - land->middle.y);
    }
    land->radius = sqrt(2 * (xx + yy) / land->count) + 0.5;
    land->axis = atan2(2 * xy, xx - yy) / 2;
    land->slimness = hypot(xx - yy, 2 * xy) / (xx + yy + 1);
}

/* What it costs for a part of the name to lie at a point. */
static double miss_at(const region *land, hw_point at)
{
    const int cell = wall_index_at(land->w, at);
    const chart_cell *own = &land->w->cells[cell];
    if (land->has[cell]) {
        /* Peaks give way to a name, so it had better lie along their foot. */
        return land->w->look->has_glyphs && own->tile == HW_TILE_MOUNTAINS ? 0.4 : 0;
    }
    if (land->kind == LANDMARK_SEA) {
        return own->level != LEVEL_LAND && !own->is_blank ? 0.1 : 12;
    }
    if (land->kind == REALM) {
        return own->realm != 0 && own->realm != land->realm ? 2 : 0.8;
    }
    return land->kind == LANDMARK_LAKE || land->kind == LANDMARK_ISLAND ? 2
           : own->level != LEVEL_LAND                                   ? 1.5
           : land->kind == LANDMARK_RANGE                               ? 0.45
                                                                        : 0.7;
}

/* An islet can lie between the samples of try_arc. */
static bool is_afloat(const wall *w, const curved_name *name)
{
    const int steps = (int)ceil(name->arc.length) + 1;
    for (int step = 0; step <= steps; step++) {
        for (int side = -2; side <= 2; side++) {
            const double along = (name->arc.length + name->style.size) * ((double)step / steps - 0.5);
            if (wall_cell_at(w, arc_point(&name->arc, along, side * name->style.size / 4))->level ==
                LEVEL_LAND) {
                return false;
            }
        }
    }
    return true;
}

static void try_arc(search *s, const curved_name *name, double score)
{
    for (int sample = 0; sample < 2 * SAMPLES && score > s->score; sample++) {
        const double along = name->arc.length * (sample / (2.0 * SAMPLES - 1) - 0.5);
        const double below = (sample % 2 - 0.5) * name->style.size;
        score -= miss_at(s->land, arc_point(&name->arc, along, below)) / (2 * SAMPLES);
    }
    const wall *w = s->land->w;
    if (score > s->score && (s->land->kind != LANDMARK_SEA || is_afloat(w, name)) && is_free(w, name)) {
        s->score = score;
        s->best = *name;
    }
}

static void try_shapes(search *s, curved_name name, double score)
{
    static const double turns[] = {-0.45, 0.45, 0, -0.9, 0.9}; /* From one end to the other. */
    const region *land = s->land;
    const double axis = fmax(fmin(land->axis, STEEPEST), -STEEPEST);
    const double angles[] = {axis, 0, axis / 2, 0.4, -0.4, 0.85, -0.85};
    const double pull = land->kind == LANDMARK_RANGE ? 0.5 : land->kind == LANDMARK_SEA ? 0 : 0.12;
    for (size_t angle = 0; angle < COUNT_OF(angles); angle++) {
        const double cost = 0.16 * fabs(angles[angle]) + pull * land->slimness * fabs(angles[angle] - axis);
        for (size_t turn = 0; turn < COUNT_OF(turns); turn++) {
            name.arc.angle = angles[angle];
            name.arc.bend = s->gaps > 0 ? turns[turn] / name.arc.length : 0;
            try_arc(s, &name, score - cost - 0.06 * fabs(fabs(turns[turn]) - turns[1]));
        }
    }
}

/* Larger is better, and wider, and nearer the middle. */
static void try_inside(search *s, curved_name name)
{
    const region *land = s->land;
    const double widest = land->kind == REALM          ? 0.5
                          : land->kind == LANDMARK_SEA ? 0.3
                                                       : 0.18; /* Ems a gap. */
    const double smallest = SMALLEST_PENS * land->w->pen * (land->kind == REALM ? 1.15 : 1);
    const int stride = land->count / MOST_CENTRES + 1;
    name.style.size = fmax(fmin(name.style.size, 2.2 * land->radius / s->ems), smallest);
    for (int shrunk = 0; name.style.size >= smallest; shrunk++) {
        for (int is_tight = 0; is_tight < 2; is_tight++) {
            name.arc.length = name.style.size * (s->ems + s->gaps * widest * (is_tight ? 0.3 : 1));
            for (int index = 0; index < land->count; index += stride) {
                name.arc.middle = centre_of(land, index);
                const double astray = point_distance(name.arc.middle, land->middle) / land->radius;
                try_shapes(s, name, -0.05 * shrunk - 0.05 * is_tight - 0.14 * astray);
            }
        }
        name.style.size *= SHRINK;
    }
}

/* Level and as near as may be. An island's name keeps to the water. */
static bool try_beside(search *s, curved_name name)
{
    const region *land = s->land;
    name.style.size = SMALLEST_PENS * land->w->pen * (land->kind == REALM ? 1.15 : 1.05);
    name.arc.length = name.style.size * s->ems;
    const double clear = land->kind == LANDMARK_LAKE || land->kind == LANDMARK_ISLAND ? land->radius : 0;
    const int rings = clear > 0 ? 1 : 3; /* Further off, it might be another lake's or island's. */
    for (int trial = 0; trial < rings * RING_POINTS; trial++) {
        const int ring = trial / RING_POINTS;
        const double angle = 2 * M_PI * (trial * 5 % RING_POINTS) / RING_POINTS;
        const double reach = clear + (0.7 + ring * 0.7) * name.style.size;
        name.arc.middle =
            point_plus(land->middle, (hw_point){sin(angle) * (reach + (clear > 0) * name.arc.length / 2),
                                                cos(angle) * reach});
        int ashore = 0;
        for (int sample = 0; sample < SAMPLES; sample++) {
            const hw_point at = arc_point(&name.arc, name.arc.length * (sample / (SAMPLES - 1.0) - 0.5), 0);
            ashore += wall_cell_at(land->w, at)->level == LEVEL_LAND;
        }
        const bool suits = land->kind == LANDMARK_ISLAND || land->kind == LANDMARK_SEA
                               ? ashore <= 1
                               : land->kind < 0 || ashore >= SAMPLES - 2;
        if (suits && is_free(land->w, &name)) {
            s->best = name;
            return true;
        }
    }
    return false;
}

static double measure(sheet *ruler, const curved_name *name, int *gaps)
{
    return sheet_measure_curved_text(ruler, name->text, &name->style, gaps) / name->style.size;
}

bool wall_arc_on_region(wall *w, sheet *ruler, const chart_mark *mark, curved_name *name)
{
    const bool is_realm = mark->place.type == HW_PLACE_REALM;
    region land = {.w = w,
                   .kind = is_realm ? REALM : place_kind_find(HW_PLACE_LANDMARK, mark->place.kind),
                   .realm = (int)mark->index + 1,
                   .has = array_new((size_t)wall_count(w), sizeof *land.has),
                   .cells = array_new((size_t)wall_count(w), sizeof *land.cells)};
    bool found = false;
    if (land.has != NULL && land.cells != NULL) {
        const double worst = is_realm ? -1 : -0.55;
        search s = {.land = &land, .score = worst};
        s.ems = fmax(measure(ruler, name, &s.gaps), 0.1);
        gather(&land, mark);
        find_axis(&land);
        try_inside(&s, *name);
        found = s.score > worst || try_beside(&s, *name);
        *name = s.best;
    } else {
        w->lacks_memory = true;
    }
    free(land.has);
    free(land.cells);
    return found;
}

/* The arc through the river at a knot and half a name to each side. Returns how far the river strays from its
 * chord, or INFINITY if it is too short. */
static double fit_course(const knot *knots, int count, int middle, text_arc *arc)
{
    int first = middle;
    int last = middle;
    while (first > 0 && point_distance(knots[first].at, knots[middle].at) < arc->length / 2) {
        first--;
    }
    while (last + 1 < count && point_distance(knots[last].at, knots[middle].at) < arc->length / 2) {
        last++;
    }
    const bool runs_east = knots[first].at.x < knots[last].at.x;
    const hw_point from = knots[runs_east ? first : last].at;
    const hw_point to = knots[runs_east ? last : first].at;
    const double chord = point_distance(from, to);
    if (chord < 0.6 * arc->length) {
        return INFINITY;
    }
    arc->angle = atan2(to.y - from.y, to.x - from.x);
    const hw_point down = {-sin(arc->angle), cos(arc->angle)};
    double sag = 0;
    for (int index = first; index <= last; index++) {
        sag += 1.5 * ((knots[index].at.x - from.x) * down.x + (knots[index].at.y - from.y) * down.y) /
               (last - first + 1);
    }
    arc->middle = point_plus(point_between(from, to, 0.5), (hw_point){sag * down.x, sag * down.y});
    arc->bend = fmax(fmin(-8 * sag / (chord * chord), 1.2 / arc->length), -1.2 / arc->length);
    double stray = 0;
    for (int index = first; index <= last; index++) {
        const hw_point at = knots[index].at;
        const double along = (at.x - arc->middle.x) * down.y - (at.y - arc->middle.y) * down.x;
        stray = fmax(stray, point_distance(at, arc_point(arc, along, 0)));
    }
    return stray + fmax(arc->length - chord, 0) / 4;
}

/* The longest that passes the mark. */
static const strand *find_river(const strands *rivers, hw_point at)
{
    const strand *found = NULL;
    for (const strand *line = rivers->list; line < END_OF(rivers->list, rivers->count); line++) {
        for (int index = 0; areas_meet(line->box, area_around(at, 1)) && index < line->count; index++) {
            const bool passes = point_distance(rivers->knots[line->first + (size_t)index].at, at) < 0.7;
            found = passes && (found == NULL || line->count > found->count) ? line : found;
        }
    }
    return found;
}

bool wall_arc_on_river(const wall *w, sheet *ruler, const chart_mark *mark, curved_name *name)
{
    const strands *rivers = &w->layers[LAYER_RIVERS];
    const strand *line = find_river(rivers, mark->centre);
    const double size = name->style.size;
    int gaps = 0;
    curved_name tried = *name;
    tried.arc.length = size * measure(ruler, name, &gaps);
    tried.arc.length += size * gaps * RIVER_TRACKING;
    double least = 1.6 * size;
    bool found = false;
    for (int index = 0; line != NULL && index < line->count; index++) {
        text_arc course = {.length = tried.arc.length};
        const double stray = fit_course(rivers->knots + line->first, line->count, index, &course);
        for (int side = -1; side <= 1 && stray < least; side += 2) {
            const double cost = stray + size * (0.2 * fabs(course.angle) + 0.1 * side);
            tried.arc = course;
            tried.arc.middle = arc_point(&course, 0, side * (RIVER_SIDE_EMS * size + stray / 3));
            tried.arc.bend *= gaps > 0;
            if (cost < least && is_free(w, &tried)) {
                least = cost;
                *name = tried;
                found = true;
            }
        }
    }
    return found;
}
