/* Config files as people save them, presets, and the files that we write. */
#include <stdlib.h>
#include <string.h>

#include <hexworld/world.h>

#include "base/numbers.h"
#include "expect_setting.h"

static hw_status load_bytes(hw_config *config, const void *bytes, size_t size)
{
    const char *path = scratch_path("world.conf");
    write_bytes(path, bytes, size);
    return hw_config_load(config, path, &test_error);
}

static hw_status load_text(hw_config *config, const char *text)
{
    return load_bytes(config, text, strlen(text));
}

static void expect_the_clean_settings(const void *bytes, size_t size)
{
    hw_config wanted = defaults();
    wanted.seed = -7;
    wanted.sea_level = SETTING_ONE / 2;
    wanted.wrap = true;

    hw_config found = defaults();
    assert_ok(load_bytes(&found, bytes, size));
    expect_same_values(&found, &wanted);
}

static void every_way_of_writing_gives_the_same_settings(void **state)
{
    (void)state;
    const char *const files[] = {
        "seed = -7\nsea_level = 0.5\nwrap = true\n",
        "\xef\xbb\xbfseed=-7\r\nsea_level=.5\r\nwrap=yes",
        "seed = -7\rsea_level = 0,5\rwrap = 1\r\x1a",
        "\n\t SEED\t:\t-7 \n  Sea-Level: 0.50\n\n WRAP : True\n",
        "[World]\nseed = \"-7\" # lucky (for some\n; old\nwrap = 'on' ; east\n[ Land ]\nsea level = 0.5 // "
        "half\n",
        "```yaml\n---\nworld:\n  seed: -7\n  wrap: true\nland:\n  sea_level: 0.5\n```\n",
        "@dataclass\nclass Config:\n    seed: int = -7\n    sea_level: float = 0.5  # x = 1\n    wrap: bool "
        "= True\n",
        "\"seed\": -7,\n\"sea_level\": 0.5,\n\"wrap\": true\n",
        "--seed -7\n--sea-level=0.5\nwrap true;\n",
        "seed = -7\nseed = -7.0\nsea_level = 0.5\nwrap = true\n",
        "seed\xc2\xa0=\xc2\xa0\xe2\x88\x92\x37\nsea_level = \xe2\x80\x9c\x30.5\xe2\x80\x9d\nwrap = true # "
        "\xf0\x9f\x8c\x8d\n",
        "# caf\xe9\n[S\xfc"
        "d]\nseed = -7\nsea_level = 0.5 ; \x93\nwrap = true # \xe9",
    };
    for (size_t index = 0; index < COUNT_OF(files); index++) {
        expect_the_clean_settings(files[index], strlen(files[index]));
    }
}

static void of_wide_encodings_only_marked_utf16_is_read(void **state)
{
    (void)state;
    const uint_least32_t text[] = U"\ufeffseed = \u22127\r\nsea_level = 0.5 # \u6d77\r\nwrap = true";
    for (size_t form = 0; form < 4; form++) {
        const size_t width = form < 2 ? 2 : 4;
        const size_t size = (COUNT_OF(text) - 1) * width;
        unsigned char bytes[sizeof text];
        for (size_t at = 0; at < size; at++) {
            bytes[at] =
                (unsigned char)(text[at / width] >> 8 * (form % 2 ? at % width : width - 1 - at % width));
        }
        hw_config config = defaults();
        if (width == 2) {
            expect_the_clean_settings(bytes, size);
        } else {
            assert_fails(load_bytes(&config, bytes, size), HW_ERROR_INPUT, "save the file as UTF-8");
        }
        assert_fails(load_bytes(&config, bytes + width, size - width), HW_ERROR_INPUT,
                     "save the file as UTF-8");
    }
}

static void a_list_may_span_lines(void **state)
{
    (void)state;
    hw_config config = defaults();
    assert_ok(load_text(&config,
                        "numbered_tiles: tuple[str, ...] = (\n \"wheat\", # bread\n \"clay\",\n)\nrows = 9"));
    expect_setting(&config, "numbered_tiles", "clay,wheat");
    expect_setting(&config, "rows", "9");
    assert_ok(load_text(&config, "numbered_tiles = sand;dunes"));
    expect_setting(&config, "numbered_tiles", "dunes,sand");
}

static void a_bad_file_names_its_line_and_changes_nothing(void **state)
{
    (void)state;
    const char *const cases[][2] = {
        {"rows = 9\r\n\r\nsea_lvl = 1",
         "world.conf:3: unknown parameter 'sea_lvl'; did you mean 'sea_level'?"},
        {"rows = 9\nseed = 1\nROWS = 10", "world.conf:3: ROWS has another value on line 1"},
        {"rows = 9\nnumbered_tiles = [\nclay\n]\ncols = 0", "world.conf:5: cols must be"},
        {"rows = 9\nwrap", "world.conf:2: 'wrap' has no value"},
        {"rows = 9\nseed =", "world.conf:2: seed must be"},
        {"rows = 9; cols = 9", "world.conf:1: rows must be"},
        {"rows = 9 cols: 9", "world.conf:1: rows must be"},
        {"rows: 9, cols = 9", "world.conf:1: rows must be"},
        {"rows = 9\n    erosion_scale: int = 8", "world.conf:2: unknown parameter 'erosion_scale'"},
        {"rows = 9\npreset = pangea", "world.conf:2: unknown preset 'pangea'; did you mean 'pangaea'?"},
        {"rows = 9\ntitle = K\xf6ln", "world.conf:2: this text is not UTF-8; save the file as UTF-8"},
        {"rows = 9\nseed\xa0= 7", "world.conf:2: this text is not UTF-8"},
        {"rows = 9\n= 5", "world.conf:2: unknown parameter ''"},
    };
    const hw_config before = defaults();
    hw_config config = before;
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        assert_fails(load_text(&config, cases[index][0]), HW_ERROR_INPUT, cases[index][1]);
    }
    assert_fails(load_bytes(&config, "rows = 9\n\0\0\0", 12), HW_ERROR_INPUT, "world.conf: this is not text");
    assert_fails(hw_config_load(&config, scratch_path("absent.conf"), &test_error), HW_ERROR_INPUT,
                 "absent.conf");
    assert_fails(hw_config_load(&config, scratch_path(""), &test_error), HW_ERROR_INPUT, "directory");
    assert_ok(load_text(&config, ""));
    expect_same_values(&config, &before);
}

static void a_file_may_be_as_large_as_the_limit_and_no_larger(void **state)
{
    (void)state;
    static char comment[(1 << 20) + 1];
    memset(comment, '#', sizeof comment);
    hw_config config = defaults();
    assert_ok(load_bytes(&config, comment, sizeof comment - 1));
    assert_fails(load_bytes(&config, comment, sizeof comment), HW_ERROR_LIMIT, "1 MiB");
}

static void each_preset_is_valid_and_unlike_the_others(void **state)
{
    (void)state;
    const char *const names[] = {"continents", "pangaea", "archipelago", "island",
                                 "highlands",  "arid",    "frozen"};
    hw_config configs[COUNT_OF(names)];
    for (size_t index = 0; index < COUNT_OF(names); index++) {
        configs[index] = defaults();
        assert_ok(hw_config_apply_preset(&configs[index], names[index], &test_error));
        assert_ok(hw_config_check(&configs[index], &test_error));
        for (size_t other = 0; other < index; other++) {
            assert_memory_not_equal(configs[index].values, configs[other].values, sizeof configs->values);
        }
    }
    const hw_config plain = defaults();
    expect_same_values(&configs[0], &plain);
}

static void a_preset_in_a_file_is_weaker_than_its_other_lines(void **state)
{
    (void)state;
    hw_config wanted = defaults();
    assert_ok(hw_config_apply_preset(&wanted, "arid", &test_error));
    assert_ok(hw_config_set(&wanted, "rainfall", "0.987", &test_error));

    hw_config found = defaults();
    assert_ok(load_text(&found, "rainfall = 0.987\npreset = Arid"));
    expect_same_values(&found, &wanted);
}

static void saved_settings_read_back_and_choose_no_defaults(void **state)
{
    (void)state;
    hw_config saved = defaults();
    assert_ok(load_text(&saved, "seed = -1\nshape = hexagon\nland_percent = 33.333333\nnumbered_tiles ="));
    assert_ok(hw_config_save(&saved, scratch_path("saved.conf"), &test_error));

    hw_config loaded = defaults();
    assert_ok(hw_config_set(&loaded, "step_x", "40", &test_error));
    assert_ok(hw_config_load(&loaded, scratch_path("saved.conf"), &test_error));
    saved.generator = HW_GENERATOR_VERSION; /* What `auto` came to. */
    expect_same_values(&loaded, &saved);
    assert_false(config_is_chosen(&loaded, PARAMETER_step_x));
}

static void a_size_that_a_radius_overrode_is_not_saved(void **state)
{
    (void)state;
    hw_config config = defaults();
    assert_ok(load_text(&config, "rows = 50\nshape = hexagon"));
    assert_ok(hw_config_set(&config, "radius", "3", &test_error));
    assert_ok(hw_config_save(&config, scratch_path("saved.conf"), &test_error));
    assert_ok(hw_config_load(&config, scratch_path("saved.conf"), &test_error));
    assert_ok(hw_config_check(&config, &test_error));
}

static hw_status make_load_and_save(void *path)
{
    hw_config *config = NULL;
    hw_status status = hw_config_create(&config, &test_error);
    status = status == HW_OK ? hw_config_load(config, path, &test_error) : status;
    status = status == HW_OK ? hw_config_save(config, scratch_path("saved.conf"), &test_error) : status;
    hw_config_free(config);
    return status;
}

static void failing_allocations_are_reported(void **state)
{
    (void)state;
    char *path = strdup(scratch_path("preset.conf"));
    write_bytes(path, "preset = arid", strlen("preset = arid"));
    fail_each_allocation(make_load_and_save, path);
    free(path);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_writing_gives_the_same_settings),
        cmocka_unit_test(of_wide_encodings_only_marked_utf16_is_read),
        cmocka_unit_test(a_list_may_span_lines),
        cmocka_unit_test(a_bad_file_names_its_line_and_changes_nothing),
        cmocka_unit_test(a_file_may_be_as_large_as_the_limit_and_no_larger),
        cmocka_unit_test(each_preset_is_valid_and_unlike_the_others),
        cmocka_unit_test(a_preset_in_a_file_is_weaker_than_its_other_lines),
        cmocka_unit_test(saved_settings_read_back_and_choose_no_defaults),
        cmocka_unit_test(a_size_that_a_radius_overrode_is_not_saved),
        cmocka_unit_test(failing_allocations_are_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
