/* The options that several commands have. */
#include "common/shared_options.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    LONGEST_OUTPUT_NAME = 64,
    MOST_OUTPUTS = 32, /* One for each bit. */
    MOST_HEIGHTMAP_PX = 65537
};

void shared_options_add_setting(job *work, job_setting setting)
{
    work->settings[work->setting_count++] = setting;
}

static hw_status read_preset(const option *self, const char *value, hw_error *error)
{
    (void)error;
    shared_options_add_setting(self->target, (job_setting){.kind = SETTING_FROM_PRESET, .value = value});
    return HW_OK;
}

static hw_status read_config(const option *self, const char *value, hw_error *error)
{
    (void)error;
    shared_options_add_setting(self->target, (job_setting){.kind = SETTING_FROM_FILE, .value = value});
    return HW_OK;
}

static hw_status read_terrain(const option *self, const char *value, hw_error *error)
{
    hw_terrain **terrain = self->target;
    if (*terrain != NULL) {
        return report_fail(error, HW_ERROR_ARGUMENT, "it is given twice; put all the types in one file");
    }
    return hw_terrain_load(value, terrain, error);
}

static hw_status read_device(const option *self, const char *value, hw_error *error)
{
    hw_engine_options *engine = self->target;
    engine->use_device = true;
    return option_read_int(&(option){.target = &engine->device, .maximum = INT_MAX}, value, error);
}

/* A corner that is given as a label stays 0,0 until the world is known. */
static hw_status read_block(const char *value, hw_region *block, char label[HW_LABEL_SIZE], hw_error *error)
{
    int32_t numbers[4] = {0};
    const size_t length = option_label_length(value);
    const bool has_label = length > 0 && value[length] == ',' &&
                           option_scan_counts(value + length + 1, ',', 2, '\0', numbers + 2) != NULL;
    if ((!has_label && option_scan_counts(value, ',', 4, '\0', numbers) == NULL) || numbers[2] == 0 ||
        numbers[3] == 0) {
        return option_refuse("a first row and column from 0, or a hex's label, then rows and columns from 1, "
                             "as in 10,20,30,40 or 2111,30,40",
                             value, error);
    }
    (void)snprintf(label, HW_LABEL_SIZE, "%.*s", has_label ? (int)length : 0, value);
    *block = (hw_region){numbers[0], numbers[1], numbers[2], numbers[3]};
    return HW_OK;
}

hw_status shared_options_read_crop(const option *self, const char *value, hw_error *error)
{
    job *work = self->target;
    return read_block(value, &work->crop, work->crop_label, error);
}

static hw_status read_region(const option *self, const char *value, hw_error *error)
{
    job *work = self->target;
    return read_block(value, &work->output.draw.region, work->region_label, error);
}

/* A whole number, a decimal, or a fraction. */
static hw_status read_zoom(const option *self, const char *value, hw_error *error)
{
    char *end = NULL;
    double zoom = strtod(value, &end);
    if (*end == '/') {
        const double below = strtod(end + 1, &end);
        zoom = below > 0 ? zoom / below : 0;
    }
    hw_region cells;
    if (*end != '\0' || hw_zoom_region(zoom, 1, 1, (hw_region){0}, &cells, NULL) != HW_OK) {
        return option_refuse("a power of two from 1/1024 to 64, such as 4 or 1/8", value, error);
    }
    *(double *)self->target = zoom;
    return HW_OK;
}

static hw_status read_shard(const option *self, const char *value, hw_error *error)
{
    int32_t numbers[2];
    if (option_scan_counts(value, '/', 2, '\0', numbers) == NULL || numbers[0] < 1 ||
        numbers[0] > numbers[1]) {
        return option_refuse("K/N with K from 1 to N, as in 2/8", value, error);
    }
    hw_output_options *output = self->target;
    output->shard = numbers[0];
    output->shards = numbers[1];
    return HW_OK;
}

static hw_status read_hex_mm(const option *self, const char *value, hw_error *error)
{
    char *end = NULL;
    const double width = strtod(value, &end);
    if (*end != '\0' || !(width >= 1 && width <= HW_MAX_HEX_MM)) {
        return report_fail(error, HW_ERROR_ARGUMENT, "expected a number from 1 to %d, as in 25.4, not '%s'",
                           HW_MAX_HEX_MM, value);
    }
    *(double *)self->target = width;
    return HW_OK;
}

static hw_status add_output(const char *name, uint32_t *outputs, hw_error *error)
{
    const char *names[MOST_OUTPUTS + 1] = {NULL};
    char all[HW_VALUE_SIZE] = "";
    for (size_t index = 0; index < MOST_OUTPUTS && hw_output_at(index) != NULL; index++) {
        const hw_output_info *info = hw_output_at(index);
        if (strcasecmp(name, info->name) == 0) {
            *outputs |= info->output;
            return HW_OK;
        }
        names[index] = info->name;
        (void)snprintf(all + strlen(all), sizeof all - strlen(all), "%s, ", info->name);
    }

    const char *nearest = hw_nearest_name(name, names);
    if (nearest != NULL) {
        return report_fail(error, HW_ERROR_ARGUMENT, "unknown output '%s'; did you mean '%s'?", name,
                           nearest);
    }
    return report_fail(error, HW_ERROR_ARGUMENT, "unknown output '%s'; use some of %sor none alone", name,
                       all);
}

typedef hw_status name_adder(const char *name, uint32_t *bits, hw_error *error);

/* Reads names parted by commas or spaces, or `none`. */
static hw_status read_list(const char *value, name_adder *add, uint32_t *bits, hw_error *error)
{
    *bits = 0;
    if (strcasecmp(value, "none") == 0) {
        return HW_OK;
    }
    do {
        char name[LONGEST_OUTPUT_NAME];
        const size_t length = strcspn(value, ", ");
        (void)snprintf(name, sizeof name, "%.*s", (int)length, value);
        CHECK(add(name, bits, error));
        value += length + strspn(value + length, ", ");
    } while (*value != '\0');
    return HW_OK;
}

hw_status shared_options_read_outputs(const option *self, const char *value, hw_error *error)
{
    job *work = self->target;
    work->outputs_given = true;
    return read_list(value, add_output, &work->output.outputs, error);
}

/* The grid is no secret, so it is not among hw_hidden. */
#define GRID_BIT (1U << 31)

static hw_status add_hidden(const char *name, uint32_t *hidden, hw_error *error)
{
    static const struct {
        const char *name;
        uint32_t part;
    } parts[] = {{"names", HW_HIDE_NAMES},         {"towns", HW_HIDE_TOWNS},
                 {"sites", HW_HIDE_SITES},         {"landmarks", HW_HIDE_LANDMARKS},
                 {"resources", HW_HIDE_RESOURCES}, {"starts", HW_HIDE_STARTS},
                 {"realms", HW_HIDE_REALMS},       {"roads", HW_HIDE_ROADS},
                 {"places", HW_HIDE_PLACES},       {"grid", GRID_BIT}};
    for (size_t index = 0; index < sizeof parts / sizeof *parts; index++) {
        if (strcasecmp(name, parts[index].name) == 0) {
            *hidden |= parts[index].part;
            return HW_OK;
        }
    }
    return option_refuse("some of names, towns, sites, landmarks, resources, starts, realms and roads, or "
                         "places for all; and grid",
                         name, error);
}

static hw_status read_hidden(const option *self, const char *value, hw_error *error)
{
    job *work = self->target;
    uint32_t hidden = 0;
    CHECK(read_list(value, add_hidden, &hidden, error));
    work->output.draw.hidden = hidden & ~GRID_BIT;
    work->table.hide_grid = (hidden & GRID_BIT) != 0;
    return HW_OK;
}

typedef struct shared_option {
    unsigned group; /* 0 for one that every command has. */
    option row;
} shared_option;

void shared_options_list(job *work, const syntax *form, option list[MOST_OPTIONS + 1])
{
    hw_engine_options *engine = &work->engine_options;
    hw_output_options *output = &work->output;
    hw_table_options *table = &work->table;
    output->table = table;
    /* clang-format off */
    const shared_option shared[] = {
        {USES_SETTINGS, OPTION("preset", "NAME", read_preset, work, "Start from named settings")},
        {USES_SETTINGS, OPTION("config", "FILE", read_config, work, "Settings from `key = value` lines, a map.json or a .hexw")},
        {USES_TERRAIN, OPTION("terrain", "FILE", read_terrain, &work->terrain, "Lay terrain types of your own; `extra` is six of ours")},
        {USES_TILES, OPTION("tiles", "DIR", option_read_text, &work->tiles, "Tile art; the default is built in")},
        {USES_FOLDER, OPTION("out", "DIR", option_read_text, &output->folder, "Where files go; created if missing")},
        {USES_OUTPUTS, OPTION("outputs", "LIST", shared_options_read_outputs, work, "What to write; the default is map,json,topography")},
        {USES_OUTPUTS, OPTION("planes", "LIST|all", option_read_text, &output->planes, "Add planes such as temperature to map.json and map.tmj")},
        {USES_OUTPUTS, OPTION("crop", "R,C,ROWS,COLS", shared_options_read_crop, work, "Take this block of cells as a world of its own")},
        {USES_OUTPUTS, OPTION("zoom", "N", read_zoom, &work->zoom, "The same land at another scale: 2, 4 ... 64, or 1/2 ... 1/1024")},
        {USES_OUTPUTS, OPTION("for", "gm|players", option_read_choice, &work->audience, "Players get only explored hexes and revealed sites")},
        {USES_OUTPUTS, OPTION_SWITCH("sparse", &output->sparse, "Write a map.hexw that has the plan and edits, and no cells")},
        {USES_DRAWING, OPTION("region", "R,C,ROWS,COLS", read_region, work, "Draw only this block of cells; a label may stand for R,C")},
        {USES_DRAWING, OPTION_INT("scale", "N", &output->draw.scale, 1, HW_MAX_SCALE, "Enlarge N times with crisp pixels")},
        {USES_DRAWING, OPTION_SWITCH("numbers", &output->draw.numbers, "Draw dice tokens")},
        {USES_DRAWING, OPTION_SWITCH("coords", &output->draw.coords, "Draw each hex's label: column then row, from 0101")},
        {USES_DRAWING, OPTION("hide", "LIST", read_hidden, work, "Leave out names, towns, sites, roads, realms, grid...")},
        {USES_FOLDER, OPTION("compression", "fast|small", option_read_choice, &output->compression, "PNG effort")},
        {USES_OUTPUTS, OPTION_INT("heightmap-size", "N", &output->heightmap_size, 2, MOST_HEIGHTMAP_PX, "Make the heightmap N by N pixels")},
        {USES_OUTPUTS, OPTION("style", "atlas|ink|political|parchment|relief", option_read_choice, &table->style, "Of pdf, svg and vtt")},
        {USES_OUTPUTS, OPTION("paper", "a4|letter|a3|a2|a1|a0", option_read_choice, &table->paper, "Of pdf and svg")},
        {USES_OUTPUTS, OPTION("hex-mm", "N", read_hex_mm, &table->hex_mm, "Print each hex N mm wide; the default fits one page")},
        {USES_OUTPUTS, OPTION_INT("hex-px", "N", &table->hex_px, HW_MIN_HEX_PX, HW_MAX_HEX_PX, "The width of a hex in vtt; the default is 100")},
        {USES_OUTPUTS, OPTION("shard", "K/N", read_shard, output, "Do the K-th of N shares of the seeds or of a pyramid")},
        {USES_ENGINE, OPTION("backend", "auto|gpu|cpu", option_read_choice, &engine->backend, "auto is the CPU, joined by a GPU for enough work")},
        {USES_ENGINE, OPTION("device", "N", read_device, engine, "Which GPU, as `hexworld devices` numbers them")},
        {USES_ENGINE, OPTION_INT("threads", "N", &engine->threads, 1, HW_MAX_THREADS, "CPU threads; the default is all that are allowed")},
        {USES_ENGINE, {"gpu-buffer-limit", "BYTES", "Keep each GPU buffer below this size", option_read_size, &engine->buffer_limit_bytes, 1, PTRDIFF_MAX, false}},
        {USES_ENGINE, OPTION_INT("gpu-texture-limit", "PX", &engine->texture_limit_px, 1, INT_MAX, "Keep each GPU texture's side below this")},
        {USES_OUTPUTS, OPTION_SWITCH("digest", &work->digest, "Print a hash of the world's cells")},
        {USES_TIMINGS, OPTION_SWITCH("timings", &work->timings, "Print the time of each stage")},
        {0, OPTION_SWITCH("quiet", &work->quiet, "Print no progress, warnings or summary")},
    };
    /* clang-format on */

    size_t count = 0;
    for (const option *own = form->options; own != NULL && own->name != NULL && count < MOST_OPTIONS; own++) {
        list[count++] = *own;
    }
    for (size_t index = 0; index < sizeof shared / sizeof *shared && count < MOST_OPTIONS; index++) {
        if ((shared[index].group & ~form->uses) == 0) {
            list[count++] = shared[index].row;
        }
    }
    list[count] = (option){0};
}
