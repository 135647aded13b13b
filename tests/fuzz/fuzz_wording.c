/* Fuzzes the reader of a user's words, and names a tiny world and writes its key with what that accepts. */
#include "fuzzing.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static const char *const settings[][2] = {
        {"rows", "14"},         {"cols", "14"},       {"land_percent", "80"}, {"towns", "6"},
        {"realms", "2"},        {"sites", "8"},       {"landmarks", "true"},  {"resources", "true"},
        {"hex_size", "1.5 mi"}, {"words", INPUT_FILE}};
    write_input(INPUT_FILE, bytes, size);
    hw_config *config = NULL;
    REQUIRE(hw_config_create(&config, &fuzz_error) == HW_OK);
    for (size_t index = 0; index < sizeof settings / sizeof *settings; index++) {
        REQUIRE(hw_config_set(config, settings[index][0], settings[index][1], &fuzz_error) == HW_OK);
    }
    if (is_accepted(hw_config_check_words(config, &fuzz_error))) {
        hw_world *world = NULL;
        const hw_output_options options = {.outputs = HW_OUTPUT_KEY, .folder = "key"};
        REQUIRE(hw_world_generate(fuzz_engine, config, &world, &fuzz_error) == HW_OK);
        REQUIRE(hw_world_write(fuzz_engine, world, NULL, &options, &fuzz_error) == HW_OK);
        hw_world_free(world);
    }
    hw_config_free(config);
    return 0;
}
