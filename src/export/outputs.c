/* The table of outputs, and the call that writes those asked for as one batch. */
#include "art/terrain_art.h"
#include "backend/engine.h"
#include "base/error.h"
#include "base/numbers.h"
#include "draw/sprites/painter.h"
#include "export/disk_room.h"
#include "export/leftovers.h"
#include "export/misspelt_words.h"
#include "export/pyramid_folder.h"
#include "export/swept.h"
#include "world/cells.h"

enum {
    PAINTED_OUTPUTS = HW_OUTPUT_MAP | HW_OUTPUT_OVERVIEW | HW_OUTPUT_PYRAMID,
    OUTPUTS_WITH_PLACES = HW_OUTPUT_TILED | HW_OUTPUT_KEY | HW_OUTPUT_PDF | HW_OUTPUT_SVG | HW_OUTPUT_VTT,
    OUTPUTS_WITH_WORDS = OUTPUTS_WITH_PLACES & ~HW_OUTPUT_TILED,
    OUTPUTS_WITH_HIDDEN_TRACKS = (OUTPUTS_WITH_PLACES & ~HW_OUTPUT_KEY) | HW_OUTPUT_NPY,
    WHOLE_WORLD_OUTPUTS = HW_OUTPUT_JSON | HW_OUTPUT_WORLD
};

static const struct {
    hw_output_info info;
    export_function *write;
    export_start *start; /* In place of that, for one that takes the world band by band. */
} outputs[] = {
    {{HW_OUTPUT_MAP, "map", "map.png"}, .write = export_map},
    {{HW_OUTPUT_JSON, "json", "map.json"}, .write = export_json},
    {{HW_OUTPUT_TOPOGRAPHY, "topography", "topography.png"}, .write = export_topography},
    {{HW_OUTPUT_OVERVIEW, "overview", "overview.png"}, .write = export_overview},
    {{HW_OUTPUT_WORLD, "world", "map.hexw"}, .start = start_world},
    {{HW_OUTPUT_HEIGHTMAP, "heightmap", "heightmap.png, heightmap.r16"}, .write = export_heightmap},
    {{HW_OUTPUT_TILED, "tiled", "map.tmj, tileset.png"}, .write = export_tiled},
    {{HW_OUTPUT_PYRAMID, "pyramid", "map.dzi, map_files/, index.html, map_page/"}, .write = export_pyramid},
    {{HW_OUTPUT_NPY, "npy", "planes/"}, .start = start_npy},
    {{HW_OUTPUT_RELIEF, "relief", "relief.png"}, .start = start_relief},
    {{HW_OUTPUT_PDF, "pdf", "map.pdf"}, .write = export_pdf},
    {{HW_OUTPUT_SVG, "svg", "map.svg"}, .write = export_svg},
    {{HW_OUTPUT_KEY, "key", "key.md"}, .write = export_key},
    {{HW_OUTPUT_VTT, "vtt", "vtt/map.png, vtt/foundry-scene.json, vtt/README.txt"}, .write = export_vtt},
};

const hw_output_info *hw_output_at(size_t index)
{
    return index < COUNT_OF(outputs) ? &outputs[index].info : NULL;
}

/* Also fills in the defaults, and leaves a later shard only its share of the pyramid. */
static hw_status check_options(const hw_world *world, hw_output_options *options, hw_error *error)
{
    uint32_t unknown = options->outputs;
    for (size_t index = 0; index < COUNT_OF(outputs); index++) {
        unknown &= ~(uint32_t)outputs[index].info.output;
    }
    if (unknown != 0) {
        return FAIL(error, HW_ERROR_ARGUMENT, "0x%x holds an output that this version lacks",
                    options->outputs);
    }
    if (options->compression != HW_COMPRESSION_FAST && options->compression != HW_COMPRESSION_SMALL) {
        return FAIL(error, HW_ERROR_ARGUMENT, "there is no compression %d", (int)options->compression);
    }
    if (world->is_partial && ((options->outputs & WHOLE_WORLD_OUTPUTS) != 0 || options->digest != NULL)) {
        return FAIL(error, HW_ERROR_ARGUMENT,
                    "only a region of this world was read; load it whole to save it");
    }

    if (options->shard == 0 && options->shards == 0) {
        options->shard = options->shards = 1;
    }
    if (options->shard < 1 || options->shard > options->shards) {
        return FAIL(error, HW_ERROR_ARGUMENT, "shard %d/%d does not exist; K/N needs K from 1 to N",
                    options->shard, options->shards);
    }
    options->outputs &= options->shard > 1 ? HW_OUTPUT_PYRAMID : UINT32_MAX;
    options->folder = options->folder != NULL ? options->folder : ".";
    options->draw.endless = false;
    return HW_OK;
}

/* Refuses slow work whose files are so small that the check of the disk's room may let it start. */
static hw_status check_work(const export_job *job, hw_error *error)
{
    const hw_world *world = job->world;
    const uint32_t asked = job->options->outputs;
    const struct {
        bool is_asked;
        const char *name;
        hw_region cells;
    } slow[] = {
        {job->options->digest != NULL, "the digest", grid_region(&world->grid)},
        {(asked & HW_OUTPUT_TOPOGRAPHY) != 0, "the topography", job->region},
        {(asked & HW_OUTPUT_HEIGHTMAP) != 0, "the heightmap", job->region},
        {(asked & HW_OUTPUT_KEY) != 0 && world_has_plane(world, PLANE_road), "the key's roads", job->region},
    };
    for (size_t index = 0; index < COUNT_OF(slow); index++) {
        const hw_region cells = slow[index].cells;
        if (slow[index].is_asked && (int64_t)cells.rows * cells.cols > MOST_SWEPT_CELLS) {
            return FAIL(
                error, HW_ERROR_LIMIT,
                "%d rows x %d cols are too many for %s, whose limit is 2^36 cells; choose a part with "
                "--crop R,C,ROWS,COLS, or a coarser world with --zoom 1/N",
                cells.rows, cells.cols, slow[index].name);
        }
    }
    return HW_OK;
}

/* Swept outputs wait and share one pass if that saves making cells. Otherwise each is timed by itself. */
static hw_status write_asked(const export_job *job, hw_error *error)
{
    export_start *waiting[COUNT_OF(outputs) + 1] = {start_digest};
    size_t count = job->options->digest != NULL;
    for (size_t index = 0; index < COUNT_OF(outputs); index++) {
        if ((job->options->outputs & outputs[index].info.output) == 0) {
            continue;
        }
        if (outputs[index].start != NULL && world_sweep_cost(job->world, job->region) > 0) {
            waiting[count++] = outputs[index].start;
            continue;
        }
        runtime_stage(job->rt, outputs[index].info.name);
        TRY(outputs[index].start != NULL ? export_swept(job, &outputs[index].start, 1, error)
                                         : outputs[index].write(job, error));
    }
    if (count > 0) {
        runtime_stage(job->rt, "blocks");
    }
    return export_swept(job, waiting, count, error);
}

static hw_status list_places(export_job *job, hw_error *error)
{
    const uint32_t asked = job->options->outputs;
    const lesser_query wanted = {job->region, 0,
                                 (asked & OUTPUTS_WITH_PLACES ? LESSER_PLACES : 0) |
                                     (asked & OUTPUTS_WITH_HIDDEN_TRACKS ? LESSER_WAYS : 0)};
    TRY(shown_create(job->rt, job->world, job->options->draw.hidden, wanted, &job->shown, error));
    if ((asked & OUTPUTS_WITH_PLACES) != 0 && world_has_lesser(job->world) && job->shown.listing == NULL) {
        runtime_warn(job->rt,
                     "over 2^26 cells have only their greatest places; choose a region to get them all");
    }
    return HW_OK;
}

static hw_status write_each(hw_engine *engine, export_job *job, hw_error *error)
{
    const hw_output_options *options = job->options;
    if ((options->outputs & PAINTED_OUTPUTS) != 0) {
        runtime_stage(job->rt, "atlas");
        const bool has_names = (options->outputs & PAINTED_OUTPUTS) != HW_OUTPUT_PYRAMID;
        TRY((has_names ? painter_create_still : painter_create_nameless)(
            engine, job->world, job->art, &options->draw, &job->painter, error));
    }
    if ((options->outputs & OUTPUTS_WITH_WORDS) != 0) {
        TRY(wording_load(&job->world->config, &job->words, error));
        warn_of_misspelt_words(job);
    }
    TRY(list_places(job, error));
    if (options->outputs != 0) {
        TRY(folder_create(options->folder, error));
        TRY(disk_room_check(job, error));
    }
    TRY(write_asked(job, error));
    runtime_stage(job->rt, "name files");
    return runtime_check_cancel(job->rt, error);
}

/* No earlier file is touched until every new one is whole. */
static hw_status name_files(export_job *job, hw_status status, hw_error *error)
{
    status = status == HW_OK ? file_batch_complete(job->files, error) : status;
    TRY(file_batch_finish(job->files, pyramid_draft_finish(job, status, error), error));
    leftovers_warn(job);
    return HW_OK;
}

hw_status hw_world_write(hw_engine *engine, const hw_world *world, const hw_art *art,
                         const hw_output_options *options, hw_error *error)
{
    hw_output_options checked = *options;
    TRY(check_options(world, &checked, error));
    file_guard guard = {.rt = engine->rt, .maker = MAKER_OF_WORLDS, .generator = HW_GENERATOR_VERSION};
    pyramid_draft draft = {0};
    file_batch files = {.folder = checked.folder, .guard = &guard};
    export_job job = {.engine = engine,
                      .rt = engine->rt,
                      .world = world,
                      .art = art,
                      .layout = art != NULL ? layout_fit(world, art) : world->layout,
                      .options = &checked,
                      .files = &files,
                      .draft = &draft};
    TRY(world_resolve_region(&world->grid, checked.draw.region, &job.region, error));
    TRY(hw_table_check(checked.table, checked.outputs, job.region.rows, job.region.cols, error));
    TRY(check_work(&job, error));

    hw_art *own_art = NULL;
    if (checked.outputs & (PAINTED_OUTPUTS | HW_OUTPUT_TILED)) {
        TRY(art_with_terrain(engine->rt, art, world, &own_art, error));
        job.art = own_art != NULL ? own_art : art;
    }
    const hw_status status = name_files(&job, write_each(engine, &job, error), error);
    hw_painter_free(job.painter);
    shown_free(&job.shown);
    wording_free(&job.words);
    terrain_art_free(own_art);
    return engine_finish(engine, status);
}
