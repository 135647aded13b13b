/* Each work is done on both backends: first in awkward cases, which also compile its shaders, and then timed.
 */
#include "device_check.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/report.h"

enum {
    CPU,
    GPU,
    BACKENDS
};

enum {
    MOST_CASE_SETTINGS = 5,
    CASES = 3,
    FIRST_SIDE = 256,
    GROWTH = 4, /* Of the work, from one size to the next. */
    MOST_PICTURE_SIDE = 4096,
    PICTURE_WORLD_SIDE = 256 /* In cells; its picture is larger than that. */
};

typedef struct setting {
    const char *name, *value;
} setting;

static const setting cases[CASES][MOST_CASE_SETTINGS] = {
    {{"seed", "-7"}, {"rows", "67"}, {"cols", "91"}},
    {{"seed", "4294967301"}, {"rows", "52"}, {"cols", "80"}, {"wrap", "true"}},
    {{"seed", "3"}, {"shape", "hexagon"}, {"radius", "31"}, {"persistence", "1"}}};

/* Small worlds are not refined unless they are told to be. */
static const char *const plan_steps[CASES] = {"1", "4", "2"};

typedef struct trial {
    hw_engine *engines[BACKENDS];
    bool is_generator; /* Or else the compositor. */
    const char *plan_step;
    hw_art *art;
    work_check *found;
} trial;

static hw_status generate(const trial *t, int backend, const setting *settings, hw_world **out,
                          hw_error *error)
{
    hw_config *config = NULL;
    CHECK(hw_config_create(&config, error));
    hw_status status = hw_config_set(config, "plan_step", t->plan_step, error);
    for (; status == HW_OK && settings->name != NULL; settings++) {
        status = hw_config_set(config, settings->name, settings->value, error);
    }
    if (status == HW_OK) {
        status = hw_world_generate(t->engines[backend], config, out, error);
    }
    hw_config_free(config);
    return status;
}

/* The digest leaves the climate out, so that is compared in a corner. */
static bool are_same_worlds(const hw_world *a, const hw_world *b)
{
    bool is_same = hw_world_digest(a) == hw_world_digest(b);
    for (int index = 0; is_same && index < FIRST_SIDE * FIRST_SIDE; index++) {
        const hw_offset at = {index / FIRST_SIDE, index % FIRST_SIDE};
        const hw_cell first = hw_world_cell(a, at);
        const hw_cell second = hw_world_cell(b, at);
        is_same = first.temperature == second.temperature && first.humidity == second.humidity;
    }
    return is_same;
}

static hw_status compare_worlds(const trial *t, const setting *settings, double seconds[BACKENDS],
                                hw_error *error)
{
    hw_world *worlds[BACKENDS] = {NULL};
    hw_status status = HW_OK;
    for (int backend = 0; status == HW_OK && backend < BACKENDS; backend++) {
        const double start = report_seconds();
        status = generate(t, backend, settings, &worlds[backend], error);
        seconds[backend] = report_seconds() - start;
    }
    if (status == HW_OK && !are_same_worlds(worlds[CPU], worlds[GPU])) {
        status = report_fail(error, HW_ERROR_GPU, "its world differs from the CPU's");
    }
    hw_world_free(worlds[CPU]);
    hw_world_free(worlds[GPU]);
    return status;
}

static hw_status draw(const trial *t, int backend, const hw_world *world, int side, uint8_t *rgba,
                      double *seconds, hw_error *error)
{
    hw_painter *painter = NULL;
    const hw_draw_options options = {.numbers = side == FIRST_SIDE, .coords = side == FIRST_SIDE};
    CHECK(hw_painter_create(t->engines[backend], world, t->art, &options, &painter, error));
    const double start = report_seconds();
    const hw_status status = hw_painter_draw(painter, (hw_rect){0, 0, side, side}, 0, rgba,
                                             (size_t)side * sizeof(uint32_t), error);
    *seconds = report_seconds() - start;
    hw_painter_free(painter);
    return status;
}

static hw_status compare_pictures(const trial *t, const setting *settings, int side, double seconds[BACKENDS],
                                  hw_error *error)
{
    const size_t bytes = (size_t)side * (size_t)side * sizeof(uint32_t);
    uint8_t *pictures = malloc(BACKENDS * bytes);
    if (pictures == NULL) {
        return report_fail(error, HW_ERROR_MEMORY, "out of memory for the pictures");
    }
    /* Unlike bytes, so that a backend that draws nothing differs; and no page faults are timed. */
    memset(pictures, 1, bytes);
    memset(pictures + bytes, 2, bytes);

    hw_world *world = NULL;
    hw_status status = generate(t, CPU, settings, &world, error);
    for (int backend = 0; status == HW_OK && backend < BACKENDS; backend++) {
        status = draw(t, backend, world, side, pictures + (size_t)backend * bytes, &seconds[backend], error);
    }
    if (status == HW_OK && memcmp(pictures, pictures + bytes, bytes) != 0) {
        status = report_fail(error, HW_ERROR_GPU, "its picture differs from the CPU's");
    }
    hw_world_free(world);
    free(pictures);
    return status;
}

static hw_status compare(const trial *t, const setting *settings, int side, double seconds[BACKENDS],
                         hw_error *error)
{
    return t->is_generator ? compare_worlds(t, settings, seconds, error)
                           : compare_pictures(t, settings, side, seconds, error);
}

static hw_status time_size(const trial *t, int side, hw_error *error)
{
    char text[HW_VALUE_SIZE];
    (void)snprintf(text, sizeof text, "%d", t->is_generator ? side : PICTURE_WORLD_SIDE);
    double seconds[BACKENDS] = {0};
    CHECK(compare(t, (const setting[]){{"rows", text}, {"cols", text}, {0}}, side, seconds, error));
    t->found->sizes[t->found->size_count++] = (size_timing){side, seconds[CPU], seconds[GPU]};
    return HW_OK;
}

static double start_seconds(const hw_engine *engine)
{
    double seconds = 0;
    const hw_timing *timing = NULL;
    for (size_t index = 0; (timing = hw_engine_timing(engine, index)) != NULL; index++) {
        const bool is_start =
            strcmp(timing->name, "open device") == 0 || strcmp(timing->name, "gl compile") == 0;
        seconds += is_start ? timing->seconds : 0;
    }
    return seconds;
}

/* Stops before a size that would end past `deadline`, or that does not fit in memory. */
static hw_status check_work(trial *t, double deadline, hw_error *error)
{
    double seconds[BACKENDS];
    for (size_t index = 0; index < CASES; index++) {
        t->plan_step = plan_steps[index];
        CHECK(compare(t, cases[index], FIRST_SIDE, seconds, error));
    }
    t->plan_step = "auto";

    const int last_side = t->is_generator ? FIRST_SIDE << (MOST_CHECKED_SIZES - 1) : MOST_PICTURE_SIDE;
    bool has_time = true;
    for (int side = FIRST_SIDE; has_time && side <= last_side; side *= 2) {
        const double start = report_seconds();
        const hw_status status = time_size(t, side, error);
        if (side > FIRST_SIDE && (status == HW_ERROR_LIMIT || status == HW_ERROR_MEMORY)) {
            break;
        }
        CHECK(status);
        const double now = report_seconds();
        has_time = now + GROWTH * (now - start) < deadline;
    }
    t->found->start_seconds = start_seconds(t->engines[GPU]);
    return HW_OK;
}

/* Each work opens the device anew, so that it pays its own start and outlives another's failure. */
static hw_status check_works(trial *t, int device, int threads, double seconds, device_check *out,
                             hw_error *error)
{
    static const char *const names[CHECKED_WORKS] = {"generator", "compositor"};
    const hw_engine_options options = {
        .backend = HW_BACKEND_GPU, .threads = threads, .use_device = true, .device = device};

    for (int index = 0; index < CHECKED_WORKS; index++) {
        const double deadline = report_seconds() + seconds / CHECKED_WORKS;
        t->is_generator = index == 0;
        t->found = &out->works[index];
        *t->found = (work_check){.name = names[index], .unit = t->is_generator ? "cells" : "pixels"};

        hw_status status = hw_engine_create(&options, &t->engines[GPU], error);
        if (status == HW_OK) {
            status = check_work(t, deadline, error);
        }
        hw_engine_free(t->engines[GPU]);
        t->found->is_same = status == HW_OK;
        if (status == HW_ERROR_GPU) {
            t->found->problem = *error;
        } else {
            CHECK(status);
        }
    }
    return HW_OK;
}

hw_status device_check_run(int device, int threads, double seconds, device_check *out, hw_error *error)
{
    trial t = {0};
    CHECK(hw_engine_create(&(hw_engine_options){.backend = HW_BACKEND_CPU, .threads = threads},
                           &t.engines[CPU], error));
    (void)snprintf(out->cpu_name, sizeof out->cpu_name, "%s", hw_engine_renderer(t.engines[CPU]));
    hw_status status = hw_art_load(NULL, NULL, &t.art, error);
    if (status == HW_OK) {
        status = check_works(&t, device, threads, seconds, out, error);
    }
    hw_art_free(t.art);
    hw_engine_free(t.engines[CPU]);
    return status;
}

int64_t work_break_even_side(const work_check *work)
{
    if (!work->is_same) {
        return 0;
    }
    const size_timing *largest = &work->sizes[work->size_count - 1];
    const double gain = largest->cpu_seconds - largest->gpu_seconds;
    return gain > 0 ? (int64_t)ceil(largest->side * sqrt(work->start_seconds / gain)) : 0;
}
