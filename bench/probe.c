/* Times the noise kernel, path queries and zooms for the benchmark, and prints the result as JSON. */
#include <hexworld/hexworld.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "backend/cpu/kernels.h"
#include "base/error.h"
#include "base/hash.h"
#include "generate/tuning.h"
#include "os/machine.h"
#include "world/source.h"

enum {
    NOISE_SIDE = 512,
    NOISE_ROUNDS = 401,
    ZOOMED_SIDE = 256,
    ZOOM_PLACES = 9,
    PATH_QUERIES = 2001,
    PATH_SPAN_CELLS = 12,
    MOST_PATH_TRIES = 1000 * PATH_QUERIES
};

static int compare_seconds(const void *left, const void *right)
{
    const double difference = *(const double *)left - *(const double *)right;
    return (difference > 0) - (difference < 0);
}

static double median_of(double *seconds, size_t count)
{
    qsort(seconds, count, sizeof *seconds, compare_seconds);
    return seconds[count / 2];
}

/* One octave over a square of cells into memory, on one thread, with each instruction set. */
static void time_noise(hw_config config)
{
    static int32_t values[NOISE_SIDE][NOISE_SIDE + 16];
    static tuning settings;
    config.rows = config.cols = NOISE_SIDE;

    tuning_derive(&config, &settings);
    settings.octaves[(size_t)FIELD_HUMID * OCTAVE_SLOTS + 1].amplitude = 0;
    const pass_request request = {.tuning = &settings};

    for (size_t set = 0; kernels_supported(set) != NULL; set++) {
        const kernels *loops = kernels_supported(set);
        double seconds[NOISE_ROUNDS];
        for (size_t round = 0; round < NOISE_ROUNDS; round++) {
            const double start = machine_seconds();
            for (int row = 0; row < NOISE_SIDE; row++) {
                loops->noise_row(&request, FIELD_HUMID, row, values[row]);
            }
            seconds[round] = machine_seconds() - start;
        }
        printf("%s\"%s\": %.0f", set == 0 ? "{" : ", ", loops->name,
               NOISE_SIDE * NOISE_SIDE / median_of(seconds, NOISE_ROUNDS));
    }
    printf("}\n");
}

/* Routes of about a dozen cells, from random places all over the world. */
static hw_status time_routes(const hw_world *world, hw_search *search, hw_error *error)
{
    const hw_world_info info = hw_world_describe(world);
    double seconds[PATH_QUERIES];
    size_t count = 0;
    for (uint64_t attempt = 0; attempt < MOST_PATH_TRIES && count < PATH_QUERIES; attempt++) {
        const hw_offset from = {(int32_t)hash_below(hash_at(1, attempt), (uint32_t)info.rows),
                                (int32_t)hash_below(hash_at(2, attempt), (uint32_t)info.cols)};
        const hw_offset to = {from.row + PATH_SPAN_CELLS * 2 / 3, from.col + PATH_SPAN_CELLS * 2 / 3};
        if (hw_tile_is_land(hw_world_cell(world, from).tile) &&
            hw_tile_is_land(hw_world_cell(world, to).tile)) {
            hw_path path;
            const double start = machine_seconds();
            const hw_status status = hw_world_route(search, world, from, to, &path, error);
            seconds[count] = machine_seconds() - start;
            count += status == HW_OK;
        }
    }
    if (count < PATH_QUERIES) {
        return FAIL(error, HW_ERROR_NOT_FOUND, "the world has too little land to time paths on");
    }
    printf("{\"seconds\": %.9f}\n", median_of(seconds, count));
    return HW_OK;
}

static hw_status time_paths(hw_engine *engine, const hw_world *world, hw_error *error)
{
    (void)engine;
    hw_search *search = NULL;
    TRY(hw_search_create(NULL, &search, error));
    const hw_status status = time_routes(world, search, error);
    hw_search_free(search);
    return status;
}

/* A square near land, at random. */
static hw_region next_land(const hw_world *world, int side, uint64_t *attempt)
{
    const hw_world_info info = hw_world_describe(world);
    for (;; ++*attempt) {
        const hw_region region = {
            (int32_t)hash_below(hash_at(1, *attempt), (uint32_t)(info.rows - side)) & ~1,
            (int32_t)hash_below(hash_at(2, *attempt), (uint32_t)(info.cols - side)), side, side};
        /* The cell that is read lies in another block, so the square's own are not cached. */
        const hw_offset near = {region.row - 2 * SOURCE_BLOCK_SIDE, region.col};
        if (*attempt >= MOST_PATH_TRIES || hw_tile_is_land(hw_world_cell(world, near).tile)) {
            ++*attempt;
            return region;
        }
    }
}

static hw_status time_zooms(hw_engine *engine, const hw_world *world, hw_error *error)
{
    uint64_t attempt = 0;
    for (int doublings = -10; doublings <= 6; doublings++) {
        const double zoom = doublings < 0 ? 1.0 / (1 << -doublings) : 1 << doublings;
        double seconds[ZOOM_PLACES];
        for (size_t place = 0; place < ZOOM_PLACES; place++) {
            const hw_region region = next_land(world, (int)(ZOOMED_SIDE / zoom), &attempt);
            hw_world *zoomed = NULL;
            const double start = machine_seconds();
            TRY(hw_world_zoom(engine, world, zoom, region, &zoomed, error));
            seconds[place] = machine_seconds() - start;
            hw_world_free(zoomed);
        }
        printf("%s\"%d\": %.6f", doublings == -10 ? "{" : ", ", doublings, median_of(seconds, ZOOM_PLACES));
    }
    printf("}\n");
    return HW_OK;
}

static hw_status time_on(const char *path, hw_status (*time)(hw_engine *, const hw_world *, hw_error *),
                         hw_error *error)
{
    hw_engine *engine = NULL;
    hw_world *world = NULL;
    hw_status status = hw_engine_create(&(hw_engine_options){.backend = HW_BACKEND_CPU}, &engine, error);
    status = status == HW_OK ? hw_world_load(engine, path, &world, error) : status;
    status = status == HW_OK ? time(engine, world, error) : status;
    hw_world_free(world);
    hw_engine_free(engine);
    return status;
}

int main(int count, char **arguments)
{
    hw_error error = {.message = "usage: hexworld-probe noise | paths WORLD | zooms WORLD"};
    if (count == 2 && strcmp(arguments[1], "noise") == 0) {
        hw_config config;
        config_set_defaults(&config);
        time_noise(config);
        return EXIT_SUCCESS;
    }
    const bool is_paths = count == 3 && strcmp(arguments[1], "paths") == 0;
    const bool is_zooms = count == 3 && strcmp(arguments[1], "zooms") == 0;
    if ((is_paths || is_zooms) &&
        time_on(arguments[2], is_paths ? time_paths : time_zooms, &error) == HW_OK) {
        return EXIT_SUCCESS;
    }
    (void)fprintf(stderr, "%s\n", error.message);
    return EXIT_FAILURE;
}
