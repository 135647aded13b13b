/* Options of the outputs for the table: `pdf`, `svg`, `vtt` and `key`. All but `key` need Cairo and Pango,
 * which are loaded when first used; without them they fail with HW_ERROR_LIMIT.
 *
 * None of it is in the core. */
#ifndef HEXWORLD_TABLE_H
#define HEXWORLD_TABLE_H

#include <hexworld/status.h>

typedef enum hw_style {
    HW_STYLE_ATLAS = 0,     /* Terrain in colour. */
    HW_STYLE_INK = 1,       /* Black and grey on white. */
    HW_STYLE_POLITICAL = 2, /* Filled realms. */
    HW_STYLE_PARCHMENT = 3, /* An engraved fantasy map. */
    HW_STYLE_RELIEF = 4     /* Shaded land. */
} hw_style;

typedef enum hw_paper {
    HW_PAPER_A4 = 0,
    HW_PAPER_LETTER = 1,
    HW_PAPER_A3 = 2,
    HW_PAPER_A2 = 3,
    HW_PAPER_A1 = 4,
    HW_PAPER_A0 = 5
} hw_paper;

#define HW_MAX_TABLE_CELLS 100000 /* In a `pdf`, an `svg` or a `vtt`. */
#define HW_MAX_HEX_MM 500
#define HW_MAX_POSTER_PAGES 1000
#define HW_MIN_HEX_PX 20
#define HW_MAX_HEX_PX 1000
#define HW_MAX_VTT_PX 32000 /* Of each side of the picture. */

/* Zero is each field's default. */
typedef struct hw_table_options {
    hw_style style;
    hw_paper paper;
    double hex_mm;     /* A printed hex from flat to flat, on as many pages as it takes; 0 fits one page. */
    int hex_px;        /* The same in `vtt`; 0 is 100. */
    const char *title; /* UTF-8; NULL is the world's `title`, or without one names the seed. */
    bool hide_grid;    /* Leaves out the edges and labels of hexes. */
} hw_table_options;

/* Fails as hw_world_write would fail to write the hw_output values `outputs` of a map of this size, so that
 * a caller need not generate one to find out. `options` may be NULL. */
HW_API hw_status hw_table_check(const hw_table_options *options, uint32_t outputs, int32_t rows, int32_t cols,
                                hw_error *error);

#endif
