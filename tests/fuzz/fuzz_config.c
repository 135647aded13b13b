/* Fuzzes the readers of settings, and generates a tiny world from what they accept. */
#include <string.h>

#include "config/settings.h"
#include "fuzzing.h"

enum {
    MOST_SIDE = 9
};

static void generate_tiny(hw_config config, unsigned choice)
{
    config.rows = 1 + config.rows % MOST_SIDE;
    config.cols = 1 + config.cols % MOST_SIDE;
    config.radius = SETTING_AUTO;

    hw_world *world = NULL;
    if (is_accepted(hw_world_generate(fuzz_engine, &config, &world, &fuzz_error))) {
        draw_world(world, NULL, choice);
    }
    hw_world_free(world);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    hw_config defaults;
    config_set_defaults(&defaults);
    hw_config config = defaults;
    write_input(INPUT_FILE, bytes, size);
    if (!is_accepted(hw_config_load(&config, INPUT_FILE, &fuzz_error))) {
        REQUIRE(memcmp(config.values, defaults.values, sizeof config.values) == 0);
        return 0;
    }

    hw_config again = defaults;
    REQUIRE(hw_config_save(&config, "saved", &fuzz_error) == HW_OK);
    REQUIRE(hw_config_load(&again, "saved", &fuzz_error) == HW_OK);
    if (is_accepted(config_resolve(&config, &config, &fuzz_error))) {
        REQUIRE(config_resolve(&again, &again, &fuzz_error) == HW_OK);
        config.generator = HW_GENERATOR_VERSION; /* A saved file names the generator that wrote it. */
        REQUIRE(memcmp(config.values, again.values, sizeof config.values) == 0);
        generate_tiny(config, (unsigned)size);
    }
    return 0;
}
