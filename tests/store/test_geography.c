/* A heightmap or a sketch is understood as its maker meant it, and stays with the worlds that it made. */
#include <stdlib.h>
#include <string.h>

#include "art/write_png.h"
#include "base/numbers.h"
#include "config/settings.h"
#include "support/worlds.h"

enum {
    SIDE = 40,
    OCEAN = HW_SKETCH_OCEAN * SKETCH_UNIT,
    LOWLAND = HW_SKETCH_LOWLAND * SKETCH_UNIT
};

static colour drawing[SIDE][SIDE];

/* Valid until the next call, and while `config` is unchanged. */
static const geography *understood(const hw_config *config)
{
    static hw_config resolved;
    assert_ok(config_resolve(config, &resolved, &test_error));
    assert_non_null(config_geography(&resolved));
    return config_geography(&resolved);
}

/* `west` to the middle, then `between` pixels that blend, then `east`. */
static void draw_halves(colour west, colour east, int between)
{
    for (int at = 0; at < SIDE * SIDE; at++) {
        const int share = clamp_int(at % SIDE - SIDE / 2 + 1, 0, between + 1);
        uint8_t *pixel = (uint8_t *)&drawing[at / SIDE][at % SIDE];
        for (int channel = 0; channel < 4; channel++) {
            pixel[channel] = (uint8_t)((((uint8_t *)&west)[channel] * (between + 1 - share) +
                                        ((uint8_t *)&east)[channel] * share) /
                                       (between + 1));
        }
    }
}

static const uint16_t *read_drawing(hw_config *config)
{
    assert_ok(hw_config_set_sketch(config, (const uint8_t *)drawing, SIDE, SIDE, 4, &test_error));
    return understood(config)->values;
}

static void colours_mean_what_people_call_them(void **state)
{
    (void)state;
    static const colour white = {255, 255, 255, 255};
    static const colour meanings[HW_SKETCH_CLASS_COUNT][4] = {
        {{0, 0, 128, 255}, {0, 0, 255, 255}, {63, 72, 204, 255}, {255, 255, 255, 0}},
        {{173, 216, 230, 255}, {0, 162, 232, 255}, {0, 255, 255, 255}, {135, 206, 250, 255}},
        {{0, 128, 0, 255}, {0, 255, 0, 255}, {181, 230, 29, 255}, {190, 230, 190, 255}},
        {{139, 69, 19, 255}, {185, 122, 87, 255}, {165, 42, 42, 255}, {101, 67, 33, 255}},
        {{128, 128, 128, 255}, {255, 255, 255, 255}, {195, 195, 195, 255}, {80, 80, 84, 255}}};
    hw_config *config = make_config("");
    for (int meaning = 0; meaning < HW_SKETCH_CLASS_COUNT; meaning++) {
        for (int index = 0; index < 4; index++) {
            /* Without a painted sea, white would be the paper. */
            const bool is_white = memcmp(&meanings[meaning][index], &white, sizeof white) == 0;
            draw_halves(meanings[meaning][index], meanings[is_white ? HW_SKETCH_OCEAN : HW_SKETCH_LOWLAND][0],
                        0);
            assert_int_equal(read_drawing(config)[0], meaning * SKETCH_UNIT);
        }
    }
    hw_config_free(config);
}

static void a_blend_or_an_outline_is_one_of_its_two_sides(void **state)
{
    (void)state;
    static const colour pairs[][2] = {{{0, 0, 160, 255}, {0, 160, 0, 255}},
                                      {{60, 90, 220, 255}, {150, 100, 40, 255}},
                                      {{173, 216, 230, 255}, {139, 69, 19, 255}},
                                      {{0, 0, 128, 255}, {255, 255, 255, 255}}};
    static const int blends[] = {0, 1, 2, 7};
    hw_config *config = make_config("");
    for (size_t trial = 0; trial < COUNT_OF(pairs) * COUNT_OF(blends); trial++) {
        const int between = blends[trial % COUNT_OF(blends)];
        draw_halves(pairs[trial / COUNT_OF(blends)][0], pairs[trial / COUNT_OF(blends)][1], between);
        for (int y = 0; between == 0 && y < SIDE; y++) {
            drawing[y][SIDE / 2 - 1] = drawing[y][SIDE / 2] = (colour){0, 0, 0, 255};
        }
        const uint16_t *row = read_drawing(config) + (size_t)SIDE * SIDE / 2;
        int changes = 0;
        for (int x = 1; x < SIDE; x++) {
            changes += row[x] != row[x - 1];
        }
        assert_int_equal(changes, 1);
    }
    hw_config_free(config);
}

static void in_greys_dark_is_sea_and_light_is_lowland(void **state)
{
    (void)state;
    static const colour pairs[][2] = {{{0, 0, 0, 255}, {255, 255, 255, 255}},
                                      {{40, 40, 40, 255}, {170, 170, 170, 255}},
                                      {{0, 0, 0, 255}, {100, 100, 100, 255}},
                                      {{0, 0, 0, 0}, {0, 0, 0, 255}}};
    hw_config *config = make_config("");
    for (size_t index = 0; index < COUNT_OF(pairs); index++) {
        draw_halves(pairs[index][0], pairs[index][1], 0);
        const uint16_t *values = read_drawing(config);
        assert_int_equal(values[0], OCEAN);
        assert_int_equal(values[SIDE - 1], LOWLAND);
    }
    draw_halves(pairs[0][0], pairs[1][1], 0);
    drawing[0][SIDE - 1] = pairs[0][1];
    assert_true(read_drawing(config)[SIDE - 1] > HW_SKETCH_HILLS * SKETCH_UNIT);
    hw_config_free(config);
}

static void a_sketch_reads_back_in_the_colours_of_its_classes(void **state)
{
    (void)state;
    uint8_t painted[HW_SKETCH_CLASS_COUNT][SIDE][4];
    for (int at = 0; at < HW_SKETCH_CLASS_COUNT * SIDE; at++) {
        memcpy(painted[at / SIDE][at % SIDE], hw_sketch_colour(at / SIDE), 4);
    }
    hw_config *config = make_config("");
    uint8_t *pixels = NULL;
    int32_t size[2];
    assert_fails(hw_config_get_sketch(config, &pixels, &size[0], &size[1], &test_error), HW_ERROR_NOT_FOUND,
                 "no sketch");
    assert_fails(hw_config_set_sketch(config, **painted, 0, 5, 4, &test_error), HW_ERROR_ARGUMENT, "0 x 5");
    assert_fails(hw_config_set_sketch(config, **painted, 65537, 1, 4, &test_error), HW_ERROR_LIMIT, "65536");
    assert_ok(hw_config_set_sketch(config, **painted, SIDE, HW_SKETCH_CLASS_COUNT, 4, &test_error));
    assert_ok(hw_config_get_sketch(config, &pixels, &size[0], &size[1], &test_error));
    assert_int_equal(size[0] * size[1] * 4, sizeof painted);
    assert_memory_equal(pixels, painted, sizeof painted);
    free(pixels);
    hw_config_free(config);
}

static void add_grey_palette(png_structp png, png_infop info)
{
    png_set_PLTE(png, info, (png_color[]){{0, 0, 0}, {200, 200, 200}, {9, 9, 9}}, 3);
    png_set_gAMA(png, info, 1.0);
}

static void every_kind_of_png_gives_the_same_heights(void **state)
{
    static const struct {
        png_form form;
        uint8_t samples[18];
    } files[] = {
        {{3, 1, PNG_COLOR_TYPE_GRAY, 8}, {0, 9, 200}},
        {{3, 1, PNG_COLOR_TYPE_GRAY, 8, true}, {0, 9, 200}},
        {{3, 1, PNG_COLOR_TYPE_GRAY_ALPHA, 8}, {77, 0, 9, 255, 200, 200}},
        {{3, 1, PNG_COLOR_TYPE_PALETTE, 2, false, add_grey_palette}, {0, 2, 1}},
        {{3, 1, PNG_COLOR_TYPE_RGB, 8}, {0, 0, 0, 9, 9, 9, 200, 200, 200}},
        {{3, 1, PNG_COLOR_TYPE_RGBA, 8}, {255, 0, 0, 0, 9, 9, 9, 255, 200, 200, 200, 255}},
        {{3, 1, PNG_COLOR_TYPE_GRAY, 16}, {0, 0, 9, 9, 200, 200}},
        {{3, 1, PNG_COLOR_TYPE_RGB, 16}, {0, 0, 0, 0, 0, 0, 9, 9, 9, 9, 9, 9, 200, 200, 200, 200, 200, 200}},
    };
    hw_config *config = make_config("elevation_sea=10");
    for (size_t index = 0; index < COUNT_OF(files); index++) {
        write_png(scratch_path("heights.png"), files[index].form, files[index].samples);
        assert_ok(hw_config_set(config, "elevation", scratch_path("heights.png"), &test_error));
        assert_ok(hw_config_load_geography(*state, config, &test_error));
        const geography *found = understood(config);
        assert_memory_equal(found->values, ((uint16_t[]){0, 9 * 257, 200 * 257}), 3 * sizeof(uint16_t));
        assert_int_equal(found->step, 257);
        assert_int_equal(found->sea_below, files[index].form.depth == 16 ? 10 : 10 * 257);
    }
    hw_config_free(config);
}

static void the_coast_is_at_zero_unless_a_setting_moves_it(void **state)
{
    (void)state;
    static const struct {
        const char *settings;
        int sea_below;
    } cases[] = {
        {"", 1}, {"sea_level=0.44", -1}, {"land_percent=30", -1}, {"land_percent=30 elevation_sea=300", 300}};
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        hw_config *config = make_config(cases[index].settings);
        assert_ok(hw_config_set_elevation(config, (uint16_t[]){0, 258, 260}, 3, 1, &test_error));
        assert_int_equal(understood(config)->sea_below, cases[index].sea_below);
        assert_int_equal(understood(config)->step, 2);
        hw_config_free(config);
    }
}

static void a_hexw_keeps_a_sketch_from_memory_and_a_map_json_says_that_it_does_not(void **state)
{
    hw_config *config = make_config("rows=20 cols=24");
    draw_halves((colour){0, 0, 128, 255}, (colour){0, 128, 0, 255}, 0);
    (void)read_drawing(config);
    hw_world *worlds[2];
    assert_ok(hw_world_generate(*state, config, &worlds[0], &test_error));
    hw_config_free(config);
    assert_ok(hw_world_save(*state, worlds[0], scratch_path("drawn.hexw"), HW_FORMAT_HEXW, &test_error));
    assert_ok(hw_world_save(*state, worlds[0], scratch_path("drawn.json"), HW_FORMAT_JSON, &test_error));

    config = make_config("");
    assert_ok(hw_config_load(config, scratch_path("drawn.json"), &test_error));
    assert_fails(hw_world_generate(*state, config, &worlds[1], &test_error), HW_ERROR_INPUT, "from memory");
    assert_ok(hw_config_load(config, scratch_path("drawn.hexw"), &test_error));
    assert_ok(hw_world_generate(*state, config, &worlds[1], &test_error));
    assert_int_equal(hw_world_digest(worlds[0]), hw_world_digest(worlds[1]));
    hw_world_free(worlds[0]);
    hw_world_free(worlds[1]);
    hw_config_free(config);
}

static hw_status read_stored_sketch(void *engine)
{
    hw_config *config = NULL;
    hw_status status = hw_config_create(&config, &test_error);
    status = status == HW_OK
                 ? hw_config_load(config, SOURCE_DIR "/tests/fixtures/sketched-v1.json", &test_error)
                 : status;
    status = status == HW_OK ? hw_config_load_geography(engine, config, &test_error) : status;
    status = status == HW_OK ? hw_config_set(config, "sketch", "none", &test_error) : status;
    status = status == HW_OK
                 ? hw_config_load(config, SOURCE_DIR "/tests/fixtures/sketched-v1.hexw", &test_error)
                 : status;
    if (status == HW_OK) {
        assert_int_equal(understood(config)->width, 24);
    }
    hw_config_free(config);
    return status;
}

static void stored_sketches_keep_their_hashes_and_failing_allocations_are_reported(void **state)
{
    fail_each_allocation(read_stored_sketch, *state);
}

static hw_status read_paper_and_polders(void *unused)
{
    (void)unused;
    static const float metres[4][4] = {{0, 0, 0, 0}, {0, 9, -2, 0}, {0, 5, -1, 0}, {0, 0, 0, 0}};
    hw_config *config = NULL;
    hw_status status = hw_config_create(&config, &test_error);
    status = status == HW_OK
                 ? hw_config_set_sketch(config, (const uint8_t *)drawing, SIDE, SIDE, 4, &test_error)
                 : status;
    if (status == HW_OK) {
        assert_int_equal(understood(config)->values[0], OCEAN);
        assert_int_equal(understood(config)->values[SIDE - 1], LOWLAND);
        status = hw_config_set_heights(config, *metres, 4, 4, &test_error);
    }
    if (status == HW_OK) {
        assert_true(understood(config)->values[0] < understood(config)->sea_below);
        assert_true(understood(config)->values[6] >= understood(config)->sea_below);
    }
    hw_config_free(config);
    return status;
}

static void paper_and_low_land_are_read_from_memory_or_the_lack_of_it_is_reported(void **state)
{
    draw_halves((colour){255, 255, 255, 255}, (colour){0, 128, 0, 255}, 0);
    fail_each_allocation(read_paper_and_polders, *state);
}

static void one_channel_is_a_mask_even_with_white_all_round(void **state)
{
    (void)state;
    uint8_t mask[SIDE][SIDE];
    memset(mask, UINT8_MAX, sizeof mask);
    for (int y = SIDE / 4; y < SIDE * 3 / 4; y++) {
        memset(&mask[y][SIDE / 4], 0, SIDE / 2);
    }
    hw_config *config = make_config("");
    assert_ok(hw_config_set_sketch(config, *mask, SIDE, SIDE, 1, &test_error));
    assert_int_equal(understood(config)->values[0], LOWLAND);
    assert_int_equal(understood(config)->values[SIDE * SIDE / 2 + SIDE / 2], OCEAN);
    hw_config_free(config);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(colours_mean_what_people_call_them),
        cmocka_unit_test(a_blend_or_an_outline_is_one_of_its_two_sides),
        cmocka_unit_test(in_greys_dark_is_sea_and_light_is_lowland),
        cmocka_unit_test(a_sketch_reads_back_in_the_colours_of_its_classes),
        cmocka_unit_test(every_kind_of_png_gives_the_same_heights),
        cmocka_unit_test(the_coast_is_at_zero_unless_a_setting_moves_it),
        cmocka_unit_test(a_hexw_keeps_a_sketch_from_memory_and_a_map_json_says_that_it_does_not),
        cmocka_unit_test(stored_sketches_keep_their_hashes_and_failing_allocations_are_reported),
        cmocka_unit_test(paper_and_low_land_are_read_from_memory_or_the_lack_of_it_is_reported),
        cmocka_unit_test(one_channel_is_a_mask_even_with_white_all_round),
    };
    return cmocka_run_group_tests(tests, open_cpu_engine, close_engine);
}
