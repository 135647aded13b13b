/* map.json as other programs and people write it, and the text that we write. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/numbers.h"
#include <hexworld/route.h>

#include "codec/file_format.h"
#include "codec/json_stream.h"
#include "store/losses.h"
#include "support/saved_worlds.h"

/* JSON in this file is written with ' for ". */
#define SIZE "'rows':2,'cols':3"
#define TILES "'tiles':[['deep_water','water','sand'],['water','forest','mountains']]"
#define DY "'dy':[[0,0,0],[-2,-2,-70]]"
#define NUMBERS "'numbers':[[0,0,7],[0,12,2]]"
#define PLANES TILES "," DY "," NUMBERS
#define PLAIN "{" SIZE "," PLANES "}"
#define WITH(fields) "{" SIZE "," PLANES "," fields "}"

static char *with_quotes(const char *text)
{
    char *json = strdup(text);
    assert_non_null(json);
    for (char *quote = json; (quote = strchr(quote, '\'')) != NULL;) {
        *quote = '"';
    }
    return json;
}

static void write_json(const char *text)
{
    char *json = with_quotes(text);
    write_bytes(scratch_path("map.json"), json, strlen(json));
    free(json);
}

static hw_world *load_json(const char *text)
{
    write_json(text);
    return load_scratch(NULL, "map.json");
}

static void assert_loads_as_plain(void)
{
    hw_world *world = load_scratch(NULL, "map.json");
    hw_world *plain = load_json(PLAIN);
    assert_same_world(world, plain);
    hw_world_free(world);
    hw_world_free(plain);
}

static void a_map_of_tiles_alone_gets_heights_from_dy(void **state)
{
    (void)state;
    hw_world *world = load_json(WITH("'seed':-9007199254740993,'tile_width':52,'row_step_y':34"));
    const uint16_t *height = world->cells.elevation;
    assert_false(world->has_elevation);
    assert_true(height[0] < height[1] && height[1] < world->sea_elevation &&
                world->sea_elevation <= height[2]);
    assert_true(height[2] < height[3] && height[3] == height[4] && height[4] < height[5]);
    assert_int_equal(hw_world_cell(world, (hw_offset){1, 2}).dy, -70);
    assert_int_equal(hw_world_cell(world, (hw_offset){1, 1}).number, 12);

    assert_int_equal(world->config.seed, -9007199254740993);
    assert_int_equal(world->config.height_px, 70);
    assert_true(world->layout.tile_w == 52 && world->layout.row_step_y == 34 && world->layout.step_x == 23);
    assert_false(config_is_chosen(&world->config, PARAMETER_tile_w));
    hw_world_free(world);
}

static void a_map_of_tiles_alone_is_written_with_no_more(void **state)
{
    (void)state;
    hw_world *world = load_json(PLAIN);
    assert_ok(stored_world_save(NULL, world, scratch_path("map.json"), HW_FORMAT_JSON, &test_error));
    char *written = read_bytes(scratch_path("map.json"), NULL);
    char *wanted = with_quotes(
        "{\n  'format_version': 1,\n  'seed': 5,\n  'rows': 2,\n  'cols': 3,\n  'tile_width': 26,\n"
        "  'tile_height': 32,\n  'step_x': 23,\n  'row_off_x': 12,\n  'row_step_y': 17,\n"
        "  'tiles': [\n    ['deep_water','water','sand'],\n    ['water','forest','mountains']\n  ],\n"
        "  'dy': [\n    [0,0,0],\n    [-2,-2,-70]\n  ],\n  'numbers': [\n    [0,0,7],\n    [0,12,2]\n  "
        "]\n}\n");
    assert_string_equal(written, wanted);
    free(written);
    free(wanted);
    hw_world_free(world);
}

static void other_spellings_give_the_same_world(void **state)
{
    (void)state;
    static const char *const spellings[] = {
        "{" NUMBERS "," DY "," TILES ",'cols':3,'rows':2}",
        "\xef\xbb\xbf\r\n {\r\n\t'rows' : 2 ,\r\n'cols':3, // A comment.\n" PLANES "}\r\n",
        "{'rows':2.0,'cols':0.3e1,'seed':'5'," TILES ",'dy':[[-0,0.0,0],[-2.0,-2e0,-7E1]]," NUMBERS "}",
        "{" SIZE ",'tiles':[['Deep Water','WATER','s\\u0061nd'],['water','forest','mountains']]," DY
        "," NUMBERS "}",
        WITH("'notes':{'rows':9,'tiles':[[{}],null,'caf\xe9']},'elevation':null"),
        WITH("'config':{'volcanoes':[1,{'seed':6}],'sea-level':4.4e-1,'wrap':false,'radius':null}")};
    for (size_t index = 0; index < COUNT_OF(spellings); index++) {
        write_json(spellings[index]);
        assert_loads_as_plain();
    }
}

static void a_zoom_that_is_no_power_of_two_is_a_users_own(void **state)
{
    (void)state;
    static const char *const maps[] = {WITH("'zoom':1"), WITH("'zoom':1.5"), WITH("'zoom':'4'"),
                                       WITH("'zoom':{'zoom':2}")};
    for (size_t index = 0; index < COUNT_OF(maps); index++) {
        hw_world *world = load_json(maps[index]);
        assert_int_equal(world->zoom, 0);
        assert_non_null(strstr(world->other_json, "\"zoom\": "));
        hw_world_free(world);
    }
}

static void an_earlier_users_field_called_flow_is_kept(void **state)
{
    (void)state;
    hw_world *world = load_json(WITH("'generator_version':2,'planes':{'gold':[],'flow':[[0.5,1,2],[3,4,5]],"
                                     "'temperature':[[1,2,3],[4,5,6]],'humidity':[[1,2,3],[4,5,6]]}"));
    assert_true(world->has_climate && !world_has_plane(world, PLANE_flow));
    assert_ok(stored_world_save(NULL, world, scratch_path("map.json"), HW_FORMAT_JSON, &test_error));
    hw_world *again = load_scratch(NULL, "map.json");
    assert_true(strstr(again->other_planes_json, "gold") != NULL &&
                strstr(again->other_planes_json, "0.5") != NULL);
    hw_world_free(again);
    hw_world_free(world);
}

static void utf16_in_either_order_needs_its_mark(void **state)
{
    (void)state;
    char *json = with_quotes(PLAIN);
    const size_t length = strlen(json);
    for (size_t way = 0; way < 4; way++) {
        const size_t low = way % 2;
        const size_t skipped = way / 2 * 2;
        unsigned char bytes[2 * sizeof PLAIN] = {0};
        bytes[low] = 0xff;
        bytes[1 - low] = 0xfe;
        for (size_t index = 0; index < length; index++) {
            bytes[2 + 2 * index + low] = (unsigned char)json[index];
        }
        write_bytes(scratch_path("map.json"), bytes + skipped, sizeof bytes - skipped);
        if (skipped == 0) {
            assert_int_equal(file_format_of(bytes, sizeof bytes), FORMAT_JSON);
            assert_loads_as_plain();
        } else {
            assert_fails(try_scratch("map.json"), HW_ERROR_INPUT, "save the file as UTF-8");
        }
    }
    free(json);
}

static void a_map_may_come_through_a_pipe(void **state)
{
    (void)state;
    int ends[2];
    char path[32];
    char *json = with_quotes(PLAIN);
    assert_int_equal(pipe(ends), 0);
    assert_int_equal(write(ends[1], json, strlen(json)), strlen(json));
    assert_int_equal(close(ends[1]), 0);
    (void)snprintf(path, sizeof path, "/dev/fd/%d", ends[0]);

    hw_world *world = NULL;
    assert_ok(stored_world_load(NULL, path, (hw_region){0}, &world, &test_error));
    assert_int_equal(hw_world_cell(world, (hw_offset){1, 1}).tile, HW_TILE_FOREST);
    assert_int_equal(close(ends[0]), 0);
    hw_world_free(world);
    free(json);
}

static void hexmaps_river_tiles_are_shallow_water(void **state)
{
    (void)state;
    hw_world *world =
        load_json("{'rows':1,'cols':2,'tiles':[['river_l','river_r']],'dy':[[-3,0]],'numbers':[[0,0]]}");
    assert_true(world->cells.tile[0] == HW_TILE_SHALLOW_WATER &&
                world->cells.tile[1] == HW_TILE_SHALLOW_WATER);
    hw_world_free(world);
}

static void rivers_without_widths_widen_downstream(void **state)
{
    (void)state;
    hw_world *world = sample_world("rows = 80\n cols = 5");
    assert_ok(stored_world_save(NULL, world, scratch_path("map.json"), HW_FORMAT_JSON, &test_error));
    hw_world_free(world);
    char *text = read_bytes(scratch_path("map.json"), NULL);
    *strstr(text, "river_widths") = 'x';
    world = load_json(text);

    assert_int_equal(world->cells.river[grid_index(&world->grid, 5, 2)] >> RIVER_WIDTH_SHIFT, 0);
    assert_int_equal(world->cells.river[grid_index(&world->grid, 30, 2)] >> RIVER_WIDTH_SHIFT, 1);
    assert_int_equal(world->cells.river[grid_index(&world->grid, 70, 2)] >> RIVER_WIDTH_SHIFT, 2);
    hw_world_free(world);
    free(text);
}

static void settings_come_from_config_and_else_from_the_top(void **state)
{
    (void)state;
    hw_config config;
    config_set_defaults(&config);
    write_json(WITH("'seed':8,'step_x':40"));
    assert_ok(stored_config_load(&config, scratch_path("map.json"), &test_error));
    assert_true(config.seed == 8 && config.rows == 2 && config.cols == 3 && config.step_x == 23);

    write_json(WITH("'config':{'seed':9,'rows':50},'seed':8"));
    assert_ok(stored_config_load(&config, scratch_path("map.json"), &test_error));
    assert_true(config.seed == 9 && config.rows == 50);

    write_json("{'seed':1,'sea_level':0.5}");
    assert_fails(stored_config_load(&config, scratch_path("map.json"), &test_error), HW_ERROR_INPUT,
                 "not a map.json");
}

static void count_warning(void *user, const char *message)
{
    *(int *)user += strstr(message, "saved without") != NULL;
}

static void only_json_warns_of_a_hextilles_own_data(void **state)
{
    (void)state;
    int warnings = 0;
    runtime *rt = NULL;
    assert_ok(
        runtime_create(1, &(hw_observer){.warning = count_warning, .user = &warnings}, &rt, &test_error));
    hw_world *world = sample_world("rows = 4\ncols = 4\n");
    assert_ok(stored_world_save(rt, world, scratch_path("plain"), HW_FORMAT_JSON, &test_error));
    assert_ok(hw_world_set_tile_cost(world, HW_TILE_SNOW, 99, &test_error));
    assert_ok(stored_world_save(rt, world, scratch_path("costly"), HW_FORMAT_HEXW, &test_error));
    losses_warn(rt, world, HW_FORMAT_SPARSE, "sparse");
    assert_int_equal(warnings, 0);
    assert_ok(stored_world_save(rt, world, scratch_path("costly"), HW_FORMAT_JSON, &test_error));
    assert_int_equal(warnings, 1);
    hw_world_free(world);
    runtime_free(rt);
}

static void saving_warns_of_fields_that_it_drops(void **state)
{
    (void)state;
    static const char *const texts[] = {WITH("'harbors':[]"), WITH("'config':{'volcanoes':1}")};
    int warnings = 0;
    runtime *rt = NULL;
    assert_ok(
        runtime_create(1, &(hw_observer){.warning = count_warning, .user = &warnings}, &rt, &test_error));
    for (size_t index = 0; index < COUNT_OF(texts); index++) {
        hw_world *world = load_json(texts[index]);
        assert_ok(stored_world_save(rt, world, scratch_path("map.json"), HW_FORMAT_JSON, &test_error));
        assert_int_equal(warnings, 2 * index);
        assert_ok(stored_world_save(rt, world, scratch_path("map.hexw"), HW_FORMAT_HEXW, &test_error));
        assert_int_equal(warnings, 2 * index + 1);
        hw_world_free(world);
    }
    runtime_free(rt);
}

static void an_error_says_where(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"{'tiles':[\n['sand'],\n['sand','forrest']]}",
         "map.json:3:17: tiles: row 1, column 1: unknown tile 'forrest'"},
        {"{'dy':[[0,0],[0]]}", "dy: row 1: has 1 cells, but row 0 has 2"},
        {"{'cols':3,'dy':[[0,0]]}", "dy: row 0: has 2 cells, but cols is 3"},
        {"{" PLANES ",'rows':3,'cols':3}", "tiles has 2 rows of 3 cells, but rows is 3"},
        {"{'rows':16384,'cols':16384,'tiles':[],'dy':[],'numbers':[]}", "tiles has 0 rows"},
        {"{'tiles':[[4]]}", "column 0: must be a tile's name, not 4"},
        {"{'tiles':['sand']}", "row 0: must be a list of cells, not \"sand\""},
        {"{'dy':[[0,1]]}", "column 1: must be a whole number from -255 to 0, not 1"},
        {"{'dy':[[[0]]]}", "not a list"},
        {"{'numbers':[[1]]}", "must be 0, or 2 to 12, not 1"},
        {"{'elevation':[[65536]]}", "from 0 to 65535"},
        {"{'rows':2.5}", "rows: must be a whole number from 1 to 1048576, not 2.5"},
        {"{'seed':9223372036854775808}", "seed: must be a whole number"},
        {"{'step_x':0}", "step_x: must be a whole number from 1 to 512"},
        {"{'format_version':2}", "format_version: 2 is newer than this hexworld"},
        {"{'config':[]}", "config: must be an object"},
        {"{'config':{'shape':['a']}}", "shape must be a number, a boolean or a short string"},
        {"{'config':{'seed':1,'seed':2}}", "seed is given twice"},
        {WITH(DY), "dy: is given twice"},
        {"{" SIZE "," TILES "," DY "}", "'numbers' is missing"},
        {WITH("'elevation':[[0,0,0],[0,0,0]]"), "'sea_elevation' is missing"},
        {WITH("'config':{'shape':'hexagon'}"), "a hexagon has the same odd number"},
        {WITH("'rivers':[[[0,0],[0,1]],[[0,0],[0,3]]]"), "cell 1 of river 1 is outside the map"},
        {WITH("'rivers':[[[0,0],[0]]]"), "rivers: river 0: must be a list of two numbers"},
        {WITH("'rivers':[[[0,0,0]]]"), "must be a list of two numbers"},
        {WITH("'rivers':[[]]"), "river 0 lacks a source or a mouth"},
        {WITH("'river_widths':[],'rivers':[[[0,0],[0,1]]]"), "1 rivers but 0 river_widths"},
        {"{'rows':2,\n'cols' 3}", "map.json:2:"},
        {PLAIN "{}", "not valid JSON"},
        {"[]", "is one object"}};
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        write_json(cases[index][0]);
        assert_fails(try_scratch("map.json"), HW_ERROR_INPUT, cases[index][1]);
    }
}

static void a_cut_anywhere_is_named(void **state)
{
    (void)state;
    char *json = with_quotes(PLAIN);
    for (size_t size = 0; size < strlen(json); size++) {
        write_bytes(scratch_path("map.json"), json, size);
        assert_fails(try_scratch("map.json"), HW_ERROR_INPUT, "truncated");
    }
    free(json);
}

static void write_repeated(const char *start, const char *piece, size_t count)
{
    write_json(start);
    FILE *file = fopen(scratch_path("map.json"), "ab");
    assert_non_null(file);
    for (size_t index = 0; index < count; index++) {
        assert_true(fputs(piece, file) >= 0);
    }
    assert_int_equal(fclose(file), 0);
}

static void limits_are_refused_with_their_figure(void **state)
{
    (void)state;
    write_repeated("{'notes':", "[", JSON_MAX_DEPTH);
    assert_fails(try_scratch("map.json"), HW_ERROR_LIMIT, "nested past the limit of 64");
    write_repeated("{'notes':'", "long", JSON_MAX_TOKEN_BYTES / 2);
    assert_fails(try_scratch("map.json"), HW_ERROR_LIMIT, "past the limit of 1048576 bytes");
    write_repeated("{'dy':[[", "0,", HW_MAX_SIDE + 1);
    assert_fails(try_scratch("map.json"), HW_ERROR_LIMIT, "past the limit of 1048576 cells");
    write_repeated("{'dy':[", "[0],", HW_MAX_SIDE + 1);
    assert_fails(try_scratch("map.json"), HW_ERROR_LIMIT, "must be 1 to 1048576");

    /* The file is sparse, so it takes no room. */
    assert_int_equal(truncate(scratch_path("map.json"), (off_t)JSON_MAX_BYTES + 1), 0);
    assert_fails(try_scratch("map.json"), HW_ERROR_LIMIT, "past the limit of 64 GiB");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_of_tiles_alone_gets_heights_from_dy),
        cmocka_unit_test(a_map_of_tiles_alone_is_written_with_no_more),
        cmocka_unit_test(other_spellings_give_the_same_world),
        cmocka_unit_test(a_zoom_that_is_no_power_of_two_is_a_users_own),
        cmocka_unit_test(an_earlier_users_field_called_flow_is_kept),
        cmocka_unit_test(utf16_in_either_order_needs_its_mark),
        cmocka_unit_test(a_map_may_come_through_a_pipe),
        cmocka_unit_test(hexmaps_river_tiles_are_shallow_water),
        cmocka_unit_test(rivers_without_widths_widen_downstream),
        cmocka_unit_test(settings_come_from_config_and_else_from_the_top),
        cmocka_unit_test(only_json_warns_of_a_hextilles_own_data),
        cmocka_unit_test(saving_warns_of_fields_that_it_drops),
        cmocka_unit_test(an_error_says_where),
        cmocka_unit_test(a_cut_anywhere_is_named),
        cmocka_unit_test(limits_are_refused_with_their_figure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
