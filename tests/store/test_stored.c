/* What holds for a saved world in both formats. */
#include <stdlib.h>
#include <string.h>

#include <hexworld/planes.h>

#include "base/error.h"
#include "base/numbers.h"
#include "codec/file_format.h"
#include "support/saved_worlds.h"
#include "world/crop.h"

static const hw_file_format formats[] = {HW_FORMAT_HEXW, HW_FORMAT_JSON};

static void a_world_comes_back_the_same(void **state)
{
    (void)state;
    static const char *const settings[] = {
        "rows = 5\n cols = 5\n seed = -9223372036854775808\n numbered_tiles = none",
        "rows = 401\n cols = 703\n wrap = true\n seed = 9223372036854775807\n height_px = 255",
        "rows = 5\n cols = 140000\n land_percent = 0.000001\n river_count = 0",
        "shape = hexagon\n radius = 2", "shape = hexagon\n radius = 33\n sea_level = 1"};
    runtime *rt = NULL;
    assert_ok(runtime_create(3, NULL, &rt, &test_error));

    for (size_t index = 0; index < COUNT_OF(settings) * COUNT_OF(formats); index++) {
        const hw_file_format format = formats[index % COUNT_OF(formats)];
        hw_world *world = sample_world(settings[index / COUNT_OF(formats)]);
        assert_ok(stored_world_save(rt, world, scratch_path("world"), format, &test_error));
        hw_world *loaded = load_scratch(rt, "world");
        assert_same_world(world, loaded);
        assert_false(loaded->has_unread_parts);
        assert_int_equal(hw_world_format(loaded), format);
        assert_int_equal(loaded->has_climate, format == HW_FORMAT_HEXW);

        /* The bytes depend neither on the threads nor on the way that the world came to be. */
        size_t sizes[2];
        assert_ok(stored_world_save(NULL, loaded, scratch_path("again"), format, &test_error));
        char *first = read_bytes(scratch_path("world"), &sizes[0]);
        char *second = read_bytes(scratch_path("again"), &sizes[1]);
        assert_true(sizes[0] == sizes[1] && memcmp(first, second, sizes[0]) == 0);
        assert_int_equal(file_format_of((const unsigned char *)first, sizes[0]),
                         format == HW_FORMAT_JSON ? FORMAT_JSON : FORMAT_HEXW);
        free(first);
        free(second);
        hw_world_free(loaded);
        hw_world_free(world);
    }
    runtime_free(rt);
}

static void an_edit_beside_a_river_comes_back_the_same(void **state)
{
    (void)state;
    hw_world *world = sample_world("rows = 6\n cols = 7");
    const uint64_t before = hw_world_digest(world);
    for (int way = 0; way < 2 * world->grid.rows * world->grid.cols; way++) {
        const hw_tile_edit edit = {.at = grid_offset(&world->grid, (uint32_t)way / 2),
                                   .tile = way % 2 == 0 ? HW_TILE_WATER : HW_TILE_GRASS};
        assert_ok(hw_world_edit(world, &edit, 1, &test_error));
        assert_ok(stored_world_save(NULL, world, scratch_path("world"), HW_FORMAT_HEXW, &test_error));
        hw_world *loaded = load_scratch(NULL, "world");
        assert_same_world(world, loaded);

        assert_true(hw_world_undo(world) && hw_world_undo(loaded));
        assert_true(hw_world_digest(world) == before && hw_world_digest(loaded) == before);
        hw_world_free(loaded);
    }
    hw_world_free(world);
}

static void settings_load_alone_and_leave_a_hexagon_to_its_radius(void **state)
{
    (void)state;
    hw_world *world = sample_world("shape = hexagon\n radius = 4\n seed = -77\n warmth = 0.125");
    for (size_t index = 0; index < COUNT_OF(formats); index++) {
        hw_config config;
        config_set_defaults(&config);
        assert_ok(stored_world_save(NULL, world, scratch_path("world"), formats[index], &test_error));
        assert_ok(stored_config_load(&config, scratch_path("world"), &test_error));
        assert_false(config_is_chosen(&config, PARAMETER_rows) || config_is_chosen(&config, PARAMETER_cols));
        assert_false(config_is_chosen(&config, PARAMETER_tile_w));

        assert_ok(config_resolve(&config, &config, &test_error));
        assert_memory_equal(config.values, world->config.values, sizeof config.values);
    }
    hw_world_free(world);
}

static void a_zoom_survives_a_crop_and_both_formats(void **state)
{
    (void)state;
    static const struct {
        int zoom, rows_before;
        const char *text;
    } zooms[] = {
        {2, 4, "\"zoom\": 4,"}, {-2, 61, "\"zoom\": 0.25,"}, {-10, 16000, "\"zoom\": 0.0009765625,"}};
    for (size_t index = 0; index < COUNT_OF(zooms) * COUNT_OF(formats); index++) {
        const hw_file_format format = formats[index % COUNT_OF(formats)];
        hw_world *world = sample_world("rows = 16\n cols = 12");
        hw_world *crop = NULL;
        world->zoom = zooms[index / COUNT_OF(formats)].zoom;
        world->unzoomed = (grid){.rows = zooms[index / COUNT_OF(formats)].rows_before, .cols = 3};
        assert_ok(world_crop(world, (cell_makers){0}, (hw_region){2, 1, 9, 9}, &crop, &test_error));
        assert_ok(stored_world_save(NULL, crop, scratch_path("world"), format, &test_error));
        hw_world *loaded = load_scratch(NULL, "world");
        assert_int_equal(loaded->zoom, world->zoom);
        assert_int_equal(loaded->unzoomed.rows, world->unzoomed.rows);
        assert_true(!loaded->has_unread_parts && loaded->other_json == NULL);
        char *text = read_bytes(scratch_path("world"), NULL);
        assert_true(format != HW_FORMAT_JSON || strstr(text, zooms[index / COUNT_OF(formats)].text) != NULL);

        hw_config config;
        config_set_defaults(&config);
        assert_ok(stored_config_load(&config, scratch_path("world"), &test_error));
        assert_int_equal(config.rows, zooms[index / COUNT_OF(formats)].rows_before);
        free(text);
        hw_world_free(loaded);
        hw_world_free(crop);
        hw_world_free(world);
    }
}

static void drainage_survives_a_crop_and_both_formats_unless_it_is_impossible(void **state)
{
    (void)state;
    hw_world *world = sample_world("rows = 6\n cols = 7");
    assert_ok(world_add_plane(world, PLANE_drain, &test_error));
    assert_ok(world_add_plane(world, PLANE_flow, &test_error));
    for (int cell = 0; cell < 6 * 7; cell++) {
        world->cells.drain[cell] = (uint8_t)(cell % 7);
        world->cells.flow[cell] = (uint8_t)(6 * cell);
    }
    hw_world *crop = NULL;
    assert_ok(world_crop(world, (cell_makers){0}, (hw_region){2, 0, 4, 7}, &crop, &test_error));
    crop->was_in_json[PLANE_drain] = crop->was_in_json[PLANE_flow] = true;

    for (size_t index = 0; index < COUNT_OF(formats); index++) {
        assert_ok(stored_world_save(NULL, crop, scratch_path("world"), formats[index], &test_error));
        hw_world *loaded = load_scratch(NULL, "world");
        assert_memory_equal(loaded->cells.drain, world->cells.drain + 14, 28);
        assert_memory_equal(loaded->cells.flow, world->cells.flow + 14, 28);
        loaded->cells.drain[9] = 7;
        assert_ok(stored_world_save(NULL, loaded, scratch_path("world"), formats[index], &test_error));
        assert_fails(try_scratch("world"), HW_ERROR_INPUT, "drain");
        hw_world_free(loaded);
    }
    hw_world_free(crop);
    hw_world_free(world);
}

static void a_users_field_called_flow_is_still_found_by_that_name(void **state)
{
    (void)state;
    hw_world *world = sample_world("rows = 6\n cols = 7");
    hw_field_id field = HW_NO_FIELD;
    hw_plane_info plane;
    assert_ok(world_add_plane(world, PLANE_flow, &test_error));
    assert_ok(hw_hextille_add_field(world->hextille, "flow", HW_TYPE_FLOAT, 1, &field, &test_error));
    assert_ok(hw_world_find_plane(world, "flow", &plane, &test_error));
    assert_int_equal(plane.type, HW_TYPE_FLOAT);
    hw_world_free(world);
}

static void settings_that_fail_to_load_change_nothing(void **state)
{
    (void)state;
    static const char text[] = "{\"config\": {\"seed\": 9, \"sea_level\": 3}}";
    hw_config config;
    config_set_defaults(&config);
    write_bytes(scratch_path("bad.json"), text, strlen(text));
    assert_fails(stored_config_load(&config, scratch_path("bad.json"), &test_error), HW_ERROR_INPUT,
                 "bad.json:1:37: config: sea_level must be");
    assert_int_equal(config.seed, 5);
}

static void a_format_is_told_past_space_and_comments(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        file_format format;
    } files[] = {{"", FORMAT_UNKNOWN},
                 {"seed = 5", FORMAT_OTHER},
                 {"[World]\nseed = 5", FORMAT_OTHER},
                 {"\xef\xbb\xbf# {", FORMAT_OTHER},
                 {"\x89PNG", FORMAT_PNG},
                 {"// {\nseed = 5", FORMAT_OTHER},
                 {"// mine\r\n{", FORMAT_JSON},
                 {"\xef\xbb\xbf /* a / b **/ {", FORMAT_JSON},
                 {"/*/ {", FORMAT_UNKNOWN}};
    for (size_t index = 0; index < COUNT_OF(files); index++) {
        const char *text = files[index].text;
        assert_int_equal(file_format_of((const unsigned char *)text, strlen(text)), files[index].format);
    }
}

static void what_is_not_a_world_is_named_as_such(void **state)
{
    (void)state;
    assert_fails(try_scratch("absent"), HW_ERROR_INPUT, "absent': No such file");
    assert_fails(try_scratch("."), HW_ERROR_INPUT, "Is a directory");
    write_bytes(scratch_path("world"), "seed = 5", 8);
    assert_fails(try_scratch("world"), HW_ERROR_INPUT, "neither a map.json nor a .hexw");
    write_bytes(scratch_path("world"), "\x89PNG\r\n\x1a\n", 8);
    assert_fails(try_scratch("world"), HW_ERROR_INPUT, "not a .hexw");
}

static void a_region_outside_the_map_is_refused(void **state)
{
    (void)state;
    hw_world *world = sample_world("rows = 6\n cols = 7");
    for (size_t index = 0; index < COUNT_OF(formats); index++) {
        hw_world *loaded = NULL;
        assert_ok(stored_world_save(NULL, world, scratch_path("world"), formats[index], &test_error));
        assert_fails(
            stored_world_load(NULL, scratch_path("world"), (hw_region){5, 0, 2, 2}, &loaded, &test_error),
            HW_ERROR_ARGUMENT, "must lie inside");
        assert_null(loaded);
    }
    hw_world_free(world);
}

static void a_cancelled_save_keeps_the_earlier_file(void **state)
{
    (void)state;
    runtime *rt = NULL;
    hw_world *world = sample_world("rows = 6\n cols = 7");
    assert_ok(runtime_create(2, NULL, &rt, &test_error));
    runtime_set_cancelled(rt, true);

    for (size_t index = 0; index < COUNT_OF(formats); index++) {
        write_bytes(scratch_path("world"), "earlier", 7);
        assert_fails(stored_world_save(rt, world, scratch_path("world"), formats[index], &test_error),
                     HW_ERROR_CANCELLED, "cancelled");
        char *text = read_bytes(scratch_path("world"), NULL);
        assert_string_equal(text, "earlier");
        free(text);
    }
    runtime_free(rt);
    hw_world_free(world);
}

static hw_status save_and_load(void *context)
{
    const hw_world *world = context;
    hw_config config = world->config;
    TRY(stored_world_save(NULL, world, scratch_path("world"), world->format, &test_error));
    TRY(stored_config_load(&config, scratch_path("world"), &test_error));
    return try_scratch("world");
}

static void a_failed_allocation_is_reported(void **state)
{
    (void)state;
    hw_world *world = sample_world("rows = 6\n cols = 7");
    world->other_json = strdup(",\"harbors\": [1, 2]");
    for (size_t index = 0; index < COUNT_OF(formats); index++) {
        world->format = formats[index];
        fail_each_allocation(save_and_load, world);
    }
    hw_world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_world_comes_back_the_same),
        cmocka_unit_test(an_edit_beside_a_river_comes_back_the_same),
        cmocka_unit_test(settings_load_alone_and_leave_a_hexagon_to_its_radius),
        cmocka_unit_test(a_zoom_survives_a_crop_and_both_formats),
        cmocka_unit_test(drainage_survives_a_crop_and_both_formats_unless_it_is_impossible),
        cmocka_unit_test(a_users_field_called_flow_is_still_found_by_that_name),
        cmocka_unit_test(settings_that_fail_to_load_change_nothing),
        cmocka_unit_test(a_format_is_told_past_space_and_comments),
        cmocka_unit_test(what_is_not_a_world_is_named_as_such),
        cmocka_unit_test(a_region_outside_the_map_is_refused),
        cmocka_unit_test(a_cancelled_save_keeps_the_earlier_file),
        cmocka_unit_test(a_failed_allocation_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
