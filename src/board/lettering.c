/* A rounded font of lines and arcs, with the letters that boards use. Glyphs are 100 high, with y down. */
#include "board/lettering.h"

#include <math.h>

enum {
    GLYPH_HEIGHT = 100,
    SPACE_WIDTH = 20,
    MOST_STROKES = 6,
    ARC_STEP_DEGREES = 9
};

/* The line from (x, y) to (u, v); or, if its angles differ, an arc about (x, y) with the radii u and v.
 * Angles are degrees clockwise from the east. */
typedef struct stroke {
    bool is_drawn;
    short x, y, u, v, from, to;
} stroke;

typedef struct glyph {
    short width;
    stroke strokes[MOST_STROKES];
} glyph;

/* clang-format off */
#define LINE(x, y, to_x, to_y) {true, x, y, to_x, to_y, 0, 0}
#define ARC(x, y, radius_x, radius_y, from, to) {true, x, y, radius_x, radius_y, from, to}
#define STEM LINE(0, 0, 0, 100)

static const glyph glyphs['Z' + 1] = {
    [' '] = {SPACE_WIDTH, {{0}}},
    ['-'] = {30, {LINE(0, 55, 30, 55)}},
    [':'] = {0, {ARC(0, 35, 2, 2, 0, 360), ARC(0, 85, 2, 2, 0, 360)}},
    ['0'] = {58, {ARC(29, 50, 29, 50, 0, 360)}},
    ['1'] = {24, {LINE(0, 18, 24, 0), LINE(24, 0, 24, 100)}},
    ['2'] = {56, {ARC(28, 26, 26, 26, 195, 398), LINE(48, 43, 2, 100), LINE(2, 100, 56, 100)}},
    ['3'] = {56, {ARC(27, 23, 25, 23, 205, 450), ARC(27, 73, 29, 27, -90, 155), LINE(21, 46, 27, 46)}},
    ['4'] = {66, {LINE(48, 0, 0, 72), LINE(0, 72, 66, 72), LINE(48, 0, 48, 100)}},
    ['5'] = {58, {LINE(52, 0, 11, 0), LINE(11, 0, 6, 46), ARC(27, 69, 31, 31, -132, 148)}},
    ['6'] = {60, {ARC(30, 70, 30, 30, 0, 360), ARC(56, 70, 56, 72, 180, 258)}},
    ['7'] = {56, {LINE(0, 0, 56, 0), LINE(56, 0, 18, 100)}},
    ['8'] = {58, {ARC(29, 23, 24, 23, 0, 360), ARC(29, 73, 29, 27, 0, 360)}},
    ['9'] = {60, {ARC(30, 30, 30, 30, 0, 360), ARC(4, 30, 56, 72, 0, 78)}},
    ['A'] = {78, {LINE(0, 100, 39, 0), LINE(39, 0, 78, 100), LINE(12, 70, 66, 70)}},
    ['B'] = {62, {STEM, LINE(0, 0, 33, 0), ARC(33, 24, 24, 24, -90, 90), LINE(0, 48, 36, 48),
                  ARC(36, 74, 26, 26, -90, 90), LINE(0, 100, 36, 100)}},
    ['C'] = {76, {ARC(46, 50, 46, 50, 48, 312)}},
    ['D'] = {74, {STEM, LINE(0, 0, 26, 0), ARC(26, 50, 48, 50, -90, 90), LINE(0, 100, 26, 100)}},
    ['E'] = {56, {STEM, LINE(0, 0, 56, 0), LINE(0, 49, 48, 49), LINE(0, 100, 56, 100)}},
    ['F'] = {54, {STEM, LINE(0, 0, 54, 0), LINE(0, 50, 46, 50)}},
    ['G'] = {86, {ARC(45, 50, 45, 50, 24, 312), LINE(86, 70, 86, 54), LINE(86, 54, 52, 54)}},
    ['H'] = {68, {STEM, LINE(68, 0, 68, 100), LINE(0, 49, 68, 49)}},
    ['I'] = {0, {STEM}},
    ['K'] = {62, {STEM, LINE(58, 0, 0, 62), LINE(20, 42, 62, 100)}},
    ['L'] = {50, {STEM, LINE(0, 100, 50, 100)}},
    ['M'] = {86, {STEM, LINE(0, 0, 43, 72), LINE(43, 72, 86, 0), LINE(86, 0, 86, 100)}},
    ['N'] = {70, {STEM, LINE(0, 0, 70, 100), LINE(70, 0, 70, 100)}},
    ['O'] = {92, {ARC(46, 50, 46, 50, 0, 360)}},
    ['P'] = {60, {STEM, LINE(0, 0, 32, 0), ARC(32, 29, 28, 29, -90, 90), LINE(0, 58, 32, 58)}},
    ['R'] = {62, {STEM, LINE(0, 0, 32, 0), ARC(32, 28, 28, 28, -90, 90), LINE(0, 56, 32, 56),
                  LINE(32, 56, 62, 100)}},
    ['S'] = {60, {ARC(31, 24, 28, 24, 105, 328), LINE(24, 47, 38, 51), ARC(30, 75, 30, 25, -75, 152)}},
    ['T'] = {68, {LINE(0, 0, 68, 0), LINE(34, 0, 34, 100)}},
    ['U'] = {68, {LINE(0, 0, 0, 66), ARC(34, 66, 34, 34, 0, 180), LINE(68, 0, 68, 66)}},
    ['W'] = {112, {LINE(0, 0, 27, 100), LINE(27, 100, 56, 8), LINE(56, 8, 85, 100), LINE(85, 100, 112, 0)}},
    ['X'] = {68, {LINE(0, 0, 68, 100), LINE(68, 0, 0, 100)}},
    ['Y'] = {70, {LINE(0, 0, 35, 56), LINE(70, 0, 35, 56), LINE(35, 56, 35, 100)}},
};
/* clang-format on */

static const glyph *glyph_of(char letter)
{
    const int capital = letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter;
    return &glyphs[capital > 0 && capital <= 'Z' && glyphs[capital].strokes[0].is_drawn ? capital : ' '];
}

static void draw_stroke(const pen *tool, const stroke *mark, double radius, colour ink)
{
    hw_point points[PEN_MOST_POINTS] = {{mark->x, mark->y}, {mark->u, mark->v}};
    int steps = 1;
    if (mark->to > mark->from) {
        steps = (mark->to - mark->from) / ARC_STEP_DEGREES + 1;
        for (int step = 0; step <= steps; step++) {
            const double angle =
                (mark->from + (double)(mark->to - mark->from) * step / steps) * RADIANS_PER_DEGREE;
            points[step] = (hw_point){mark->x + mark->u * cos(angle), mark->y + mark->v * sin(angle)};
        }
    }
    pen_line(tool, points, steps + 1, radius, ink);
}

void pen_text(const pen *tool, hw_point at, const char *text, const text_style *style)
{
    const double middle_px = pen_at(tool, at, 1).origin_px.y;
    const double reach_px = style->height * tool->unit_px + 1;
    if (middle_px + reach_px < tool->rows.y || middle_px - reach_px > tool->rows.y + tool->rows.rows) {
        return;
    }

    const double gap = (style->weight + style->tracking) * GLYPH_HEIGHT;
    double width = -gap;
    for (const char *letter = text; *letter != '\0'; letter++) {
        width += glyph_of(*letter)->width + gap;
    }

    const pen line = pen_at(tool, at, style->height / GLYPH_HEIGHT);
    hw_point corner = {-width * style->anchor, -GLYPH_HEIGHT / 2.0};
    for (const char *letter = text; *letter != '\0'; letter++) {
        const glyph *shape = glyph_of(*letter);
        const pen cell = pen_at(&line, corner, 1);
        for (int index = 0; index < MOST_STROKES && shape->strokes[index].is_drawn; index++) {
            draw_stroke(&cell, &shape->strokes[index], style->weight * GLYPH_HEIGHT / 2, style->ink);
        }
        corner.x += shape->width + gap;
    }
}
