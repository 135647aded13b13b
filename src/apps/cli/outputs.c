/* What the commands that write outputs share. */
#include "outputs.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

static hw_status check_table_options(const job *work, hw_error *error)
{
    const uint32_t printed = HW_OUTPUT_PDF | HW_OUTPUT_SVG;
    const hw_table_options *table = &work->table;
    const struct {
        bool is_given;
        uint32_t outputs;
        const char *flag, *names;
    } needs[] = {
        {table->style != HW_STYLE_ATLAS, printed | HW_OUTPUT_VTT, "--style", "pdf, svg or vtt"},
        {table->paper != HW_PAPER_A4, printed, "--paper", "pdf or svg"},
        {table->hex_mm != 0, printed, "--hex-mm", "pdf or svg"},
        {table->hex_px != 0, HW_OUTPUT_VTT, "--hex-px", "vtt"},
    };
    for (size_t index = 0; index < sizeof needs / sizeof *needs; index++) {
        if (needs[index].is_given && (work->output.outputs & needs[index].outputs) == 0) {
            return report_fail(error, HW_ERROR_ARGUMENT,
                               "%s changes none of these outputs; add %s to --outputs", needs[index].flag,
                               needs[index].names);
        }
    }
    return HW_OK;
}

/* What --hide leaves out is in the game master's files, so those are written only by name. */
static void keep_secrets(job *work)
{
    const uint32_t with_secrets = HW_OUTPUT_JSON | HW_OUTPUT_WORLD | HW_OUTPUT_KEY;
    hw_output_options *output = &work->output;
    if (output->draw.hidden == 0) {
        return;
    }
    if (!work->outputs_given && (output->outputs & HW_OUTPUT_JSON)) {
        output->outputs &= ~(uint32_t)HW_OUTPUT_JSON;
        report_note(
            "left out map.json, which would hold what --hide hides; name json in --outputs to get it");
    }
    if (output->outputs & with_secrets) {
        char files[HW_MESSAGE_SIZE];
        outputs_name_files(&(hw_output_options){.outputs = output->outputs & with_secrets}, files,
                           sizeof files);
        report_note("--hide hides nothing in %s, which players should not see", files);
    }
}

hw_status outputs_check(job *work, hw_error *error)
{
    hw_output_options *output = &work->output;
    if (output->sparse && work->crop.rows != 0) {
        return report_fail(error, HW_ERROR_ARGUMENT,
                           "a crop holds its cells, so it cannot be sparse; drop --sparse or --crop");
    }
    if (output->sparse && work->zoom != 1) {
        return report_fail(error, HW_ERROR_ARGUMENT,
                           "a zoomed world has no plan, so it cannot be sparse; drop --sparse or --zoom");
    }
    if (output->sparse && work->audience == FOR_PLAYERS) {
        return report_fail(error, HW_ERROR_ARGUMENT,
                           "a sparse file holds the plan of the whole world; drop --sparse or --for players");
    }
    if (output->sparse) {
        output->outputs = HW_OUTPUT_WORLD | (work->outputs_given ? output->outputs : 0);
    }
    keep_secrets(work);
    if (output->shards != 0 && !(output->outputs & HW_OUTPUT_PYRAMID)) {
        return report_fail(error, HW_ERROR_ARGUMENT,
                           "--shard has nothing to share out; add --seeds A..B or --outputs pyramid");
    }
    if (output->heightmap_size != 0 && !(output->outputs & HW_OUTPUT_HEIGHTMAP)) {
        return report_fail(error, HW_ERROR_ARGUMENT,
                           "--heightmap-size has no heightmap to size; add heightmap to --outputs");
    }
    if (output->planes != NULL && !(output->outputs & (HW_OUTPUT_JSON | HW_OUTPUT_TILED | HW_OUTPUT_NPY))) {
        return report_fail(error, HW_ERROR_ARGUMENT,
                           "--planes has no file to add them to; add json or tiled to --outputs");
    }
    CHECK(check_table_options(work, error));
    return output->outputs == 0 ? HW_OK : job_check_folder(work, error);
}

static hw_status check_inside(const char *flag, hw_region region, int32_t rows, int32_t cols, hw_error *error)
{
    if (region.rows > rows - region.row || region.cols > cols - region.col) {
        return report_fail(
            error, HW_ERROR_ARGUMENT,
            "--%s %d,%d,%d,%d reaches outside the map's %d rows and %d cols; move or shrink it", flag,
            region.row, region.col, region.rows, region.cols, rows, cols);
    }
    return HW_OK;
}

/* Turns the size of the given world into that of the one to be written. */
static hw_status size_to_write(const job *work, int32_t *rows, int32_t *cols, hw_error *error)
{
    hw_region cells;
    CHECK(check_inside("crop", work->crop, *rows, *cols, error));
    CHECK(report_place(hw_zoom_region(work->zoom, *rows, *cols, work->crop, &cells, error), "--zoom", error));
    *rows = cells.rows + cells.row % 2;
    *cols = cells.cols;
    return HW_OK;
}

hw_status outputs_check_region(const job *work, int32_t rows, int32_t cols, hw_error *error)
{
    CHECK(size_to_write(work, &rows, &cols, error));
    const hw_region region = work->output.draw.region;
    CHECK(check_inside("region", region, rows, cols, error));
    if (work->audience == FOR_PLAYERS) {
        return HW_OK; /* Their map may be smaller. */
    }
    return hw_table_check(&work->table, work->output.outputs, region.rows != 0 ? region.rows : rows,
                          region.rows != 0 ? region.cols : cols, error);
}

/* Whether one of `files`, which has commas between them, is the one that the operand names. */
static bool would_replace(const job *work, const char *files)
{
    struct stat source;
    if (work->operand == NULL || stat(work->operand, &source) != 0) {
        return false;
    }
    const char *folder = work->output.folder != NULL ? work->output.folder : ".";
    for (const char *name = files; *name != '\0'; name += strspn(name, ", ")) {
        const size_t length = strcspn(name, ",");
        char path[PATH_MAX + NAME_MAX];
        (void)snprintf(path, sizeof path, "%s/%.*s", folder, (int)length, name);

        struct stat target;
        if (stat(path, &target) == 0 && target.st_dev == source.st_dev && target.st_ino == source.st_ino) {
            return true;
        }
        name += length;
    }
    return false;
}

hw_status outputs_suit_size(job *work, int32_t rows, int32_t cols, bool has_plan, hw_error *error)
{
    hw_output_options *output = &work->output;
    CHECK(size_to_write(work, &rows, &cols, error));
    if (work->outputs_given || output->sparse || work->audience == FOR_PLAYERS ||
        (int64_t)rows * cols <= HW_MOST_HELD_CELLS) {
        return HW_OK;
    }
    if (output->planes != NULL) {
        return report_fail(error, HW_ERROR_ARGUMENT,
                           "--planes has no file to add them to, since a world this large gets no map.json "
                           "unasked; add --outputs json");
    }
    output->sparse = has_plan && work->crop.rows == 0 && work->zoom == 1 && output->draw.hidden == 0 &&
                     !would_replace(work, "map.hexw");
    output->outputs = HW_OUTPUT_RELIEF | (output->sparse ? HW_OUTPUT_WORLD : 0);
    work->outputs_resized = true;
    return HW_OK;
}

/* Writing it again would drop whatever else it holds, such as comments or a later release's chunks. */
void outputs_spare_source(job *work)
{
    const hw_output_info *info = NULL;
    for (size_t index = 0; (info = hw_output_at(index)) != NULL; index++) {
        if ((work->output.outputs & info->output) && would_replace(work, info->files)) {
            work->output.outputs &= ~(uint32_t)info->output;
            report_note("skipped the %s output: it would overwrite %s, which was read; use --out for a copy",
                        info->name, work->operand);
        }
    }
}

void outputs_name_files(const hw_output_options *options, char *text, size_t size)
{
    if (options->shard > 1) {
        (void)snprintf(text, size, "share %d of %d of the pyramid's tiles", options->shard, options->shards);
        return;
    }
    text[0] = '\0';
    const hw_output_info *info = NULL;
    for (size_t index = 0; (info = hw_output_at(index)) != NULL; index++) {
        const size_t used = strlen(text);
        if (options->outputs & info->output) {
            (void)snprintf(text + used, size - used, "%s%s", used > 0 ? ", " : "", info->files);
        }
    }
    if (options->shards > 1) {
        (void)snprintf(text + strlen(text), size - strlen(text), " (share 1 of %d)", options->shards);
    }
}

static void report_world(const hw_world *written, const hw_output_options *options)
{
    const hw_world_info world = hw_world_describe(written);
    const double zoom = hw_world_zoom_factor(written);
    char source[HW_VALUE_SIZE] = "for players";
    if (!hw_world_is_for_players(written)) {
        (void)snprintf(source, sizeof source, "seed %" PRId64, world.seed);
    }
    char scale[HW_VALUE_SIZE] = "";
    if (zoom != 1) {
        (void)snprintf(scale, sizeof scale, " at zoom %s%.0f", zoom < 1 ? "1/" : "",
                       zoom < 1 ? 1 / zoom : zoom);
    }
    char files[HW_MESSAGE_SIZE] = "no files";
    if (options->outputs != 0) {
        outputs_name_files(options, files, sizeof files);
    }
    const bool has_folder = options->outputs != 0 && options->folder != NULL;
    report_note("%s, %d rows x %d cols%s: wrote %s%s%s (%.2f s)", source, world.rows, world.cols, scale,
                files, has_folder ? " in " : "", has_folder ? options->folder : "", report_seconds());
}

static hw_status print_digest(uint64_t digest, int64_t seed, bool among_seeds, hw_error *error)
{
    report_clear_progress();
    if (among_seeds) {
        printf("%" PRId64 " ", seed);
    }
    printf("%016" PRIx64 "\n", digest);
    return report_flush_results(error);
}

hw_status outputs_write(job *work, const hw_output_options *options, bool among_seeds, hw_error *error)
{
    /* The digest goes first, so that a failure to print it replaces no file. But a sparse world's cells are
     * made only once, as the files are written. */
    const hw_world_info world = hw_world_describe(work->world);
    uint64_t digest = 0;
    hw_output_options asked = *options;
    asked.digest = work->digest && hw_world_is_sparse(work->world) ? &digest : NULL;
    if (work->digest && asked.digest == NULL) {
        CHECK(print_digest(hw_world_digest(work->world), world.seed, among_seeds, error));
    }
    if (asked.outputs != 0 || asked.digest != NULL) {
        CHECK(job_await_art(work, error));
        CHECK(hw_world_write(work->engine, work->world, work->art, &asked, error));
    }
    if (asked.digest != NULL) {
        CHECK(print_digest(digest, world.seed, among_seeds, error));
    }
    if (work->outputs_resized) {
        work->outputs_resized = false;
        report_note(
            "%d rows x %d cols are too many for map.png, so this writes %s; choose others with --outputs, "
            "or a part with --crop",
            world.rows, world.cols, options->sparse ? "relief.png and a sparse map.hexw" : "only relief.png");
    }
    report_world(work->world, options);
    return HW_OK;
}
