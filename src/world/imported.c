/* Works out what a world from elsewhere did not come with. */
#include "world/imported.h"

#include "base/numbers.h"
#include "world/dice.h"

static int highest_lift(const hw_world *world)
{
    uint8_t highest = 0;
    for (size_t cell = 0; cell < grid_cell_count(&world->grid); cell++) {
        highest = world->cells.lift[cell] > highest ? world->cells.lift[cell] : highest;
    }
    return highest;
}

/* Land that carries a token in the file, as a board's grass does, is of a type that does. */
static void learn_numbered_tiles(hw_world *world)
{
    for (size_t cell = 0; cell < grid_cell_count(&world->grid); cell++) {
        if (world->cells.number[cell] != 0 && world->cells.number[cell] != ROBBER &&
            hw_tile_is_land(world->cells.tile[cell])) {
            world->config.numbered_tiles |= INT64_C(1) << world->cells.tile[cell];
        }
    }
}

/* Water that is not raised is sea, in three depths. Land and raised water, a lake, rise evenly with `dy`. */
static void derive_elevation(hw_world *world)
{
    const int per_pixel = (UINT16_MAX - SEA_ELEVATION) / max_int((int)world->config.height_px, 1);
    for (size_t cell = 0; cell < grid_cell_count(&world->grid); cell++) {
        const hw_tile tile = world->cells.tile[cell];
        const int lift = world->cells.lift[cell];
        const bool is_dry_or_lake = hw_tile_is_land(tile) || (hw_tile_is_water(tile) && lift > 0);
        const int height =
            is_dry_or_lake ? SEA_ELEVATION + lift * per_pixel : SEA_ELEVATION * (int)tile / HW_TILE_SAND;
        world->cells.elevation[cell] = (uint16_t)height;
    }
}

void imported_complete(hw_world *world, bool learns_numbered_tiles)
{
    world->is_imported = true;
    world->config.height_px = max_int((int)world->config.height_px, highest_lift(world));
    if (!world->has_elevation) {
        derive_elevation(world);
    }
    if (learns_numbered_tiles) {
        learn_numbered_tiles(world);
    }
}
