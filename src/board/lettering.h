/* Writes digits and capitals with the pen, in a font of lines and arcs, so that no font file is needed. */
#pragma once

#include "board/pen.h"

typedef struct text_style {
    double height;   /* Of a capital, between the middles of its strokes, in the pen's units. */
    double weight;   /* A stroke's width, as a share of the height. */
    double tracking; /* The gap between letters, likewise. */
    double anchor;   /* The share of the text that lies left of its place: 0, 0.5 or 1. */
    colour ink;
} text_style;

/* `at` is halfway up the letters. Small letters are drawn as capitals, and unknown ones as spaces. */
void pen_text(const pen *tool, hw_point at, const char *text, const text_style *style);
