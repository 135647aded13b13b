/* Puts a drawing of hexes on paper with its title and legend: on one page, or true to size as a poster. */
#pragma once

#include <hexworld/table.h>

#include "draw/vector/legend.h"
#include "draw/vector/ornaments.h"
#include "os/runtime.h"
#include "places/wording.h"

#define POINTS_PER_MM (72 / 25.4)

typedef struct printout {
    const char *title, *subtitle;
    const legend *key;
    const wording *words; /* NULL for the built-in ones. */
    hw_point size;        /* In widths of a hex. */
    hw_paper paper;
    double hex_mm; /* 0 fits one page. */

    /* Only a map has these. Its heading and legend grow with the paper. */
    map_scale scale;
    const char *north;
    const bool *has_compass; /* Whether the drawing has its own, once prepared. */
    colour paper_colour;     /* Clear for white. */
    bool is_for_wall;        /* Then the pages of a poster have the heading and the legend too. */

    void *context;
    /* May be NULL. Called once the size of a hex is known, before any drawing. */
    hw_status (*prepare)(void *context, sheet *page, double hex_pt, hw_error *error);
    /* Draws what is visible, with a hex for a unit. A poster's index wants only a sketch, with no text. */
    void (*draw)(const void *context, sheet *page, bool as_sketch);
} printout;

/* Refuses a paper or a size of hex that does not exist. */
hw_status paper_check(hw_paper paper, double hex_mm, hw_error *error);

/* How much larger than on A4 the lettering is, on a drawing whose longer side is so many points. */
double paper_growth(double side_pt);

/* How wide a hex of a drawing of `size` can be, in points, before its heading and legend take their room. */
double paper_most_hex_pt(hw_paper paper, double hex_mm, hw_point size);

hw_status printout_write_pdf(runtime *rt, const printout *job, out_file *file, hw_error *error);

/* Where a PDF would be a poster, this is one sheet as large as it takes. */
hw_status printout_write_svg(const printout *job, out_file *file, hw_error *error);

/* The title, with the subtitle at the right and a rule below: HEADING_EMS high, with an em for a unit. */
#define HEADING_EMS 3.4
void heading_draw(sheet *page, const char *title, const char *subtitle, double width, colour ink);
