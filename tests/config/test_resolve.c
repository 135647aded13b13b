/* Parameters together: shapes, wrap and the limits on size. */
#include <string.h>

#include "expect_setting.h"

/* The settings of a config file with flags over them: names and values in turn. */
#define SETTINGS(file, ...) settings((file), (const char *[]){__VA_ARGS__, NULL})

static const hw_config *settings(const char *file, const char **flags)
{
    static hw_config config;
    config = defaults();
    assert_ok(config_parse_text(&config, "file", (const unsigned char *)file, strlen(file), &test_error));
    for (; *flags != NULL; flags += 2) {
        assert_ok(hw_config_set(&config, flags[0], flags[1], &test_error));
    }
    return &config;
}

static void expect_size(const hw_config *config, int rows, int cols, int radius)
{
    hw_config resolved;
    hw_config again;
    assert_ok(config_resolve(config, &resolved, &test_error));
    assert_int_equal(resolved.rows, rows);
    assert_int_equal(resolved.cols, cols);
    assert_int_equal(resolved.radius, radius);
    assert_ok(config_resolve(&resolved, &again, &test_error));
    expect_same_values(&again, &resolved);

    int32_t size[2];
    assert_ok(hw_config_size(config, &size[0], &size[1], &test_error));
    assert_true(size[0] == rows && size[1] == cols);
}

static void expect_refusal(const hw_config *config, hw_status status, const char *words)
{
    assert_fails(hw_config_check(config, &test_error), status, words);
}

static void a_hexagon_takes_its_size_from_its_radius(void **state)
{
    (void)state;
    expect_size(SETTINGS("", "shape", "hexagon", "radius", "10"), 21, 21, 10);
    expect_size(SETTINGS("", "shape", "hexagon", "radius", "0"), 1, 1, 0);
    expect_size(SETTINGS("", "shape", "hexagon", "radius", "8191"), 16383, 16383, 8191);
    expect_size(SETTINGS("", "shape", "hexagon", "radius", "3", "rows", "7"), 7, 7, 3);
}

static void a_hexagon_without_a_radius_fits_the_rows_and_cols(void **state)
{
    (void)state;
    expect_size(SETTINGS("", "shape", "hexagon"), 199, 199, 99);
    expect_size(SETTINGS("", "shape", "hexagon", "rows", "50", "cols", "9"), 9, 9, 4);
}

static void a_flag_overrides_the_size_of_a_saved_hexagon(void **state)
{
    (void)state;
    const char *saved = "shape = hexagon\n radius = 10\n rows = 21\n cols = 21";
    expect_size(SETTINGS(saved, "radius", "4"), 9, 9, 4);
    expect_size(SETTINGS(saved, "shape", "rectangle"), 21, 21, SETTING_AUTO);
}

static void settings_that_disagree_are_refused(void **state)
{
    (void)state;
    expect_refusal(SETTINGS("", "shape", "hexagon", "wrap", "true"), HW_ERROR_ARGUMENT, "wrap");
    expect_refusal(SETTINGS("", "radius", "5"), HW_ERROR_ARGUMENT, "only a hexagon");
    expect_refusal(SETTINGS("radius = 5", "seed", "1"), HW_ERROR_ARGUMENT, "only a hexagon");
    expect_refusal(SETTINGS("", "wrap", "true", "cols", "2"), HW_ERROR_ARGUMENT, "at least 3 cols");
    expect_refusal(SETTINGS("", "shape", "hexagon", "radius", "5", "rows", "200"), HW_ERROR_ARGUMENT,
                   "11 rows, not 200");
    expect_refusal(SETTINGS("radius = 5\ncols = 12", "shape", "hexagon"), HW_ERROR_ARGUMENT,
                   "11 cols, not 12");
    expect_size(SETTINGS("", "wrap", "true", "cols", "3"), 200, 3, SETTING_AUTO);
}

static void the_largest_sizes_are_taken(void **state)
{
    (void)state;
    expect_size(SETTINGS("", "rows", "32768", "cols", "8192"), 32768, 8192, SETTING_AUTO);
    expect_size(SETTINGS("", "rows", "1048576", "cols", "1048576"), 1048576, 1048576, SETTING_AUTO);
    expect_size(SETTINGS("", "shape", "hexagon", "radius", "524287"), 1048575, 1048575, 524287);
}

static void thresholds_may_be_out_of_order(void **state)
{
    (void)state;
    expect_size(SETTINGS("", "hill_level", "0.9", "mountain_level", "0.1"), 200, 300, SETTING_AUTO);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hexagon_takes_its_size_from_its_radius),
        cmocka_unit_test(a_hexagon_without_a_radius_fits_the_rows_and_cols),
        cmocka_unit_test(a_flag_overrides_the_size_of_a_saved_hexagon),
        cmocka_unit_test(settings_that_disagree_are_refused),
        cmocka_unit_test(the_largest_sizes_are_taken),
        cmocka_unit_test(thresholds_may_be_out_of_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
