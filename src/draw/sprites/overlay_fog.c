/* Draws the tile of a hex that players do not know. */
#include "base/hash.h"
#include "draw/sprites/overlay.h"

enum {
    WISP_ROWS = 3, /* From one row of wisps to the next. */
    WISP_PX = 5,
    ONE_WISP_IN = 7
};

static bool is_solid(const canvas *target, int x, int y)
{
    return x >= 0 && x < target->layout.tile_w && y >= 0 &&
           target->pixels[y * target->layout.tile_w + x].a > UINT8_MAX / 2;
}

void overlay_fog(const canvas *target, int variant)
{
    static const colour mist = {0xc9, 0xcd, 0xd3, UINT8_MAX};
    static const colour wisp = {0xd9, 0xdc, 0xe1, UINT8_MAX};
    static const colour rim = {0xb2, 0xb7, 0xc0, UINT8_MAX};
    const uint64_t salt = hash_salt(variant, HASH_VARIANT);
    for (int y = 0; y < target->layout.tile_h; y++) {
        for (int x = 0; x < target->layout.tile_w; x++) {
            const bool is_rim =
                !is_solid(target, x - 1, y) || !is_solid(target, x + 1, y) || !is_solid(target, x, y - 1);
            const uint32_t hash = hash_at(salt, (uint64_t)y * HW_MAX_TILE_PX + (uint64_t)((x + y) / WISP_PX));
            const bool is_wisp = y % WISP_ROWS == 0 && hash % ONE_WISP_IN == 0;
            target->pixels[y * target->layout.tile_w + x] = !is_solid(target, x, y) ? (colour){0}
                                                            : is_rim                ? rim
                                                            : is_wisp               ? wisp
                                                                                    : mist;
        }
    }
}
