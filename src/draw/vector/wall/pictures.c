/* The two parts of a wall map that are pixels: shaded land, and the stains of old paper. */
#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "draw/relief/relief.h"
#include "draw/vector/wall/parts.h"

#define PIXELS_A_POINT 1.7
#define MOST_PIXELS 5e6
#define FLATTENING 1.8
#define MOST_HEX_PX 64.0

enum {
    STAIN_PX = 240, /* Along the longer side. */
    STAIN_OCTAVES = 5
};

void wall_stain(wall *w)
{
    const area frame = w->frame;
    const double longer = fmax(frame.right, frame.bottom);
    const double pixel = longer / STAIN_PX;
    wall_picture *out = &w->stains;
    *out = (wall_picture){.width = (int)ceil(frame.right / pixel) + 2,
                          .height = (int)ceil(frame.bottom / pixel) + 2};
    out->place = (area){-pixel, -pixel, (out->width - 1) * pixel, (out->height - 1) * pixel};
    out->pixels = array_new((size_t)out->width * (size_t)out->height, sizeof *out->pixels);
    w->lacks_memory |= out->pixels == NULL;
    for (int y = 0; out->pixels != NULL && y < out->height; y++) {
        for (int x = 0; x < out->width; x++) {
            const hw_point at = {(x - 0.5) * pixel, (y - 0.5) * pixel};
            double blot = 0;
            for (int octave = 0; octave < STAIN_OCTAVES; octave++) {
                blot += wall_noise(at, ldexp(longer / 7, -octave)) / (octave + 2) / 1.45;
            }
            const double edge =
                fmin(fmin(at.x, frame.right - at.x), fmin(at.y, frame.bottom - at.y)) / longer;
            const double share = 0.36 * fmax(blot - 0.36, 0) + 0.4 * blot * exp(-fmax(edge, 0) / 0.035);
            out->pixels[y * out->width + x] = faded(RGB(0x8a5a20), share);
        }
    }
}

/* All is land here, and has no rivers: the smooth coast cuts it out, and rivers are drawn over it. */
static ground_node node_of(const wall *w, int cell)
{
    const chart_cell *own = &w->cells[cell];
    const int sea = w->map->world->sea_elevation;
    int count = 0;
    colour ink = RGB(w->look->land);
    for (int direction = 0; direction <= HW_DIRECTION_COUNT; direction++) {
        const chart_cell *near =
            direction < HW_DIRECTION_COUNT ? &w->cells[wall_beside(w, cell, direction)] : own;
        if (near->level == LEVEL_LAND) {
            count += near == own ? 3 : 1;
            ink = colour_between(ink, wall_terrain_colour(w->map, near->terrain),
                                 (near == own ? 3.0 : 1.0) / count);
        }
    }
    /* Lowlands are flattened, so that ranges stand out. */
    const double share = fmax(own->elevation - sea, 0) / max_int(UINT16_MAX - sea, 1);
    const bool is_high = own->tile == HW_TILE_MOUNTAINS;
    return (ground_node){
        .height = (uint16_t)(SEA_ELEVATION + pow(share, FLATTENING) * (UINT16_MAX - SEA_ELEVATION)),
        .red = ink.r,
        .green = ink.g,
        .blue = ink.b,
        .land = UINT8_MAX,
        .presence = UINT8_MAX,
        .rugged = is_high                      ? UINT8_MAX
                  : own->tile == HW_TILE_HILLS ? 150
                                               : 40};
}

hw_status wall_shade(wall *w, hw_error *error)
{
    const chart *map = w->map;
    const double hex_px = fmin(fmin(map->hex_pt * PIXELS_A_POINT, MOST_HEX_PX),
                               sqrt(MOST_PIXELS / (w->frame.right * w->frame.bottom)));
    wall_picture *out = &w->shading;
    *out = (wall_picture){.width = (int)ceil((w->frame.right + 2) * hex_px),
                          .height = (int)ceil((w->frame.bottom + 2) * hex_px)};
    out->place = (area){-1, -1, out->width / hex_px - 1, out->height / hex_px - 1};
    out->pixels = array_new((size_t)out->width * (size_t)out->height, sizeof *out->pixels);
    const ground land = {.cells = {0, 0, w->rows, w->cols},
                         .step = 1,
                         .rows = w->rows,
                         .cols = w->cols,
                         .world_nodes = max_int(map->rows, map->cols),
                         .zoom = ldexp(1, map->world->zoom),
                         .nodes = array_new((size_t)wall_count(w), sizeof *land.nodes)};
    hw_status status = out->pixels != NULL && land.nodes != NULL ? HW_OK : FAIL_MEMORY(error, "the relief");
    if (status == HW_OK) {
        for (int cell = 0; cell < wall_count(w); cell++) {
            land.nodes[cell] = node_of(w, cell);
        }
        const relief view = {.land = &land,
                             .node_w_px = hex_px,
                             .node_h_px = hex_px * HEX_ROW_PITCH,
                             .left_px = (1 - WALL_MARGIN) * hex_px,
                             .top_px = (1 + HEX_SIDE - (WALL_MARGIN + 0.5) * HEX_ROW_PITCH) * hex_px};
        status =
            relief_draw(map->options.engine, &view, (hw_rect){0, 0, out->width, out->height}, sizeof(colour),
                        (uint8_t *)out->pixels, (size_t)out->width * sizeof(colour), error);
    }
    free(land.nodes);
    return status;
}
