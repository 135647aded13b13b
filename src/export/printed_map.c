/* map.pdf and map.svg: the chart on paper. */
#include <hexworld/scale.h>
#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "draw/vector/paper.h"
#include "export/measures.h"
#include "export/table.h"

typedef struct printed_map {
    const export_job *job;
    chart *map;
    legend *key;
    bool with_resources;
} printed_map;

static void list_legend(const printed_map *printed)
{
    chart_legend(printed->map, printed->with_resources, printed->key);
    table_translate_legend(printed->job, printed->key);
}

/* The page was planned for a legend of every place. It now loses those that found no room. */
static hw_status fit_chart(void *context, sheet *ruler, double hex_pt, hw_error *error)
{
    const printed_map *printed = context;
    TRY(chart_fit(printed->map, ruler, hex_pt, error));
    list_legend(printed);
    return HW_OK;
}

static void draw_chart(const void *context, sheet *page, bool as_sketch)
{
    const printed_map *printed = context;
    chart_draw(printed->map, page, as_sketch);
}

static bool may_have_labels(const export_job *job)
{
    const hw_table_options options = table_options(job);
    const hw_point size = hexes_size(chart_cells(job->region).rows, job->region.cols);
    return paper_most_hex_pt(options.paper, options.hex_mm, size) >= SMALLEST_FOR_LABELS;
}

static map_scale scale_of(const export_job *job, measure_text unit)
{
    const hw_distance size = hw_config_hex_size(&job->world->config);
    measure_unit(&job->words, size.amount > 0 ? size.unit : "hexes", unit);
    return (map_scale){size.amount > 0 ? size.amount : 1, unit};
}

static hw_status print_chart(const export_job *job, chart *map, legend *key, bool as_pdf, hw_error *error)
{
    const hw_table_options options = table_options(job);
    table_heading heading;
    table_heading_write(job, shown_has_seed(&job->shown), &heading);
    const hw_point size = hexes_size(map->rows, map->cols);
    printed_map printed = {job, map, key, may_have_labels(job)};
    list_legend(&printed);
    measure_text unit;
    const printout print = {.title = heading.title,
                            .subtitle = heading.subtitle,
                            .key = key,
                            .words = &job->words,
                            .size = size,
                            .paper = options.paper,
                            .hex_mm = options.hex_mm,
                            .scale = scale_of(job, unit),
                            .north = map->options.north,
                            .has_compass = &map->has_compass,
                            .paper_colour = map->options.backdrop,
                            .is_for_wall = map->options.is_for_wall,
                            .context = &printed,
                            .prepare = fit_chart,
                            .draw = draw_chart};

    const char *name = as_pdf ? "map.pdf" : "map.svg";
    out_file *file = NULL;
    TRY(file_batch_add(job->files, name, &file, error));
    TRY(as_pdf ? printout_write_pdf(job->rt, &print, file, error) : printout_write_svg(&print, file, error));
    if (map->hex_pt < SMALLEST_FOR_LABELS && options.hex_mm == 0 && options.style <= HW_STYLE_INK &&
        !options.hide_grid) {
        runtime_note(job->rt,
                     "on one page the hexes of %s are %.1f mm wide, too small for labels; --hex-mm 10 "
                     "or --crop gives larger ones",
                     name, map->hex_pt / POINTS_PER_MM);
    }
    return HW_OK;
}

static hw_status export_printed(const export_job *job, bool as_pdf, hw_error *error)
{
    chart_options options = table_chart_options(job);
    options.is_on_paper = true;
    options.is_for_wall |= !may_have_labels(job);
    chart *map = NULL;
    TRY(chart_create(&job->shown, &options, &map, error));
    legend *key = array_new(1, sizeof *key);
    const hw_status status =
        key != NULL ? print_chart(job, map, key, as_pdf, error) : FAIL_MEMORY(error, "the legend");
    free(key);
    chart_free(map);
    return status;
}

hw_status export_pdf(const export_job *job, hw_error *error)
{
    return export_printed(job, true, error);
}

hw_status export_svg(const export_job *job, hw_error *error)
{
    return export_printed(job, false, error);
}
