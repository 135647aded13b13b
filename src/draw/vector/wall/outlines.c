/* The smooth outlines of a wall map's regions: depths, land, terrains, woods, realms, blanks and fog. */
#include <stdlib.h>
#include <string.h>

#include <hexworld/fog.h>

#include "base/memory.h"
#include "draw/vector/chart_fog.h"
#include "draw/vector/wall/parts.h"

#define CORNER_WANDER 0.2
#define SIMPLER_FROM_PEN 0.12 /* Where a lone hex is a speck. */
#define SCALLOP_PENS 2.7

enum {
    COAST_PASSES = 3,
    INLAND_PASSES = 6,
    DEPTH_PASSES = 12,
    NO_LAND = UINT16_MAX /* As a knot's `beside`. */
};

typedef struct tracer {
    wall *w;
    uint16_t *labels, *spare; /* By cell; 0 has no outline. */
    uint8_t *walked;          /* A bit for each edge. */
    hw_point *shore;          /* By corner: where the smoothed coast has it. */
    int *corners;             /* Those of the loop that is being walked. */
    size_t corner_capacity;
} tracer;

typedef enum shore_use {
    IGNORES_SHORE,
    MAKES_SHORE,
    FOLLOWS_SHORE /* So that what is on the land ends at the coast. */
} shore_use;

/* A cell owns its top and bottom corners. */
static int corner_index(const wall *w, hw_offset at, int corner)
{
    static const int owners[HW_DIRECTION_COUNT] = {5, 1, -1, 2, 4, -1};
    const hw_offset owner = owners[corner] < 0 ? at : hex_beside(at, owners[corner]);
    return 2 * wall_index(w, owner) + corner % 2;
}

static int label_at(const tracer *t, hw_offset at)
{
    return wall_has(t->w, at) ? t->labels[wall_index(t->w, at)] : 0;
}

static bool is_land(const wall *w, hw_offset at)
{
    return w->cells[wall_index(w, at)].level == LEVEL_LAND;
}

/* The corner at which `edge` starts. Where three regions meet it stays, so that all three agree. */
static knot knot_at(const tracer *t, hw_offset at, int edge, shore_use use, double wander)
{
    const wall *w = t->w;
    const hw_offset ahead = hex_beside(at, edge);
    const hw_offset behind = hex_beside(at, edge + HW_DIRECTION_COUNT - 1);
    knot next = {.at = chart_wander(w->map, hex_corner(hex_centre(at), edge, 1), wander),
                 .beside = is_land(w, ahead) ? (uint16_t)label_at(t, ahead) : NO_LAND};
    if (use == FOLLOWS_SHORE && wall_has(w, ahead) && wall_has(w, behind)) {
        const bool is_shore = !is_land(w, ahead) || !is_land(w, behind);
        const bool differ =
            label_at(t, ahead) != label_at(t, behind) || is_land(w, ahead) != is_land(w, behind);
        next.is_corner = differ && label_at(t, behind) != label_at(t, at);
        next.is_fixed = is_shore || next.is_corner;
        next.at = is_shore ? t->shore[corner_index(w, at, edge)] : next.at;
    }
    return next;
}

static void walk_loop(tracer *t, strands *out, hw_offset at, int edge, shore_use use, int passes)
{
    wall *w = t->w;
    const int label = label_at(t, at);
    size_t count = 0;
    while ((t->walked[wall_index(w, at)] >> edge & 1) == 0 && !w->lacks_memory) {
        t->walked[wall_index(w, at)] |= (uint8_t)(1 << edge);
        strands_add_knot(out, knot_at(t, at, edge, use, passes > 0 ? CORNER_WANDER : 0));
        w->lacks_memory = !array_reserve(&t->corners, &t->corner_capacity, count + 1, sizeof *t->corners);
        if (!w->lacks_memory) {
            t->corners[count++] = corner_index(w, at, edge);
        }
        const hw_offset next = hex_beside(at, edge + 1);
        const bool goes_on = label_at(t, next) == label;
        at = goes_on ? next : at;
        edge = (edge + (goes_on ? HW_DIRECTION_COUNT - 1 : 1)) % HW_DIRECTION_COUNT;
    }
    strands_finish(out, label, true, passes);
    for (size_t index = 0; use == MAKES_SHORE && !out->lacks_memory && index < count; index++) {
        t->shore[t->corners[index]] = out->knots[out->knot_count - count + index].at;
    }
}

static void outline(tracer *t, strands *out, shore_use use, int passes)
{
    memset(t->walked, 0, (size_t)wall_count(t->w));
    for (int cell = 0; cell < wall_count(t->w); cell++) {
        const hw_offset at = wall_offset(t->w, cell);
        for (int edge = 0; t->labels[cell] != 0 && edge < HW_DIRECTION_COUNT; edge++) {
            if ((t->walked[cell] >> edge & 1) == 0 && label_at(t, hex_beside(at, edge)) != t->labels[cell]) {
                walk_loop(t, out, at, edge, use, passes);
            }
        }
    }
}

static uint16_t commonest_around(const tracer *t, int cell, bool only_land)
{
    uint16_t around[HW_DIRECTION_COUNT + 1] = {t->labels[cell]};
    int count = 1;
    for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
        const int near = wall_beside(t->w, cell, direction);
        around[count] = t->labels[near];
        count += !only_land || t->w->cells[near].level == LEVEL_LAND;
    }
    int best = 0;
    int most = 0;
    for (int one = 0; one < count && 2 * most < count; one++) {
        int votes = 0;
        for (int other = one; other < count; other++) {
            votes += around[other] == around[one];
        }
        best = votes > most ? one : best;
        most = max_int(votes, most);
    }
    return around[best];
}

/* Specks join what is around them. */
static void simplify(tracer *t, bool only_land)
{
    for (int pass = 0; pass < min_int((int)(t->w->pen / SIMPLER_FROM_PEN), 2); pass++) {
        for (int cell = 0; cell < wall_count(t->w); cell++) {
            const bool stays = only_land && t->w->cells[cell].level != LEVEL_LAND;
            t->spare[cell] = stays ? t->labels[cell] : commonest_around(t, cell, only_land);
        }
        memcpy(t->labels, t->spare, (size_t)wall_count(t->w) * sizeof *t->labels);
    }
}

static void outline_level(tracer *t, wall_layer layer, ground_level level)
{
    for (int cell = 0; cell < wall_count(t->w); cell++) {
        t->labels[cell] = t->w->cells[cell].level >= level;
    }
    if (level == LEVEL_LAND) {
        outline(t, &t->w->layers[layer], MAKES_SHORE, COAST_PASSES);
    } else {
        simplify(t, false);
        outline(t, &t->w->layers[layer], IGNORES_SHORE, DEPTH_PASSES);
    }
}

static void outline_terrains(tracer *t)
{
    wall *w = t->w;
    for (int cell = 0; cell < wall_count(w); cell++) {
        const chart_cell *own = &w->cells[cell];
        t->labels[cell] = own->level != LEVEL_LAND && own->terrain >= HW_TILE_COUNT ? own->terrain : 0;
    }
    outline(t, &w->layers[LAYER_TERRAINS], IGNORES_SHORE, INLAND_PASSES);
    if (w->look->terrain_share > 0 && !w->look->is_shaded) {
        for (int cell = 0; cell < wall_count(w); cell++) {
            t->labels[cell] = w->cells[cell].level == LEVEL_LAND ? w->cells[cell].terrain : 0;
        }
        simplify(t, true);
        outline(t, &w->layers[LAYER_TERRAINS], FOLLOWS_SHORE, INLAND_PASSES);
    }
}

/* Copies a loop as a row of bulges, which reads as the crowns of trees. */
static void scallop(const wall *w, const knot *knots, int count, strands *out)
{
    const double step = SCALLOP_PENS * w->glyph_pen;
    hw_point cusp = knots[0].at;
    double ahead = step;
    for (int index = 0; index < count; index++) {
        const hw_point from = knots[index].at;
        const hw_point to = knots[(index + 1) % count].at;
        const double length = point_distance(from, to);
        while (ahead < length) {
            const hw_point next = point_between(from, to, ahead / length);
            const hw_point out_by = {0.5 * (next.y - cusp.y), 0.5 * (cusp.x - next.x)};
            strands_add_knot(out, (knot){.at = cusp, .is_corner = true});
            strands_add_knot(out, (knot){.at = point_plus(point_between(cusp, next, 0.5), out_by)});
            cusp = next;
            ahead += step * (0.7 + 0.6 * wall_noise(next, step / 2));
        }
        ahead -= length;
    }
    strands_add_knot(out, (knot){.at = cusp, .is_corner = true});
    strands_finish(out, 1, true, 0);
}

static void outline_woods(tracer *t)
{
    wall *w = t->w;
    for (int cell = 0; cell < wall_count(w); cell++) {
        const glyph_kind kind = glyph_of_tile(w->cells[cell].tile);
        t->labels[cell] = kind >= GLYPH_TREE && kind <= GLYPH_PALM;
    }
    simplify(t, true);
    for (int cell = 0; cell < wall_count(w); cell++) {
        /* Where hexes are small, the bulges would hide the coast. */
        for (int direction = 0;
             w->pen > SIMPLER_FROM_PEN && t->labels[cell] && direction < HW_DIRECTION_COUNT; direction++) {
            t->labels[cell] = w->cells[wall_beside(w, cell, direction)].level == LEVEL_LAND;
        }
    }
    simplify(t, false);
    for (int cell = 0; cell < wall_count(w); cell++) {
        t->labels[cell] &= w->cells[cell].level == LEVEL_LAND;
        w->is_wooded[cell] = t->labels[cell];
    }
    strands plain = {0};
    outline(t, &plain, FOLLOWS_SHORE, INLAND_PASSES);
    for (const strand *loop = plain.list; loop < END_OF(plain.list, plain.count); loop++) {
        scallop(w, plain.knots + loop->first, loop->count, &w->layers[LAYER_WOODS]);
    }
    w->lacks_memory |= plain.lacks_memory;
    strands_free(&plain);
}

/* The parts of a realm's outline that have wild land or an earlier realm outside. */
static void copy_borders(const strands *realms, const strand *loop, strands *out)
{
    const knot *knots = realms->knots + loop->first;
    int start = 0;
    while (start + 1 < loop->count && !knots[start].is_corner) {
        start++;
    }
    bool is_open = false;
    for (int index = start; index <= start + loop->count; index++) {
        const knot *next = &knots[index < loop->count ? index : index - loop->count];
        const bool goes_on = next->beside < loop->label && index < start + loop->count;
        if (is_open || goes_on) {
            strands_add_knot(out, *next);
        }
        if (is_open && !goes_on) {
            strands_finish(out, LINE_BORDER, false, 0);
        }
        is_open = goes_on;
    }
}

static void outline_realms(tracer *t)
{
    wall *w = t->w;
    for (int cell = 0; cell < wall_count(w); cell++) {
        t->labels[cell] = w->cells[cell].realm;
    }
    const strands *realms = &w->layers[LAYER_REALMS];
    outline(t, &w->layers[LAYER_REALMS], FOLLOWS_SHORE, INLAND_PASSES);
    for (const strand *loop = realms->list; loop < END_OF(realms->list, realms->count); loop++) {
        copy_borders(realms, loop, &w->layers[LAYER_BORDERS]);
    }
}

static void outline_all(tracer *t)
{
    wall *w = t->w;
    outline_level(t, LAYER_LAND, LEVEL_LAND);
    if (w->look->deeps != w->look->shallows) {
        outline_level(t, LAYER_SEA, LEVEL_SEA);
        outline_level(t, LAYER_SHALLOWS, LEVEL_SHALLOWS);
    }
    outline_terrains(t);
    if (w->look->has_glyphs) {
        outline_woods(t);
    }
    outline_realms(t);
    for (int cell = 0; cell < wall_count(w); cell++) {
        t->labels[cell] = w->cells[cell].is_blank;
    }
    outline(t, &w->layers[LAYER_BLANK], IGNORES_SHORE, 0);
    if (hw_world_is_for_players(w->map->world)) {
        for (int cell = 0; cell < wall_count(w); cell++) {
            t->labels[cell] = chart_has_fog(w->map, wall_nearest_charted(w, wall_offset(w, cell)));
        }
        outline(t, &w->layers[LAYER_FOG], IGNORES_SHORE, 0);
    }
}

void wall_outline_regions(wall *w)
{
    const size_t count = (size_t)wall_count(w);
    tracer t = {.w = w,
                .labels = array_new(count, sizeof *t.labels),
                .spare = array_new(count, sizeof *t.spare),
                .walked = array_new(count, sizeof *t.walked),
                .shore = array_new(2 * count, sizeof *t.shore)};
    if (t.labels != NULL && t.spare != NULL && t.walked != NULL && t.shore != NULL) {
        outline_all(&t);
    } else {
        w->lacks_memory = true;
    }
    free(t.labels);
    free(t.spare);
    free(t.walked);
    free(t.shore);
    free(t.corners);
}
