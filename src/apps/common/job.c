/* Runs a command, and gets it what its arguments name. */
#include "common/job.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/interrupt.h"

enum {
    EXIT_BAD_INPUT = 2
};

static int exit_code(hw_status status)
{
    if (status == HW_ERROR_ARGUMENT || status == HW_ERROR_INPUT || status == HW_ERROR_LIMIT) {
        return EXIT_BAD_INPUT;
    }
    return status == HW_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}

/* If a standard stream is closed, the next file opened would take its number and get its messages. */
static void hold_standard_streams(void)
{
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        if (fcntl(stream, F_GETFD) < 0) {
            (void)open("/dev/null", O_RDONLY); /* Writes to it still fail. */
        }
    }
}

int job_run(command_function *command, char **arguments)
{
    hold_standard_streams();
    report_start();
    interrupt_ignore_write_signals();

    job work = {.zoom = 1};
    hw_error error = {0};
    hw_status status = command(&work, arguments, &error);
    report_clear_progress();
    if (status == HW_OK) {
        status = report_flush_results(&error);
    }

    interrupt_forget_engine();
    job_free_world(&work);
    hw_engine_free(work.engine);
    (void)job_await_art(&work, NULL);
    hw_art_free(work.art);
    hw_terrain_free(work.terrain);
    hw_config_free(work.config);
    free(work.settings);

    if (status != HW_OK && status != HW_ERROR_CANCELLED) {
        report_always("hexworld: %s", error.message);
    }
    interrupt_die_if_caught(status == HW_OK);
    return exit_code(status);
}

void job_free_world(job *work)
{
    hw_world_free(work->world);
    hw_world_free(work->unzoomed);
    work->world = work->unzoomed = NULL;
}

static hw_status zoom_world(job *work, hw_error *error)
{
    work->unzoomed = work->world;
    CHECK(hw_world_zoom(work->engine, work->unzoomed, work->zoom, work->crop, &work->world, error));
    if (!hw_world_is_sparse(work->world)) {
        hw_world_free(work->unzoomed);
        work->unzoomed = NULL;
    }
    return HW_OK;
}

/* Every output is written from what this leaves. */
static hw_status keep_what_players_know(job *work, hw_region region, hw_error *error)
{
    hw_world *known = NULL;
    CHECK(hw_world_for_players(work->engine, work->world, region, &known, error));
    const hw_world_info whole = hw_world_describe(work->world);
    const hw_world_info part = hw_world_describe(known);
    job_free_world(work);
    work->world = known;
    if (region.rows == 0 && (part.rows < whole.rows || part.cols < whole.cols)) {
        report_note("the world is large, so this is the part that players know; --crop chooses another");
    }
    return HW_OK;
}

/* A sparse world with fog may lose its frame, and so there a --region serves as a --crop. */
static hw_status finish_for_players(job *work, hw_error *error)
{
    if (work->zoom != 1) {
        CHECK(zoom_world(work, error));
        return keep_what_players_know(work, (hw_region){0}, error);
    }
    hw_region region = work->crop;
    if (region.rows == 0 && hw_world_is_sparse(work->world) && hw_world_has_fog(work->world)) {
        region = work->output.draw.region;
        work->output.draw.region = (hw_region){0};
    }
    return keep_what_players_know(work, region, error);
}

hw_status job_finish_world(job *work, hw_error *error)
{
    if (work->terrain != NULL) {
        CHECK(hw_world_lay_terrain(work->engine, work->world, work->terrain, error));
    }
    if (work->audience == FOR_PLAYERS) {
        return finish_for_players(work, error);
    }
    if (work->zoom != 1) {
        return zoom_world(work, error);
    }
    if (work->crop.rows == 0) {
        return HW_OK;
    }
    hw_world *whole = work->world;
    const hw_status status = hw_world_crop(work->engine, whole, work->crop, &work->world, error);
    hw_world_free(whole);
    return status;
}

hw_status job_load_art(job *work, hw_error *error)
{
    return hw_art_load(work->tiles, &work->engine_options.observer, &work->art, error);
}

static void *load_built_in_art(void *argument)
{
    job *work = argument;
    (void)hw_art_load(NULL, NULL, &work->art, &work->art_outcome);
    return NULL;
}

hw_status job_order_art(job *work, hw_error *error)
{
    work->is_loading_art = work->tiles == NULL && work->engine_options.threads != 1 &&
                           pthread_create(&work->art_loader, NULL, load_built_in_art, work) == 0;
    return work->is_loading_art ? HW_OK : job_load_art(work, error);
}

hw_status job_await_art(job *work, hw_error *error)
{
    if (work->is_loading_art) {
        (void)pthread_join(work->art_loader, NULL);
        work->is_loading_art = false;
    }
    if (work->art_outcome.status != HW_OK && error != NULL) {
        *error = work->art_outcome;
    }
    return work->art_outcome.status;
}

hw_status job_start_engine(job *work, hw_error *error)
{
    work->engine_options.time_device = work->timings;
    CHECK(hw_engine_create(&work->engine_options, &work->engine, error));
    interrupt_cancels(work->engine);
    return HW_OK;
}

hw_status job_start_cpu_work(job *work, hw_error *error)
{
    if (work->engine_options.backend == HW_BACKEND_AUTO && !work->engine_options.use_device) {
        work->engine_options.backend = HW_BACKEND_CPU;
    }
    CHECK(job_start_engine(work, error));
    if (work->engine_options.backend != HW_BACKEND_CPU) {
        report_note("backend cpu: this command has no work for a GPU");
    }
    return HW_OK;
}

static hw_status place_block(const job *work, const char *label, hw_region *block, hw_error *error)
{
    hw_offset corner = {block->row, block->col};
    if (label[0] != '\0') {
        CHECK(work->world != NULL ? hw_world_find_label(work->world, label, &corner, error)
                                  : hw_config_find_label(work->config, label, &corner, error));
    }
    block->row = corner.row;
    block->col = corner.col;
    return HW_OK;
}

hw_status job_place_crop(job *work, hw_error *error)
{
    return report_place(place_block(work, work->crop_label, &work->crop, error), "--crop", error);
}

hw_status job_place_region(const job *work, hw_region *region, hw_error *error)
{
    return report_place(place_block(work, work->region_label, region, error), "--region", error);
}

hw_status job_load_world(job *work, hw_region region, hw_error *error)
{
    const bool has_label = work->crop_label[0] != '\0' || work->region_label[0] != '\0';
    CHECK(region.rows == 0 || has_label
              ? hw_world_load(work->engine, work->operand, &work->world, error)
              : hw_world_load_region(work->engine, work->operand, region, &work->world, error));
    for (size_t index = 0; index < work->setting_count; index++) {
        const job_setting *setting = &work->settings[index];
        if (setting->kind == SETTING_FROM_FLAG) {
            CHECK(hw_world_set_layout(work->world, setting->name, setting->value, error));
        }
    }
    return job_place_crop(work, error);
}

/* Cuts `path` back to its nearest part that exists. Returns 0 if files can be made there, or else errno. */
static int probe_folder(char *path)
{
    struct stat about;
    while (stat(path, &about) != 0) {
        if (errno != ENOENT || strcmp(path, ".") == 0) {
            return errno;
        }
        char *slash = strrchr(path, '/');
        if (slash == NULL) {
            strcpy(path, ".");
        } else {
            slash[slash == path] = '\0';
        }
    }
    if (!S_ISDIR(about.st_mode)) {
        return ENOTDIR;
    }
    return eaccess(path, W_OK | X_OK) == 0 ? 0 : errno;
}

hw_status job_check_folder(const job *work, hw_error *error)
{
    const char *folder = work->output.folder != NULL ? work->output.folder : ".";
    char path[PATH_MAX];
    const int cause =
        snprintf(path, sizeof path, "%s", folder) < PATH_MAX ? probe_folder(path) : ENAMETOOLONG;
    if (cause != 0) {
        return report_fail(error, HW_ERROR_WRITE,
                           "cannot write into the folder '%.500s': %s; choose another with --out", folder,
                           strerror(cause));
    }
    return HW_OK;
}

void job_report_engine(const job *work)
{
    const char *backend = hw_engine_backend(work->engine) == HW_BACKEND_GPU ? "gpu" : "cpu";
    report_note("backend %s: %s", backend, hw_engine_renderer(work->engine));
    if (hw_engine_fallback_reason(work->engine) != NULL) {
        report_note("auto chose the CPU: %s", hw_engine_fallback_reason(work->engine));
    }
    job_report_timings(work);
}

void job_report_timings(const job *work)
{
    if (!work->timings) {
        return;
    }

    const hw_timing *timing = NULL;
    for (size_t index = 0; (timing = hw_engine_timing(work->engine, index)) != NULL; index++) {
        report_always("%10.2f ms  %s%s", timing->seconds * 1e3, timing->name,
                      timing->is_detail ? " (within the stages, over all threads)" : "");
    }
    const char *name = NULL;
    uint64_t value = 0;
    for (size_t index = 0; (name = hw_engine_counter(work->engine, index, &value)) != NULL; index++) {
        report_always("%13" PRIu64 "  %s", value, name);
    }
    report_always("%10.2f ms  total", report_seconds() * 1e3);
}
