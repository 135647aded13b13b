/* A file given as `elevation` and as `sketch`, and the same bytes as pixels in memory. */
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "fuzzing.h"

enum {
    SIGNATURE_BYTES = 8,
    CHUNK_FRAME_BYTES = 12
};

/* So that a mutation reaches the decoder. */
static void fix_checksums(uint8_t *png, size_t size)
{
    for (size_t at = SIGNATURE_BYTES; at + CHUNK_FRAME_BYTES <= size;) {
        const size_t length =
            (size_t)png[at] << 24 | (size_t)png[at + 1] << 16 | (size_t)png[at + 2] << 8 | png[at + 3];
        if (length > size - at - CHUNK_FRAME_BYTES) {
            return;
        }
        const uLong crc = crc32_z(0, png + at + 4, length + 4);
        at += length + CHUNK_FRAME_BYTES;
        for (size_t byte = 0; byte < 4; byte++) {
            png[at - 1 - byte] = (uint8_t)(crc >> 8 * byte);
        }
    }
}

static void generate_tiny(hw_config *config)
{
    REQUIRE(hw_config_set(config, "rows", "9", &fuzz_error) == HW_OK);
    REQUIRE(hw_config_set(config, "cols", "12", &fuzz_error) == HW_OK);
    hw_world *world = NULL;
    REQUIRE(hw_world_generate(fuzz_engine, config, &world, &fuzz_error) == HW_OK);
    hw_world_free(world);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    uint8_t *file = malloc(size + 1);
    REQUIRE(file != NULL);
    memcpy(file, bytes, size);
    if (size > SIGNATURE_BYTES && memcmp(file + 1, "PNG", 3) == 0) {
        fix_checksums(file, size);
    }
    write_input(INPUT_FILE, file, size);
    free(file);

    static const char *const names[] = {"elevation", "sketch"};
    hw_config *config = NULL;
    REQUIRE(hw_config_create(&config, &fuzz_error) == HW_OK);
    REQUIRE(hw_config_set(config, "rows", "9", &fuzz_error) == HW_OK);
    for (size_t index = 0; index < 2; index++) {
        REQUIRE(hw_config_set(config, names[index], INPUT_FILE, &fuzz_error) == HW_OK);
        if (is_accepted(hw_config_load_geography(fuzz_engine, config, &fuzz_error))) {
            generate_tiny(config);
        }
        REQUIRE(hw_config_set(config, names[index], "none", &fuzz_error) == HW_OK);
    }

    const int32_t width = 1 + (int32_t)(size % 13);
    const int32_t height = (int32_t)(size / 4) / width;
    if (height > 0 &&
        is_accepted(hw_config_set_sketch(config, bytes, width, height, size % 2 == 0 ? 4 : 1, &fuzz_error))) {
        generate_tiny(config);
    }
    hw_config_free(config);
    return 0;
}
