/* Text along an arc, a letter at a time. */
#include <math.h>
#include <string.h>

#include "base/numbers.h"
#include "draw/vector/cairo/surface.h"

enum {
    MOST_PIECES = 64
};

/* Scripts whose letters stand alone and run left to right: Latin, Greek, Cyrillic, and those of East Asia. */
static const struct {
    gunichar first, last;
} separable[] = {{0x20, 0x2ff},    {0x370, 0x482},   {0x48a, 0x52f},  {0x1e00, 0x1fff},
                 {0x2010, 0x2027}, {0x30a0, 0x9fff}, {0xac00, 0xd7a3}};

/* A line cut into letters, or in one piece if that would spoil it. */
typedef struct pieces {
    char *text; /* Freed with g_free. */
    int count;
    size_t starts[MOST_PIECES + 1];
    double advances[MOST_PIECES], width;
} pieces;

static bool is_separable(gunichar letter)
{
    bool found = false;
    for (size_t index = 0; index < COUNT_OF(separable); index++) {
        found |= letter >= separable[index].first && letter <= separable[index].last;
    }
    return found;
}

static void find_starts(pieces *line)
{
    const size_t length = strlen(line->text);
    for (size_t at = 0; at < length; at++) {
        if ((line->text[at] & 0xc0) == 0x80) {
            continue;
        }
        if (line->count == MOST_PIECES || !is_separable(lib.g_utf8_get_char(line->text + at))) {
            line->count = 1;
            break;
        }
        line->starts[line->count++] = at;
    }
    line->starts[line->count] = length;
}

/* The caller frees it with g_free. */
static char *copy_piece(const pieces *line, int index)
{
    return lib.g_strndup(line->text + line->starts[index], line->starts[index + 1] - line->starts[index]);
}

static pieces cut_line(sheet *page, const char *text, const text_style *style)
{
    pieces line = {.text = surface_clean_text(text, false)};
    if (style->in_capitals) {
        char *capitals = lib.g_utf8_strup(line.text, -1);
        lib.g_free(line.text);
        line.text = capitals;
    }
    find_starts(&line);
    for (int index = 0; index < line.count; index++) {
        char *piece = copy_piece(&line, index);
        line.advances[index] = text_advance(page, piece, style->face) * style->size;
        line.width += line.advances[index];
        lib.g_free(piece);
    }
    return line;
}

double sheet_measure_curved_text(sheet *page, const char *text, const text_style *style, int *gaps)
{
    const pieces line = cut_line(page, text, style);
    lib.g_free(line.text);
    *gaps = max_int(line.count - 1, 0);
    return line.width;
}

static void draw_pieces(sheet *page, const pieces *line, const text_arc *arc, const text_style *style,
                        text_layer layer)
{
    const double gap = line->count > 1 ? (arc->length - line->width) / (line->count - 1) : 0;
    double along = line->count > 1 ? -arc->length / 2 : -line->width / 2;
    for (int index = 0; index < line->count; index++) {
        const double middle = along + line->advances[index] / 2;
        char *piece = copy_piece(line, index);
        if (strcmp(piece, " ") != 0) {
            text_draw_layer(page, arc_point(arc, middle, ARC_BASELINE_EMS * style->size),
                            arc->angle + arc->bend * middle, piece, style, layer);
        }
        lib.g_free(piece);
        along += line->advances[index] + gap;
    }
}

/* Letters that are set apart and turned cannot be searched for, so a file also gets the line whole, unseen.
 */
void sheet_curved_text(sheet *page, const text_arc *arc, const char *text, const text_style *style)
{
    const pieces line = cut_line(page, text, style);
    text_style centred = *style;
    centred.anchor = 0.5;
    draw_pieces(page, &line, arc, &centred, TEXT_HALO);
    draw_pieces(page, &line, arc, &centred, TEXT_LETTERS);
    if (page->kind != SHEET_PIXELS) {
        centred.size /= 2;
        centred.ink.a = page->kind == SHEET_PDF; /* Cairo leaves out what is wholly clear. */
        text_draw_layer(page, arc->middle, 0, text, &centred, TEXT_LETTERS);
    }
    lib.g_free(line.text);
}
