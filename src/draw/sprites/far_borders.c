/* A border is a dark line, with a line of each realm's colour on its own side. A coast is a border already.
 */
#include "draw/sprites/far_borders.h"

#include <string.h>

#include "places/realm_traits.h"

enum {
    WILD = 1
};

static bool differs(uint32_t owner, uint32_t other)
{
    return owner != 0 && other != 0 && other != owner;
}

static bool is_on_line(const uint32_t *owner, int width)
{
    return differs(*owner, owner[1]) || differs(*owner, owner[width]);
}

static bool is_beside_line(const uint32_t *owner, int width, int band_px)
{
    bool is_beside = false;
    for (int step = 1; step <= band_px && !is_beside; step++) {
        const int rows = step * width;
        is_beside = is_on_line(owner - step, width) || is_on_line(owner + step, width) ||
                    is_on_line(owner - rows, width) || is_on_line(owner + rows, width);
    }
    return is_beside;
}

void owner_map_draw_borders(const owner_map *map, const hw_world *world, int band_px, uint8_t *rgba,
                            size_t stride)
{
    static const colour line = {29, 26, 36, UINT8_MAX};
    const int width = map->rect.width;
    for (int y = BORDER_REACH_PX; y < map->rect.height - BORDER_REACH_PX; y++, rgba += stride) {
        for (int x = BORDER_REACH_PX; x < width - BORDER_REACH_PX; x++) {
            const uint32_t *owner = &map->owners[y * width + x];
            uint8_t *pixel = rgba + (size_t)(x - BORDER_REACH_PX) * sizeof(colour);
            if (is_on_line(owner, width)) {
                memcpy(pixel, &line, offsetof(colour, a));
            } else if (*owner > WILD && is_beside_line(owner, width, band_px)) {
                const colour ink = team_colour(realm_colour(world, *owner - WILD - 1));
                memcpy(pixel, &ink, offsetof(colour, a));
            }
        }
    }
}
