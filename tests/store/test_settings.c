/* Every value of every parameter comes back from every format. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/numbers.h"
#include "support/saved_worlds.h"

#define FIXTURE(name) SOURCE_DIR "/tests/fixtures/1.1/" name

static hw_config loaded_from(const char *path)
{
    hw_config config;
    config_set_defaults(&config);
    assert_ok(hw_config_load(&config, path, &test_error));
    return config;
}

/* Either end of its range, or between them with any number of decimals. */
static int64_t random_value(const hw_parameter *parameter, uint64_t bits)
{
    const int64_t unit = parameter->type == HW_PARAMETER_DECIMAL ? SETTING_ONE : 1;
    const int64_t low = llround(parameter->minimum * (double)unit);
    const int64_t high = llround(parameter->maximum * (double)unit);
    const int64_t within = low + (int64_t)((bits >> 8) % (uint64_t)(high - low + 1));
    const int64_t grain = unit > 1 ? llround(pow(10, (double)((bits >> 3) % 7))) : 1;
    const int64_t choices[] = {low, high, parameter->takes_auto ? SETTING_AUTO : within, within % unit,
                               within};
    const int64_t value = bits % 8 < COUNT_OF(choices) ? choices[bits % 8] : within / grain * grain;
    return value == SETTING_AUTO && parameter->takes_auto ? value : clamp_int64(value, low, high);
}

/* The grid and the files stay, since the cells must fit the one and a world must find the others. */
static void choose_settings(hw_config *config, uint64_t round)
{
    for (parameter_id id = PARAMETER_sea_level; id < PARAMETER_COUNT; id++) {
        const hw_parameter *parameter = hw_parameter_at(id);
        const uint64_t bits = hash_mix(round * PARAMETER_COUNT + id);
        if (parameter->type == HW_PARAMETER_BOOLEAN) {
            config->values[id] = (int64_t)(bits & 1);
        } else if (parameter->type == HW_PARAMETER_TILES) {
            config->values[id] = (int64_t)(bits % (1U << HW_TILE_COUNT) >> HW_TILE_SAND << HW_TILE_SAND);
        } else if (parameter->type != HW_PARAMETER_FILE && id != PARAMETER_elevation_sea) {
            config->values[id] = random_value(parameter, bits);
        }
    }
    config->seed = (int64_t)hash_mix(~round);
    config->generator = HW_GENERATOR_VERSION;
    config->plan_step = INT64_C(1) << round % 7;
    if (config->latitude_north < config->latitude_south) {
        const int64_t north = config->latitude_south;
        config->latitude_south = config->latitude_north;
        config->latitude_north = north;
    }
}

static void any_settings_survive_every_format(void **state)
{
    (void)state;
    hw_world *world = sample_world("rows = 5\n cols = 6\n height_px = 0");
    world->generator_version = HW_GENERATOR_VERSION;
    for (uint64_t round = 0; round < 200; round++) {
        choose_settings(&world->config, round);
        assert_ok(hw_config_save(&world->config, scratch_path("settings"), &test_error));
        assert_memory_equal(loaded_from(scratch_path("settings")).values, world->config.values,
                            sizeof world->config.values);

        for (hw_file_format format = HW_FORMAT_HEXW; format <= HW_FORMAT_JSON; format++) {
            assert_ok(stored_world_save(NULL, world, scratch_path("world"), format, &test_error));
            hw_world *loaded = load_scratch(NULL, "world");
            assert_memory_equal(loaded->config.values, world->config.values, sizeof world->config.values);
            assert_memory_equal(loaded_from(scratch_path("world")).values, world->config.values,
                                sizeof world->config.values);
            hw_world_free(loaded);
        }
    }
    hw_world_free(world);
}

static void assert_southern(const hw_config *config)
{
    assert_int_equal(config->latitude_north, -250000);
    assert_int_equal(config->latitude_south, -33500000);
}

static void the_latitudes_that_1_1_misspelt_are_read(void **state)
{
    (void)state;
    const char *paths[] = {FIXTURE("south.conf"), FIXTURE("south.hexw"), FIXTURE("south.json")};
    for (size_t index = 0; index < COUNT_OF(paths); index++) {
        const hw_config config = loaded_from(paths[index]);
        assert_southern(&config);
    }

    /* Wherever the reader's blocks end. */
    size_t size = 0;
    char *json = read_bytes(FIXTURE("south.json"), &size);
    const size_t first = (1 << 16) - (size_t)(strstr(json, "\"latitude_north") - json) - 150;
    char *padded = malloc(first + 160 + size);
    for (size_t pad = first; pad < first + 160; pad++) {
        memset(padded, ' ', pad);
        memcpy(padded + pad, json, size);
        write_bytes(scratch_path("world"), padded, pad + size);
        hw_world *world = load_scratch(NULL, "world");
        assert_southern(&world->config);
        hw_world_free(world);
    }
    free(padded);
    free(json);

    static const char tiny[] = "{\"config\": {\"latitude_north\": 0.-05}}";
    write_bytes(scratch_path("tiny.json"), tiny, strlen(tiny));
    assert_int_equal(loaded_from(scratch_path("tiny.json")).latitude_north, -5000);
}

static void a_later_generators_cells_open_whatever_its_settings(void **state)
{
    (void)state;
    hw_world *world = sample_world("rows = 5\n cols = 6");
    world->config.continent_count = 20000;
    world->config.plan_step = 1 << 20;
    for (hw_file_format format = HW_FORMAT_HEXW; format <= HW_FORMAT_JSON; format++) {
        assert_ok(stored_world_save(NULL, world, scratch_path("world"), format, &test_error));
        hw_world *loaded = load_scratch(NULL, "world");
        assert_int_equal(hw_world_digest(loaded), hw_world_digest(world));
        assert_true(loaded->config.generator > HW_GENERATOR_VERSION && loaded->has_unread_parts);
        hw_world_free(loaded);
    }
    hw_world_free(world);
}

static void a_random_seed_survives_a_double(void **state)
{
    (void)state;
    hw_config config;
    config_set_defaults(&config);
    for (int round = 0; round < 100; round++) {
        assert_ok(hw_config_set(&config, "seed", "random", &test_error));
        assert_in_range(config.seed, 0, INT64_C(1) << 53);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_settings_survive_every_format),
        cmocka_unit_test(the_latitudes_that_1_1_misspelt_are_read),
        cmocka_unit_test(a_later_generators_cells_open_whatever_its_settings),
        cmocka_unit_test(a_random_seed_survives_a_double),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
