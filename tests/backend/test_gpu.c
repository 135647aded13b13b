/* The GPU when it fails, when it shares work with the CPU, and inside a program that uses EGL itself. */
#include <sched.h>
#include <stdlib.h>
#include <string.h>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

#include "backend/engine.h"
#include "backend/gl/gl_device.h"
#include "base/hash.h"
#include "base/numbers.h"
#include "mock_egl.h"
#include "support/worlds.h"

#define SMALL "rows=24 cols=40"
#define REFINED "rows=24 cols=40 plan_step=2"
#define MEDIUM "rows=160 cols=256"

static hw_engine *cpu;
static hw_art *art;
static int warnings;

static void count_warning(void *user, const char *message)
{
    (void)user;
    warnings += strstr(message, "again on the CPU") != NULL;
}

static int set_up(void **state)
{
    (void)state;
    cpu = make_engine((hw_engine_options){.backend = HW_BACKEND_CPU});
    return hw_art_load(NULL, NULL, &art, &test_error);
}

static int tear_down(void **state)
{
    (void)state;
    hw_engine_free(cpu);
    hw_art_free(art);
    return 0;
}

static void fail_after(mock_fault fault, int calls)
{
    mock_egl.fault = fault;
    mock_egl.sound_calls = calls;
}

static hw_engine *open_gpu(hw_backend backend, int threads)
{
    fail_after(FAULT_NONE, 0);
    warnings = 0;
    return make_engine((hw_engine_options){
        .backend = backend, .use_device = true, .threads = threads, .observer.warning = count_warning});
}

static uint64_t counter(const hw_engine *engine, gpu_counter which)
{
    uint64_t value = 0;
    assert_non_null(hw_engine_counter(engine, which, &value));
    return value;
}

/* Generates a world and draws a part of it. `*hash` is of both. */
static hw_status run_job(hw_engine *engine, const char *settings, uint64_t *hash)
{
    enum {
        SIDE = 160
    };
    static uint32_t pixels[SIDE * SIDE];
    hw_config *config = make_config(settings);
    hw_world *world = NULL;
    hw_painter *painter = NULL;
    hw_status status = hw_world_generate(engine, config, &world, &test_error);
    if (status == HW_OK) {
        *hash = hw_world_digest(world);
        assert_ok(hw_painter_create(engine, world, art, NULL, &painter, &test_error));
        status = hw_painter_draw(painter, (hw_rect){200, 200, SIDE, SIDE}, 0, (uint8_t *)pixels,
                                 SIDE * sizeof *pixels, &test_error);
    }
    for (size_t index = 0; index < COUNT_OF(pixels); index++) {
        *hash = hash_mix(*hash + pixels[index]);
    }
    hw_painter_free(painter);
    hw_world_free(world);
    hw_config_free(config);
    return status;
}

static void assert_right_job(hw_engine *engine, const char *settings)
{
    uint64_t wanted = 0;
    uint64_t found = 0;
    assert_ok(run_job(cpu, settings, &wanted));
    assert_ok(run_job(engine, settings, &found));
    assert_int_equal(found, wanted);
}

static void a_dead_device_is_unusable(void **state)
{
    (void)state;
    fail_after(FAULT_DEAD, 0);
    hw_engine *engine = NULL;
    assert_fails(hw_engine_create(&(hw_engine_options){.backend = HW_BACKEND_GPU}, &engine, &test_error),
                 HW_ERROR_GPU, "runs no shaders");
}

static const char *const fault_messages[FAULT_COUNT] = {[FAULT_DEAD] = "stopped working",
                                                        [FAULT_WRONG_BITS] = "differ from the CPU's",
                                                        [FAULT_ERROR] = "out of memory",
                                                        [FAULT_RESET] = "was reset",
                                                        [FAULT_HANG] = "stopped answering"};

/* The buffers hold the right answers from the run before, so only a receipt can tell that nothing ran. */
static void gpu_fails_wherever_the_device_does_and_recovers(void **state)
{
    (void)state;
    hw_engine *engine = open_gpu(HW_BACKEND_GPU, 2);
    gl_device *device = (gl_device *)engine->gpu;
    const double patience = device->patience_seconds;
    assert_right_job(engine, SMALL);
    const int calls = (int)(counter(engine, COUNTER_DISPATCHES) + counter(engine, COUNTER_DRAWS));

    const struct {
        mock_fault fault;
        int after;
    } cases[] = {{FAULT_DEAD, 0},         {FAULT_DEAD, calls / 2},  {FAULT_DEAD, calls - 2},
                 {FAULT_DEAD, calls - 1}, {FAULT_WRONG_BITS, 1},    {FAULT_WRONG_BITS, calls - 1},
                 {FAULT_ERROR, 2},        {FAULT_RESET, calls - 1}, {FAULT_HANG, 0}};
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        uint64_t hash = 0;
        device->patience_seconds = cases[index].fault == FAULT_HANG ? 0.01 : patience;
        fail_after(cases[index].fault, cases[index].after);
        assert_fails(run_job(engine, SMALL, &hash), HW_ERROR_GPU, fault_messages[cases[index].fault]);

        device->patience_seconds = patience;
        fail_after(FAULT_NONE, 0);
        assert_right_job(engine, SMALL);
    }
    hw_engine_free(engine);
}

static void auto_redoes_failed_work_on_the_cpu_and_warns_once(void **state)
{
    (void)state;
    const int after[FAULT_HANG] = {[FAULT_DEAD] = 3, [FAULT_WRONG_BITS] = 1, [FAULT_RESET] = 4};
    for (mock_fault fault = FAULT_DEAD; fault < FAULT_HANG; fault++) {
        hw_engine *engine = open_gpu(HW_BACKEND_AUTO, 3);
        fail_after(fault, after[fault]);
        assert_right_job(engine, MEDIUM);
        assert_right_job(engine, SMALL);
        assert_int_equal(warnings, 1);
        assert_int_equal(hw_engine_backend(engine), HW_BACKEND_CPU);
        assert_non_null(strstr(hw_engine_fallback_reason(engine), fault_messages[fault]));
        hw_engine_free(engine);
    }
}

static void a_block_that_fails_is_an_error_for_gpu_and_is_redone_by_auto(void **state)
{
    (void)state;
    enum {
        PLAN_DISPATCHES = 3
    };
    uint64_t hash = 0;
    hw_engine *engine = open_gpu(HW_BACKEND_GPU, 2);
    for (mock_fault fault = FAULT_DEAD; fault <= FAULT_WRONG_BITS; fault++) {
        fail_after(FAULT_NONE, 0);
        assert_right_job(engine, REFINED);
        fail_after(fault, PLAN_DISPATCHES + 1);
        assert_fails(run_job(engine, REFINED, &hash), HW_ERROR_GPU, fault_messages[fault]);
    }
    hw_engine_free(engine);

    engine = open_gpu(HW_BACKEND_AUTO, 2);
    fail_after(FAULT_WRONG_BITS, PLAN_DISPATCHES + 1);
    assert_right_job(engine, REFINED);
    assert_int_equal(warnings, 1);
    hw_engine_free(engine);
}

static void auto_opens_a_gpu_only_for_enough_work_and_then_shares_it(void **state)
{
    (void)state;
    fail_after(FAULT_NONE, 0);
    mock_egl.is_hardware = true;
    mock_egl.contexts_made = 0;
    hw_engine *engine = make_engine((hw_engine_options){.threads = 2});
    engine->patience_seconds = 1000;
    assert_right_job(engine, MEDIUM);
    assert_null(engine->gpu);
    assert_non_null(strstr(hw_engine_fallback_reason(engine), "too small"));

    /* As many seeds would: no one world is large enough, but they add up. */
    engine->patience_seconds = engine->shareable_seconds;
    for (int job = 0; job < 100 && engine->gpu == NULL; job++) {
        assert_right_job(engine, MEDIUM);
    }
    gpu *device = engine->gpu;
    assert_non_null(device);
    const program_set programs =
        PROGRAM_BIT(PASS_tectonics) | PROGRAM_BIT(PASS_uplift) | PROGRAM_BIT(PASS_weather);
    device->await_opening(device);
    assert_string_equal(hw_engine_renderer(engine), "Mock GPU");
    while (!device->is_ready(device, programs)) {
        sched_yield();
    }

    hw_engine_clear_timings(engine);
    assert_right_job(engine, MEDIUM);
    assert_true(counter(engine, COUNTER_GPU_JOBS) > 0 && counter(engine, COUNTER_CPU_JOBS) > 0);
    assert_int_equal(mock_egl.contexts_made, 1);
    assert_null(hw_engine_fallback_reason(engine));
    hw_engine_free(engine);
    mock_egl.is_hardware = false;
}

static void auto_judges_the_cells_to_come_by_the_time_of_the_first(void **state)
{
    (void)state;
    fail_after(FAULT_NONE, 0);
    const int64_t cells = 1000000;
    for (int is_slow = 0; is_slow < 2; is_slow++) {
        hw_engine *engine = make_engine((hw_engine_options){.threads = 2});
        engine_expect_cells(engine, 10 * cells);
        assert_null(engine->gpu);
        engine_count_passes(engine, "passes", is_slow ? 0.11 : 0.09, cells);
        assert_int_equal(engine->gpu != NULL, is_slow);
        hw_engine_free(engine);
    }
}

static void a_gpu_that_egl_lists_as_software_is_known_by_its_renderer(void **state)
{
    (void)state;
    fail_after(FAULT_NONE, 0);
    mock_egl.is_under_wsl = true;
    hw_engine *engine = make_engine((hw_engine_options){0});
    engine_count_passes(engine, "passes", 1e6, 0);
    engine->gpu->await_opening(engine->gpu);
    assert_string_equal(hw_engine_renderer(engine), "Mock GPU");
    hw_engine_free(engine);

    hw_device device;
    size_t count = 0;
    assert_ok(hw_devices_list(&device, 1, &count, &test_error));
    assert_true(device.hardware);
    mock_egl.is_under_wsl = false;
}

static hw_status sweep_digest(hw_engine *engine, const char *settings, uint64_t *digest)
{
    hw_config *config = make_config(settings);
    hw_world *world = NULL;
    assert_ok(hw_world_generate_sparse(cpu, config, &world, &test_error));
    const hw_status status =
        hw_world_write(engine, world, art, &(hw_output_options){.digest = digest}, &test_error);
    hw_world_free(world);
    hw_config_free(config);
    return status;
}

static void many_blocks_are_one_job_and_only_the_planes_asked_for_come_down(void **state)
{
    (void)state;
    const char *settings = "rows=300 cols=1000 plan_step=16";
    const uint64_t cells = 300000;
    uint64_t wanted = 0;
    uint64_t found = 0;
    hw_engine *engine = open_gpu(HW_BACKEND_GPU, 2);
    assert_ok(sweep_digest(cpu, settings, &wanted));
    assert_ok(sweep_digest(engine, settings, &found));
    assert_int_equal(found, wanted);
    assert_int_equal(counter(engine, COUNTER_GPU_JOBS), 1);
    assert_in_range(counter(engine, COUNTER_DISPATCHES), 1, 35);
    assert_in_range(counter(engine, COUNTER_BYTES_UP), 1, cells / 3);
    assert_in_range(counter(engine, COUNTER_BYTES_DOWN), 5 * cells,
                    5 * cells * 21 / 20); /* All but the dice. */
    hw_engine_free(engine);
}

/* A world this wide has two bands. */
static void a_sweep_survives_a_device_that_fails_with_jobs_queued(void **state)
{
    (void)state;
    const char *settings = "rows=260 cols=33000 plan_step=128 dice=false";
    uint64_t wanted = 0;
    uint64_t found = 0;
    assert_ok(sweep_digest(cpu, settings, &wanted));
    hw_engine *engine = open_gpu(HW_BACKEND_AUTO, 2);
    fail_after(FAULT_DEAD, 60);
    assert_ok(sweep_digest(engine, settings, &found));
    assert_int_equal(found, wanted);
    assert_int_equal(warnings, 1);
    assert_true(counter(engine, COUNTER_GPU_JOBS) > 1 && counter(engine, COUNTER_CPU_JOBS) > 1);
    hw_engine_free(engine);

    engine = open_gpu(HW_BACKEND_GPU, 2);
    fail_after(FAULT_DEAD, 0);
    assert_fails(sweep_digest(engine, settings, &found), HW_ERROR_GPU, "stopped working");
    hw_engine_free(engine);
}

/* Each of `threads` has one job at a time, and the GPU does its own one after another. */
static int jobs_on_gpu(int threads, double gpu_seconds, int rounds)
{
    work_share jobs = {0};
    int total = 0;
    for (int round = 0; round < rounds; round++) {
        int places[16];
        for (int thread = 0; thread < threads; thread++) {
            places[thread] = share_begin(&jobs);
        }
        for (int thread = 0; thread < threads; thread++) {
            share_end(&jobs, places[thread], 1, places[thread] == 0 ? 1 : places[thread] * gpu_seconds);
            total += places[thread] != 0;
        }
    }
    return total;
}

static void a_gpu_gets_the_jobs_that_it_would_end_sooner(void **state)
{
    (void)state;
    assert_in_range(jobs_on_gpu(16, 0.01, 100), 1580, 1600);
    assert_in_range(jobs_on_gpu(16, 0.24, 100), 390, 400);
    assert_in_range(jobs_on_gpu(2, 50, 10000), 2, 6);
}

static void a_game_keeps_its_egl_context_and_may_terminate_the_display(void **state)
{
    (void)state;
#ifdef __SANITIZE_ADDRESS__
    /* In place of the check at exit: eglTerminate unloads Mesa's driver, which then seems to have leaked. */
    __lsan_do_leak_check();
#endif
    fail_after(FAULT_NONE, 0);
    egl_library egl;
    gl_context game;
    assert_ok(egl_load(&egl, &test_error));
    assert_ok(context_open(&egl, 0, &game, &test_error));
    game.gl.Enable(GL_BLEND);

    hw_engine *engine = open_gpu(HW_BACKEND_GPU, 1);
    assert_right_job(engine, SMALL);
    uint64_t hash = 0;
    fail_after(FAULT_DEAD, 1);
    assert_int_equal(run_job(engine, SMALL, &hash), HW_ERROR_GPU);
    fail_after(FAULT_NONE, 0);
    assert_right_job(engine, SMALL);
    assert_ptr_equal(((PFNEGLGETCURRENTCONTEXTPROC)egl.GetProcAddress("eglGetCurrentContext"))(),
                     game.handle);
    assert_true(game.gl.IsEnabled(GL_BLEND));
    context_close(&game);

    const PFNEGLTERMINATEPROC terminate = (PFNEGLTERMINATEPROC)egl.GetProcAddress("eglTerminate");
    mock_egl.contexts_made = 0;
    assert_true(terminate(game.display));
    assert_right_job(engine, SMALL);
    assert_int_equal(mock_egl.contexts_made, 1);
    assert_true(terminate(game.display));
    hw_engine_free(engine);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dead_device_is_unusable),
        cmocka_unit_test(gpu_fails_wherever_the_device_does_and_recovers),
        cmocka_unit_test(auto_redoes_failed_work_on_the_cpu_and_warns_once),
        cmocka_unit_test(a_block_that_fails_is_an_error_for_gpu_and_is_redone_by_auto),
        cmocka_unit_test(auto_opens_a_gpu_only_for_enough_work_and_then_shares_it),
        cmocka_unit_test(auto_judges_the_cells_to_come_by_the_time_of_the_first),
        cmocka_unit_test(a_gpu_that_egl_lists_as_software_is_known_by_its_renderer),
        cmocka_unit_test(many_blocks_are_one_job_and_only_the_planes_asked_for_come_down),
        cmocka_unit_test(a_sweep_survives_a_device_that_fails_with_jobs_queued),
        cmocka_unit_test(a_gpu_gets_the_jobs_that_it_would_end_sooner),
        cmocka_unit_test(a_game_keeps_its_egl_context_and_may_terminate_the_display),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
