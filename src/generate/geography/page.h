/* A drawing on paper: finding the paper, and telling the marks on it apart. */
#pragma once

#include "art/image.h"
#include "generate/geography/marks.h"

/* A pixel with none of the first four is bare paper, or a flat grey. */
enum {
    PAGE_INK = 1 << 0,     /* A thin, dark line of any colour. */
    PAGE_BLUE = 1 << 1,    /* An area of blue, with the gaps between its strokes. */
    PAGE_PAINT = 1 << 2,   /* The same of a land's colour. */
    PAGE_RIM = 1 << 3,     /* The sharp edge of an area that is darker than any of the paper. */
    PAGE_TINTED = 1 << 4,  /* The pixel itself has a colour, and is no gap. */
    PAGE_OPEN = 1 << 5,    /* It is known to be sea: it is at the edge, or off the sheet. */
    PAGE_OUTSIDE = 1 << 6, /* The sea reaches it. */
    PAGE_SPARE = 1 << 7
};

/* A shadow has less than this share of the light, and up to this saturation, in percent. */
enum {
    PAGE_SHADE_PERCENT = 75,
    PAGE_MOST_SHADE_TINT = 25
};

typedef struct page {
    image picture; /* Reduced, and laid on white if it was transparent. */
    marks marks;
    uint8_t *lumas, *lights; /* Of each pixel, and of the paper near it. */
    int side;                /* Between the width and the height. Sizes of marks are parts of it. */
    int line_px;             /* Half the width of the widest stroke that is a line. */

    /* The paper, as it is along a ring just inside the sheet's edges. */
    int left, top, right, bottom;
    colour paper;
    int darkest_luma;
    int noise;         /* The usual step between neighbours, in levels. */
    int stray_percent; /* The saturation that the light alone gives it. */
    int ring_percent;  /* The part of the ring that is paper. */
    bool is_uneven;    /* As in a photograph. */
    bool is_coloured, is_clear, has_table;
    bool is_sea_hatched, is_land_hatched;
} page;

/* Call page_free even after a failure. */
hw_status page_create(const image *drawing, page *out, hw_error *error);
void page_free(page *sheet);

/* Whether the drawing is on paper, and not painted all over. */
bool page_find_paper(page *sheet);

/* Then sets the marks up to PAGE_OPEN. */
void page_find_marks(page *sheet);

size_t page_ring_length(const page *sheet);
size_t page_ring_at(const page *sheet, size_t index);

/* The colour as it would be if `white` were white. */
colour colour_balanced(colour pixel, colour white);
