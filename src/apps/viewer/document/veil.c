/* Mixes the colour of fog into a pane. */
#include "document/veil.h"

#include "document/sight.h"

enum {
    RGBA_BYTES = 4,
    FOG_PERCENT = 58,
    FLAT_SHRINK = 4 /* From here a cell's lift is a few pixels, and picking would make too many cells. */
};

static const uint8_t fog_colour[] = {0x2b, 0x30, 0x3c};

static void pick_flat(const hw_picture_info *picture, const hw_world_info *world, point at, hw_offset *out)
{
    const double rows_above = (double)picture->height / picture->step_y - world->rows;
    const double col = floor(at.x / picture->step_x);
    *out = (hw_offset){(int32_t)clamp(at.y / picture->step_y - rows_above, 0, world->rows - 1),
                       (int32_t)(world->wrap ? col - world->cols * floor(col / world->cols)
                                             : clamp(col, 0, world->cols - 1))};
}

void veil_draw(const document *open, hw_rect area, int shrink, uint8_t *rgba, size_t stride)
{
    const hw_picture_info picture = hw_painter_describe(open->painter);
    const hw_world_info world = hw_world_describe(open->world);
    const double scale = ldexp(1, shrink);
    for (int32_t y = 0; y < area.height; y++) {
        for (int32_t x = 0; x < area.width; x++) {
            uint8_t *pixel = rgba + (size_t)y * stride + (size_t)x * RGBA_BYTES;
            if (pixel[RGBA_BYTES - 1] == 0) {
                continue;
            }
            const point at = {(area.x + x + 0.5) * scale, (area.y + y + 0.5) * scale};
            hw_offset cell;
            if (shrink >= FLAT_SHRINK || !sight_pick(open->painter, at, &cell)) {
                pick_flat(&picture, &world, at, &cell);
            }
            if (hw_world_is_explored(open->world, cell)) {
                continue;
            }
            for (size_t channel = 0; channel < sizeof fog_colour; channel++) {
                pixel[channel] =
                    (uint8_t)((pixel[channel] * (100 - FOG_PERCENT) + fog_colour[channel] * FOG_PERCENT) /
                              100);
            }
        }
    }
}
