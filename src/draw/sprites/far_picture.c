/* Sums bricks into the few rows of pixels that the present cells can reach. A row that is done is averaged,
 * and added to the next halving's. */
#include "draw/sprites/far_picture.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "draw/sprites/bricks.h"
#include "world/cells.h"

enum {
    ROWS_AT_ONCE = 128, /* Of cells. */
    TASK_PX = 128
};

typedef struct halving {
    int width, height;
    uint8_t *rgba;
    tally *sums; /* The first has `open_rows` rows from row `done_rows`; the others have one. */
} halving;

struct far_picture {
    hw_painter painter;
    const cell_window *band;
    runtime *rt;
    int first_shrink, count;
    int done_rows, open_rows;
    hw_region needs, present;
    halving halvings[HW_MAX_SHRINK + 1];
};

static brick_sums whole_sums(const far_picture *picture)
{
    const halving *first = picture->halvings;
    return (brick_sums){.painter = &picture->painter,
                        .shrink = picture->first_shrink,
                        .rect = {0, 0, first->width, first->height}};
}

hw_status far_picture_create(const hw_painter *painter, runtime *rt, int first_shrink, int last_shrink,
                             far_picture **out, hw_error *error)
{
    far_picture *picture = array_new(1, sizeof *picture);
    *out = picture;
    if (picture == NULL) {
        return FAIL_MEMORY(error, "the picture from afar");
    }
    const int reach_px = bricks_bottom_before(painter, ROWS_AT_ONCE) - bricks_top(painter, 0);
    *picture = (far_picture){.painter = *painter,
                             .rt = rt,
                             .first_shrink = first_shrink,
                             .count = last_shrink - first_shrink + 1,
                             .open_rows = (reach_px >> first_shrink) + 2};

    const hw_picture_info full = hw_painter_describe(painter);
    for (int index = 0; index < picture->count; index++) {
        halving *level = &picture->halvings[index];
        level->width = ceil_div(full.width, 1 << (first_shrink + index));
        level->height = ceil_div(full.height, 1 << (first_shrink + index));
        level->rgba = array_new((size_t)level->width * (size_t)level->height, sizeof(colour));
        level->sums =
            array_new((size_t)level->width * (size_t)(index == 0 ? picture->open_rows : 1), sizeof(tally));
        if (level->rgba == NULL || level->sums == NULL) {
            return FAIL_MEMORY(error, "the picture from afar");
        }
    }
    const brick_sums all = whole_sums(picture);
    picture->needs = bricks_near(&all);
    return HW_OK;
}

void far_picture_free(far_picture *picture)
{
    for (int index = 0; picture != NULL && index < picture->count; index++) {
        free(picture->halvings[index].rgba);
        free(picture->halvings[index].sums);
    }
    free(picture);
}

hw_region far_picture_needs(const far_picture *picture)
{
    return picture->needs;
}

/* Averages and clears row `y` of the first halving, and each row of a later one that this completes. */
static void finish_row(far_picture *picture, tally *sums, int y)
{
    for (int index = 0; sums != NULL; index++, y /= 2) {
        const halving *level = &picture->halvings[index];
        const size_t width = (size_t)level->width;
        tally *next = index + 1 < picture->count ? level[1].sums : NULL;
        bricks_average(sums, level->width, picture->first_shrink + index,
                       level->rgba + (size_t)y * width * sizeof(colour));
        for (size_t x = 0; next != NULL && x < width; x++) {
            next[x / 2] += sums[x];
        }
        memset(sums, 0, width * sizeof *sums);
        if (y % 2 == 0 && y + 1 < level->height) {
            return;
        }
        sums = next;
    }
}

/* The open rows are a ring. */
static tally *open_row(const far_picture *picture, int y)
{
    return picture->halvings->sums + (size_t)(y % picture->open_rows) * (size_t)picture->halvings->width;
}

static void finish_rows_above(far_picture *picture, int end_y)
{
    for (; picture->done_rows < min_int(end_y, picture->halvings->height); picture->done_rows++) {
        finish_row(picture, open_row(picture, picture->done_rows), picture->done_rows);
    }
}

static hw_status lay_columns(void *context, task work)
{
    const far_picture *picture = context;
    const halving *first = picture->halvings;
    const int x = (int)work.index * TASK_PX;
    const int end_y = min_int(picture->done_rows + picture->open_rows, first->height);
    brick_sums part = whole_sums(picture);
    part.stride = (size_t)first->width;

    for (int y = picture->done_rows; y < end_y; y += part.rect.height) {
        const int before_seam = picture->open_rows - y % picture->open_rows;
        part.rect = (hw_rect){x, y, min_int(TASK_PX, first->width - x), min_int(before_seam, end_y - y)};
        part.sums = open_row(picture, y) + x;
        bricks_lay(&part, picture->band, region_overlap(bricks_near(&part), picture->present));
    }
    return HW_OK;
}

hw_status far_picture_take(far_picture *picture, const cell_window *band, hw_error *error)
{
    const hw_region cells = region_overlap(band->region, picture->needs);
    picture->band = band;
    const int end_row = cells.row + cells.rows;
    for (int row = cells.row; row < end_row; row += ROWS_AT_ONCE) {
        finish_rows_above(picture, floor_div(bricks_top(&picture->painter, row), 1 << picture->first_shrink));
        picture->present = (hw_region){row, cells.col, min_int(ROWS_AT_ONCE, end_row - row), cells.cols};
        TRY(runtime_parallel(picture->rt, (size_t)ceil_div(picture->halvings->width, TASK_PX), lay_columns,
                             picture, error));
    }
    if (cells.rows > 0 && end_row == picture->needs.row + picture->needs.rows) {
        finish_rows_above(picture, picture->halvings->height);
    }
    return HW_OK;
}

void far_picture_copy(const far_picture *picture, hw_rect rect, int shrink, uint8_t *rgba, size_t stride)
{
    const halving *level = &picture->halvings[shrink - picture->first_shrink];
    for (size_t y = 0; y < (size_t)rect.height; y++) {
        const size_t first = ((size_t)rect.y + y) * (size_t)level->width + (size_t)rect.x;
        memcpy(rgba + y * stride, level->rgba + first * sizeof(colour), (size_t)rect.width * sizeof(colour));
    }
}
