/* The picture of a board: regular hexes with roads between them, under the pieces. */
#include "board/picture.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "board/legend.h"
#include "board/pieces.h"
#include "board/scenery.h"
#include "draw/vector/hexes.h"

#define FRAME RGB(0x173f6b)
#define OPEN_SEA RGB(0x24649e)
#define SURF RGB(0x6fcbd4)
#define BEACH RGB(0xf3e3b5)

/* In widths of a hex. */
#define MARGIN 0.3 /* Of the PNG, from the hexes. */
#define FRAME_WIDTH 0.07
#define SEAM_WIDTH 0.004
#define SURF_WIDTH 0.115
#define BEACH_WIDTH 0.07
#define TOKEN_RADIUS 0.215
#define SIGN_RADIUS 0.27
#define SIGN_SETBACK 0.12 /* Of the way from the land, to leave the piers in sight. */
#define PIER_HALF_WIDTH 0.036
#define DRAWING_REACH 0.8 /* Of all that belongs to a hex. */

/* What A4 and Letter both hold, inside a printer's margins. */
#define PAGE_WIDTH_MM 190.0
#define PAGE_HEIGHT_MM 254.0
#define MM_PER_INCH 25.4
#define LEGEND_EMS 64.0 /* The width of the PNG's legend. */

enum {
    USUAL_HEX_PX = 400,
    USUAL_MOST_PX = 8192,
    MOST_HEX_PX = 4096,
    HEX_WIDTHS_PER_ROAD = 12,
    SHEET_MOST_PX = 16384, /* Cairo's pictures have a limit, so a wide strip is drawn in parts. */
    STRIP_BYTES = 2 << 20  /* Every strip draws the hexes that it cuts, so strips should be few. */
};

typedef enum layer {
    LAYER_FRAME,
    LAYER_OPEN_SEA,
    LAYER_SEA,
    LAYER_SURF,
    LAYER_BEACH,
    LAYER_LAND,
    LAYER_COUNT
} layer;

static void draw_ground(sheet *page, hw_point centre, double border, colour ink)
{
    trace_hex(page, centre, 1);
    sheet_paint(page, (paint){.fill = ink, .stroke = ink, .width = 2 * border});
}

static void draw_layer(const board_picture *picture, sheet *page, uint32_t cell, hw_point centre, layer which)
{
    const hw_board *board = picture->board;
    const hw_tile tile = board->tile[cell];
    const bool is_land = hw_tile_is_land(tile);
    if (which == LAYER_FRAME && hw_tile_is_water(tile)) {
        draw_ground(page, centre, FRAME_WIDTH, FRAME);
    } else if (which == LAYER_SURF && is_land) {
        draw_ground(page, centre, SURF_WIDTH, SURF);
    } else if (which == LAYER_BEACH && is_land) {
        draw_ground(page, centre, BEACH_WIDTH, BEACH);
    } else if (which == LAYER_OPEN_SEA && tile == HW_TILE_DEEP_WATER) {
        draw_ground(page, centre, SEAM_WIDTH, OPEN_SEA);
    } else if (which == (is_land ? LAYER_LAND : LAYER_SEA) && tile > HW_TILE_DEEP_WATER) {
        draw_board_hex(page, centre, board, cell, picture->art);
    }
}

static void draw_harbor(sheet *page, const hw_harbor *harbor)
{
    const hw_point centre = hex_centre(harbor->cell);
    const hw_point left = hex_corner(centre, (int)harbor->facing, 1);
    const hw_point right = hex_corner(centre, (int)harbor->facing + 1, 1);
    const hw_point sign = point_between(centre, point_between(left, right, 0.5), -SIGN_SETBACK);
    draw_pier(page, sign, left, PIER_HALF_WIDTH);
    draw_pier(page, sign, right, PIER_HALF_WIDTH);
    draw_harbor_sign(page, sign, SIGN_RADIUS, harbor);
}

static void draw_board(const void *context, sheet *page, bool as_sketch)
{
    const board_picture *picture = context;
    const hw_board *board = picture->board;
    sheet_enter(page, picture->shift, 1);
    const area seen = sheet_visible(page);
    for (layer which = 0; which < LAYER_COUNT; which++) {
        for (uint32_t cell = 0; cell < grid_cell_count(&board->grid); cell++) {
            const hw_point centre = hex_centre(flat_offset(&board->grid, cell));
            if (!areas_meet(seen, area_around(centre, DRAWING_REACH))) {
                continue;
            }
            draw_layer(picture, page, cell, centre, which);
            if (which == LAYER_LAND && board->number[cell] != 0 && !as_sketch) {
                draw_token(page, centre, TOKEN_RADIUS, board->number[cell]);
            }
        }
    }
    for (size_t index = 0; index < board->harbor_count && !as_sketch; index++) {
        if (areas_meet(seen, area_around(hex_centre(board->harbors[index].cell), DRAWING_REACH))) {
            draw_harbor(page, &board->harbors[index]);
        }
    }
    sheet_leave(page);
}

static area measure_board(const hw_board *board)
{
    area box = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (uint32_t cell = 0; cell < grid_cell_count(&board->grid); cell++) {
        const hw_point at = hex_centre(flat_offset(&board->grid, cell));
        if (board->tile[cell] != HW_TILE_NONE) {
            box = (area){
                fmin(box.left, at.x - 0.5 - FRAME_WIDTH), fmin(box.top, at.y - HEX_SIDE - FRAME_WIDTH),
                fmax(box.right, at.x + 0.5 + FRAME_WIDTH), fmax(box.bottom, at.y + HEX_SIDE + FRAME_WIDTH)};
        }
    }
    return box;
}

/* At a scale of 1 a hex is as wide as one of the art's, with a road and a pixel of outline. */
static hw_status choose_hex_px(const hw_art *art, int scale, double widest, int *hex_px, hw_error *error)
{
    const int step = art->layout.step_x + ceil_div(art->layout.step_x, HEX_WIDTHS_PER_ROAD) + 1;
    if (scale < 0 || scale > MOST_HEX_PX / step) {
        return FAIL(error, HW_ERROR_ARGUMENT, "a board's scale must be 1 to %d with this art, not %d",
                    MOST_HEX_PX / step, scale);
    }
    const int usual = clamp_int((int)(USUAL_MOST_PX / (widest * step)), 1, ceil_div(USUAL_HEX_PX, step));
    *hex_px = step * (scale > 0 ? scale : usual);
    return HW_OK;
}

hw_status board_picture_create(const hw_board *board, const hw_art *art,
                               const hw_board_write_options *options, board_picture **out, hw_error *error)
{
    const area box = measure_board(board);
    const hw_point size = {box.right - box.left, box.bottom - box.top};
    int hex_px = 0;
    TRY(choose_hex_px(art, options->scale, fmax(size.x, size.y), &hex_px, error));
    TRY(paper_check(options->paper, options->hex_mm, error));
    board_picture *picture = *out = array_new(1, sizeof *picture);
    if (picture == NULL) {
        return FAIL_MEMORY(error, "the board's picture");
    }

    picture->board = board;
    picture->art = art;
    picture->shift = (hw_point){-box.left, -box.top};
    picture->hex_px = hex_px;
    const char *name = board_name(board);
    (void)snprintf(picture->title, BOARD_LINE_BYTES, "%c%s board", toupper(name[0]), name + 1);
    (void)snprintf(picture->subtitle, BOARD_LINE_BYTES, "seed %" PRId64, board->options.seed);
    board_legend(board, &picture->key);
    picture->print = (printout){.title = picture->title,
                                .subtitle = picture->subtitle,
                                .key = &picture->key,
                                .size = size,
                                .paper = options->paper,
                                .hex_mm = options->hex_mm,
                                .context = picture,
                                .draw = draw_board};
    return HW_OK;
}

/* The board, and below it the heading and the legend. */
static void draw_png(const board_picture *picture, sheet *page)
{
    const area seen = sheet_visible(page);
    trace_area(page, area_grown(seen, 1));
    sheet_paint(page, (paint){.fill = WHITE});
    sheet_enter(page, (hw_point){MARGIN - FRAME_WIDTH, MARGIN - FRAME_WIDTH}, 1);
    draw_board(picture, page, false);
    sheet_leave(page);

    const double heading_top = picture->print.size.y + MARGIN + picture->em;
    if (seen.bottom > heading_top - MARGIN) {
        sheet_enter(page, (hw_point){MARGIN, heading_top}, picture->em);
        heading_draw(page, picture->title, picture->subtitle, LEGEND_EMS, INK_DARK);
        sheet_enter(page, (hw_point){0, HEADING_EMS}, 1);
        legend_draw(page, &picture->key, LEGEND_EMS);
        sheet_leave(page);
        sheet_leave(page);
    }
}

static hw_status fill_strip(void *context, strip rows, hw_error *error)
{
    const board_picture *picture = context;
    for (int left = 0; left < picture->width_px; left += SHEET_MOST_PX) {
        sheet *page = NULL;
        TRY(sheet_open_pixels(min_int(picture->width_px - left, SHEET_MOST_PX), rows.rows, &page, error));
        sheet_enter(page, (hw_point){-left, -rows.y}, picture->hex_px);
        draw_png(picture, page);
        sheet_leave(page);
        sheet_read_pixels(page, rows.pixels + (size_t)left * sizeof(colour), rows.stride);
        TRY(sheet_close(page, HW_OK, error));
    }
    return HW_OK;
}

hw_status board_picture_as_png(board_picture *picture, png_source *source, hw_error *error)
{
    sheet *ruler = NULL;
    TRY(sheet_open_pixels(1, 1, &ruler, error));
    const double legend_ems = 1 + HEADING_EMS + legend_height(ruler, &picture->key, LEGEND_EMS);
    TRY(sheet_close(ruler, HW_OK, error));

    const double hexes_wide = picture->print.size.x - 2 * FRAME_WIDTH;
    picture->em = hexes_wide / LEGEND_EMS;
    const hw_point size = {hexes_wide + 2 * MARGIN,
                           picture->print.size.y + legend_ems * picture->em + 2 * MARGIN};
    const double hex_mm = picture->print.hex_mm;
    const double fitting_mm = fmin(PAGE_WIDTH_MM / size.x, PAGE_HEIGHT_MM / size.y);
    const double px_by_inch = picture->hex_px * MM_PER_INCH;
    picture->width_px = (int)ceil(size.x * picture->hex_px);
    *source = (png_source){.width = picture->width_px,
                           .height = (int)ceil(size.y * picture->hex_px),
                           .format = PIXELS_RGBA,
                           .pixels_per_inch = hex_mm > 0 ? max_int((int)lround(px_by_inch / hex_mm), 1)
                                                         : (int)ceil(px_by_inch / fitting_mm),
                           .strip_bytes = STRIP_BYTES,
                           .fill = fill_strip,
                           .context = picture};
    return HW_OK;
}
