/* The printable picture of a board: enlarged tiles with roads between them, under smooth pieces. */
#include "board/picture.h"

#include <math.h>

#include "base/error.h"
#include "base/numbers.h"
#include "board/legend.h"
#include "board/pieces.h"

#define PAPER ((colour){0xff, 0xff, 0xff, 0xff})
#define FRAME ((colour){0x17, 0x3f, 0x6b, 0xff})
#define SURF ((colour){0x6f, 0xcb, 0xd4, 0xff})
#define BEACH ((colour){0xf3, 0xe3, 0xb5, 0xff})

/* In widths of a hex. */
#define MARGIN 0.3
#define FRAME_WIDTH 0.07
#define SURF_WIDTH 0.115
#define BEACH_WIDTH 0.07
#define TOKEN_RADIUS 0.235
#define SIGN_RADIUS 0.27
#define SIGN_SETBACK 0.06 /* Away from the land, to leave the piers in sight. */
#define PIER_HALF_WIDTH 0.036

/* What A4 and Letter both hold, inside a printer's margins. */
#define PAGE_WIDTH_MM 190.0
#define PAGE_HEIGHT_MM 254.0
#define MM_PER_INCH 25.4

enum {
    USUAL_HEX_PX = 400,
    MOST_HEX_PX = 4096,
    HEX_WIDTHS_PER_ROAD = 12,
    STRIP_BYTES = 1 << 20 /* Every strip visits every shape, so strips should be few. */
};

static hw_point cell_centre(const board_picture *picture, hw_offset at)
{
    const grid *g = &picture->board->box->grid;
    const double shift = ((at.row & 1) - (g->rows / 2 & 1)) / 2.0;
    return (hw_point){MARGIN + 0.5 + at.col + shift, MARGIN + (at.row + 2.0 / 3) * picture->row_pitch};
}

/* The edge in hw_direction `d` runs from corner `d` to the next. */
static void cell_corners(const board_picture *picture, hw_point corners[HW_DIRECTION_COUNT])
{
    hexagon_corners(1, picture->row_pitch * 4 / 3, picture->row_pitch / 3, corners);
}

typedef bool tile_filter(hw_tile tile);

/* Paints under the chosen cells, and `border` beyond them. */
static void draw_ground(const pen *tool, const board_picture *picture, tile_filter *chosen, double border,
                        colour ink)
{
    const hw_board *board = picture->board;
    hw_point corners[HW_DIRECTION_COUNT];
    cell_corners(picture, corners);
    for (uint32_t cell = 0; cell < BOARD_MOST_CELLS; cell++) {
        if (chosen(board->tile[cell])) {
            const pen centred = pen_at(tool, cell_centre(picture, grid_offset(&board->box->grid, cell)), 1);
            pen_fill(&centred, corners, HW_DIRECTION_COUNT, border, ink);
        }
    }
}

static void draw_tiles(const pen *tool, const board_picture *picture, tile_filter *chosen)
{
    const hw_board *board = picture->board;
    const hw_art *art = picture->art;
    const uint64_t salt = hash_salt(board->options.seed, HASH_VARIANT);
    for (uint32_t cell = 0; cell < BOARD_MOST_CELLS; cell++) {
        if (chosen(board->tile[cell])) {
            const hw_point centre = cell_centre(picture, grid_offset(&board->box->grid, cell));
            const hw_point centre_px = pen_at(tool, centre, 1).origin_px;
            pen_stamp(tool, art_sprite(art, art_choose_sprite(art, salt, cell, board->tile[cell])),
                      art->layout.tile_w, art->layout.tile_h,
                      (int)lround(centre_px.x - picture->slab_centre.x * picture->scale),
                      (int)lround(centre_px.y - picture->slab_centre.y * picture->scale), picture->scale);
        }
    }
}

static void draw_harbor(const pen *tool, const board_picture *picture, const hw_harbor *harbor)
{
    hw_point corners[HW_DIRECTION_COUNT];
    cell_corners(picture, corners);
    const hw_point left = corners[harbor->facing];
    const hw_point right = corners[turned((int)harbor->facing, 1)];
    const hw_point sign = {-(left.x + right.x) * SIGN_SETBACK, -(left.y + right.y) * SIGN_SETBACK};

    const pen centred = pen_at(tool, cell_centre(picture, harbor->cell), 1);
    draw_pier(&centred, sign, left, PIER_HALF_WIDTH);
    draw_pier(&centred, sign, right, PIER_HALF_WIDTH);
    const pen small = pen_at(&centred, sign, SIGN_RADIUS);
    draw_harbor_sign(&small, harbor);
}

static void draw_pieces(const pen *tool, const board_picture *picture)
{
    const hw_board *board = picture->board;
    for (size_t index = 0; index < board->harbor_count; index++) {
        draw_harbor(tool, picture, &board->harbors[index]);
    }
    for (uint32_t cell = 0; cell < BOARD_MOST_CELLS; cell++) {
        if (board->number[cell] != 0) {
            const pen small =
                pen_at(tool, cell_centre(picture, grid_offset(&board->box->grid, cell)), TOKEN_RADIUS);
            draw_token(&small, board->number[cell]);
        }
    }
}

static int to_pixels(const board_picture *picture, double length)
{
    return (int)ceil(length * picture->step_x * picture->scale);
}

static hw_status fill_strip(void *context, strip rows, hw_error *error)
{
    (void)error;
    const board_picture *picture = context;
    const pen tool = {
        .rows = rows, .width_px = to_pixels(picture, picture->width), .unit_px = to_pixels(picture, 1)};

    pen_clear(&tool, PAPER);
    draw_ground(&tool, picture, hw_tile_is_water, FRAME_WIDTH, FRAME);
    draw_tiles(&tool, picture, hw_tile_is_water);
    draw_ground(&tool, picture, hw_tile_is_land, SURF_WIDTH, SURF);
    draw_ground(&tool, picture, hw_tile_is_land, BEACH_WIDTH, BEACH);
    draw_tiles(&tool, picture, hw_tile_is_land);
    draw_pieces(&tool, picture);

    const pen legend =
        pen_at(&tool, (hw_point){picture->width / 2, picture->legend_top}, picture->width - 2 * MARGIN);
    draw_legend(&legend, picture->board);
    return HW_OK;
}

/* A map hides each slab's side behind the next row. A board shows it, with room for a road all round. */
static void space_slabs(board_picture *picture)
{
    const hw_art *art = picture->art;
    const int tile_w = art->layout.tile_w;
    const colour *flat = art_sprite(art, art->first_sprite[HW_TILE_SAND]);
    int end = tile_w * art->layout.tile_h;
    while (end > 0 && flat[end - 1].a == 0) {
        end--;
    }
    const int slab_h = max_int(ceil_div(end, tile_w) - art->face_top, art->face_h);
    const int road = ceil_div(art->layout.step_x, HEX_WIDTHS_PER_ROAD);

    picture->step_x = art->layout.step_x + road + 1; /* On a map, neighbours share a pixel of outline. */
    picture->step_y = art->layout.row_step_y + slab_h - art->face_h + road;
    picture->slab_centre = (hw_point){tile_w / 2.0, art->face_top + slab_h / 2.0};
    picture->row_pitch = (double)picture->step_y / picture->step_x;
}

static int choose_resolution(const board_picture *picture, int hex_mm)
{
    const double fitting_mm = fmin(PAGE_WIDTH_MM / picture->width, PAGE_HEIGHT_MM / picture->height);
    const double hex_px = to_pixels(picture, 1);
    return hex_mm > 0 ? max_int((int)lround(hex_px * MM_PER_INCH / hex_mm), 1)
                      : (int)ceil(hex_px * MM_PER_INCH / fitting_mm);
}

hw_status board_picture_plan(const hw_board *board, const hw_art *art, const hw_board_write_options *options,
                             board_picture *picture, png_source *source, hw_error *error)
{
    *picture = (board_picture){.board = board, .art = art};
    space_slabs(picture);

    const int longer_step = max_int(picture->step_x, picture->step_y);
    const int most_scale = MOST_HEX_PX / longer_step;
    if (options->scale < 0 || options->scale > most_scale) {
        return FAIL(error, HW_ERROR_ARGUMENT, "a board's scale must be 1 to %d with this art, not %d",
                    most_scale, options->scale);
    }
    if (options->hex_mm < 0 || options->hex_mm > HW_MAX_HEX_MM) {
        return FAIL(error, HW_ERROR_ARGUMENT, "a printed hex must be 1 to %d mm wide, not %d", HW_MAX_HEX_MM,
                    options->hex_mm);
    }
    picture->scale = options->scale > 0 ? options->scale : ceil_div(USUAL_HEX_PX, longer_step);

    const grid *g = &board->box->grid;
    picture->width = g->cols + 2 * MARGIN;
    picture->legend_top = (g->rows + 1.0 / 3) * picture->row_pitch + 2 * MARGIN;
    picture->height = picture->legend_top + LEGEND_HEIGHT * g->cols + MARGIN;
    *source = (png_source){.width = to_pixels(picture, picture->width),
                           .height = to_pixels(picture, picture->height),
                           .format = PIXELS_RGBA,
                           .pixels_per_inch = choose_resolution(picture, options->hex_mm),
                           .strip_bytes = STRIP_BYTES,
                           .fill = fill_strip,
                           .context = picture};
    return HW_OK;
}
