/* What the outputs for the table share, and the check of their options. */
#include "export/table.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include <hexworld/scale.h>

#include "base/error.h"
#include "base/numbers.h"
#include "config/distance.h"
#include "draw/vector/paper.h"
#include "draw/vector/wall/wall.h"
#include "world/label.h"

enum {
    USUAL_HEX_PX = 100,
    CHARTED_OUTPUTS = HW_OUTPUT_PDF | HW_OUTPUT_SVG | HW_OUTPUT_VTT
};

static hw_table_options with_defaults(const hw_table_options *given)
{
    hw_table_options options = given != NULL ? *given : (hw_table_options){0};
    options.hex_px = options.hex_px != 0 ? options.hex_px : USUAL_HEX_PX;
    return options;
}

hw_table_options table_options(const export_job *job)
{
    return with_defaults(job->options->table);
}

void table_hex_distance(const export_job *job, char text[HW_VALUE_SIZE])
{
    strcpy(text, "6 mi");
    if (job->world->config.hex_size != DISTANCE_NONE) {
        distance_format(job->world->config.hex_size, text);
    }
}

hw_rect table_vtt_size(int rows, int cols, int hex_px)
{
    const hw_point size = hexes_size(rows, cols);
    return (hw_rect){.width = (int)ceil(size.x * hex_px), .height = (int)ceil(size.y * hex_px)};
}

static hw_status check_vtt_size(int rows, int cols, int hex_px, hw_error *error)
{
    const hw_rect size = table_vtt_size(rows, cols, hex_px);
    if (max_int(size.width, size.height) > HW_MAX_VTT_PX) {
        return FAIL(
            error, HW_ERROR_LIMIT,
            "vtt/map.png would be %d x %d pixels, and the limit is %d a side; lower --hex-px, or choose "
            "a part with --crop R,C,ROWS,COLS",
            size.width, size.height, HW_MAX_VTT_PX);
    }
    return HW_OK;
}

hw_status hw_table_check(const hw_table_options *given, uint32_t outputs, int32_t rows, int32_t cols,
                         hw_error *error)
{
    const hw_table_options options = with_defaults(given);
    if ((outputs & CHARTED_OUTPUTS) == 0) {
        return HW_OK;
    }
    if ((unsigned)options.style > HW_STYLE_RELIEF) {
        return FAIL(error, HW_ERROR_ARGUMENT, "there is no style %d", (int)options.style);
    }
    if (options.hex_px < HW_MIN_HEX_PX || options.hex_px > HW_MAX_HEX_PX) {
        return FAIL(error, HW_ERROR_ARGUMENT, "a tabletop's hex must be %d to %d pixels wide, not %d",
                    HW_MIN_HEX_PX, HW_MAX_HEX_PX, options.hex_px);
    }
    TRY(paper_check(options.paper, options.hex_mm, error));
    TRY(chart_check_size(rows, cols, error));
    if ((outputs & HW_OUTPUT_VTT) != 0) {
        TRY(check_vtt_size(rows, cols, options.hex_px, error));
    }
    return sheet_check_libraries(error);
}

void table_heading_write(const export_job *job, bool with_seed, table_heading *heading)
{
    const hw_region region = job->region;
    const hw_world *world = job->world;
    hw_offset first = world_whole_offset(world, (hw_offset){region.row, region.col});
    const hw_offset last = {first.row + region.rows - 1, first.col + region.cols - 1};
    first.row = max_int(first.row, world->origin.first.row);
    char from[HW_LABEL_SIZE];
    char to[HW_LABEL_SIZE];
    label_write(world_whole_grid(world), first, from);
    label_write(world_whole_grid(world), last, to);

    const char *title = table_options(job).title;
    with_seed &= !hw_world_is_for_players(world);
    title = title != NULL && title[0] != '\0' ? title : hw_config_title(&world->config);
    heading->title = title[0] != '\0' ? title : heading->usual_title;
    char seed[HW_VALUE_SIZE];
    (void)snprintf(seed, sizeof seed, "%" PRId64, world->config.seed);
    const blank *blanks = BLANKS({"seed", with_seed ? seed : ""}, {"first", from}, {"last", to});
    phrase_fill(wording_term(&job->words, WORDS_HEADINGS, with_seed ? "title_with_seed" : "title"), blanks,
                heading->usual_title, TABLE_LINE_BYTES);
    phrase_fill(wording_term(&job->words, WORDS_HEADINGS, with_seed ? "subtitle_with_seed" : "subtitle"),
                blanks, heading->subtitle, TABLE_LINE_BYTES);
}

void table_translate_legend(const export_job *job, legend *key)
{
    static const wording_section sections[] = {WORDS_LEGEND, WORDS_TERRAIN, WORDS_KINDS};
    for (legend_entry *entry = key->entries; entry < key->entries + key->count; entry++) {
        for (size_t index = 0; index < COUNT_OF(sections); index++) {
            const wording_entry *found = wording_find(&job->words, sections[index], entry->words);
            if (found != NULL && found->line > 0) {
                phrase_fill(found->choices.words[0].text, NULL, entry->words, sizeof entry->words);
                break;
            }
        }
    }
}

chart_options table_chart_options(const export_job *job)
{
    const hw_table_options options = table_options(job);
    return (chart_options){.region = job->region,
                           .style = options.style,
                           .is_for_wall = options.style > HW_STYLE_INK,
                           .hides_grid = options.hide_grid,
                           .north = wording_term(&job->words, WORDS_HEADINGS, "north"),
                           .engine = job->engine,
                           .in_ink = options.style == HW_STYLE_INK,
                           .with_numbers = job->options->draw.numbers,
                           .backdrop = wall_paper_colour(options.style)};
}
