/* Lays cells as bricks, and shrinks a part of the picture with them. */
#include "draw/sprites/bricks.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "draw/sprites/far_borders.h"
#include "draw/sprites/overlay.h"
#include "places/realm_traits.h"
#include "world/source.h"

enum {
    LEAST_DETAILED_CELL_PX = 4, /* Narrower than this, a cell shows only its colour. */
    LEAST_BORDER_CELL_PX = 8,   /* Narrower than this, a border's own sprite is lost. */
    LEAST_BORDERED_PX = 100,    /* Lines would swamp a smaller picture. */
    WIDE_BORDER_CELL_PX = 2,
    MOST_PIXEL_SHRINK = 7,
    BLOCK_W = 512, /* Of the shrunken picture, summed at a time. */
    BLOCK_H = 64,
    CELLS_AT_ONCE = 256,
    REALM_WASH = 36, /* Of 255. */
    READ_COLS = 16 * SOURCE_BLOCK_SIDE,
    /* Bricks are this much taller than a row, for every 17 pixels, to close the steps between heights. */
    SKIRT_PX = 3,
    STOCK_ROW_PX = 17
};

/* Red, green and blue times the area covered, and that area, in pixels of the full picture. A 64-bit sum does
 * not overflow: a pixel covers under 2^56 of them. */
typedef uint64_t tally __attribute__((vector_size(32), aligned(8)));

/* A rectangle of the shrunken picture, as it is summed. */
typedef struct summing {
    const brick_picture *picture;
    int shrink;
    hw_rect full;   /* The rectangle, in the full picture. */
    hw_rect inside; /* What of that is not cropped away. */
    size_t stride;
    tally *sums;      /* NULL if only borders are drawn. */
    owner_map owners; /* Of the same rectangle; it has none if no borders are drawn. */
} summing;

bool bricks_suit(const brick_picture *picture, int shrink)
{
    return shrink > MOST_PIXEL_SHRINK ||
           (shrink > 0 && picture->view->layout.step_x * picture->scale < LEAST_DETAILED_CELL_PX << shrink);
}

static bool draws_borders(const brick_picture *picture, int shrink)
{
    return picture->view->places.layers[PLACES_LOWER_BORDERS].is_shown && shrink > 0 &&
           picture->view->layout.step_x * picture->scale < LEAST_BORDER_CELL_PX << shrink &&
           max_int(picture->crop.width, picture->crop.height) * picture->scale >> shrink >= LEAST_BORDERED_PX;
}

static uint8_t tint(uint8_t below, uint8_t above, uint8_t cover)
{
    return (uint8_t)((below * (UINT8_MAX - cover) + above * cover) / UINT8_MAX);
}

static void tint_colour(colour *below, colour above, uint8_t cover)
{
    *below = (colour){tint(below->r, above.r, cover), tint(below->g, above.g, cover),
                      tint(below->b, above.b, cover), below->a};
}

/* An island has no border, so a realm's land takes a wash of its colour. */
static void wash_realms(const scene_part *part, int row, int first_col, int count, colour *colours)
{
    const int cols = part->view->world->grid.cols;
    for (int index = 0; index < count; index++) {
        const unsigned realm =
            colours[index].a != 0
                ? part->cells.realm[window_index(&part->cells, row, floor_mod(first_col + index, cols))]
                : 0;
        if (realm != 0) {
            tint_colour(&colours[index], team_colour(realm_colour(part->view->world, realm - 1)), REALM_WASH);
        }
    }
}

/* The colours of cells from afar, with `a` zero where there is none. Tokens and labels do not show. */
static void colour_cells(const scene_part *part, int row, int first_col, int count, stamp *stamps,
                         colour *colours)
{
    const scene *view = part->view;
    const sprite_facts *facts = view->sprites.facts;
    scene_stamps(part, 0, row, first_col, count, stamps);
    for (int index = 0; index < count; index++) {
        colours[index] = facts[stamps[index].sprite].mean;
    }
    if (view->places.layers[PLACES_LOWER_BORDERS].is_shown) {
        wash_realms(part, row, first_col, count, colours);
    }

    for (int layer = 1; layer < view->layer_count && view->layers[layer].kind <= LAYER_ROUTE; layer++) {
        if (view->layers[layer].kind == LAYER_PLACES &&
            (view->layers[layer].places != PLACES_ROADS || part->detail < DETAIL_ROADS)) {
            continue;
        }
        scene_stamps(part, layer, row, first_col, count, stamps);
        for (int index = 0; index < count; index++) {
            if (stamps[index].sprite != 0) {
                const colour above = facts[stamps[index].sprite].mean;
                tint_colour(&colours[index], above, (uint8_t)min_int(above.a * 3 / 2, UINT8_MAX));
            }
        }
    }
}

static inline void lay_brick(const summing *s, hw_rect brick, colour ink)
{
    const int left = max_int(brick.x, s->inside.x) - s->full.x;
    const int right = min_int(brick.x + brick.width, s->inside.x + s->inside.width) - s->full.x;
    const int bottom = min_int(brick.y + brick.height, s->inside.y + s->inside.height) - s->full.y;
    const int last_in_pixel = (1 << s->shrink) - 1;

    for (int y = max_int(brick.y, s->inside.y) - s->full.y; y < bottom;) {
        const int next_y = min_int((y | last_in_pixel) + 1, bottom);
        tally *row = s->sums + (size_t)(y >> s->shrink) * s->stride;
        for (int x = left; x < right;) {
            const int next_x = min_int((x | last_in_pixel) + 1, right);
            const uint64_t area = (uint64_t)(next_x - x) * (uint64_t)(next_y - y);
            row[x >> s->shrink] += (tally){ink.r * area, ink.g * area, ink.b * area, area};
            x = next_x;
        }
        y = next_y;
    }
}

/* Bricks that are being summed for one pixel and the one below it. Each word has two 32-bit sums, so that a
 * brick takes a few multiplications and touches no memory. */
typedef struct column_sums {
    int x, y;                                  /* Of the upper pixel. */
    uint64_t red_green, blue_area;             /* Of whole bricks, by their widths. */
    uint64_t upper_red_green, upper_blue_area; /* Of their areas in the upper pixel. */
} column_sums;

static inline void add_words(tally *sum, uint64_t red_green, uint64_t blue_area)
{
    *sum += (tally){(uint32_t)red_green, red_green >> 32, (uint32_t)blue_area, blue_area >> 32};
}

static inline void flush_column(const summing *s, column_sums *column, int height)
{
    tally *upper = s->sums + (size_t)column->y * s->stride + column->x;
    const uint64_t lower_blue_area = column->blue_area * (uint64_t)height - column->upper_blue_area;
    if (column->blue_area != 0) {
        add_words(upper, column->upper_red_green, column->upper_blue_area);
    }
    if (lower_blue_area != 0) {
        add_words(upper + s->stride, column->red_green * (uint64_t)height - column->upper_red_green,
                  lower_blue_area);
    }
    *column = (column_sums){.x = column->x, .y = column->y};
}

static inline void add_to_column(column_sums *column, colour ink, int width, int upper_height)
{
    const uint64_t red_green = (ink.r | (uint64_t)ink.g << 32) * (uint64_t)width;
    const uint64_t blue_area = (ink.b | UINT64_C(1) << 32) * (uint64_t)width;
    column->red_green += red_green;
    column->blue_area += blue_area;
    column->upper_red_green += red_green * (uint64_t)upper_height;
    column->upper_blue_area += blue_area * (uint64_t)upper_height;
}

/* Lays a row of bricks from `brick`, which has no lift. Those that are small, and wholly inside, are summed
 * by columns. */
static void lay_bricks(const summing *s, hw_rect brick, const stamp *stamps, const colour *colours, int count)
{
    const int side = 1 << s->shrink;
    const bool are_small =
        brick.width <= side && brick.height <= side && (int64_t)side * brick.height <= UINT32_MAX / UINT8_MAX;
    const hw_rect room = {s->inside.x, s->inside.y, s->inside.width - brick.width,
                          s->inside.height - brick.height};
    const int top = brick.y;
    const int lift_px = s->picture->is_flat ? 0 : s->picture->scale;
    column_sums column = {0};
    for (int index = 0; index < count; index++, brick.x += brick.width) {
        brick.y = top - stamps[index].lift * lift_px;
        if (colours[index].a == 0) {
            continue;
        }
        if (!are_small || brick.x < room.x || brick.x - room.x > room.width || brick.y < room.y ||
            brick.y - room.y > room.height) {
            lay_brick(s, brick, colours[index]);
            continue;
        }

        const int x = brick.x - s->full.x;
        const int y = brick.y - s->full.y;
        if (x >> s->shrink != column.x || y >> s->shrink != column.y) {
            flush_column(s, &column, brick.height);
            column = (column_sums){.x = x >> s->shrink, .y = y >> s->shrink};
        }
        const int left_width = min_int(brick.width, side - (x & (side - 1)));
        const int upper_height = min_int(brick.height, side - (y & (side - 1)));
        add_to_column(&column, colours[index], left_width, upper_height);
        if (left_width < brick.width) {
            flush_column(s, &column, brick.height);
            column.x++;
            add_to_column(&column, colours[index], brick.width - left_width, upper_height);
        }
    }
    flush_column(s, &column, brick.height);
}

static void lay_owners(const summing *s, const scene_part *part, int row, span cols, hw_rect brick)
{
    const cell_window *cells = &part->cells;
    const int lap = part->view->world->grid.cols;
    const int top = brick.y;
    const int lift_px = s->picture->is_flat ? 0 : s->picture->scale;
    for (int col = cols.first; col < cols.end; col++, brick.x += brick.width) {
        const size_t cell = window_index(cells, row, col >= 0 && col < lap ? col : floor_mod(col, lap));
        brick.y = top - cells->lift[cell] * lift_px;
        owner_map_lay(&s->owners, brick, hw_tile_is_land(cells->tile[cell]) ? cells->realm[cell] + 1U : 0);
    }
}

static void lay_row(const summing *s, const scene_part *part, int row, hw_region near)
{
    const brick_picture *picture = s->picture;
    const scene *view = picture->view;
    const layout *at = &view->layout;
    const canvas face = canvas_for(view->art, *at, NULL);
    const int scale = picture->scale;
    hw_rect brick = {.y = (scene_y(view, row) + face.centre_y - at->row_step_y / 2 - picture->crop.y) * scale,
                     .width = at->step_x * scale,
                     .height = (at->row_step_y + ceil_div(at->row_step_y * SKIRT_PX, STOCK_ROW_PX)) * scale};

    for (int first = near.col; first < near.col + near.cols; first += CELLS_AT_ONCE) {
        stamp stamps[CELLS_AT_ONCE];
        colour colours[CELLS_AT_ONCE];
        const int count = min_int(CELLS_AT_ONCE, near.col + near.cols - first);
        brick.x = (scene_x(view, row, first) + face.centre_x - at->step_x / 2 - picture->crop.x) * scale;
        if (s->sums != NULL) {
            colour_cells(part, row, first, count, stamps, colours);
            lay_bricks(s, brick, stamps, colours, count);
        }
        if (s->owners.owners != NULL) {
            lay_owners(s, part, row, (span){first, first + count}, brick);
        }
    }
}

static summing summing_of(const brick_picture *picture, hw_rect rect, int shrink, tally *sums,
                          uint32_t *owners)
{
    const int side = 1 << shrink;
    const hw_rect full = {rect.x * side, rect.y * side, rect.width * side, rect.height * side};
    hw_rect inside = full;
    inside.y = max_int(full.y, 0);
    inside.height = min_int(full.y + full.height, picture->crop.height * picture->scale) - inside.y;
    if (!picture->view->endless) {
        inside.x = max_int(full.x, 0);
        inside.width = min_int(full.x + full.width, picture->crop.width * picture->scale) - inside.x;
    }
    return (summing){picture, shrink, full, inside, (size_t)rect.width, sums, {rect, shrink, owners}};
}

/* The cells whose bricks may reach into the rectangle. */
static hw_region cells_near(const summing *s)
{
    const brick_picture *picture = s->picture;
    const hw_rect inside = s->inside;
    if (inside.width <= 0 || inside.height <= 0) {
        return (hw_region){0};
    }

    /* A brick may reach a step beyond its sprite. */
    const int scale = picture->scale;
    const layout *at = &picture->view->layout;
    const hw_rect reach = {floor_div(inside.x, scale) + picture->crop.x - at->step_x,
                           inside.y / scale + picture->crop.y - at->row_step_y,
                           inside.width / scale + 2 * (at->step_x + 1),
                           inside.height / scale + 2 * (at->row_step_y + 1)};
    return scene_cells_near(picture->view, reach);
}

/* Reads a little at a time, since from afar a few pixels may cover more of the world than memory can. */
static hw_status sum_block(runtime *rt, const summing *s, hw_error *error)
{
    const scene *view = s->picture->view;
    const hw_region near = cells_near(s);
    hw_region piece = {.rows = SOURCE_BLOCK_SIDE, .cols = READ_COLS};
    for (piece.row = near.row / piece.rows * piece.rows; piece.row < near.row + near.rows;
         piece.row += piece.rows) {
        for (piece.col = floor_div(near.col, piece.cols) * piece.cols; piece.col < near.col + near.cols;
             piece.col += piece.cols) {
            const hw_region region = region_overlap(piece, near);
            TRY(runtime_check_cancel(rt, error));
            scene_part part;
            const hw_status status = scene_part_open(
                view, region, s->picture->has_roads ? DETAIL_ROADS : DETAIL_GROUND, &part, error);
            for (int row = region.row; status == HW_OK && row < region.row + region.rows; row++) {
                lay_row(s, &part, row, region);
            }
            scene_part_close(&part);
            TRY(status);
        }
    }
    return HW_OK;
}

static void average(const tally *sums, int width, int shrink, uint8_t *rgba)
{
    for (int x = 0; x < width; x++) {
        const uint64_t area = sums[x][3];
        const uint64_t whole = UINT64_C(1) << 2 * shrink;
        colour mean = {0};
        if (area > 0) {
            const double share = 1 / (double)area;
            mean = (colour){
                (uint8_t)((double)sums[x][0] * share + 0.5), (uint8_t)((double)sums[x][1] * share + 0.5),
                (uint8_t)((double)sums[x][2] * share + 0.5),
                (uint8_t)(area >= whole ? UINT8_MAX : 1 + (area * (UINT8_MAX - 1) >> 2 * shrink))};
        }
        memcpy(rgba + (size_t)x * sizeof mean, &mean, sizeof mean);
    }
}

/* `block` is `margin` pixels larger on each side than what is drawn. */
static hw_status draw_block(runtime *rt, const summing *block, int margin, uint8_t *rgba, size_t stride,
                            hw_error *error)
{
    const hw_rect rect = block->owners.rect;
    const size_t count = (size_t)rect.width * (size_t)rect.height;
    if (block->sums != NULL) {
        memset(block->sums, 0, count * sizeof *block->sums);
    }
    if (block->owners.owners != NULL) {
        memset(block->owners.owners, 0, count * sizeof *block->owners.owners);
    }
    TRY(sum_block(rt, block, error));

    for (int row = margin; block->sums != NULL && row < rect.height - margin; row++) {
        average(block->sums + (size_t)row * block->stride + margin, rect.width - 2 * margin, block->shrink,
                rgba + (size_t)(row - margin) * stride);
    }
    if (block->owners.owners != NULL) {
        const scene *view = block->picture->view;
        const bool is_wide =
            view->layout.step_x * block->picture->scale >> block->shrink >= WIDE_BORDER_CELL_PX;
        owner_map_draw_borders(&block->owners, view->world, is_wide ? 2 : 1, rgba, stride);
    }
    return HW_OK;
}

static hw_status draw_blocks(runtime *rt, const brick_picture *picture, bool with_ground, hw_rect rect,
                             int shrink, uint8_t *rgba, size_t stride, hw_error *error)
{
    const bool with_borders = draws_borders(picture, shrink);
    const int margin = with_borders ? BORDER_REACH_PX : 0;
    const size_t most = (size_t)(min_int(BLOCK_W, rect.width) + 2 * margin) *
                        (size_t)(min_int(BLOCK_H, rect.height) + 2 * margin);
    tally *sums = with_ground ? array_new(most, sizeof *sums) : NULL;
    uint32_t *owners = with_borders ? array_new(most, sizeof *owners) : NULL;
    hw_status status = (with_ground && sums == NULL) || (with_borders && owners == NULL)
                           ? FAIL_MEMORY(error, "shrinking the picture")
                           : HW_OK;

    for (int y = 0; status == HW_OK && y < rect.height; y += BLOCK_H) {
        for (int x = 0; status == HW_OK && x < rect.width; x += BLOCK_W) {
            const hw_rect part = {rect.x + x - margin, rect.y + y - margin,
                                  min_int(BLOCK_W, rect.width - x) + 2 * margin,
                                  min_int(BLOCK_H, rect.height - y) + 2 * margin};
            const summing block = summing_of(picture, part, shrink, sums, owners);
            status = draw_block(rt, &block, margin, rgba + (size_t)y * stride + (size_t)x * sizeof(colour),
                                stride, error);
        }
    }
    free(sums);
    free(owners);
    return status;
}

hw_status bricks_draw(runtime *rt, const brick_picture *picture, hw_rect rect, int shrink, uint8_t *rgba,
                      size_t stride, hw_error *error)
{
    return draw_blocks(rt, picture, true, rect, shrink, rgba, stride, error);
}

hw_status bricks_draw_borders(runtime *rt, const brick_picture *picture, hw_rect rect, int shrink,
                              uint8_t *rgba, size_t stride, hw_error *error)
{
    return draws_borders(picture, shrink) ? draw_blocks(rt, picture, false, rect, shrink, rgba, stride, error)
                                          : HW_OK;
}
