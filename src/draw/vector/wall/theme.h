/* What tells the styles of a wall map apart. */
#pragma once

#include <hexworld/table.h>

#include "draw/vector/figure.h"

/* Colours are 0xRRGGBB. */
typedef struct theme {
    uint32_t paper, ink, halo, fog;
    uint32_t deeps, sea, shallows, surf;
    uint32_t coast, river, water_name;
    uint32_t land, road, border;
    uint32_t peak, peak_shade, wood, wood_shade, wood_line;

    double terrain_share; /* How much of each terrain's own colour the land takes. */
    double realm_share;   /* And of its realm's. */
    double band_share;    /* How strong a realm's colour is along its edge. */
    bool has_glyphs;      /* Mountains, woods and the like. */
    bool has_ripples, has_dots, is_shaded, is_aged, is_grey;
} theme;

const theme *theme_of(hw_style style);

/* `shade` is a realm's `colour`. */
colour theme_realm_colour(const theme *look, int shade);
colour theme_realm_fill(const theme *look, int shade);
