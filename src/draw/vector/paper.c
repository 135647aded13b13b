/* Puts a drawing of hexes on paper with its title and legend: on one page, or true to size as a poster. */
#include "draw/vector/paper.h"

#include <math.h>

#include "base/error.h"
#include "base/numbers.h"
#include "draw/vector/figure.h"
#include "draw/vector/hexes.h"
#include "draw/vector/poster.h"

#define USUAL_EM 7.5      /* Of the legend, in points. */
#define LEGEND_SHARE 0.25 /* The most of a page's height that it takes. */
#define SHRINK 0.85
#define GAP_EMS 0.8
#define TITLE_EMS 2.7
#define A4_SIDE_PT 842.0
#define GROWTH_POWER 0.72   /* So that larger paper has larger names, and more of them. */
#define SCALE_BAR_SHARE 0.2 /* The most of a heading's width that it takes. */
#define SMALL_COMPASS_EMS 1.5

static const hw_point papers_mm[] = {
    [HW_PAPER_A4] = {210, 297}, [HW_PAPER_LETTER] = {215.9, 279.4}, [HW_PAPER_A3] = {297, 420},
    [HW_PAPER_A2] = {420, 594}, [HW_PAPER_A1] = {594, 841},         [HW_PAPER_A0] = {841, 1189}};

/* A page with a heading above and the legend below or at the right. All in points. */
typedef struct page_plan {
    hw_point size;
    double em;
    area room; /* For the drawing. */
    hw_point legend_at;
    double legend_ems; /* Its width. */
    double hex_pt;     /* The largest that fits there. */
} page_plan;

hw_status paper_check(hw_paper paper, double hex_mm, hw_error *error)
{
    if ((size_t)paper >= COUNT_OF(papers_mm)) {
        return FAIL(error, HW_ERROR_ARGUMENT, "there is no paper %d", (int)paper);
    }
    if (hex_mm != 0 && !(hex_mm >= 1 && hex_mm <= HW_MAX_HEX_MM)) {
        return FAIL(error, HW_ERROR_ARGUMENT, "a printed hex must be 1 to %d mm wide, not %g", HW_MAX_HEX_MM,
                    hex_mm);
    }
    return HW_OK;
}

double paper_growth(double side_pt)
{
    return pow(fmax(side_pt / A4_SIDE_PT, 1), GROWTH_POWER);
}

static bool is_map(const printout *job)
{
    return job->scale.per_hex > 0;
}

void heading_draw(sheet *page, const char *title, const char *subtitle, double width, colour ink)
{
    const text_style small = {.face = FACE_SERIF_ITALIC, .size = 1.15, .anchor = 1, .ink = ink};
    text_style large = {.face = FACE_SERIF_BOLD, .size = TITLE_EMS, .ink = ink};
    const double room = width - sheet_measure_text(page, subtitle, &small).right - TITLE_EMS;
    large.size *= room / fmax(sheet_measure_text(page, title, &large).right, room);

    const double baseline = HEADING_EMS - 1.2;
    sheet_text(page, (hw_point){0, baseline}, title, &large);
    sheet_text(page, (hw_point){width, baseline}, subtitle, &small);
    trace_segment(page, (hw_point){0, HEADING_EMS - 0.3}, (hw_point){width, HEADING_EMS - 0.3});
    sheet_paint(page, (paint){.stroke = ink, .width = 0.08});
}

static double fit_hexes(hw_point size, area room)
{
    return fmin((room.right - room.left) / size.x, (room.bottom - room.top) / size.y);
}

static page_plan plan_lettered_page(sheet *ruler, const printout *job, hw_point size, double growth)
{
    const double width = size.x - 2 * PAGE_MARGIN;
    page_plan plan = {.size = size, .em = growth * USUAL_EM / SHRINK};
    double legend_pt = 0;
    do {
        plan.em *= SHRINK;
        legend_pt = legend_height(ruler, job->key, width / plan.em) * plan.em;
    } while (legend_pt > LEGEND_SHARE * size.y);

    plan.room = (area){PAGE_MARGIN, PAGE_MARGIN + (HEADING_EMS + GAP_EMS / 2) * plan.em, size.x - PAGE_MARGIN,
                       size.y - PAGE_MARGIN - legend_pt - GAP_EMS * plan.em};
    plan.legend_at = (hw_point){PAGE_MARGIN, plan.room.bottom + GAP_EMS * plan.em};
    plan.legend_ems = width / plan.em;
    plan.hex_pt = fit_hexes(job->size, plan.room);
    return plan;
}

/* Where a map leaves the page height to spare, its heading and legend grow as fast as the paper. */
static page_plan plan_page(sheet *ruler, const printout *job, hw_point size)
{
    const double side = is_map(job) ? fmax(fmax(size.x, size.y), A4_SIDE_PT) : A4_SIDE_PT;
    const page_plan usual = plan_lettered_page(ruler, job, size, paper_growth(side));
    const page_plan grand = plan_lettered_page(ruler, job, size, side / A4_SIDE_PT);
    return grand.hex_pt >= usual.hex_pt ? grand : usual;
}

/* The same with the narrowest legend that fits at the right, if that gives larger hexes. */
static page_plan plan_best_page(sheet *ruler, const printout *job, hw_point size)
{
    const page_plan below = plan_page(ruler, job, size);
    page_plan beside = below;
    beside.room.bottom = size.y - PAGE_MARGIN;
    beside.legend_ems = legend_width(ruler, job->key, (beside.room.bottom - beside.room.top) / beside.em);
    beside.legend_at = (hw_point){size.x - PAGE_MARGIN - beside.legend_ems * beside.em, beside.room.top};
    beside.room.right = beside.legend_at.x - 2 * GAP_EMS * beside.em;
    beside.hex_pt = fit_hexes(job->size, beside.room);
    return beside.hex_pt > below.hex_pt ? beside : below;
}

static hw_point paper_size(hw_paper paper)
{
    return (hw_point){papers_mm[paper].x * POINTS_PER_MM, papers_mm[paper].y * POINTS_PER_MM};
}

double paper_most_hex_pt(hw_paper paper, double hex_mm, hw_point size)
{
    const hw_point page = paper_size(paper);
    const area room = {PAGE_MARGIN, PAGE_MARGIN, page.x - PAGE_MARGIN, page.y - PAGE_MARGIN};
    return hex_mm > 0 ? hex_mm * POINTS_PER_MM
                      : fmax(fit_hexes(size, room), fit_hexes((hw_point){size.y, size.x}, room));
}

/* The paper, turned whichever way gives larger hexes. */
static page_plan plan_one_page(sheet *ruler, const printout *job)
{
    const hw_point size = paper_size(job->paper);
    const page_plan upright = plan_best_page(ruler, job, size);
    const page_plan turned = plan_best_page(ruler, job, (hw_point){size.y, size.x});
    return turned.hex_pt > upright.hex_pt ? turned : upright;
}

/* A sheet that just holds the drawing at `hex_pt`. */
static page_plan plan_large_sheet(sheet *ruler, const printout *job, double hex_pt)
{
    const hw_point least = paper_size(HW_PAPER_A4);
    const hw_point size = {fmax(job->size.x * hex_pt + 2 * PAGE_MARGIN, least.x),
                           fmax(job->size.y * hex_pt, least.y)};
    page_plan plan = plan_page(ruler, job, size);
    const double lacking = job->size.y * hex_pt - (plan.room.bottom - plan.room.top);
    plan.size.y += lacking;
    plan.room.bottom += lacking;
    plan.legend_at.y += lacking;
    return plan;
}

static colour paper_of(const printout *job)
{
    return job->paper_colour.a > 0 ? job->paper_colour : WHITE;
}

/* At the right end of a heading that is `width` wide. Returns how much of that they take. */
static double draw_bearings(sheet *page, const printout *job, double width, double hex_ems)
{
    const colour ink = job->key->ink;
    const double compass_ems = *job->has_compass ? 0 : 2 * SMALL_COMPASS_EMS + GAP_EMS;
    if (!*job->has_compass) {
        compass_draw(page, (hw_point){width - SMALL_COMPASS_EMS, HEADING_EMS - SMALL_COMPASS_EMS - 0.2},
                     SMALL_COMPASS_EMS, job->north, ink, paper_of(job));
    }
    sheet_enter(page, (hw_point){width - compass_ems, HEADING_EMS - 0.9}, 1);
    const double bar_ems =
        scale_bar_draw(page, job->scale, hex_ems, SCALE_BAR_SHARE * width, ink, paper_of(job));
    sheet_leave(page);
    return compass_ems + bar_ems + 2 * GAP_EMS;
}

/* A `hex_pt` of 0 leaves out the scale bar and the compass. */
static void draw_surround(sheet *page, const printout *job, const page_plan *plan, double hex_pt)
{
    double width = (plan->size.x - 2 * PAGE_MARGIN) / plan->em;
    sheet_enter(page, (hw_point){PAGE_MARGIN, PAGE_MARGIN}, plan->em);
    if (is_map(job) && hex_pt > 0) {
        width -= draw_bearings(page, job, width, hex_pt / plan->em);
    }
    heading_draw(page, job->title, job->subtitle, width, job->key->ink);
    sheet_leave(page);
    sheet_enter(page, plan->legend_at, plan->em);
    legend_draw(page, job->key, plan->legend_ems);
    sheet_leave(page);
}

static void draw_whole(sheet *page, const printout *job, const page_plan *plan, bool as_sketch)
{
    if (job->paper_colour.a > 0) {
        trace_area(page, (area){0, 0, plan->size.x, plan->size.y});
        sheet_paint(page, (paint){.fill = job->paper_colour});
    }
    const area room = plan->room;
    sheet_enter(page,
                (hw_point){(room.left + room.right - job->size.x * plan->hex_pt) / 2,
                           (room.top + room.bottom - job->size.y * plan->hex_pt) / 2},
                plan->hex_pt);
    job->draw(job->context, page, as_sketch);
    sheet_leave(page);
    if (!as_sketch) {
        draw_surround(page, job, plan, plan->hex_pt);
    }
}

/* The pages of a PDF that one page is too small for. */
typedef struct poster_job {
    const printout *job;
    page_plan sheet; /* Of a map for the wall: what they make when joined. */
    printout joined; /* The drawing that they share out. */
    poster pages;
} poster_job;

static void draw_joined_sheet(const void *context, sheet *page, bool as_sketch)
{
    const poster_job *large = context;
    sheet_enter(page, (hw_point){0, 0}, 1 / large->sheet.hex_pt);
    draw_whole(page, large->job, &large->sheet, as_sketch);
    sheet_leave(page);
}

static hw_status plan_poster(sheet *ruler, const printout *job, double hex_pt, poster_job *out,
                             hw_error *error)
{
    *out = (poster_job){.job = job, .joined = *job};
    if (job->is_for_wall) {
        out->sheet = plan_large_sheet(ruler, job, hex_pt);
        out->sheet.hex_pt = hex_pt;
        out->joined.size = (hw_point){out->sheet.size.x / hex_pt, out->sheet.size.y / hex_pt};
        out->joined.context = out;
        out->joined.draw = draw_joined_sheet;
    }
    return poster_plan(&out->joined, paper_size(job->paper), &out->pages, error);
}

static hw_status draw_poster(runtime *rt, sheet *page, const poster_job *large, const page_plan *index,
                             hw_error *error)
{
    const poster *pages = &large->pages;
    const double index_hex_pt = poster_draw_index(page, &large->joined, pages, index->room);
    draw_surround(page, large->job, index, large->job->is_for_wall ? 0 : index_hex_pt);
    const int count = pages->across * pages->down;
    for (int number = 0; number < count; number++) {
        TRY(runtime_progress(rt, (double)number / count, error));
        sheet_end_page(page);
        poster_draw_page(page, &large->joined, pages, number % pages->across, number / pages->across);
    }
    return HW_OK;
}

/* `large` is NULL for a format of one sheet, and otherwise stays all zeros if one page is enough. */
static hw_status plan_printout(const printout *job, page_plan *first, poster_job *large, hw_error *error)
{
    sheet *ruler = NULL;
    TRY(sheet_open_pixels(1, 1, &ruler, error));
    *first = plan_one_page(ruler, job);
    const double hex_pt = job->hex_mm > 0 ? job->hex_mm * POINTS_PER_MM : first->hex_pt;

    hw_status status = HW_OK;
    const bool is_too_large = hex_pt > first->hex_pt;
    if (is_too_large && large != NULL) {
        status = plan_poster(ruler, job, hex_pt, large, error);
        *first = plan_page(ruler, job, large->pages.page);
    } else if (is_too_large) {
        *first = plan_large_sheet(ruler, job, hex_pt);
    }
    first->hex_pt = hex_pt;
    if (status == HW_OK && job->prepare != NULL) {
        status = job->prepare(job->context, ruler, hex_pt, error);
    }
    return sheet_close(ruler, status, error);
}

hw_status printout_write_pdf(runtime *rt, const printout *job, out_file *file, hw_error *error)
{
    page_plan first;
    poster_job large = {0};
    sheet *page = NULL;
    TRY(plan_printout(job, &first, &large, error));
    TRY(sheet_open_pdf(file, first.size, job->title, &page, error));
    if (large.pages.across > 0) {
        return sheet_close(page, draw_poster(rt, page, &large, &first, error), error);
    }
    draw_whole(page, job, &first, false);
    return sheet_close(page, HW_OK, error);
}

hw_status printout_write_svg(const printout *job, out_file *file, hw_error *error)
{
    page_plan plan;
    sheet *page = NULL;
    TRY(plan_printout(job, &plan, NULL, error));
    TRY(sheet_open_svg(file, plan.size, job->title, &page, error));
    trace_area(page, (area){0, 0, plan.size.x, plan.size.y});
    sheet_paint(page, (paint){.fill = WHITE});
    draw_whole(page, job, &plan, false);
    return sheet_close(page, HW_OK, error);
}
