/* Writes the picture as a Deep Zoom pyramid of tiles, with a page that shows it. */
#include <stdio.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "draw/sprites/bricks.h"
#include "export/painted_png.h"
#include "export/pyramid.h"
#include "export/pyramid_folder.h"
#include "export/swept.h"
#include "world/cells.h"

#define DEEP_ZOOM_NAMESPACE "http://schemas.microsoft.com/deepzoom/2008"

enum {
    TILE_PX = PYRAMID_TILE_PX,
    FAR_MOST_PX = 4096,
    TILE_NAME_BYTES = 64
};

typedef struct pyramid {
    const export_job *job;
    int width, height;
    int top_level;
    int far_levels;                  /* The smallest, each of whose tiles covers much of the world. */
    far_picture *far;                /* Has those, if the world is sparse and they are this shard's. */
    share shares[HW_MAX_SHRINK + 1]; /* The shard's tiles of each level, which are numbered by rows. */
} pyramid;

static int side_at_level(const pyramid *plan, int full_side, int level)
{
    return ceil_div(full_side, 1 << (plan->top_level - level));
}

static size_t tiles_along(const pyramid *plan, int full_side, int level)
{
    return (size_t)ceil_div(side_at_level(plan, full_side, level), TILE_PX);
}

static hw_status plan_levels(pyramid *plan, hw_error *error)
{
    const int longer = max_int(plan->width, plan->height);
    if (longer > 1 << HW_MAX_SHRINK) {
        return FAIL(
            error, HW_ERROR_LIMIT,
            "the pyramid would be %d pixels a side, and the limit is %d; lower the scale or choose a region",
            longer, 1 << HW_MAX_SHRINK);
    }
    while (1 << plan->top_level < longer) {
        plan->top_level++;
    }
    while (plan->far_levels < plan->top_level &&
           side_at_level(plan, longer, plan->far_levels) <= FAR_MOST_PX &&
           bricks_suit(plan->job->painter, plan->top_level - plan->far_levels)) {
        plan->far_levels++;
    }
    return HW_OK;
}

/* Tiles of one level cost about the same. Only the blocks under a tile are made, so a shard takes the same
 * band of each level. */
static void share_out(pyramid *plan)
{
    const hw_output_options *options = plan->job->options;
    for (int level = 0; level <= plan->top_level; level++) {
        const size_t count = tiles_along(plan, plan->width, level) * tiles_along(plan, plan->height, level);
        plan->shares[level] =
            level < plan->far_levels ? (share){0, options->shard == 1 ? count : 0} : share_of(options, count);
    }
}

static hw_status create_folders(const pyramid *plan, hw_error *error)
{
    const char *folder = plan->job->files->folder;
    for (int level = 0; level <= plan->top_level; level++) {
        char name[TILE_NAME_BYTES];
        full_path path;
        (void)snprintf(name, sizeof name, PYRAMID_TILES "/%d", level);
        TRY(folder_create(path_join(path, folder, name), error));
    }
    return HW_OK;
}

static hw_status write_tile_file(const export_job *job, painted_part *tile, const char *name, hw_error *error)
{
    const png_source source = painted_png_compact(tile);
    file_batch batch = {.folder = job->files->folder};
    const hw_status status = png_stream_write(NULL, &source, job->options->compression, &batch, name, error);
    return file_batch_finish(&batch, status, error);
}

/* The small levels, whose tiles cover the most cells, come first, so that no thread ends on a long one. */
static hw_status write_tile(void *context, task work)
{
    const pyramid *plan = context;
    int level = 0;
    while (work.index >= share_size(plan->shares[level])) {
        work.index -= share_size(plan->shares[level++]);
    }

    const size_t number = plan->shares[level].first + work.index;
    const size_t across = tiles_along(plan, plan->width, level);
    const int col = (int)(number % across);
    const int row = (int)(number / across);
    painted_part tile = {
        .painter = plan->job->painter,
        .rect = {.x = col * TILE_PX,
                 .y = row * TILE_PX,
                 .width = min_int(TILE_PX, side_at_level(plan, plan->width, level) - col * TILE_PX),
                 .height = min_int(TILE_PX, side_at_level(plan, plan->height, level) - row * TILE_PX)},
        .shrink = plan->top_level - level,
        .far = level < plan->far_levels ? plan->far : NULL};

    char name[TILE_NAME_BYTES];
    (void)snprintf(name, sizeof name, PYRAMID_TILES "/%d/%d_%d.png", level, col, row);
    return write_tile_file(plan->job, &tile, name, work.error);
}

static hw_status write_descriptor(const pyramid *plan, hw_error *error)
{
    out_file *file = NULL;
    TRY(file_batch_add(plan->job->files, PYRAMID_DESCRIPTOR, &file, error));
    out_printf(file,
               "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
               "<Image xmlns=\"" DEEP_ZOOM_NAMESPACE "\" Format=\"png\" Overlap=\"0\" TileSize=\"%d\">\n"
               "  <Size Width=\"%d\" Height=\"%d\"/>\n"
               "</Image>\n",
               TILE_PX, plan->width, plan->height);
    return out_status(file, error);
}

static hw_status write_share(pyramid *plan, hw_error *error)
{
    const export_job *job = plan->job;
    TRY(create_folders(plan, error));

    size_t own_tiles = 0;
    for (int level = 0; level <= plan->top_level; level++) {
        own_tiles += share_size(plan->shares[level]);
    }
    TRY(runtime_parallel(job->rt, own_tiles, write_tile, plan, error));
    TRY(job->options->shard == 1 ? write_descriptor(plan, error) : HW_OK);
    return page_write(job, plan->top_level, error);
}

static hw_status write_pyramid(void *context, hw_error *error)
{
    pyramid plan = *(pyramid *)context;
    runtime_stage(plan.job->rt, "pyramid");
    TRY(pyramid_draft_start(plan.job, error));

    export_job in_draft = *plan.job;
    file_batch files = {.folder = in_draft.draft->folder};
    in_draft.files = &files;
    plan.job = &in_draft;
    return file_batch_finish(&files, write_share(&plan, error), error);
}

static hw_status take_band(void *context, const cell_window *band, hw_error *error)
{
    return far_picture_take(((pyramid *)context)->far, band, error);
}

static void free_pyramid(void *context)
{
    far_picture_free(((pyramid *)context)->far);
    free(context);
}

hw_status start_pyramid(const export_job *job, swept_output *out, hw_error *error)
{
    pyramid *plan = array_new(1, sizeof *plan);
    if (plan == NULL) {
        return FAIL_MEMORY(error, "the pyramid");
    }
    *out = (swept_output){.reader.context = plan, .finish = write_pyramid, .destroy = free_pyramid};

    const hw_picture_info picture = hw_painter_describe(job->painter);
    *plan = (pyramid){.job = job, .width = picture.width, .height = picture.height};
    TRY(plan_levels(plan, error));
    share_out(plan);
    if (world_sweep_cost(job->world, job->region) > 0 && plan->far_levels > 0 && job->options->shard == 1) {
        TRY(far_picture_create(job->painter, job->rt, plan->top_level - plan->far_levels + 1, plan->top_level,
                               &plan->far, error));
        out->reader.take = take_band;
        out->needs = far_picture_needs(plan->far);
    }
    return HW_OK;
}
