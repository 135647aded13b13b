/* OpenGL and each set of CPU kernels give the same bytes: pass by pass, for worlds, and for pictures. */
#include <stdlib.h>
#include <string.h>

#include "backend/cpu/kernels.h"
#include "backend/engine.h"
#include "backend/gl/gl_device.h"
#include "base/hash.h"
#include "base/numbers.h"
#include "generate/tuning.h"
#include "support/worlds.h"

enum {
    GUARANTEED_BUFFER_BYTES = 16 << 20,
    GUARANTEED_TEXTURE_PX = 16384
};

/* The CPU, then OpenGL at the limits that 4.3 guarantees, then OpenGL at tiny ones. */
static hw_engine *engines[3];
static hw_art *art;
static const char *wanted_renderer = "";

static hw_engine *gl_engine(size_t buffer_bytes, int texture_px)
{
    hw_engine *engine = make_engine((hw_engine_options){.backend = HW_BACKEND_GPU,
                                                        .threads = 3,
                                                        .buffer_limit_bytes = buffer_bytes,
                                                        .texture_limit_px = texture_px});
    ((gl_device *)engine->gpu)->poison = true;
    assert_non_null(strstr(hw_engine_renderer(engine), wanted_renderer));
    return engine;
}

static int open_engines(void **state)
{
    (void)state;
    setenv("MESA_GL_VERSION_OVERRIDE", "4.3", 1);
    engines[0] = make_engine((hw_engine_options){.backend = HW_BACKEND_CPU});
    engines[1] = gl_engine(GUARANTEED_BUFFER_BYTES, GUARANTEED_TEXTURE_PX);
    ((gl_device *)engines[1]->gpu)->band_cells = 3000; /* A plan then spans many bands. */
    engines[2] = gl_engine(2000, 64);
    return hw_art_load(NULL, NULL, &art, &test_error);
}

static int close_engines(void **state)
{
    (void)state;
    for (size_t index = 0; index < COUNT_OF(engines); index++) {
        hw_engine_free(engines[index]);
    }
    hw_art_free(art);
    return 0;
}

enum {
    PASS_ROWS = 23,
    PASS_COLS = 53,
    PASS_CELLS = PASS_ROWS * PASS_COLS
};

/* For the passes over whole planes: each plane's bytes a cell, and for inputs how many values it takes. */
static const struct {
    int inputs[PASS_INPUTS][2];
    int outputs[PASS_OUTPUTS];
} pass_planes[] = {
    [PASS_tectonics] = {{{0}}, {2, 2}},
    [PASS_uplift] = {{{2, 65536}, {2, 65536}}, {2, 2}},
    [PASS_weather] = {{{2, 65536}, {1, 256}, {1, 256}, {1, 256}}, {1, 1}},
};

typedef struct pass_outputs {
    uint16_t planes[PASS_OUTPUTS][PASS_CELLS];
} pass_outputs;

static pass_outputs run_on(hw_engine *engine, pass_request request)
{
    pass_outputs found = {0};
    for (int index = 0; index < PASS_OUTPUTS && pass_planes[request.id].outputs[index] != 0; index++) {
        request.outputs[index] =
            (pass_plane){.cells = found.planes[index], .cell_bytes = pass_planes[request.id].outputs[index]};
    }
    assert_ok(engine_run_pass(engine, &request, &test_error));
    return found;
}

static void compare_pass(pass_id id, const tuning *settings)
{
    static uint16_t inputs[PASS_INPUTS][PASS_CELLS];
    pass_request request = {.id = id, .tuning = settings};
    for (int index = 0; index < PASS_INPUTS && pass_planes[id].inputs[index][0] != 0; index++) {
        const size_t bytes = (size_t)pass_planes[id].inputs[index][0];
        request.inputs[index] = (pass_plane){.cells = inputs[index], .cell_bytes = (int)bytes};
        for (size_t cell = 0; cell < PASS_CELLS; cell++) {
            const uint32_t value =
                hash_below(hash_at((uint64_t)index, cell), (uint32_t)pass_planes[id].inputs[index][1]);
            memcpy((char *)inputs[index] + cell * bytes, &value, bytes);
        }
    }

    const pass_outputs wanted = run_on(engines[1], request);
    assert_memory_not_equal(wanted.planes[0], wanted.planes[0] + 1, PASS_CELLS / 2);
    assert_memory_equal(run_on(engines[2], request).planes, &wanted, sizeof wanted);
    for (size_t set = 0; kernels_supported(set) != NULL; set++) {
        engines[0]->loops = kernels_supported(set);
        assert_memory_equal(run_on(engines[0], request).planes, &wanted, sizeof wanted);
    }
    engines[0]->loops = kernels_supported(0);
}

static void each_pass_agrees_on_any_input(void **state)
{
    (void)state;
    const char *cases[] = {
        "seed=1", "seed=-7 wrap=true",
        "persistence=1 warp_strength=1 continental_octaves=14 centre_strength=1 rift_strength=1 "
        "border_strength=1 ridge_strength=1 peaks_strength=1 wind_strength=1"};
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        hw_config *config = make_config(cases[index]);
        config->rows = PASS_ROWS;
        config->cols = PASS_COLS;
        tuning settings;
        tuning_for_plan(config, 0, &settings);
        settings.sea_base = settings.range_foot = 30000;
        settings.land_gain = settings.sea_gain = settings.range_gain = settings.rain_gain =
            index == 2 ? INT16_MAX : 300;
        for (pass_id id = 0; id < COUNT_OF(pass_planes); id++) {
            compare_pass(id, &settings);
        }
        hw_config_free(config);
    }
}

static void assert_same_world(const char *settings)
{
    hw_world *wanted = make_world(engines[0], "%s", settings);
    const size_t cells = grid_cell_count(&wanted->grid);
    hw_world *found = make_world(engines[1], "%s", settings);
    assert_int_equal(hw_world_digest(found), hw_world_digest(wanted));
    assert_memory_equal(found->cells.temperature, wanted->cells.temperature, cells);
    assert_memory_equal(found->cells.humidity, wanted->cells.humidity, cells);
    hw_world_free(found);
    hw_world_free(wanted);
}

static void worlds_agree_for_any_seed_size_and_shape(void **state)
{
    (void)state;
    const char *cases[] = {"seed=5",
                           "seed=0 rows=1 cols=1",
                           "seed=-1 rows=2 cols=257",
                           "seed=4294967301 rows=97 cols=3",
                           "seed=-9223372036854775808 rows=61 cols=83",
                           "seed=9223372036854775807 rows=64 cols=64 wrap=true",
                           "seed=3 shape=hexagon radius=31",
                           "seed=4 rows=70 cols=3 wrap=true land_percent=70",
                           "preset=archipelago rows=90 cols=111",
                           "preset=highlands rows=45 cols=129"};
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        assert_same_world(cases[index]);
    }
}

static void chains_agree_on_opengl_and_every_set_of_kernels(void **state)
{
    (void)state;
    const char *cases[] = {"rows=1 cols=1", "seed=-7 rows=45 cols=67",
                           "seed=3 shape=hexagon radius=31 plan_step=2",
                           "rows=40 cols=301 wrap=true plan_step=4 land_percent=60"};
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        assert_same_world(cases[index]);
    }
    for (size_t set = 1; kernels_supported(set) != NULL; set++) {
        engines[0]->loops = kernels_supported(set);
        assert_same_world(cases[2]);
    }
    engines[0]->loops = kernels_supported(0);
}

/* Draws the picture and a margin around it. */
static uint8_t *draw_all(hw_engine *engine, const hw_world *world, const hw_art *tiles,
                         const hw_draw_options *options, size_t *size)
{
    hw_painter *painter = NULL;
    assert_ok(hw_painter_create(engine, world, tiles, options, &painter, &test_error));
    const hw_picture_info picture = hw_painter_describe(painter);
    const hw_rect rect = {-37, -3, picture.width + 70, picture.height + 5};
    *size = (size_t)rect.width * (size_t)rect.height * 4;
    uint8_t *rgba = malloc(*size);
    assert_ok(hw_painter_draw(painter, rect, 0, rgba, (size_t)rect.width * 4, &test_error));
    hw_painter_free(painter);
    return rgba;
}

static void assert_same_picture(const char *settings, const hw_art *tiles, hw_draw_options options)
{
    hw_world *world = make_world(engines[0], "%s", settings);
    size_t size = 0;
    uint8_t *wanted = draw_all(engines[0], world, tiles, &options, &size);
    for (size_t index = 1; index < COUNT_OF(engines); index++) {
        uint8_t *found = draw_all(engines[index], world, tiles, &options, &size);
        assert_true(memcmp(found, wanted, size) == 0);
        free(found);
    }
    free(wanted);
    hw_world_free(world);
}

static void pictures_agree_with_every_option(void **state)
{
    (void)state;
    const hw_offset route[] = {{5, 5}, {5, 6}, {6, 6}};
    assert_same_picture("rows=30 cols=70", art, (hw_draw_options){0});
    assert_same_picture("rows=1 cols=1", art, (hw_draw_options){.scale = 3});
    assert_same_picture(
        "shape=hexagon radius=8", art,
        (hw_draw_options){.numbers = true, .coords = true, .route = route, .route_length = 3});
    assert_same_picture("rows=40 cols=120", art,
                        (hw_draw_options){.region = {13, 95, 9, 11}, .coords = true, .scale = 2});
    assert_same_picture("rows=12 cols=20 wrap=true", art,
                        (hw_draw_options){.endless = true, .view = HW_VIEW_RIVERS});
    assert_same_picture("rows=20 cols=25 step_x=9 row_step_y=7 row_off_x=30 tile_w=33 height_px=200 "
                        "height_max_neighbor_delta=50",
                        art, (hw_draw_options){0});
}

static void pictures_agree_with_soft_alpha(void **state)
{
    (void)state;
    hw_art *soft = NULL;
    assert_ok(hw_art_load(NULL, NULL, &soft, &test_error));
    for (size_t index = 0; index < (size_t)soft->sprite_count * 26 * 32; index++) {
        soft->pixels[index].a = soft->pixels[index].a == 0 ? 0 : (uint8_t)(hash_at(0, index) | 1);
    }
    assert_same_picture("rows=15 cols=20", soft, (hw_draw_options){.numbers = true});
    hw_art_free(soft);
}

static void every_set_of_kernels_draws_the_same(void **state)
{
    (void)state;
    hw_world *world = make_world(engines[0], "rows=20 cols=30");
    size_t size = 0;
    uint8_t *wanted = draw_all(engines[1], world, art, NULL, &size);
    for (size_t set = 0; kernels_supported(set) != NULL; set++) {
        hw_engine *engine = make_engine((hw_engine_options){.backend = HW_BACKEND_CPU});
        engine->loops = kernels_supported(set);
        uint8_t *found = draw_all(engine, world, art, NULL, &size);
        assert_true(memcmp(found, wanted, size) == 0);
        free(found);
        hw_engine_free(engine);
    }
    free(wanted);
    hw_world_free(world);
}

/* An argument is a part of the renderer's name, so that a test meant for another driver cannot run on this.
 */
int main(int count, char **arguments)
{
    wanted_renderer = count > 1 ? arguments[1] : "";
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_pass_agrees_on_any_input),
        cmocka_unit_test(worlds_agree_for_any_seed_size_and_shape),
        cmocka_unit_test(chains_agree_on_opengl_and_every_set_of_kernels),
        cmocka_unit_test(pictures_agree_with_every_option),
        cmocka_unit_test(pictures_agree_with_soft_alpha),
        cmocka_unit_test(every_set_of_kernels_draws_the_same),
    };
    return cmocka_run_group_tests(tests, open_engines, close_engines);
}
