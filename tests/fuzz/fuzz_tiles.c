/* Fuzzes the reader of tile folders. */
#include <sys/stat.h>

#include "fuzzing.h"
#include "tile_folder.h"

#define FOLDER "tiles"

static const hw_world *small_world(void)
{
    static hw_world *world;
    if (world == NULL) {
        REQUIRE(hw_world_load(fuzz_engine, SOURCE_DIR "/tests/fixtures/map-v1.json", &world, &fuzz_error) ==
                HW_OK);
        REQUIRE(mkdir(FOLDER, S_IRWXU) == 0);
    }
    return world;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const hw_world *world = small_world();
    tile_folder made = {.path = FOLDER};
    tile_folder_fill(&made, bytes, size);

    hw_art *art = NULL;
    if (is_accepted(hw_art_load(FOLDER, NULL, &art, &fuzz_error))) {
        draw_world(world, art, (unsigned)size);
    }
    hw_art_free(art);
    tile_folder_empty(&made);
    return 0;
}
