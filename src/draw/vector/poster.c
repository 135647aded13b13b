/* A drawing that is larger than a page: pages that overlap, with cut marks, and their index. */
#include "draw/vector/poster.h"

#include <math.h>
#include <stdio.h>

#include "base/error.h"
#include "draw/vector/figure.h"
#include "draw/vector/hexes.h"

/* In points. */
#define OVERLAP (10 * POINTS_PER_MM)
#define BLEED (1 * POINTS_PER_MM) /* Around the drawing, for the width of its outline. */
#define MARK_GAP (0.8 * POINTS_PER_MM)
#define MARK_END (5.5 * POINTS_PER_MM)
#define NOTE_SIZE 8.0
#define NOTES_HEIGHT (4.6 * NOTE_SIZE)
#define LARGEST_PAGE_NAME 22.0

enum {
    LETTERS = 26,
    RULER_MM = 50,
    LINE_BYTES = 256
};

static const paint hairline = {.stroke = {.a = UINT8_MAX}, .width = 0.35};

/* From one page's part of the drawing to the next. */
static hw_point page_step(hw_point page)
{
    return (hw_point){page.x - 2 * PAGE_MARGIN - OVERLAP, page.y - 2 * PAGE_MARGIN - OVERLAP};
}

static poster count_pages(const printout *job, hw_point page)
{
    const double hex_pt = job->hex_mm * POINTS_PER_MM;
    const hw_point step = page_step(page);
    return (poster){.page = page,
                    .hex_pt = hex_pt,
                    .across = (int)fmax(ceil((job->size.x * hex_pt + 2 * BLEED - OVERLAP) / step.x), 1),
                    .down = (int)fmax(ceil((job->size.y * hex_pt + 2 * BLEED - OVERLAP) / step.y), 1)};
}

static void word_notes(const wording *words, poster *pages)
{
    char across[LINE_BYTES];
    char down[LINE_BYTES];
    char ruler[LINE_BYTES];
    (void)snprintf(across, sizeof across, "%d", pages->across);
    (void)snprintf(down, sizeof down, "%d", pages->down);
    (void)snprintf(ruler, sizeof ruler, "%d", RULER_MM);
    const blank *numbers = BLANKS({"across", across}, {"down", down}, {"n", ruler});
    phrase_fill(wording_term(words, WORDS_POSTER, "index"), numbers, pages->index_note, PHRASE_BYTES);
    phrase_fill(wording_term(words, WORDS_POSTER, "cutting"), numbers, pages->cutting_note, PHRASE_BYTES);
}

hw_status poster_plan(const printout *job, hw_point page, poster *out, hw_error *error)
{
    const poster upright = count_pages(job, page);
    const poster turned = count_pages(job, (hw_point){page.y, page.x});
    *out = (long)turned.across * turned.down < (long)upright.across * upright.down ? turned : upright;
    if ((long)out->across * out->down > HW_MAX_POSTER_PAGES) {
        return FAIL(error, HW_ERROR_LIMIT,
                    "the poster would take %ld pages, and the limit is %d; lower --hex-mm, use a larger "
                    "--paper, or print a part with --crop",
                    (long)out->across * out->down, HW_MAX_POSTER_PAGES);
    }
    wording built_in = {0};
    const hw_status status = job->words == NULL ? wording_parse(NULL, &built_in, error) : HW_OK;
    if (status == HW_OK) {
        word_notes(job->words != NULL ? job->words : &built_in, out);
    }
    wording_free(&built_in);
    return status;
}

/* As a spreadsheet names its cells. */
static void name_page(int across, int down, char name[LINE_BYTES])
{
    char letters[8] = "";
    char *first = letters + sizeof letters - 1;
    for (int rest = across + 1; rest > 0; rest = (rest - 1) / LETTERS) {
        *--first = (char)('A' + (rest - 1) % LETTERS);
    }
    (void)snprintf(name, LINE_BYTES, "%s%d", first, down + 1);
}

/* A long translation is set smaller. */
static void draw_note(sheet *page, const char *text, hw_point at, double right)
{
    text_style style = {.face = FACE_SERIF, .size = NOTE_SIZE, .ink = BLACK};
    const area box = sheet_measure_text(page, text, &style);
    style.size *= (right - at.x) / fmax(box.right - box.left, right - at.x);
    sheet_text(page, at, text, &style);
}

/* Below `room`. */
static void draw_instructions(sheet *page, const poster *pages, area room)
{
    draw_note(page, pages->index_note, (hw_point){room.left, room.bottom + 1.5 * NOTE_SIZE}, room.right);
    draw_note(page, pages->cutting_note, (hw_point){room.left, room.bottom + 2.8 * NOTE_SIZE}, room.right);

    const hw_point at = {room.left, room.bottom};
    const double ruler_y = at.y + NOTES_HEIGHT - NOTE_SIZE / 2;
    trace_segment(page, (hw_point){at.x, ruler_y}, (hw_point){at.x + RULER_MM * POINTS_PER_MM, ruler_y});
    for (int mm = 0; mm <= RULER_MM; mm += 10) {
        const double x = at.x + mm * POINTS_PER_MM;
        trace_segment(page, (hw_point){x, ruler_y}, (hw_point){x, ruler_y - NOTE_SIZE / 2});
    }
    sheet_paint(page, hairline);
}

double poster_draw_index(sheet *page, const printout *job, const poster *pages, area room)
{
    room.bottom -= NOTES_HEIGHT;
    draw_instructions(page, pages, room);

    const hw_point step = page_step(pages->page);
    const hw_point whole = {pages->across * step.x + OVERLAP, pages->down * step.y + OVERLAP};
    const double scale = fmin((room.right - room.left) / whole.x, (room.bottom - room.top) / whole.y);
    const hw_point corner = {(room.left + room.right - whole.x * scale) / 2,
                             (room.top + room.bottom - whole.y * scale) / 2};
    sheet_enter(page, point_plus(corner, (hw_point){BLEED * scale, BLEED * scale}), pages->hex_pt * scale);
    job->draw(job->context, page, true);
    sheet_leave(page);

    const hw_point cell = {step.x * scale, step.y * scale};
    const text_style style = {.face = FACE_SERIF_BOLD,
                              .size = fmin(cell.x / 3, LARGEST_PAGE_NAME),
                              .anchor = 0.5,
                              .ink = BLACK,
                              .halo = WHITE};
    for (int down = 0; down < pages->down; down++) {
        for (int across = 0; across < pages->across; across++) {
            const hw_point from = {corner.x + across * cell.x, corner.y + down * cell.y};
            trace_area(page, (area){from.x, from.y,
                                    from.x + cell.x + (across == pages->across - 1) * OVERLAP * scale,
                                    from.y + cell.y + (down == pages->down - 1) * OVERLAP * scale});
            sheet_paint(page, (paint){.stroke = BLACK, .width = 0.9});
            char name[LINE_BYTES];
            name_page(across, down, name);
            sheet_text(page, (hw_point){from.x + cell.x / 2, from.y + cell.y / 2 + style.size / 3}, name,
                       &style);
        }
    }
    return pages->hex_pt * scale;
}

/* The two ends, in the margins, of a line down the page at `x`, and of one across it at `y`. */
static void trace_marks_at_x(sheet *page, area window, double x)
{
    trace_segment(page, (hw_point){x, window.top - MARK_GAP}, (hw_point){x, window.top - MARK_END});
    trace_segment(page, (hw_point){x, window.bottom + MARK_GAP}, (hw_point){x, window.bottom + MARK_END});
}

static void trace_marks_at_y(sheet *page, area window, double y)
{
    trace_segment(page, (hw_point){window.left - MARK_GAP, y}, (hw_point){window.left - MARK_END, y});
    trace_segment(page, (hw_point){window.right + MARK_GAP, y}, (hw_point){window.right + MARK_END, y});
}

static void draw_marks(sheet *page, const poster *pages, area window, int across, int down)
{
    trace_marks_at_x(page, window, window.left);
    trace_marks_at_y(page, window, window.top);
    sheet_paint(page, hairline);
    if (across + 1 < pages->across) {
        trace_marks_at_x(page, window, window.right - OVERLAP);
    }
    if (down + 1 < pages->down) {
        trace_marks_at_y(page, window, window.bottom - OVERLAP);
    }
    sheet_paint(page, (paint){.stroke = BLACK, .width = 0.7, .gap = 1.6});
}

void poster_draw_page(sheet *page, const printout *job, const poster *pages, int across, int down)
{
    const area window = {PAGE_MARGIN, PAGE_MARGIN, pages->page.x - PAGE_MARGIN, pages->page.y - PAGE_MARGIN};
    const hw_point step = page_step(pages->page);
    sheet_enter(page, (hw_point){0, 0}, 1);
    trace_area(page, window);
    sheet_clip(page);
    sheet_enter(page, (hw_point){window.left + BLEED - across * step.x, window.top + BLEED - down * step.y},
                pages->hex_pt);
    job->draw(job->context, page, false);
    sheet_leave(page);
    sheet_leave(page);

    draw_marks(page, pages, window, across, down);
    char name[LINE_BYTES];
    name_page(across, down, name);
    sheet_text(page, (hw_point){pages->page.x / 2, window.top - NOTE_SIZE / 2}, name,
               &(text_style){.face = FACE_SERIF_BOLD, .size = 1.3 * NOTE_SIZE, .anchor = 0.5, .ink = BLACK});
}
