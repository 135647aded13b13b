/* A drawing that is larger than a page: pages that overlap, with cut marks, and their index. */
#pragma once

#include "draw/vector/paper.h"

/* What every printer leaves us, at each edge of a page. */
#define PAGE_MARGIN (10 * POINTS_PER_MM)

typedef struct poster {
    hw_point page; /* In points. */
    double hex_pt;
    int across, down;
    char index_note[PHRASE_BYTES], cutting_note[PHRASE_BYTES];
} poster;

/* Turns `page` whichever way takes fewer. Fails if that is still too many. */
hw_status poster_plan(const printout *job, hw_point page, poster *out, hw_error *error);

/* The whole drawing in small with the pages marked on it, and how to join them. Returns the width of a
 * hex in it. */
double poster_draw_index(sheet *page, const printout *job, const poster *pages, area room);

void poster_draw_page(sheet *page, const printout *job, const poster *pages, int across, int down);
