/* Fits the art to a grid that Tiled can draw, and writes the atlas of terrain, river and token tiles. */
#include "export/tileset.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "codec/png_stream.h"
#include "draw/sprites/overlay.h"
#include "world/dice.h"

enum {
    SOLID_ALPHA = 128,
    SPRITES_PER_PINHOLE = 10,
    ROW_STEPS_TRIED = 4
};

static int even_above(int value)
{
    return value + (value & 1);
}

/* A pinhole in the odd sprite should not move the whole grid. */
static bool is_solid(const hw_art *art, int x, int y)
{
    int holes_allowed = art->sprite_count / SPRITES_PER_PINHOLE;
    for (int sprite = 0; sprite < art->sprite_count && holes_allowed >= 0; sprite++) {
        holes_allowed -= art_sprite(art, sprite)[y * art->layout.tile_w + x].a < SOLID_ALPHA;
    }
    return holes_allowed >= 0;
}

/* The grid repeats a block of one step by one step, so it has no gap if the tiles cover all of that. */
static bool leaves_no_gap(const hw_art *art, int step_x, int step_y, bool *covered)
{
    const size_t block = (size_t)step_x * (size_t)step_y;
    memset(covered, false, block);
    for (int y = 0; y < art->layout.tile_h; y++) {
        const int shift = y / step_y % 2 * step_x / 2;
        for (int x = 0; x < art->layout.tile_w; x++) {
            bool *place = &covered[y % step_y * step_x + (x + shift) % step_x];
            *place = *place || is_solid(art, x, y);
        }
    }
    return memchr(covered, false, block) == NULL;
}

/* Tiled rounds odd sizes down. Rounding up keeps more of each face in sight, where the art is large enough
 * for it; art that always leaves gaps is meant to. */
static hw_status choose_spacing(const hw_art *art, layout *spacing, hw_error *error)
{
    const int widest = even_above(spacing->step_x);
    const int tallest = even_above(spacing->row_step_y);
    bool *covered = array_new((size_t)widest, (size_t)tallest);
    if (covered == NULL) {
        return FAIL_MEMORY(error, "the tileset");
    }

    const int narrowest = max_int(spacing->step_x & ~1, 2);
    const int shortest = max_int(tallest - ROW_STEPS_TRIED + 1, 1);
    bool found = false;
    spacing->step_x = widest;
    spacing->row_step_y = tallest;
    for (int step_x = widest; step_x >= narrowest && !found; step_x -= 2) {
        for (int step_y = tallest; step_y >= shortest && !found; step_y--) {
            found = leaves_no_gap(art, step_x, step_y, covered);
            if (found) {
                spacing->step_x = step_x;
                spacing->row_step_y = step_y;
            }
        }
    }
    spacing->row_off_x = spacing->step_x / 2;
    free(covered);
    return HW_OK;
}

hw_status tileset_plan(const export_job *job, tileset *out, hw_error *error)
{
    const hw_art *art = job->art;
    tileset set = {.art = art, .spacing = job->layout, .first_river = art->sprite_count};
    set.spacing.tile_w = art->layout.tile_w;
    set.spacing.tile_h = art->layout.tile_h;
    TRY(choose_spacing(art, &set.spacing, error));

    set.first_token = set.first_river + RIVER_TILE_COUNT;
    set.first_place = set.first_token + HIGHEST_ROLL - LOWEST_ROLL + 1;
    set.width = TILESET_COLUMNS * set.spacing.tile_w;

    /* Rows are (cell_h + side_length) / 2 apart, and a regular hexagon's side is half its height. */
    set.cell_h = even_above(set.spacing.row_step_y * 4 / 3);
    set.side_length = 2 * set.spacing.row_step_y - set.cell_h;

    /* Tiled puts a tile's bottom left corner on its cell's; this centres the face there instead. */
    const canvas face = canvas_for(art, set.spacing, NULL);
    set.offset_x = set.spacing.step_x / 2 - face.centre_x;
    set.offset_y = set.spacing.tile_h - face.centre_y - set.cell_h / 2;
    *out = set;

    TRY(place_layers_create(&job->shown, job->region, false, art, set.spacing, &out->places, error));
    out->tile_count = set.first_place + (int)out->places.sprite_count - 1;
    out->height = ceil_div(out->tile_count, TILESET_COLUMNS) * set.spacing.tile_h;
    return HW_OK;
}

/* The pixels of a tile, which may be drawn in `scratch`. */
static const colour *tile_pixels(const tileset *set, int id, colour *scratch)
{
    if (id < set->first_river) {
        return art_sprite(set->art, id);
    }
    const size_t tile_px = (size_t)set->spacing.tile_w * (size_t)set->spacing.tile_h;
    if (id >= set->first_place && id < set->tile_count) {
        return set->places.pixels + (size_t)(id - set->first_place + 1) * tile_px;
    }
    memset(scratch, 0, tile_px * sizeof *scratch);
    const canvas target = canvas_for(set->art, set->spacing, scratch);
    if (id < set->first_token && ((id - set->first_river) & RIVER_EDGE_MASK) != 0) {
        overlay_river(&target, (uint8_t)(id - set->first_river));
    } else if (id >= set->first_token && id < set->first_place) {
        overlay_token(&target, id - set->first_token + LOWEST_ROLL);
    }
    return scratch;
}

static hw_status fill_strip(void *context, strip rows, hw_error *error)
{
    const tileset *set = context;
    const int tile_h = set->spacing.tile_h;
    const size_t tile_w = (size_t)set->spacing.tile_w;
    colour *scratch = array_new(tile_w * (size_t)tile_h, sizeof *scratch);
    if (scratch == NULL) {
        return FAIL_MEMORY(error, "the tileset");
    }

    const int end_y = rows.y + rows.rows;
    for (int id = rows.y / tile_h * TILESET_COLUMNS; id < ceil_div(end_y, tile_h) * TILESET_COLUMNS; id++) {
        const colour *pixels = tile_pixels(set, id, scratch);
        const int top = id / TILESET_COLUMNS * tile_h;
        uint8_t *column = rows.pixels + (size_t)(id % TILESET_COLUMNS) * tile_w * sizeof *pixels;
        for (int y = max_int(top, rows.y); y < min_int(top + tile_h, end_y); y++) {
            memcpy(column + (size_t)(y - rows.y) * rows.stride, pixels + (size_t)(y - top) * tile_w,
                   tile_w * sizeof *pixels);
        }
    }
    free(scratch);
    return HW_OK;
}

hw_status tileset_write(const export_job *job, tileset *set, hw_error *error)
{
    const png_source source = {.width = set->width,
                               .height = set->height,
                               .format = PIXELS_RGBA,
                               .strip_bytes =
                                   (size_t)set->width * (size_t)set->spacing.tile_h * sizeof(colour),
                               .fill = fill_strip,
                               .context = set};
    return png_stream_write(job->rt, &source, job->options->compression, job->files, TILESET_FILE, error);
}
