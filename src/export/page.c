/* Writes the zoomable page. A page on the disk may not fetch data, so it holds the world's description
 * itself, and each block of cells and each square of names is a script. */
#include "export/pyramid.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/embedded.h"
#include "base/error.h"
#include "base/numbers.h"
#include "os/folder.h"
#include "page/page.h"

#define PAGE_FOLDER "map_page"
#define PARTS_FOLDER PAGE_FOLDER "/cells"
#define PAGE_FILE "index.html"
#define PAGE_PLACEHOLDER "<!-- SOURCE -->"

enum {
    BLOCK_SIDE = 128,
    NAME_SIDE_PX = 2048,
    NAME_BYTES = 64,
    MOST_LESSER_NAMES = 20000 /* If all were land. */
};

extern const embedded_file page_assets[], leaflet_files[];

/* The blocks, or the squares of names of one level, numbered by rows. */
typedef struct part_files {
    const export_job *job;
    const page_maker *maker;
    int level; /* -1 for the blocks. */
    size_t across, first;
} part_files;

static hw_status write_script(const export_job *job, const char *key, page_text text, hw_error *error)
{
    char name[sizeof PARTS_FOLDER "/.js" + NAME_BYTES];
    file_batch batch = {.folder = job->files->folder};
    out_file *file = NULL;
    (void)snprintf(name, sizeof name, PARTS_FOLDER "/%s.js", key);
    const hw_status status = file_batch_add(&batch, name, &file, error);
    if (status == HW_OK) {
        out_text(file, "partLoaded(");
        out_write(file, text.bytes, text.size);
        out_text(file, ");\n");
    }
    return file_batch_finish(&batch, status, error);
}

static hw_status write_part(void *context, task work)
{
    const part_files *files = context;
    const int down = (int)((files->first + work.index) / files->across);
    const int along = (int)((files->first + work.index) % files->across);
    char key[NAME_BYTES];
    page_text text;
    if (files->level < 0) {
        (void)snprintf(key, sizeof key, "%d_%d", down, along);
        TRY(page_block(files->maker, BLOCK_SIDE, (hw_offset){down, along}, &text, work.error));
    } else {
        (void)snprintf(key, sizeof key, "%d_%d_%d", files->level, along, down);
        TRY(page_names(files->maker, NAME_SIDE_PX, files->level, along, down, &text, work.error));
    }
    const hw_status status = write_script(files->job, key, text, work.error);
    free(text.bytes);
    return status;
}

static hw_status write_share(part_files files, int across, int down, hw_error *error)
{
    const share own = share_of(files.job->options, (size_t)across * (size_t)down);
    files.across = (size_t)across;
    files.first = own.first;
    return runtime_parallel(files.job->rt, share_size(own), write_part, &files, error);
}

static hw_status write_parts(const export_job *job, const page_maker *maker, hw_error *error)
{
    full_path path;
    TRY(folder_create(path_join(path, job->files->folder, PARTS_FOLDER), error));
    const hw_region cells = page_cells(maker);
    TRY(write_share((part_files){job, maker, .level = -1}, ceil_div(cells.cols, BLOCK_SIDE),
                    ceil_div(cells.rows, BLOCK_SIDE), error));

    const hw_picture_info picture = hw_painter_describe(job->painter);
    for (int level = 0; page_has_names(maker) && level <= page_top_level(maker); level++) {
        const int factor = 1 << (page_top_level(maker) - level);
        TRY(write_share((part_files){job, maker, .level = level},
                        ceil_div(ceil_div(picture.width, factor), NAME_SIDE_PX),
                        ceil_div(ceil_div(picture.height, factor), NAME_SIDE_PX), error));
    }
    return HW_OK;
}

static hw_status write_source(const export_job *job, const page_maker *maker, out_file *file, hw_error *error)
{
    page_text world;
    TRY(page_describe(job->rt, maker, MOST_LESSER_NAMES, &world, error));
    out_text(file, "<script src=\"" PAGE_FOLDER "/file_source.js\"></script>\n<script>const world = ");
    out_write(file, world.bytes, world.size);
    out_printf(file, ";</script>\n<script>showMap(fileSource(world, %d, %d, %d));</script>", PYRAMID_TILE_PX,
               NAME_SIDE_PX, BLOCK_SIDE);
    free(world.bytes);
    return HW_OK;
}

static hw_status write_embedded(const export_job *job, const page_maker *maker, const embedded_file *each,
                                hw_error *error)
{
    const bool is_page = strcmp(each->name, PAGE_FILE) == 0;
    char name[NAME_BYTES];
    out_file *file = NULL;
    (void)snprintf(name, sizeof name, "%s%s", is_page ? "" : PAGE_FOLDER "/", each->name);
    TRY(file_batch_add(job->files, name, &file, error));

    const char *text = (const char *)each->bytes;
    if (is_page) {
        const char *placeholder = strstr(text, PAGE_PLACEHOLDER);
        out_write(file, text, (size_t)(placeholder - text));
        TRY(write_source(job, maker, file, error));
        text = placeholder + strlen(PAGE_PLACEHOLDER);
    }
    out_text(file, text);
    return out_status(file, error);
}

static hw_status write_all(const export_job *job, const page_maker *maker, hw_error *error)
{
    TRY(write_parts(job, maker, error));
    const embedded_file *const lists[] = {leaflet_files, page_assets};
    for (size_t list = 0; job->options->shard == 1 && list < COUNT_OF(lists); list++) {
        for (const embedded_file *each = lists[list]; each->name != NULL; each++) {
            TRY(write_embedded(job, maker, each, error));
        }
    }
    return HW_OK;
}

hw_status page_write(const export_job *job, hw_error *error)
{
    page_maker *maker = NULL;
    TRY(page_maker_create(job->painter, &maker, error));
    const hw_status status = write_all(job, maker, error);
    page_maker_free(maker);
    return status;
}
