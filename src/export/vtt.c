/* The folder vtt/: the chart as a picture on a virtual tabletop's grid, a scene for Foundry, and the numbers
 * to type into each tabletop. */
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "art/terrain_art.h"
#include "base/error.h"
#include "base/numbers.h"
#include "codec/json_out.h"
#include "codec/png_stream.h"
#include "config/distance.h"
#include "draw/vector/figure.h"
#include "export/table.h"

/* Text is as legible at a size in these pixels as on paper in points. */
#define POINTS_PER_PIXEL 0.34

/* Roll20's steps between hexes at a cell width of 1, as scripts for it have measured them. */
#define ROLL20_STEP_X 75.1985619844599
#define ROLL20_STEP_Y 66.9658278242677
#define ROLL20_UNIT_PX 70

enum {
    FOUNDRY_HEXEVENR = 3,
    USUAL_TEXTURE_PX = 16384,
    STRIP_BYTES = 8 << 20 /* Each strip also draws the hexes beside it, so strips should be few. */
};

typedef struct tabletop {
    const chart *map;
    int hex_px;
    hw_rect size;
} tabletop;

static hw_status fill_strip(void *context, strip rows, hw_error *error)
{
    const tabletop *table = context;
    sheet *page = NULL;
    TRY(sheet_open_pixels(table->size.width, rows.rows, &page, error));
    trace_area(page, (area){0, 0, table->size.width, rows.rows});
    sheet_paint(page, (paint){.fill = table->map->options.backdrop});
    sheet_enter(page, (hw_point){0, -rows.y}, table->hex_px);
    chart_draw(table->map, page, false);
    sheet_leave(page);
    sheet_read_pixels(page, rows.pixels, rows.stride);
    return sheet_close(page, HW_OK, error);
}

/* A number, a space and a unit. */
static void write_grid_distance(const export_job *job, char text[HW_VALUE_SIZE])
{
    strcpy(text, "6 mi");
    if (job->world->config.hex_size != DISTANCE_NONE) {
        distance_format(job->world->config.hex_size, text);
    }
}

static hw_status write_scene(const export_job *job, const tabletop *table, const char *title, hw_error *error)
{
    out_file *file = NULL;
    TRY(file_batch_add(job->files, "vtt/foundry-scene.json", &file, error));
    json_out json;
    json_start(&json, file);
    json_open_object(&json, NULL, JSON_LINES);
    json_put_string(&json, "name", title);
    json_put_integer(&json, "width", table->size.width);
    json_put_integer(&json, "height", table->size.height);
    json_put_integer(&json, "padding", 0);
    json_open_object(&json, "background", JSON_INLINE);
    json_put_string(&json, "src", "map.png");
    json_close(&json);

    json_open_object(&json, "grid", JSON_INLINE);
    json_put_integer(&json, "type", FOUNDRY_HEXEVENR);
    json_put_integer(&json, "size", table->hex_px);
    json_put_integer(&json, "alpha", 0);
    char distance[HW_VALUE_SIZE];
    write_grid_distance(job, distance);
    char *unit = distance;
    json_put_raw(&json, "distance", strsep(&unit, " "));
    json_put_string(&json, "units", unit);
    json_close(&json);
    json_put_boolean(&json, "tokenVision", false);
    json_close(&json);
    return json_finish(&json, error);
}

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
}

static hw_status write_readme(const export_job *job, const tabletop *table, const table_heading *heading,
                              hw_error *error)
{
    out_file *file = NULL;
    TRY(file_batch_add(job->files, "vtt/README.txt", &file, error));
    const int hex_px = table->hex_px;
    out_printf(file,
               "%s: %s\n\n"
               "map.png is %d x %d px: %d columns and %d rows of regular hexes with a point at the top,\n"
               "each %d px from flat to flat. The top left hex is whole, and every second row is shifted\n"
               "right. %s\n\n",
               heading->title, heading->subtitle, table->size.width, table->size.height, table->map->cols,
               table->map->rows, hex_px,
               table->map->options.hides_grid
                   ? "The grid is not drawn in."
                   : "The grid is drawn in, so the tabletop's own lines can be hidden.");
    char distance[HW_VALUE_SIZE];
    write_grid_distance(job, distance);
    out_printf(file, "In each tabletop, set the scale of one cell to %s.\n\n", distance);
    out_printf(file,
               "Foundry VTT\n"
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

static hw_status write_folder(const export_job *job, chart *map, hw_error *error)
{
    const int hex_px = table_options(job).hex_px;
    tabletop table = {.map = map, .hex_px = hex_px, .size = table_vtt_size(map->rows, map->cols, hex_px)};
    sheet *ruler = NULL;
    TRY(sheet_open_pixels(1, 1, &ruler, error));
    TRY(sheet_close(ruler, chart_fit(map, ruler, hex_px * POINTS_PER_PIXEL, error), error));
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
    TRY(write_scene(job, &table, heading.title, error));
    TRY(write_readme(job, &table, &heading, error));
    const png_source source = {.width = table.size.width,
                               .height = table.size.height,
                               .format = PIXELS_RGBA,
                               .strip_bytes = STRIP_BYTES,
                               .fill = fill_strip,
                               .context = &table};
    return png_stream_write(job->rt, &source, job->options->compression, job->files, "vtt/map.png", error);
}

hw_status export_vtt(const export_job *job, hw_error *error)
{
    chart_options options = table_chart_options(job);
    options.backdrop = options.style == HW_STYLE_ATLAS ? RGB(0xf4ecd8) : options.backdrop;
    hw_art *own_art = NULL;
    if (job->art != NULL && !job->art->is_built_in) {
        TRY(art_with_terrain(job->rt, job->art, job->world, &own_art, error));
        options.art = own_art != NULL ? own_art : job->art;
    }

    chart *map = NULL;
    hw_status status = chart_create(&job->shown, &options, &map, error);
    if (status == HW_OK) {
        status = write_folder(job, map, error);
    }
    chart_free(map);
    terrain_art_free(own_art);
    return status;
}
