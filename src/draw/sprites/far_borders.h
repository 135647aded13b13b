/* From afar a border's sprite is thinner than a pixel, so borders are drawn as lines between the pixels of
 * different owners. */
#pragma once

#include "draw/sprites/scene.h"

enum {
    BORDER_REACH_PX = 3 /* How far around a pixel the owners decide its colour. */
};

/* Whose land the middle of each pixel of a shrunken picture is. */
typedef struct owner_map {
    hw_rect rect;
    int shrink;
    uint32_t *owners; /* 0 for water, and otherwise 1 more than the realm plane's value. */
} owner_map;

/* Gives `owner` the pixels whose middles lie in `brick`, which is of the full picture. */
static inline void owner_map_lay(const owner_map *map, hw_rect brick, uint32_t owner)
{
    const int before_middle = (1 << map->shrink >> 1) - 1;
    const int left = max_int(((brick.x + before_middle) >> map->shrink) - map->rect.x, 0);
    const int right =
        min_int(((brick.x + brick.width + before_middle) >> map->shrink) - map->rect.x, map->rect.width);
    const int top = max_int(((brick.y + before_middle) >> map->shrink) - map->rect.y, 0);
    const int bottom =
        min_int(((brick.y + brick.height + before_middle) >> map->shrink) - map->rect.y, map->rect.height);
    for (int y = top; y < bottom; y++) {
        for (int x = left; x < right; x++) {
            map->owners[y * map->rect.width + x] = owner;
        }
    }
}

/* Draws over the map's rectangle less BORDER_REACH_PX on each side, whose first pixel `rgba` is. The
 * colour on each side of a line is `band_px` wide, which is less than that reach. */
void owner_map_draw_borders(const owner_map *map, const hw_world *world, int band_px, uint8_t *rgba,
                            size_t stride);
