/* Draws what lies on a board's hexes: tokens, harbours, and the icons of the resources. */
#include "board/pieces.h"

#include <math.h>
#include <stdio.h>

#include "board/lettering.h"

enum {
    ICON_RADIUS = 100,
    ICON_OUTLINE = 7,
    MOST_BLOBS = 10,
    MOST_BLOB_POINTS = 6
};

typedef enum paint_name {
    CREAM,
    RIM,
    RED,
    SHADOW,
    BARK,
    TIMBER,
    FLEECE,
    SLATE,
    STRAW,
    BRICK,
    STONE,
    PALE_STONE,
    LEAF,
    MEADOW
} paint_name;

static const colour paints[] = {
    [CREAM] = {0xfd, 0xf6, 0xe1, 0xff},  [RIM] = {0xd9, 0xc3, 0x92, 0xff},
    [RED] = {0xc8, 0x1e, 0x1e, 0xff},    [SHADOW] = {0x10, 0x14, 0x1c, 0x78},
    [BARK] = {0x7d, 0x4f, 0x2b, 0xff},   [TIMBER] = {0xc9, 0x96, 0x58, 0xff},
    [FLEECE] = {0xff, 0xff, 0xff, 0xff}, [SLATE] = {0x4a, 0x47, 0x52, 0xff},
    [STRAW] = {0xf0, 0xc0, 0x3c, 0xff},  [BRICK] = {0xc4, 0x62, 0x3c, 0xff},
    [STONE] = {0x7f, 0x86, 0x9b, 0xff},  [PALE_STONE] = {0xb9, 0xbf, 0xce, 0xff},
    [LEAF] = {0x2f, 0x7d, 0x3a, 0xff},   [MEADOW] = {0x8c, 0xc4, 0x52, 0xff},
};

static const paint_name harbor_rings[RESOURCE_COUNT + 1] = {
    [RESOURCE_WOOD] = LEAF,   [RESOURCE_WOOL] = MEADOW, [RESOURCE_GRAIN] = STRAW,
    [RESOURCE_BRICK] = BRICK, [RESOURCE_ORE] = STONE,   [RESOURCE_NONE] = RIM};

/* A disc, a bar or a polygon, grown by `radius`. One that `joins` the blob before shares its outline. */
typedef struct blob {
    paint_name paint;
    bool joins;
    int radius, count;
    hw_point points[MOST_BLOB_POINTS];
} blob;

/* clang-format off */
static const blob icons[RESOURCE_COUNT + 1][MOST_BLOBS] = {
    [RESOURCE_WOOD] = {{BARK, false, 4, 4, {{-9, 50}, {9, 50}, {9, 84}, {-9, 84}}},
                       {LEAF, false, 5, 3, {{0, -30}, {68, 52}, {-68, 52}}},
                       {LEAF, false, 5, 3, {{0, -58}, {54, 10}, {-54, 10}}},
                       {LEAF, false, 5, 3, {{0, -86}, {38, -32}, {-38, -32}}}},
    [RESOURCE_WOOL] = {{SLATE, false, 5, 2, {{-22, 30}, {-22, 70}}},
                       {SLATE, false, 5, 2, {{42, 30}, {42, 70}}},
                       {FLEECE, false, 28, 3, {{-30, 12}, {10, 22}, {50, 12}}},
                       {FLEECE, true, 28, 1, {{-20, -28}}},
                       {FLEECE, true, 28, 1, {{18, -34}}},
                       {FLEECE, true, 28, 1, {{54, -22}}},
                       {FLEECE, true, 24, 2, {{0, -8}, {68, 2}}},
                       {SLATE, false, 17, 2, {{-58, -30}, {-74, -10}}},
                       {SLATE, true, 5, 2, {{-52, -38}, {-30, -32}}}},
    [RESOURCE_GRAIN] = {{STRAW, false, 3, 2, {{0, 0}, {0, 86}}},
                        {STRAW, false, 14, 2, {{0, -74}, {0, -50}}},
                        {STRAW, false, 14, 2, {{-38, -46}, {-18, -26}}},
                        {STRAW, false, 14, 2, {{38, -46}, {18, -26}}},
                        {STRAW, false, 14, 2, {{-40, -10}, {-18, 10}}},
                        {STRAW, false, 14, 2, {{40, -10}, {18, 10}}},
                        {STRAW, false, 14, 2, {{-38, 26}, {-18, 46}}},
                        {STRAW, false, 14, 2, {{38, 26}, {18, 46}}}},
    [RESOURCE_BRICK] = {{BRICK, false, 4, 4, {{-82, 18}, {-8, 18}, {-8, 54}, {-82, 54}}},
                        {BRICK, false, 4, 4, {{8, 18}, {82, 18}, {82, 54}, {8, 54}}},
                        {BRICK, false, 4, 4, {{-37, -34}, {37, -34}, {37, 2}, {-37, 2}}}},
    [RESOURCE_ORE] = {{STONE, false, 3, 6, {{-80, 56}, {-66, -14}, {-26, -62}, {22, -50}, {52, 4}, {40, 56}}},
                      {PALE_STONE, true, 3, 4, {{-66, -14}, {-26, -62}, {22, -50}, {-14, -4}}},
                      {PALE_STONE, false, 3, 5, {{14, 62}, {22, 24}, {54, 8}, {82, 32}, {80, 62}}}},
    [RESOURCE_NONE] = {{SLATE, false, 30, 2, {{0, 4}, {0, 30}}},
                       {SLATE, false, 9, 2, {{-36, 70}, {36, 70}}},
                       {SLATE, false, 25, 1, {{0, -54}}}},
};
/* clang-format on */

static void fill_blobs(const pen *tool, const blob *first, const blob *end, bool as_outline)
{
    for (const blob *part = first; part < end; part++) {
        pen_fill(tool, part->points, part->count, part->radius + (as_outline ? ICON_OUTLINE : 0),
                 as_outline ? INK_DARK : paints[part->paint]);
    }
}

void draw_resource_icon(const pen *tool, resource kind)
{
    const pen fine = pen_at(tool, (hw_point){0, 0}, 1.0 / ICON_RADIUS);
    const blob *blobs = icons[kind];
    int end = 0;
    for (int first = 0; first < MOST_BLOBS && blobs[first].count > 0; first = end) {
        for (end = first + 1; end < MOST_BLOBS && blobs[end].joins;) {
            end++;
        }
        fill_blobs(&fine, blobs + first, blobs + end, true);
        fill_blobs(&fine, blobs + first, blobs + end, false);
    }
}

static void draw_counter(const pen *tool, paint_name ring, double face_radius)
{
    pen soft = *tool;
    soft.blur = 0.2;
    pen_disc(&soft, (hw_point){0.04, 0.08}, 1.02, paints[SHADOW]);
    pen_disc(tool, (hw_point){0, 0}, 1, INK_DARK);
    pen_disc(tool, (hw_point){0, 0}, 0.96, paints[ring]);
    pen_disc(tool, (hw_point){0, 0}, face_radius, paints[CREAM]);
}

void draw_token(const pen *tool, int number)
{
    draw_counter(tool, RIM, 0.9);
    if (number == ROBBER) {
        const pen icon = pen_at(tool, (hw_point){0, -0.02}, 0.78);
        draw_resource_icon(&icon, RESOURCE_NONE);
        pen_text(&icon, (hw_point){0, 0.2}, "7",
                 &(text_style){.height = 0.44, .weight = 0.22, .anchor = 0.5, .ink = paints[CREAM]});
        return;
    }

    const int pips = pips_of(number);
    const text_style numeral = {.height = pips == RED_PIPS ? 0.76 : 0.7,
                                .weight = 0.22,
                                .tracking = 0.14,
                                .anchor = 0.5,
                                .ink = pips == RED_PIPS ? paints[RED] : INK_DARK};
    char text[sizeof "-2147483648"];
    (void)snprintf(text, sizeof text, "%d", number);
    pen_text(tool, (hw_point){0, -0.17}, text, &numeral);
    for (int pip = 0; pip < pips; pip++) {
        pen_disc(tool, (hw_point){(pip - (pips - 1) / 2.0) * 0.215, 0.51}, 0.078, numeral.ink);
    }
}

void draw_harbor_sign(const pen *tool, const hw_harbor *harbor)
{
    const resource kind = resource_of(harbor->resource);
    draw_counter(tool, harbor_rings[kind], 0.85);

    text_style style = {.height = 0.34, .weight = 0.22, .tracking = 0.16, .anchor = 0.5, .ink = INK_DARK};
    if (kind != RESOURCE_NONE) {
        const pen icon = pen_at(tool, (hw_point){0, -0.28}, 0.51);
        draw_resource_icon(&icon, kind);
        pen_text(tool, (hw_point){0, 0.46}, harbor_trade(harbor), &style);
        return;
    }
    style.height = 0.52;
    pen_text(tool, (hw_point){0, -0.13}, harbor_trade(harbor), &style);
    style.height = 0.2;
    pen_text(tool, (hw_point){0, 0.46}, harbor_goods(harbor), &style);
}

void draw_pier(const pen *tool, hw_point from, hw_point to, double half_width)
{
    const double length = hypot(to.x - from.x, to.y - from.y);
    const hw_point across = {(from.y - to.y) / length * half_width, (to.x - from.x) / length * half_width};
    const hw_point deck[] = {{from.x + across.x, from.y + across.y},
                             {to.x + across.x, to.y + across.y},
                             {to.x - across.x, to.y - across.y},
                             {from.x - across.x, from.y - across.y}};
    pen_fill(tool, deck, 4, half_width / 4, INK_DARK);
    pen_fill(tool, deck, 4, 0, paints[TIMBER]);

    const int planks = (int)(length / half_width) + 1;
    for (int plank = 1; plank < planks; plank++) {
        const hw_point middle = {from.x + (to.x - from.x) * plank / planks,
                                 from.y + (to.y - from.y) * plank / planks};
        const hw_point seam[] = {{middle.x + across.x, middle.y + across.y},
                                 {middle.x - across.x, middle.y - across.y}};
        pen_line(tool, seam, 2, half_width / 10, paints[BARK]);
    }
    pen_disc(tool, to, half_width * 1.75, INK_DARK);
    pen_disc(tool, to, half_width * 1.5, paints[CREAM]);
}
