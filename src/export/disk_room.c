/* Estimates what the outputs will take. */
#include "export/disk_room.h"

#include <math.h>

#include "base/error.h"
#include "base/numbers.h"
#include "os/folder.h"

#define BEST_DEFLATE_RATIO 1032
#define GIGA 1e9
/* Outputs of more bytes than this, and than so many times the room, are hopeless whatever the land. */
#define VAST_BYTES 1e12
#define VAST_EXCESS 10
#define PIXELS_A_PYRAMID_FILE (512.0 * 512 * 3 / 4) /* The smaller levels add a third. */

typedef enum measure {
    PER_WORLD_CELL,
    PER_REGION_CELL,
    PER_UNSCALED_PIXEL
} measure;

/* Bytes for the outputs that grow with the map: well under those of open sea at the best compression, and
 * those of the default world. */
static const struct {
    hw_output output;
    measure unit;
    double least, usual;
} rates[] = {
    {HW_OUTPUT_MAP, PER_UNSCALED_PIXEL, 0.01, 0.19}, {HW_OUTPUT_PYRAMID, PER_UNSCALED_PIXEL, 0.03, 0.52},
    {HW_OUTPUT_JSON, PER_WORLD_CELL, 10, 21},        {HW_OUTPUT_WORLD, PER_WORLD_CELL, 0.1, 3.3},
    {HW_OUTPUT_TILED, PER_REGION_CELL, 6, 8},        {HW_OUTPUT_TOPOGRAPHY, PER_REGION_CELL, 0.05, 4},
    {HW_OUTPUT_NPY, PER_REGION_CELL, 7, 15},         {HW_OUTPUT_HEIGHTMAP, PER_REGION_CELL, 6, 10},
};

hw_status disk_room_check(const export_job *job, hw_error *error)
{
    const hw_output_options *options = job->options;
    const hw_picture_info picture =
        job->painter != NULL ? hw_painter_describe(job->painter) : (hw_picture_info){0};
    const double pixels = (double)picture.width * picture.height;
    const int scale = max_int(options->draw.scale, 1);
    const double amounts[] = {[PER_WORLD_CELL] = (double)grid_cell_count(&job->world->grid),
                              [PER_REGION_CELL] = (double)job->region.rows * job->region.cols,
                              [PER_UNSCALED_PIXEL] = pixels / scale / scale};

    double least = 0;
    double usual = 0;
    for (size_t index = 0; index < COUNT_OF(rates); index++) {
        const hw_output output = rates[index].output;
        if (!(options->outputs & output) || (output == HW_OUTPUT_WORLD && options->sparse) ||
            (output == HW_OUTPUT_HEIGHTMAP && options->heightmap_size > 0)) {
            continue;
        }
        const double amount =
            amounts[rates[index].unit] / (output == HW_OUTPUT_PYRAMID ? options->shards : 1);
        const double enlarged = rates[index].unit == PER_UNSCALED_PIXEL ? scale * scale : 0;
        least += amount * fmax(rates[index].least, enlarged / BEST_DEFLATE_RATIO);
        usual += amount * rates[index].usual * (rates[index].unit == PER_UNSCALED_PIXEL ? scale : 1);
    }

    const folder_room room = folder_free_room(options->folder);
    const double files =
        options->outputs & HW_OUTPUT_PYRAMID ? pixels / PIXELS_A_PYRAMID_FILE / options->shards : 0;
    const bool is_vast = usual > fmax(VAST_BYTES, VAST_EXCESS * room.bytes);
    const char *fix = is_vast
                          ? "see all of it with --outputs relief or overview, or with --zoom 1/N, or write a "
                            "part with --crop"
                          : "free some room, choose another place, or write a part with --region or --crop";
    if (files > room.files) {
        return FAIL(error, HW_ERROR_WRITE,
                    "the pyramid has about %.0f tiles, and '%s' has room for %.0f files; %s", files,
                    options->folder, room.files, fix);
    }
    if (least > room.bytes || is_vast) {
        return FAIL(error, HW_ERROR_WRITE,
                    "no space: the outputs would take about %.3g GB, and '%s' has %.3g GB free; %s",
                    usual / GIGA, options->folder, room.bytes / GIGA, fix);
    }
    if (usual > room.bytes) {
        runtime_warn(job->rt, "the outputs may not fit: they take about %.3g GB, and '%s' has %.3g GB free",
                     usual / GIGA, options->folder, room.bytes / GIGA);
    }
    return HW_OK;
}
