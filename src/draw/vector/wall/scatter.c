/* Chooses where a wall map's glyphs stand. The highest ground is served first and gets the largest peaks, so
 * a range has a crest and foothills. Trees stand in clumps on the mass of their wood. */
#include <stdlib.h>

#include "base/hash.h"
#include "base/memory.h"
#include "draw/vector/wall/parts.h"

/* In glyph pens. */
#define TRIAL_STEP 2.2
#define SPOT 0.8
#define CLUMP 13.0
#define CREST_GROWTH 8.5

enum {
    PEAKS_UNDER_NAMES = 14 /* One in so many may stay, so that a range is not cut in two. */
};

/* `clear` is the room that one keeps to each side and above and below, in widths. */
static const struct {
    double width, least_noise;
    hw_point clear;
} habits[GLYPH_NONE] = {[GLYPH_MOUNTAIN] = {5.5, 0, {0.27, 0.15}}, [GLYPH_HILL] = {5.4, 0, {0.55, 0.36}},
                        [GLYPH_TREE] = {2.9, 0.4, {0.4, 0.3}},     [GLYPH_FIR] = {2.8, 0.36, {0.36, 0.3}},
                        [GLYPH_PALM] = {3.1, 0.42, {0.5, 0.42}},   [GLYPH_MARSH] = {4.2, 0, {0.7, 0.5}},
                        [GLYPH_DUNE] = {6.5, 0.35, {0.9, 0.6}}};

typedef struct heights {
    double mean, top; /* Of the mountains. */
} heights;

glyph_kind glyph_of_tile(int tile)
{
    switch (tile) {
    case HW_TILE_MOUNTAINS:
        return GLYPH_MOUNTAIN;
    case HW_TILE_HILLS:
        return GLYPH_HILL;
    case HW_TILE_FOREST:
        return GLYPH_TREE;
    case HW_TILE_TAIGA:
        return GLYPH_FIR;
    case HW_TILE_JUNGLE:
        return GLYPH_PALM;
    case HW_TILE_SWAMP:
    case HW_TILE_SWAMP_PADS:
    case HW_TILE_SWAMP_REEDS:
        return GLYPH_MARSH;
    case HW_TILE_SAND:
    case HW_TILE_DUNES:
        return GLYPH_DUNE;
    default:
        return GLYPH_NONE;
    }
}

double wall_noise(hw_point at, double wavelength)
{
    const hw_point scaled = {at.x / wavelength, at.y / wavelength};
    const hw_point whole = {floor(scaled.x), floor(scaled.y)};
    hw_point part = {scaled.x - whole.x, scaled.y - whole.y};
    part = (hw_point){part.x * part.x * (3 - 2 * part.x), part.y * part.y * (3 - 2 * part.y)};
    double sum = 0;
    for (int down = 0; down < 2; down++) {
        for (int across = 0; across < 2; across++) {
            const uint64_t place =
                ((uint64_t)((int64_t)whole.y + down) << 32) + (uint64_t)((int64_t)whole.x + across);
            sum += hash_at(1, place) * (down ? part.y : 1 - part.y) * (across ? part.x : 1 - part.x);
        }
    }
    return sum / UINT32_MAX;
}

static heights measure_mountains(const wall *w)
{
    heights found = {0};
    int count = 0;
    for (const chart_cell *cell = w->cells; cell < w->cells + wall_count(w); cell++) {
        if (cell->tile == HW_TILE_MOUNTAINS) {
            found = (heights){found.mean + cell->elevation, fmax(found.top, cell->elevation)};
            count++;
        }
    }
    return count > 0 ? (heights){found.mean / count, found.top} : (heights){UINT16_MAX, UINT16_MAX};
}

/* Snow that lies as high as mountains is on them. */
static glyph_kind kind_of(const chart_cell *cell, heights range)
{
    return cell->tile == HW_TILE_SNOW && cell->elevation > range.mean ? GLYPH_MOUNTAIN
                                                                      : glyph_of_tile(cell->tile);
}

/* From 0 for a low or lone mountain to 1 for the heart of a range. */
static double prominence(const wall *w, int cell, heights range)
{
    int around = 0;
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        around += kind_of(&w->cells[wall_beside(w, cell, direction)], range) == GLYPH_MOUNTAIN;
    }
    const double height = 0.4 + (w->cells[cell].elevation - range.mean) / fmax(range.top - range.mean, 1);
    return (0.45 + 0.55 * fmin(fmax(height, 0), 1)) * around / HW_DIRECTION_COUNT;
}

static bool has_ground(const wall *w, const glyph *mark)
{
    const bool is_tree = mark->kind >= GLYPH_TREE && mark->kind <= GLYPH_PALM;
    const hw_point reaches[] = {{-0.45, 0}, {0.45, 0}, {0, is_tree ? -0.7 : -0.3}};
    for (size_t index = 0; index < COUNT_OF(reaches); index++) {
        const int cell = wall_index_at(w, point_plus(mark->foot, (hw_point){reaches[index].x * mark->width,
                                                                            reaches[index].y * mark->width}));
        if (!is_known_land(&w->cells[cell]) || (is_tree && !w->is_wooded[cell])) {
            return false;
        }
    }
    const double reach = mark->width * (mark->kind == GLYPH_MOUNTAIN ? 0.08 : 0.25);
    const hw_point heart = {mark->foot.x, mark->foot.y - mark->width * (is_tree ? 0.6 : 0.25)};
    const int covered =
        spots_count_taken(&w->names_room, area_around(heart, fmax(reach, 0.5 / w->names_room.fineness)));
    return covered == 0 ||
           (mark->kind == GLYPH_MOUNTAIN && hash_below(mark->hash * 31, PEAKS_UNDER_NAMES) == 0);
}

static void add_trial(wall *w, hw_point foot, uint32_t hash, heights range)
{
    const int cell = wall_index_at(w, foot);
    const glyph_kind kind = kind_of(&w->cells[cell], range);
    if (kind == GLYPH_NONE || w->cells[cell].is_blank || w->cells[cell].has_building ||
        wall_noise(foot, CLUMP * w->glyph_pen) < habits[kind].least_noise) {
        return;
    }
    const double pens = habits[kind].width * (0.88 + 0.24 * (hash >> 24) / UINT8_MAX) +
                        (kind == GLYPH_MOUNTAIN ? CREST_GROWTH * prominence(w, cell, range) : 0);
    const glyph mark = {foot, pens * w->glyph_pen, kind, hash};
    if (has_ground(w, &mark)) {
        w->lacks_memory |= !array_reserve(&w->glyphs, &w->glyph_capacity, w->glyph_count + 1, sizeof mark);
        if (!w->lacks_memory) {
            w->glyphs[w->glyph_count++] = mark;
        }
    }
}

static void list_trials(wall *w)
{
    const heights range = measure_mountains(w);
    const double step = TRIAL_STEP * w->glyph_pen;
    for (int row = 0; row * step < w->frame.bottom; row++) {
        for (int col = 0; col * step < w->frame.right; col++) {
            const uint32_t hash = hash_at((uint64_t)row << 32, (uint64_t)col);
            const hw_point foot = {(col + (hash & UINT8_MAX) / 256.0) * step,
                                   (row + (hash >> 8 & UINT8_MAX) / 256.0) * step};
            add_trial(w, foot, hash, range);
        }
    }
}

static int order_of(double one, double other)
{
    return (one > other) - (one < other);
}

static int back_to_front(const void *first, const void *second)
{
    const glyph *one = first;
    const glyph *other = second;
    return one->foot.y != other->foot.y ? order_of(one->foot.y, other->foot.y)
                                        : order_of(one->foot.x, other->foot.x);
}

static int greatest_first(const void *first, const void *second)
{
    const glyph *one = first;
    const glyph *other = second;
    return one->kind != other->kind     ? order_of(one->kind, other->kind)
           : one->width != other->width ? order_of(other->width, one->width)
                                        : back_to_front(first, second);
}

static void keep_clear(const wall *w, const spots *room, wall_layer layer)
{
    const strands *set = &w->layers[layer];
    for (const strand *line = set->list; line < END_OF(set->list, set->count); line++) {
        for (const knot *next = set->knots + line->first + 1; next < set->knots + line->first + line->count;
             next++) {
            const int steps = (int)ceil(point_distance(next[-1].at, next->at) * room->fineness);
            for (int step = 0; step < steps; step++) {
                spots_take(room, area_around(point_between(next[-1].at, next->at, (double)step / steps),
                                             0.6 / room->fineness));
            }
        }
    }
}

static bool take_room(const spots *room, const glyph *mark)
{
    const hw_point clear = {habits[mark->kind].clear.x * mark->width,
                            habits[mark->kind].clear.y * mark->width};
    const area box = {mark->foot.x - clear.x, mark->foot.y - 1.6 * clear.y, mark->foot.x + clear.x,
                      mark->foot.y + 0.4 * clear.y};
    const bool is_free = spots_count_taken(room, box) == 0;
    if (is_free) {
        spots_take(room, box);
    }
    return is_free;
}

void wall_scatter_glyphs(wall *w)
{
    list_trials(w);
    spots room;
    if (!spots_create((hw_point){w->frame.right, w->frame.bottom}, 1 / (SPOT * w->glyph_pen), &room)) {
        w->lacks_memory = true;
    } else if (w->glyph_count > 0) {
        qsort(w->glyphs, w->glyph_count, sizeof *w->glyphs, greatest_first);
        keep_clear(w, &room, LAYER_RIVERS);
        keep_clear(w, &room, LAYER_ROADS);
        size_t kept = 0;
        for (size_t index = 0; index < w->glyph_count; index++) {
            w->glyphs[kept] = w->glyphs[index];
            kept += take_room(&room, &w->glyphs[kept]);
        }
        w->glyph_count = kept;
        qsort(w->glyphs, kept, sizeof *w->glyphs, back_to_front);
    }
    free(room.taken);
}
