/* The folder vtt/: a picture, a scene for Foundry, and the numbers to type into each tabletop. */
#include <limits.h>
#include <math.h>
#include <stdio.h>

#include "art/terrain_art.h"
#include "base/error.h"
#include "base/numbers.h"
#include "export/foundry.h"
#include "export/vtt_picture.h"

/* Roll20's steps between hexes at a cell width of 1, as scripts for it have measured them. */
#define ROLL20_STEP_X 75.1985619844599
#define ROLL20_STEP_Y 66.9658278242677
#define ROLL20_UNIT_PX 70

enum {
    USUAL_TEXTURE_PX = 16384,
    MEGABYTE = 1000000,
    ROLL20_MOST_MB = 10, /* In one upload to a free account. */
    ADVICE_BYTES = 200
};

typedef struct tabletop {
    hw_region cells;
    int hex_px;
    hw_rect size;
    char roll20_advice[ADVICE_BYTES]; /* Empty if it takes the picture. */
} tabletop;

/* printf's fractions follow the locale. */
#define HUNDREDTHS "%ld.%02ld"
#define AS_HUNDREDTHS(value) lround((value)*100) / 100, lround((value)*100) % 100

static void describe_roll20(out_file *file, const tabletop *table)
{
    const hw_point stretch = {ROLL20_STEP_X / table->hex_px, ROLL20_STEP_Y / (HEX_ROW_PITCH * table->hex_px)};
    const hw_point size = {table->size.width * stretch.x, table->size.height * stretch.y};
    out_printf(file,
               "Roll20\n"
               "  Its hexes are not regular, so the picture is stretched to suit them.\n"
               "  Grid type: Hex (V), with a cell width of 1\n"
               "  Page size: %d x %d units of %d px\n"
               "  Put map.png on the map layer, and under Advanced, Set Dimensions give it\n"
               "  Dimensions: %ld x %ld px\n"
               "  Then hold Alt and drag it into the page's top left corner.\n",
               (int)ceil(size.x / ROLL20_UNIT_PX), (int)ceil(size.y / ROLL20_UNIT_PX), ROLL20_UNIT_PX,
               lround(size.x), lround(size.y));
    if (table->roll20_advice[0] != '\0') {
        out_printf(file, "  %s.\n", table->roll20_advice);
    }
}

static hw_status write_readme(const export_job *job, const tabletop *table, const table_heading *heading,
                              hw_error *error)
{
    out_file *file = NULL;
    TRY(file_batch_add(job->files, "vtt/README.txt", &file, error));
    const int hex_px = table->hex_px;
    out_printf(
        file,
        "%s: %s\n\n"
        "map.png is %d x %d px: %d columns and %d rows of regular hexes with a point at the top,\n"
        "each %d px from flat to flat. %s, and every second row is shifted\n"
        "right. %s\n\n",
        heading->title, heading->subtitle, table->size.width, table->size.height, table->cells.cols,
        table->cells.rows, hex_px,
        chart_has_empty_row(job->world, job->region) ? "The first row is empty" : "The top left hex is whole",
        table_options(job).hide_grid ? "The grid is not drawn in."
                                     : "The grid is drawn in, so the tabletop's own lines can be hidden.");
    char distance[HW_VALUE_SIZE];
    table_hex_distance(job, distance);
    out_printf(file, "In each tabletop, set the scale of one cell to %s.\n\n", distance);
    out_printf(file,
               "Foundry VTT " FOUNDRY_VERSION " or later\n"
               "  Create a scene, right-click it, choose Import Data and give it foundry-scene.json. Then\n"
               "  upload map.png as its background, and keep the dimensions. Or set it up yourself:\n"
               "  Grid type: Hexagonal Rows - Even\n"
               "  Grid size: %d px\n"
               "  Dimensions: %d x %d px\n"
               "  Padding: 0\n\n",
               hex_px, table->size.width, table->size.height);
    out_printf(file,
               "Owlbear Rodeo\n"
               "  Grid type: Hex Vertical\n"
               "  Cell size (DPI): %d px\n"
               "  Columns: " HUNDREDTHS "\n"
               "  Centre of the first hex: " HUNDREDTHS ", " HUNDREDTHS " px\n"
               "  Move the map, or set its offset, until that point is the centre of a cell.\n\n",
               hex_px, AS_HUNDREDTHS((double)table->size.width / hex_px), AS_HUNDREDTHS(hex_px / 2.0),
               AS_HUNDREDTHS(hex_px * HEX_SIDE));
    describe_roll20(file, table);
    return HW_OK;
}

static hw_status write_picture(const export_job *job, const hw_art *own_art, tabletop *table, hw_error *error)
{
    out_file *file = NULL;
    TRY(file_batch_add(job->files, "vtt/map.png", &file, error));
    TRY(vtt_picture_write(job, own_art, table->hex_px, file, error));
    int fitting_px = table->hex_px;
    TRY(vtt_picture_fit(job, own_art, out_size(file), (uint64_t)ROLL20_MOST_MB * MEGABYTE, &fitting_px,
                        error));
    if (fitting_px == table->hex_px) {
        return HW_OK;
    }

    char fix[HW_VALUE_SIZE] = "choose a part with --crop";
    if (fitting_px > 0) {
        (void)snprintf(fix, sizeof fix, "--hex-px %d fits", fitting_px);
    }
    (void)snprintf(table->roll20_advice, ADVICE_BYTES,
                   "vtt/map.png is %d MB, and a free Roll20 account takes %d; %.40s",
                   (int)ceil((double)out_size(file) / MEGABYTE), ROLL20_MOST_MB, fix);
    runtime_note(job->rt, "%s", table->roll20_advice);
    return HW_OK;
}

static hw_status write_folder(const export_job *job, const hw_art *own_art, hw_error *error)
{
    tabletop table = {.cells = chart_cells(job->region), .hex_px = table_options(job).hex_px};
    table.size = table_vtt_size(table.cells.rows, table.cells.cols, table.hex_px);
    if (max_int(table.size.width, table.size.height) > USUAL_TEXTURE_PX) {
        runtime_note(job->rt,
                     "vtt/map.png will be %d x %d pixels, more than most tabletops show; lower --hex-px or "
                     "choose a part with --crop",
                     table.size.width, table.size.height);
    }

    char folder[PATH_MAX + sizeof "/vtt"];
    (void)snprintf(folder, sizeof folder, "%s/vtt", job->options->folder);
    TRY(folder_create(folder, error));
    table_heading heading;
    table_heading_write(job, shown_has_seed(&job->shown), &heading);
    TRY(foundry_write_scene(job, heading.title, error));
    TRY(write_picture(job, own_art, &table, error));
    return write_readme(job, &table, &heading, error);
}

hw_status export_vtt(const export_job *job, hw_error *error)
{
    if (job->art == NULL || job->art->is_built_in) {
        return write_folder(job, NULL, error);
    }
    hw_art *with_terrain = NULL;
    TRY(art_with_terrain(job->rt, job->art, job->world, &with_terrain, error));
    const hw_status status = write_folder(job, with_terrain != NULL ? with_terrain : job->art, error);
    terrain_art_free(with_terrain);
    return status;
}
