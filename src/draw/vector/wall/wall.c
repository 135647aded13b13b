/* Makes a wall map from a chart. */
#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "draw/vector/paper.h"
#include "draw/vector/wall/parts.h"

#define LEAST_PEN (1 / 21.0) /* Names keep up with large hexes. */
#define ROUGH_BELOW_PEN 0.15 /* On larger hexes a line would look bare between them. */
#define CROWDED_HEXES 150.0  /* A map that is fewer across has room for larger names. */
#define MOST_BOLDNESS 1.25
#define LEAST_GLYPH_PEN (1 / 12.0)

colour wall_paper_colour(hw_style style)
{
    return RGB(theme_of(style)->paper);
}

/* Lists the cells that the chart has, and returns how many. */
static int copy_cells(const wall *w, int *queue)
{
    const chart *map = w->map;
    int count = 0;
    for (int cell = 0; cell < wall_count(w); cell++) {
        const hw_offset at = wall_offset(w, cell);
        w->cells[cell] = *chart_at(map, at);
        w->cells[cell].is_blank = chart_at(map, wall_nearest_charted(w, at))->level == LEVEL_OUTSIDE;
        queue[count] = cell;
        count += w->cells[cell].level != LEVEL_OUTSIDE;
    }
    return count;
}

static bool fill_cells(wall *w)
{
    w->cells = array_new((size_t)wall_count(w), sizeof *w->cells);
    w->is_wooded = array_new((size_t)wall_count(w), sizeof *w->is_wooded);
    int *queue = array_new((size_t)wall_count(w), sizeof *queue);
    const bool ok = w->cells != NULL && w->is_wooded != NULL && queue != NULL;
    int count = ok ? copy_cells(w, queue) : 0;
    for (int done = 0; done < count; done++) {
        const chart_cell *from = &w->cells[queue[done]];
        for (int direction = 0; direction < HW_DIRECTION_COUNT; direction++) {
            const int near = wall_beside(w, queue[done], direction);
            if (w->cells[near].level == LEVEL_OUTSIDE) {
                w->cells[near] = (chart_cell){.level = from->level,
                                              .tile = from->tile,
                                              .terrain = from->terrain,
                                              .realm = from->realm,
                                              .elevation = from->elevation,
                                              .is_blank = w->cells[near].is_blank};
                queue[count++] = near;
            }
        }
    }
    free(queue);
    return ok;
}

static hw_point roughness(hw_point at)
{
    const hw_point other = {at.y + 100, at.x};
    return (hw_point){0.26 * (wall_noise(at, 0.8) - 0.5) + 0.13 * (wall_noise(at, 0.33) - 0.5),
                      0.26 * (wall_noise(other, 0.8) - 0.5) + 0.13 * (wall_noise(other, 0.33) - 0.5)};
}

static void make_parts(wall *w, sheet *ruler)
{
    wall_outline_regions(w);
    wall_find_rivers(w);
    wall_find_roads(w);
    static const wall_layer natural[] = {LAYER_LAND, LAYER_TERRAINS, LAYER_REALMS, LAYER_BORDERS,
                                         LAYER_RIVERS};
    for (size_t index = 0; index < COUNT_OF(natural) && w->pen < ROUGH_BELOW_PEN; index++) {
        strands_roughen(&w->layers[natural[index]], roughness);
    }
    wall_fit_names(w, ruler);
    if (w->look->has_glyphs && !w->lacks_memory) {
        wall_scatter_glyphs(w);
    }
    if (w->look->is_aged) {
        wall_stain(w);
    }
    for (wall_layer layer = 0; layer < LAYER_COUNT; layer++) {
        w->lacks_memory |= w->layers[layer].lacks_memory;
    }
}

hw_status wall_create(chart *map, sheet *ruler, hw_error *error)
{
    wall *w = map->wall = array_new(1, sizeof *w);
    if (w == NULL) {
        return FAIL_MEMORY(error, "the map");
    }
    const hw_point size = hexes_size(map->rows, map->cols);
    const double longer = fmax(size.x, size.y);
    const double boldness = fmin(fmax(CROWDED_HEXES / longer, 1), MOST_BOLDNESS);
    const double pen = fmax(boldness * paper_growth(longer * map->hex_pt) / map->hex_pt, LEAST_PEN);
    *w = (wall){.map = map,
                .look = theme_of(map->options.style),
                .frame = {0, map->empty_rows * HEX_ROW_PITCH, size.x, size.y},
                .pen = pen,
                .glyph_pen = fmax(pen, LEAST_GLYPH_PEN),
                .rows = map->rows + 2 * WALL_MARGIN,
                .cols = map->cols + 2 * WALL_MARGIN};
    if (!fill_cells(w)) {
        return FAIL_MEMORY(error, "the map");
    }
    make_parts(w, ruler);
    if (w->lacks_memory) {
        return FAIL_MEMORY(error, "the map");
    }
    return w->look->is_shaded ? wall_shade(w, error) : HW_OK;
}

void wall_free(wall *w)
{
    if (w == NULL) {
        return;
    }
    for (wall_layer layer = 0; layer < LAYER_COUNT; layer++) {
        strands_free(&w->layers[layer]);
    }
    free(w->cells);
    free(w->is_wooded);
    free(w->names_room.taken);
    free(w->names);
    free(w->glyphs);
    free(w->shading.pixels);
    free(w->stains.pixels);
    free(w);
}
