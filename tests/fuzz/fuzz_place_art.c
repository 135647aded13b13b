/* Fuzzes the reader of a tile set's pictures of places, and draws a world that has every type of place. */
#include <sys/stat.h>

#include "art/place_art.h"
#include "fuzzing.h"
#include "tile_folder.h"

#define FOLDER "tiles"

enum {
    VIEW_PX = 320
};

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

/* Without names, which would take most of the time. */
static void draw_places(const hw_world *world, const hw_art *art)
{
    static uint8_t rgba[VIEW_PX][VIEW_PX][4];
    hw_painter *painter = NULL;
    if (is_accepted(hw_painter_create(fuzz_engine, world, art, &(hw_draw_options){.hidden = HW_HIDE_NAMES},
                                      &painter, &fuzz_error))) {
        REQUIRE(hw_painter_draw(painter, (hw_rect){0, 0, VIEW_PX, VIEW_PX}, 0, &rgba[0][0][0], sizeof rgba[0],
                                &fuzz_error) == HW_OK);
    }
    hw_painter_free(painter);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const hw_world *world = settled_world();
    tile_folder made = {.path = FOLDER "/" PLACE_ART_FOLDER};
    tile_folder_fill(&made, bytes, size);

    hw_art *art = NULL;
    if (is_accepted(hw_art_load(FOLDER, NULL, &art, &fuzz_error))) {
        draw_places(world, art);
    }
    hw_art_free(art);
    tile_folder_empty(&made);
    return 0;
}
