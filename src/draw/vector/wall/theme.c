/* What tells the styles of a wall map apart. */
#include "draw/vector/wall/theme.h"

#include <hexworld/places.h>

/* clang-format off */
static const theme themes[] = {
    [HW_STYLE_ATLAS] = {
        .paper = 0xffffff, .ink = 0x2e2620, .halo = 0xfdf8ea, .fog = 0xdedcd8,
        .deeps = 0x93bfdb, .sea = 0xa4cbe2, .shallows = 0xb7daea, .surf = 0xe2f3f5,
        .coast = 0x2f5f7f, .river = 0x3f86b8, .water_name = 0x174a78,
        .land = 0xe9e6c4, .road = 0x8a4a20, .border = 0x4a2238,
        .peak = 0xece5d6, .peak_shade = 0x8c8073, .wood = 0xa5c786, .wood_shade = 0x6a9a5c, .wood_line = 0x44703f,
        .terrain_share = 0.62, .band_share = 0.62, .has_glyphs = true},
    [HW_STYLE_INK] = {
        .paper = 0xffffff, .ink = 0, .halo = 0xffffff, .fog = 0xdcdcdc,
        .deeps = 0xffffff, .sea = 0xffffff, .shallows = 0xffffff, .land = 0xffffff, .river = 0x606060,
        .peak = 0xffffff, .peak_shade = 0x747474, .wood = 0xe6e6e6, .wood_shade = 0x8c8c8c, .wood_line = 0x404040,
        .has_glyphs = true, .has_ripples = true, .is_grey = true},
    [HW_STYLE_POLITICAL] = {
        .paper = 0xffffff, .ink = 0x26222a, .halo = 0xfffdf6, .fog = 0xdad8d6,
        .deeps = 0xa9cde3, .sea = 0xb4d5e8, .shallows = 0xc2deec, .surf = 0xeaf6f8,
        .coast = 0x3c6480, .river = 0x4a8fc0, .water_name = 0x24608f,
        .land = 0xf7f3e4, .road = 0x84583a, .border = 0x3a2c3a,
        .realm_share = 0.38, .band_share = 0.7, .has_dots = true},
    [HW_STYLE_PARCHMENT] = {
        .paper = 0xeddcb4, .ink = 0x3a2814, .halo = 0xf3e6c4, .fog = 0xdccfb0,
        .deeps = 0xc2cdbb, .sea = 0xc2cdbb, .shallows = 0xc2cdbb,
        .coast = 0x3a2814, .river = 0x466468, .water_name = 0x2c4a50,
        .land = 0xf3e4bc, .road = 0x7c3a1c, .border = 0x6e2018,
        .peak = 0xf6eacb, .peak_shade = 0x8f7148, .wood = 0xc9c48c, .wood_shade = 0x8f8f58, .wood_line = 0x54502a,
        .terrain_share = 0.16, .band_share = 0.5, .has_glyphs = true, .has_ripples = true, .is_aged = true},
    [HW_STYLE_RELIEF] = {
        .paper = 0xffffff, .ink = 0x26201a, .halo = 0xfbf8ec, .fog = 0xe6e4df,
        .deeps = 0x7fb0d2, .sea = 0x93bfdb, .shallows = 0xabd1e5, .surf = 0xdaeff4,
        .coast = 0x356384, .river = 0x3579b0, .water_name = 0x123f6c,
        .land = 0xc4c49c, .road = 0x8a3420, .border = 0x50203c,
        .terrain_share = 0.75, .band_share = 0.62, .has_dots = true, .is_shaded = true},
};
/* clang-format on */

/* Far enough apart to differ as pale fills too. */
static const uint32_t realm_colours[HW_REALM_COLOURS] = {0xd82828, 0x9040d0, 0xff8c10, 0x2858e0, 0xff70c8,
                                                         0x00b0b0, 0x7a4a1a, 0x607078, 0xf4e000, 0x48b020};

const theme *theme_of(hw_style style)
{
    return &themes[style];
}

colour theme_realm_colour(const theme *look, int shade)
{
    return look->is_grey ? BLACK : RGB(realm_colours[shade]);
}

colour theme_realm_fill(const theme *look, int shade)
{
    return colour_between(RGB(look->land), theme_realm_colour(look, shade), look->realm_share);
}
