/* Fuzzes the reader of a tile set's pictures of places, and draws a world that has every type of place. */
#include <sys/stat.h>

#include "art/place_art.h"
#include "fuzzing.h"
#include "tile_folder.h"

#define FOLDER "tiles"

static const hw_world *settled_world(void)
{
    static hw_world *world;
    if (world == NULL) {
        REQUIRE(hw_world_load(fuzz_engine, SOURCE_DIR "/tests/fixtures/places-v1.hexw", &world,
                              &fuzz_error) == HW_OK);
        REQUIRE(mkdir(FOLDER, S_IRWXU) == 0 && mkdir(FOLDER "/" PLACE_ART_FOLDER, S_IRWXU) == 0);
    }
    return world;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const hw_world *world = settled_world();
    tile_folder made = {.path = FOLDER "/" PLACE_ART_FOLDER};
    tile_folder_fill(&made, bytes, size);

    hw_art *art = NULL;
    if (is_accepted(hw_art_load(FOLDER, NULL, &art, &fuzz_error))) {
        draw_world(world, art, (unsigned)size);
    }
    hw_art_free(art);
    tile_folder_empty(&made);
    return 0;
}
