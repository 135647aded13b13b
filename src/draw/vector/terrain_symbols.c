/* The colour and the symbol of each type of terrain, or a user's art in their place. */
#include "draw/vector/terrain_symbols.h"

#include <string.h>

#include "base/numbers.h"
#include "draw/vector/hexes.h"
#include "draw/vector/motifs.h"

#define SYMBOL_REACH 0.5
#define USERS_SHADE 0.3
#define SPRITE_OVERSIZE 1.1 /* Hides the steps of a sprite's outline. */

enum {
    MOST_PLANTINGS = 5,
    PLAIN_MARKS = MOTIF_COUNT - MOTIF_RING,
    MIRRORED = 1,
    IN_INK = 2,
    STAMPS_A_SYMBOL = 4
};

/* The top of a hex is left free for its label. */
/* clang-format off */
#define ONE(kind, percent) {{kind, 2, 6, percent}}
#define TWO(kind, percent) {{kind, -11, -4, percent}, {kind, 10, 18, percent}}
#define THREE(kind, percent) {{kind, -19, -3, percent}, {kind, 19, 0, percent}, {kind, -1, 22, percent}}

static const struct {
    const char *name;
    uint32_t ground;
    planting plantings[MOST_PLANTINGS];
} symbols[] = {
    {"deep_water", 0x93bfdb, TWO(MOTIF_SWELL, 90)},
    {"water", 0xa8cfe4, ONE(MOTIF_WAVE, 100)},
    {"shallow_water", 0xbfdfeb, ONE(MOTIF_SHOAL, 100)},
    {"sand", 0xf6e9bf, THREE(MOTIF_SAND, 100)},
    {"dunes", 0xf0d595, TWO(MOTIF_DUNE, 100)},
    {"grass", 0xcfe0a0, THREE(MOTIF_TUFT, 90)},
    {"wheat", 0xeede8c, {{MOTIF_EAR, -18, 4, 100}, {MOTIF_EAR, 0, 12, 100}, {MOTIF_EAR, 18, 4, 100}}},
    {"forest", 0xa3c783, THREE(MOTIF_TREE, 100)},
    {"jungle", 0x7fba83, {{MOTIF_PALM, -17, -1, 100}, {MOTIF_PALM, 15, 15, 112}}},
    {"taiga", 0xa9c6ab, THREE(MOTIF_FIR, 100)},
    {"snow", 0xf8fafc, THREE(MOTIF_FLAKE, 90)},
    {"dirt", 0xd8c49e, TWO(MOTIF_STONES, 110)},
    {"clay", 0xdfac86, {{MOTIF_MESA, -10, -3, 90}, {MOTIF_MESA, 11, 20, 80}}},
    {"hills", 0xc9c688, TWO(MOTIF_HILL, 108)},
    {"mountains", 0xbab2a5, {{MOTIF_PEAK, 16, -1, 78}, {MOTIF_PEAK, -6, 11, 112}}},
    {"swamp", 0xa5bd9c, THREE(MOTIF_MARSH, 95)},
    {"swamp_pads", 0x9cc4b6, THREE(MOTIF_LILY, 95)},
    {"swamp_reeds", 0xb5c497, {{MOTIF_REEDS, -15, 1, 115}, {MOTIF_REEDS, 14, 14, 115}}},
    {"tundra", 0xd5d9c5, THREE(MOTIF_LICHEN, 95)},
    {"savanna", 0xe0d896, {{MOTIF_ACACIA, -7, 1, 115}, {MOTIF_TUFT, 17, 21, 85}}},
    {"sea_ice", 0xdcecf4, THREE(MOTIF_FLOE, 95)},
    {"volcano", 0xab9c92, ONE(MOTIF_VOLCANO, 112)},
    {"wooded_hills", 0xb0c283, {{MOTIF_TREE, 19, -4, 80}, {MOTIF_HILL, -9, 5, 115}, {MOTIF_TREE, 9, 23, 80}}},
    {"gold", 0xdcc070, ONE(MOTIF_NUGGETS, 150)},
};
/* clang-format on */

static const uint32_t users_tints[] = {0xc77fb5, 0x5fb8c9, 0xe08a4a, 0xffffff, 0x7a7fd0, 0x8a8a5a, 0xd9534f};

/* COUNT_OF(symbols) if there is none. */
static size_t find_symbol(const char *name)
{
    size_t index = 0;
    while (index < COUNT_OF(symbols) && strcmp(symbols[index].name, name) != 0) {
        index++;
    }
    return index;
}

terrain_look terrain_look_of(const terrain_type *type, int code)
{
    const size_t own = find_symbol(type->name);
    if (own < COUNT_OF(symbols)) {
        return (terrain_look){RGB(symbols[own].ground), (int)own};
    }
    const size_t bases = find_symbol(hw_tile_name(type->base));
    const colour ground = bases < COUNT_OF(symbols) ? RGB(symbols[bases].ground) : WHITE;
    const colour tint = RGB(users_tints[(size_t)code % COUNT_OF(users_tints)]);
    return (terrain_look){type->colour != 0 ? RGB(type->colour >> 8)
                                            : colour_between(ground, tint, USERS_SHADE),
                          (int)own + code % PLAIN_MARKS};
}

static void stamp_symbol(sheet *page, int which)
{
    const size_t symbol = (size_t)which / STAMPS_A_SYMBOL;
    const motif mark = (motif)(MOTIF_RING + symbol - COUNT_OF(symbols));
    const planting plain[MOST_PLANTINGS] = THREE(mark, 100);
    sheet_enter(page, (hw_point){0, 0}, 1 / SYMBOL_REACH);
    motifs_draw(page, symbol < COUNT_OF(symbols) ? symbols[symbol].plantings : plain, MOST_PLANTINGS,
                which & MIRRORED, which & IN_INK);
    sheet_leave(page);
}

void terrain_symbol_draw(sheet *page, hw_point centre, int symbol, uint32_t variant, bool in_ink)
{
    const int which = symbol * STAMPS_A_SYMBOL + (int)(variant & MIRRORED) + (in_ink ? IN_INK : 0);
    sheet_stamp(page, centre, SYMBOL_REACH, stamp_symbol, which);
}

void tile_picture_draw(sheet *page, hw_point centre, double scale, const hw_art *art, const colour *pixels)
{
    const layout *size = &art->layout;
    const hw_point pixel = {SPRITE_OVERSIZE * scale / size->tile_w,
                            SPRITE_OVERSIZE * scale * 2 * HEX_SIDE / art->face_h};
    const hw_point corner = {centre.x - art->face_x * pixel.x,
                             centre.y - (art->face_top + art->face_h / 2.0) * pixel.y};
    sheet_picture(
        page, pixels, size->tile_w, size->tile_h,
        (area){corner.x, corner.y, corner.x + size->tile_w * pixel.x, corner.y + size->tile_h * pixel.y},
        false);
}

void terrain_sprite_draw(sheet *page, hw_point centre, double scale, const hw_art *art, int code,
                         uint32_t hash)
{
    const int sprite = art->first_sprite[code] + (int)hash_below(hash, (uint32_t)art->variant_count[code]);
    sheet_enter(page, centre, scale);
    trace_hex(page, (hw_point){0, 0}, 1);
    sheet_clip(page);
    tile_picture_draw(page, (hw_point){0, 0}, 1, art, art_sprite(art, sprite));
    sheet_leave(page);
}
