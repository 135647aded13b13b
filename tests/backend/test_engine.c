/* Choosing a device, cancelling, and running out of memory. */
#include <pthread.h>
#include <string.h>
#include <unistd.h>

#include "backend/engine.h"
#include "support/worlds.h"

#define SMALL "rows=24 cols=40"

typedef struct saboteur {
    hw_engine *engine;
    const char *stage;
} saboteur;

static void cancel_at_stage(void *user, const char *stage, double fraction)
{
    (void)fraction;
    saboteur *s = user;
    if (s->stage != NULL && strcmp(stage, s->stage) == 0) {
        s->stage = NULL;
        hw_engine_cancel(s->engine);
    }
}

static uint64_t digest_of(hw_engine *engine)
{
    hw_world *world = make_world(engine, SMALL);
    const uint64_t digest = hw_world_digest(world);
    hw_world_free(world);
    return digest;
}

static hw_status whole_job(hw_engine *engine, const char *folder)
{
    hw_config config;
    config_set_defaults(&config);
    config.rows = 24;
    config.cols = 40;
    hw_world *world = NULL;
    hw_art *art = NULL;
    hw_status status = hw_art_load(NULL, NULL, &art, &test_error);
    if (status == HW_OK) {
        status = hw_world_generate(engine, &config, &world, &test_error);
    }
    if (status == HW_OK) {
        const hw_output_options options = {.outputs = HW_OUTPUTS_STANDARD | HW_OUTPUT_OVERVIEW,
                                           .folder = scratch_path(folder),
                                           .draw = {.numbers = true, .scale = 1}};
        status = hw_world_write(engine, world, art, &options, &test_error);
    }
    hw_world_free(world);
    hw_art_free(art);
    return status;
}

static void auto_takes_only_a_hardware_device(void **state)
{
    (void)state;
    hw_device devices[8];
    size_t count = 0;
    bool has_hardware = false;
    assert_ok(hw_devices_list(devices, 8, &count, &test_error));
    for (size_t index = 0; index < count; index++) {
        has_hardware |= devices[index].usable && devices[index].hardware;
    }
    hw_engine *engine = make_engine((hw_engine_options){0});
    engine_count_passes(engine, "passes", 1e6, 0);
    engine->gpu->await_opening(engine->gpu);
    assert_int_equal(hw_engine_backend(engine), has_hardware ? HW_BACKEND_GPU : HW_BACKEND_CPU);
    assert_int_equal(hw_engine_fallback_reason(engine) == NULL, has_hardware);
    hw_engine_free(engine);

    const hw_engine_options missing = {.use_device = true, .device = 99};
    assert_fails(hw_engine_create(&missing, &engine, &test_error), HW_ERROR_ARGUMENT, "no device 99");
}

static void cancelling_stops_any_stage_and_the_engine_lives_on(void **state)
{
    (void)state;
    const char *stages[] = {"relief", "drainage", "rivers", "refine", "map", "topography"};
    saboteur s = {0};
    s.engine = make_engine((hw_engine_options){
        .backend = HW_BACKEND_CPU, .threads = 1, .observer = {.progress = cancel_at_stage, .user = &s}});
    for (size_t index = 0; index < 6; index++) {
        s.stage = stages[index];
        assert_fails(whole_job(s.engine, "cancelled"), HW_ERROR_CANCELLED, "cancelled");
        assert_int_not_equal(access(scratch_path("cancelled/map.png"), F_OK), 0);
        hw_engine_resume(s.engine);
    }
    assert_ok(whole_job(s.engine, "cancelled"));
    hw_engine_free(s.engine);
}

static hw_status attempt_job(void *context)
{
    hw_engine *engine = NULL;
    hw_status status = hw_engine_create(context, &engine, &test_error);
    if (status == HW_OK) {
        status = whole_job(engine, "starved");
    }
    hw_engine_free(engine);
    return status;
}

static void any_allocation_of_the_main_job_may_fail(void **state)
{
    (void)state;
    fail_each_allocation(attempt_job, &(hw_engine_options){.backend = HW_BACKEND_CPU, .threads = 2});
}

static void *digest_on_thread(void *engine)
{
    static _Atomic uint64_t digests[2];
    static _Atomic int next;
    const int slot = next++;
    digests[slot] = digest_of(engine);
    return &digests[slot];
}

static void engines_are_independent_and_may_change_threads(void **state)
{
    (void)state;
    hw_engine *engines[2];
    pthread_t threads[2];
    for (int index = 0; index < 2; index++) {
        engines[index] = make_engine((hw_engine_options){.backend = HW_BACKEND_GPU});
        assert_int_equal(pthread_create(&threads[index], NULL, digest_on_thread, engines[index]), 0);
    }
    for (int index = 0; index < 2; index++) {
        void *digest = NULL;
        assert_int_equal(pthread_join(threads[index], &digest), 0);
        assert_int_equal(*(_Atomic uint64_t *)digest, digest_of(engines[index]));
        hw_engine_free(engines[index]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(auto_takes_only_a_hardware_device),
        cmocka_unit_test(cancelling_stops_any_stage_and_the_engine_lives_on),
        cmocka_unit_test(any_allocation_of_the_main_job_may_fail),
        cmocka_unit_test(engines_are_independent_and_may_change_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
