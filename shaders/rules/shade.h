/* Lights and colours a pixel of the relief picture. WINDOW.bump_size is the pixels to a node, in Q4, and
 * WINDOW.level the lattice that has a square to a node.
 *
 * In: heights; the shore; the land's red and green; its blue and snow; the water's depth and how much of the
 * pixel a river covers. A pair has its first in the low byte. Out: red and green; blue. */
#pragma once

#include "rules/picture.h"

#define IN_SHORE 1
#define IN_RED_GREEN 2
#define IN_BLUE_SNOW 3
#define IN_DEPTH_RIVER 4

#define PLAINS_LIGHT PERCENT(28)
#define GRAIN_OCTAVES 5
#define GRAIN_STRENGTH 14
#define MOST_EDGE_GAIN 4096
#define FINEST_GRAIN_Q4 40 /* In pixels. */
#define LEAST_GRAINED_NODE_Q4 96

/* Each from 0 to 255 in Q4. */
struct Shade {
    vint red, green, blue;
};

RULE STRUCT Shade shade_of(vint red, vint green, vint blue)
{
    STRUCT Shade shade;
    shade.red = red * 16;
    shade.green = green * 16;
    shade.blue = blue * 16;
    return shade;
}

#define PAINT(red, green, blue) shade_of(splat(red), splat(green), splat(blue))
#define SHORE_WATER_PAINT PAINT(122, 190, 200)
#define SHELF_PAINT PAINT(68, 142, 178)
#define SLOPE_PAINT PAINT(38, 98, 150)
#define ABYSS_PAINT PAINT(20, 56, 108)
#define RIVER_PAINT PAINT(36, 100, 176)
#define SNOW_PAINT PAINT(240, 244, 248)
#define SUN_PAINT PAINT(255, 250, 226)
#define SHADOW_PAINT PAINT(14, 24, 52)

RULE STRUCT Shade covered(STRUCT Shade below, STRUCT Shade above, vint share)
{
    below.red = mixed(below.red, above.red, share);
    below.green = mixed(below.green, above.green, share);
    below.blue = mixed(below.blue, above.blue, share);
    return below;
}

RULE STRUCT Shade brightened(STRUCT Shade shade, vint more)
{
    shade.red += TIMES(shade.red, more);
    shade.green += TIMES(shade.green, more);
    shade.blue += TIMES(shade.blue, more);
    return shade;
}

/* Detail smaller than a node, as far as pixels can show it; within about HALF of zero. */
RULE vint grain_at(Job job, int row, int col)
{
    vint grain = splat(0);
    for (int octave = 0; octave < GRAIN_OCTAVES; octave++) {
        if (WINDOW.bump_size >= LEAST_GRAINED_NODE_Q4 && WINDOW.bump_size >> octave >= FINEST_GRAIN_Q4) {
            STRUCT Corners at = corners_at(job, row, col, WINDOW.level + octave);
            grain += (across_square(at, at.hashes) - SQUARE / 2) *
                     (GRAIN_STRENGTH / (2 + octave * (octave + 3) / 2));
        }
    }
    return grain;
}

/* From -ONE, facing away from a sun in the north-west, through 0 when level, to ONE. A slope of `half_way`
 * gets half of that. */
RULE vint sunlight(STRUCT Slope slope, int half_way)
{
    vint facing = (slope.east * 7 + slope.south * 5) / 8;
    return clamp((facing * ((1 << 27) / (slope.size + half_way))) >> 12, -ONE, ONE);
}

/* Sunlit slopes are warm and shaded ones cool. */
RULE STRUCT Shade lit(STRUCT Shade shade, vint light)
{
    vint sun = max(light, 0);
    shade = covered(brightened(shade, TIMES(sun, PERCENT(36))), SUN_PAINT, TIMES(sun, PERCENT(20)));
    return covered(shade, SHADOW_PAINT, TIMES(max(-light, 0), PERCENT(80)));
}

RULE STRUCT Shade water_at(vint depth)
{
    STRUCT Shade water = covered(SHORE_WATER_PAINT, SHELF_PAINT, unit_clamp(depth * 4));
    water = covered(water, SLOPE_PAINT, unit_clamp((depth - ONE / 4) * 3));
    return covered(water, ABYSS_PAINT, unit_clamp((depth - PERCENT(58)) * 7 / 3));
}

RULE STRUCT Result shade_rule(Job job, int row, int col)
{
    STRUCT Slope slope = slope_at(job, row, col, 1);
    vint light = sunlight(slope, SLOPE_ONE * 3 / 4);
    vint depth_river = peek16(IN_DEPTH_RIVER, row, col);
    STRUCT Shade shade = lit(water_at(from_byte(depth_river & 255)), TIMES(light, PERCENT(55)));

    vint shore = peek16(IN_SHORE, row, col) - (SHORE_WATER + SHORE_LAND) / 2;
    vbool is_near_land = shore > (SHORE_WATER - SHORE_LAND) * 7 / 16;
    if (any_lane(is_near_land)) {
        /* The gentlest slopes get some light of their own, so that plains show their valleys. */
        light = mixed(light / 2, sunlight(slope, SLOPE_ONE / 16) / 2, splat(PLAINS_LIGHT)) * 2;
        vint grain = grain_at(job, row, col);
        vint red_green = peek16(IN_RED_GREEN, row, col);
        vint blue_snow = peek16(IN_BLUE_SNOW, row, col);
        STRUCT Shade land =
            brightened(shade_of(red_green & 255, red_green >> 8, blue_snow & 255), grain / 10);

        /* Snow lies on the shaded side first, and slides off cliffs. */
        vint snow = from_byte(blue_snow >> 8);
        snow += TIMES(grain / 2 - light / 6 - min(slope.size, 2 * SLOPE_ONE) * 2, min(snow * 3, ONE));
        land = covered(land, SNOW_PAINT, ease((snow - PERCENT(22)) * 7 / 2));
        land = covered(lit(land, light), RIVER_PAINT, (depth_river >> 8) * ONE / 255);

        /* The coast is a pixel wide at any size. */
        vint inland = HALF + (((shore + grain * 3 / 8) * min(WINDOW.bump_size, MOST_EDGE_GAIN)) >> 4) * 3 / 2;
        shade = covered(shade, land, pick(is_near_land, unit_clamp(inland), 0));
    }
    return result(clamp(shade.red >> 4, 0, 255) | clamp(shade.green >> 4, 0, 255) << 8,
                  clamp(shade.blue >> 4, 0, 255));
}
