/* `hexworld generate`: one world, or one for each of a range of seeds. */
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "commands.h"
#include "outputs.h"
#include "places_report.h"

enum {
    LARGE_CELLS = 4000000
};

typedef struct seed_range {
    bool given;
    int64_t first, last;
    int shard, shards;
} seed_range;

static hw_status read_seeds(const option *self, const char *value, hw_error *error)
{
    int64_t ends[2];
    const char *rest = option_scan_numbers(value, "..", 2, ends);
    if (rest == NULL || *rest != '\0' || ends[0] > ends[1]) {
        return option_refuse("the lowest and the highest seed, as in 1..50", value, error);
    }
    *(seed_range *)self->target =
        (seed_range){.given = true, .first = ends[0], .last = ends[1], .shard = 1, .shards = 1};
    return HW_OK;
}

static bool has_seed_flag(const job *work)
{
    for (size_t index = 0; index < work->setting_count; index++) {
        const job_setting *setting = &work->settings[index];
        if (setting->kind == SETTING_FROM_FLAG && strcmp(setting->name, "seed") == 0) {
            return true;
        }
    }
    return false;
}

/* With --seeds, --shard shares out the seeds, and each world is written whole. */
static hw_status settle_seeds(job *work, seed_range *seeds, hw_error *error)
{
    if (has_seed_flag(work)) {
        return report_fail(error, HW_ERROR_ARGUMENT, "--seed and --seeds disagree; give one of the two");
    }
    if (work->output.shards != 0) {
        seeds->shard = work->output.shard;
        seeds->shards = work->output.shards;
        work->output.shard = work->output.shards = 0;
    }
    return HW_OK;
}

/* Whether a world is better made by blocks than held, though it would fit. */
static bool suits_blocks(const hw_output_options *options, int64_t cells)
{
    const uint32_t in_one_pass = HW_OUTPUT_WORLD | HW_OUTPUT_OVERVIEW | HW_OUTPUT_RELIEF;
    return options->shards > 1 || options->draw.region.rows != 0
               ? !(options->outputs & (HW_OUTPUT_JSON | HW_OUTPUT_NPY | HW_OUTPUT_WORLD))
               : cells > LARGE_CELLS && (options->outputs & ~in_one_pass) == 0;
}

static hw_status make_world(job *work, const hw_output_options *options, hw_error *error)
{
    int32_t rows = 0;
    int32_t cols = 0;
    CHECK(hw_config_size(work->config, &rows, &cols, error));
    if (work->crop.rows != 0 && work->zoom == 1 && work->audience != FOR_PLAYERS) {
        return hw_world_generate_terrain_crop(work->engine, work->config, work->terrain, work->crop,
                                              &work->world, error);
    }

    /* Terrain moves the 7 only on a world that is held, and the choice of outputs must not change a world. */
    const bool by_blocks = work->terrain == NULL && suits_blocks(options, (int64_t)rows * cols);
    const bool is_sparse = options->sparse || by_blocks || work->zoom != 1 || work->crop.rows != 0;
    CHECK((is_sparse ? hw_world_generate_sparse : hw_world_generate)(work->engine, work->config, &work->world,
                                                                     error));
    return job_finish_world(work, error);
}

static hw_status generate_world(job *work, const hw_output_options *options, bool among_seeds,
                                hw_error *error)
{
    job_free_world(work);
    CHECK(make_world(work, options, error));
    places_report(work->world);
    hw_output_options placed = *options;
    CHECK(job_place_region(work, &placed.draw.region, error));
    return outputs_write(work, &placed, among_seeds, error);
}

static hw_status generate_seed(job *work, int64_t seed, hw_error *error)
{
    char text[HW_VALUE_SIZE];
    (void)snprintf(text, sizeof text, "%" PRId64, seed);
    CHECK(hw_config_set(work->config, "seed", text, error));

    hw_output_options options = work->output;
    char folder[PATH_MAX + sizeof "/seed-" + sizeof text];
    (void)snprintf(folder, sizeof folder, "%s%sseed-%s", options.folder != NULL ? options.folder : "",
                   options.folder != NULL ? "/" : "", text);
    options.folder = folder;
    return generate_world(work, &options, true, error);
}

/* Seeds are dealt to the shards in turn. */
static hw_status generate_seeds(job *work, const seed_range *seeds, hw_error *error)
{
    int64_t seed = seeds->first;
    int step = seeds->shard - 1;
    while (!__builtin_add_overflow(seed, step, &seed) && seed <= seeds->last) {
        CHECK(generate_seed(work, seed, error));
        step = seeds->shards;
    }
    if (work->world == NULL) {
        report_note("share %d of %d has none of the seeds", seeds->shard, seeds->shards);
    }
    return HW_OK;
}

hw_status command_generate(job *work, char **arguments, hw_error *error)
{
    seed_range seeds = {0};
    const option options[] = {
        OPTION("seeds", "A..B", read_seeds, &seeds, "A world for each seed, in seed-<n>/"),
        {0},
    };
    const syntax form = {.usage = "[generate] [OPTIONS]",
                         .about = "Generates a world, and writes map.png, map.json and topography.png.",
                         .options = options,
                         .uses = USES_SETTINGS | USES_ALL_OUTPUTS};
    CHECK(job_parse(work, &form, arguments, error));
    if (seeds.given) {
        CHECK(settle_seeds(work, &seeds, error));
    }
    if (work->output.shards > 1 && hw_config_seed_is_random(work->config)) {
        return report_fail(error, HW_ERROR_ARGUMENT,
                           "with a random seed each shard would draw another world; give --seed a number");
    }

    int32_t rows = 0;
    int32_t cols = 0;
    CHECK(hw_config_load_geography(NULL, work->config, error));
    CHECK(hw_config_size(work->config, &rows, &cols, error));
    CHECK(job_place_crop(work, error));
    CHECK(outputs_check_region(work, rows, cols, error));
    CHECK(job_order_art(work, error));
    CHECK(outputs_check(work, error));
    CHECK(outputs_suit_size(work, rows, cols, true, error));

    CHECK(job_start_engine(work, error));
    CHECK(seeds.given ? generate_seeds(work, &seeds, error)
                      : generate_world(work, &work->output, false, error));
    job_report_engine(work);
    return HW_OK;
}
