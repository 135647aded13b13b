/* Writes the picture as a Deep Zoom pyramid of tiles, with a page that shows it. */
#include <stdio.h>

#include "base/error.h"
#include "base/numbers.h"
#include "draw/sprites/painter.h"
#include "export/painted_png.h"
#include "export/pyramid.h"
#include "export/pyramid_folder.h"

#define DEEP_ZOOM_NAMESPACE "http://schemas.microsoft.com/deepzoom/2008"

enum {
    TILE_PX = PYRAMID_TILE_PX,
    TILE_NAME_BYTES = 64
};

typedef struct pyramid {
    const export_job *job;
    int width, height;
    int top_level;
    int level; /* The one being written, */
    share own; /* and the shard's tiles of it, which are numbered by rows. */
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
    return HW_OK;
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

static hw_status write_tile(void *context, task work)
{
    const pyramid *plan = context;
    const int level = plan->level;
    const size_t number = plan->own.first + work.index;
    const size_t across = tiles_along(plan, plan->width, level);
    const int col = (int)(number % across);
    const int row = (int)(number / across);
    painted_part tile = {
        .painter = plan->job->painter,
        .rect = {.x = col * TILE_PX,
                 .y = row * TILE_PX,
                 .width = min_int(TILE_PX, side_at_level(plan, plan->width, level) - col * TILE_PX),
                 .height = min_int(TILE_PX, side_at_level(plan, plan->height, level) - row * TILE_PX)},
        .shrink = plan->top_level - level};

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

/* Tiles of one level cost about the same. Only the blocks under a tile are made, so a shard takes the same
 * band of each level. */
static hw_status write_level(pyramid *plan, hw_error *error)
{
    const export_job *job = plan->job;
    plan->own = share_of(job->options, tiles_along(plan, plan->width, plan->level) *
                                           tiles_along(plan, plan->height, plan->level));
    if (share_size(plan->own) == 0) {
        return HW_OK;
    }
    TRY(far_scenes_prepare(job->painter, plan->top_level - plan->level, error));
    return runtime_parallel(job->rt, share_size(plan->own), write_tile, plan, error);
}

static hw_status write_share(pyramid *plan, hw_error *error)
{
    const export_job *job = plan->job;
    TRY(create_folders(plan, error));
    for (plan->level = 0; plan->level <= plan->top_level; plan->level++) {
        TRY(write_level(plan, error));
    }
    far_scenes_clear(&job->painter->far);
    TRY(job->options->shard == 1 ? write_descriptor(plan, error) : HW_OK);
    return page_write(job, error);
}

hw_status export_pyramid(const export_job *job, hw_error *error)
{
    const hw_picture_info picture = hw_painter_describe(job->painter);
    pyramid plan = {.width = picture.width, .height = picture.height};
    TRY(plan_levels(&plan, error));
    TRY(pyramid_draft_start(job, error));

    export_job in_draft = *job;
    file_batch files = {.folder = in_draft.draft->folder};
    in_draft.files = &files;
    plan.job = &in_draft;
    const bool omitted_names = job->painter->omits_names;
    job->painter->omits_names = true; /* The page draws them. */
    const hw_status status = write_share(&plan, error);
    job->painter->omits_names = omitted_names;
    return file_batch_finish(&files, status, error);
}
