/* Reduces a drawing, and decides from its edges whether it is on paper. */
#include "generate/geography/page.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "generate/geography/colours.h"

enum {
    MOST_SIDE_PX = 1024,
    SIDES_PER_LINE = 160,
    LEAST_SIDE_WITH_LINES = 64,

    /* Saturations, in percent: of paper in a warm light or of cream, and in any other light. */
    MOST_WARM_PAPER = 40,
    MOST_FLAT_CREAM = 22,
    MOST_COOL_PAPER = 20,
    MOST_STRAY = 15, /* Of a part of the paper, against the whole. */
    WARM_FROM_DEGREES = 15,
    WARM_TO_DEGREES = 66,
    LEAST_PAPER_LEVEL = 90,
    LEAST_FLAT_WHITE = 215, /* A flat grey that is darker, and is not all round the picture, is mountains. */
    DEEPEST_SHADOW_PERCENT = 30,

    /* Parts of the ring that are paper, in percent. */
    ALL_ROUND = 85,
    BESIDE_LAND = 25,
    WIDEST_TABLE_PERCENT = 25,
    WIDEST_RULE_PERCENT = 2,
    LEAST_HATCH_STROKES = 16,
    LEAST_PENCIL_TINT = 4,
    MOST_HATCHED_NOISE = 3 /* The strokes hide how much there is. */
};

static colour mean_on_white(const image *drawing, int left, int top, int span)
{
    uint32_t sums[4] = {0};
    uint32_t count = 0;
    for (int y = top; y < min_int(top + span, drawing->height); y++) {
        for (int x = left; x < min_int(left + span, drawing->width); x++, count++) {
            const colour pixel = drawing->pixels[(size_t)y * (size_t)drawing->width + (size_t)x];
            sums[0] += (uint32_t)((UINT8_MAX - pixel.r) * pixel.a);
            sums[1] += (uint32_t)((UINT8_MAX - pixel.g) * pixel.a);
            sums[2] += (uint32_t)((UINT8_MAX - pixel.b) * pixel.a);
            sums[3] += pixel.a;
        }
    }
    count += count == 0;
    const uint32_t full = count * UINT8_MAX;
    return (colour){(uint8_t)(UINT8_MAX - sums[0] / full), (uint8_t)(UINT8_MAX - sums[1] / full),
                    (uint8_t)(UINT8_MAX - sums[2] / full), (uint8_t)(sums[3] / count)};
}

hw_status page_create(const image *drawing, page *out, hw_error *error)
{
    const int span = ceil_div(max_int(drawing->width, drawing->height), MOST_SIDE_PX);
    const int width = ceil_div(drawing->width, span);
    const int height = ceil_div(drawing->height, span);
    const size_t count = (size_t)width * (size_t)height;
    const int side = (int)root_of((int64_t)count);
    *out = (page){.picture = {width, height, array_new(count, sizeof(colour))},
                  .lumas = array_new(count, 1),
                  .lights = array_new(count, 1),
                  .side = side,
                  .line_px = max_int(side / SIDES_PER_LINE, side >= LEAST_SIDE_WITH_LINES),
                  .right = width - 1,
                  .bottom = height - 1};
    if (!marks_create(width, height, &out->marks) || out->picture.pixels == NULL || out->lumas == NULL ||
        out->lights == NULL) {
        return FAIL_MEMORY(error, "the sketch");
    }
    for (int at = 0; at < width * height; at++) {
        out->picture.pixels[at] = mean_on_white(drawing, at % width * span, at / width * span, span);
    }
    return HW_OK;
}

void page_free(page *sheet)
{
    free(sheet->picture.pixels);
    free(sheet->lumas);
    free(sheet->lights);
    marks_free(&sheet->marks);
}

size_t page_ring_length(const page *sheet)
{
    return 2 * (size_t)(sheet->right - sheet->left + sheet->bottom - sheet->top + 2);
}

size_t page_ring_at(const page *sheet, size_t index)
{
    const int across = sheet->right - sheet->left + 1;
    const int down = sheet->bottom - sheet->top + 1;
    const int along = (int)(index % (size_t)(across + down));
    const bool is_return = index % page_ring_length(sheet) >= (size_t)across + (size_t)down;
    const int x = min_int(along, across - 1);
    const int y = max_int(along - across, 0);
    return (size_t)(is_return ? sheet->bottom - y : sheet->top + y) * (size_t)sheet->picture.width +
           (size_t)(is_return ? sheet->right - x : sheet->left + x);
}

colour colour_balanced(colour pixel, colour white)
{
    const int r = pixel.r * UINT8_MAX / max_int(white.r, 1);
    const int g = pixel.g * UINT8_MAX / max_int(white.g, 1);
    const int b = pixel.b * UINT8_MAX / max_int(white.b, 1);
    const int most = max_int(max_int(r, g), max_int(b, UINT8_MAX));
    return (colour){(uint8_t)(r * UINT8_MAX / most), (uint8_t)(g * UINT8_MAX / most),
                    (uint8_t)(b * UINT8_MAX / most), pixel.a};
}

static int saturation_of(colour pixel)
{
    return 100 * chroma_of(pixel) / max_int(level_of(pixel), 1);
}

static bool is_warm(colour pixel)
{
    return hue_of(pixel) >= WARM_FROM_DEGREES && hue_of(pixel) < WARM_TO_DEGREES;
}

static bool may_be_paper(colour pixel)
{
    return level_of(pixel) >= LEAST_PAPER_LEVEL &&
           saturation_of(pixel) <= (is_warm(pixel) ? MOST_WARM_PAPER : MOST_COOL_PAPER);
}

static bool is_paper(const page *sheet, size_t at)
{
    const colour pixel = colour_balanced(sheet->picture.pixels[at], sheet->paper);
    const bool is_shaded = sheet->is_uneven && level_of(pixel) * 100 < PAGE_SHADE_PERCENT * UINT8_MAX;
    return saturation_of(pixel) <= (is_shaded && !has_green_hue(pixel) ? PAGE_MOST_SHADE_TINT : MOST_STRAY) &&
           level_of(pixel) * 100 >= DEEPEST_SHADOW_PERCENT * UINT8_MAX;
}

/* HW_SKETCH_OCEAN for any blue, HW_SKETCH_LOWLAND for green, HW_SKETCH_HILLS, or CLASS_INK for no colour. */
static int tint_at(const page *sheet, size_t at)
{
    const colour pixel = colour_balanced(sheet->picture.pixels[at], sheet->paper);
    return is_paper(sheet, at) || chroma_of(pixel) <= MOST_GREY_CHROMA ? CLASS_INK
           : has_blue_hue(pixel)                                       ? HW_SKETCH_OCEAN
           : has_green_hue(pixel)                                      ? HW_SKETCH_LOWLAND
                                                                       : HW_SKETCH_HILLS;
}

/* The level that has `percent` of the counts below it. */
static int level_at_percent(const size_t counts[LEVELS], size_t percent)
{
    size_t total = 0;
    for (int level = 0; level < LEVELS; level++) {
        total += counts[level];
    }
    int level = 0;
    for (size_t below = counts[0]; level < LEVELS - 1 && below * 100 <= total * percent;
         below += counts[level]) {
        level++;
    }
    return level;
}

/* The mean of the lighter part of what may be paper, along the ring or anywhere. False if there is little. */
static bool choose_paper(page *sheet, bool is_on_ring)
{
    const size_t count = is_on_ring ? page_ring_length(sheet) : sheet->marks.count;
    size_t counts[LEVELS] = {0};
    for (size_t index = 0; index < count; index++) {
        const colour pixel = sheet->picture.pixels[is_on_ring ? page_ring_at(sheet, index) : index];
        counts[luma_of(pixel)] += may_be_paper(pixel);
    }
    const int least = level_at_percent(counts, is_on_ring ? 50 : 85);
    size_t sums[4] = {0};
    for (size_t index = 0; index < count; index++) {
        const colour pixel = sheet->picture.pixels[is_on_ring ? page_ring_at(sheet, index) : index];
        if (may_be_paper(pixel) && luma_of(pixel) >= least) {
            sums[0] += pixel.r;
            sums[1] += pixel.g;
            sums[2] += pixel.b;
            sums[3]++;
        }
    }
    if (sums[3] <= count / (is_on_ring ? 20 : 60)) {
        return false;
    }
    sheet->paper = (colour){(uint8_t)(sums[0] / sums[3]), (uint8_t)(sums[1] / sums[3]),
                            (uint8_t)(sums[2] / sums[3]), UINT8_MAX};
    return true;
}

/* The noise is from the smaller steps, since lines and strokes may cross the ring. */
static void measure_ring(page *sheet)
{
    const size_t length = page_ring_length(sheet);
    size_t lumas[LEVELS] = {0};
    size_t strays[LEVELS] = {0};
    size_t steps[LEVELS] = {0};
    size_t count = 0;
    for (size_t index = 0; index < length; index++) {
        const size_t at = page_ring_at(sheet, index);
        const colour pixel = sheet->picture.pixels[at];
        if (is_paper(sheet, at)) {
            count++;
            lumas[luma_of(pixel)]++;
            strays[saturation_of(colour_balanced(pixel, sheet->paper))]++;
            steps[abs(luma_of(pixel) - luma_of(sheet->picture.pixels[page_ring_at(sheet, index + 2)]))]++;
        }
    }
    sheet->ring_percent = (int)(100 * count / max_size(length, 1));
    sheet->is_uneven = 2 * lumas[level_at_percent(lumas, 50)] < count;
    sheet->darkest_luma = level_at_percent(lumas, sheet->is_uneven ? 3 : 50);
    sheet->stray_percent = level_at_percent(strays, 80);
    sheet->noise = level_at_percent(steps, 60);
}

/* How far in the paper starts, on the side whose lines run from `first` by `step`; 0 if it is not a table
 * that lies outside it. */
static int table_width(const page *sheet, int first, int inward, int step, int length, int depth)
{
    for (int inset = 0; inset * 100 <= depth * WIDEST_TABLE_PERCENT; inset++) {
        int papers = 0;
        int paints = 0;
        int count = 0;
        for (int along = length / 4; along < length - length / 4; along++, count++) {
            const int at = first + inset * inward + along * step;
            papers += is_paper(sheet, (size_t)at);
            paints += tint_at(sheet, (size_t)at) <= HW_SKETCH_LOWLAND;
        }
        if (paints * 4 > count) {
            break;
        }
        if (papers * 100 >= count * ALL_ROUND) {
            return inset > 0 ? inset + sheet->line_px : 0;
        }
    }
    return 0;
}

/* Moves the ring in, to a sheet that lies on a table or has a line along its edge. */
static bool find_sheet(page *sheet)
{
    const int width = sheet->picture.width;
    const int height = sheet->picture.height;
    const int insets[] = {table_width(sheet, 0, 1, width, height, width),
                          table_width(sheet, width - 1, -1, width, height, width),
                          table_width(sheet, 0, width, 1, width, height),
                          table_width(sheet, (height - 1) * width, -width, 1, width, height)};
    const int widest = max_int(max_int(insets[0], insets[1]), max_int(insets[2], insets[3]));
    if (widest == 0 || insets[0] + insets[1] >= width || insets[2] + insets[3] >= height) {
        return false;
    }
    page inner = *sheet;
    inner.left += insets[0];
    inner.right -= insets[1];
    inner.top += insets[2];
    inner.bottom -= insets[3];
    inner.has_table = choose_paper(&inner, true);
    measure_ring(&inner);
    const bool is_rule = (widest - sheet->line_px) * 100 <= sheet->side * WIDEST_RULE_PERCENT;
    inner.has_table &=
        inner.ring_percent >= ALL_ROUND * 9 / 10 && (inner.noise > 0 || inner.is_coloured || is_rule);
    *sheet = inner.has_table ? inner : *sheet;
    return inner.has_table;
}

typedef struct tints {
    size_t counts[CLASS_INK + 1], on_ring[CLASS_INK + 1];
    size_t papers, clear_on_ring, blue_strokes;
} tints;

static tints count_tints(const page *sheet)
{
    tints found = {0};
    for (size_t at = 0; at < sheet->marks.count; at++) {
        found.counts[tint_at(sheet, at)]++;
        found.papers += is_paper(sheet, at);
    }
    for (size_t index = 0; index < page_ring_length(sheet); index++) {
        const size_t at = page_ring_at(sheet, index);
        found.on_ring[tint_at(sheet, at)]++;
        found.clear_on_ring += sheet->picture.pixels[at].a < LEAST_OPAQUE;
        found.blue_strokes +=
            tint_at(sheet, at) == HW_SKETCH_OCEAN && is_paper(sheet, page_ring_at(sheet, index + 1));
    }
    return found;
}

/* A flat tint is the paint of a sea or of a desert, unless it is cream. */
static bool is_flat_paint(const page *sheet, const tints *found)
{
    const size_t lands = found->counts[HW_SKETCH_LOWLAND] + found->counts[HW_SKETCH_HILLS];
    return !sheet->is_uneven && chroma_of(sheet->paper) > MOST_GREY_CHROMA &&
           (!is_warm(sheet->paper) || saturation_of(sheet->paper) > MOST_FLAT_CREAM ||
            (found->counts[HW_SKETCH_OCEAN] > lands && found->counts[HW_SKETCH_LOWLAND] == 0));
}

/* White beside a painted sea is snow, even at the edge. */
static bool is_page_beside_land(const page *sheet, const tints *found)
{
    const size_t ring_papers = page_ring_length(sheet) * (size_t)sheet->ring_percent / 100;
    return sheet->is_coloured && sheet->ring_percent >= BESIDE_LAND &&
           (sheet->is_uneven || level_of(sheet->paper) >= LEAST_FLAT_WHITE) &&
           2 * found->counts[HW_SKETCH_OCEAN] < found->papers &&
           3 * found->on_ring[HW_SKETCH_OCEAN] < ring_papers;
}

/* Where blue pencil covers the edge, the paper's own colour shows only further in. */
static void look_past_pencil(page *sheet)
{
    page inner = *sheet;
    if (choose_paper(&inner, false)) {
        const colour edge = colour_balanced(sheet->paper, inner.paper);
        measure_ring(&inner);
        const bool is_pencil = has_blue_hue(edge) && saturation_of(edge) >= LEAST_PENCIL_TINT &&
                               count_tints(&inner).blue_strokes >= LEAST_HATCH_STROKES;
        sheet->paper = is_pencil ? inner.paper : sheet->paper;
    }
}

bool page_find_paper(page *sheet)
{
    const bool is_at_edge = choose_paper(sheet, true);
    if (is_at_edge) {
        look_past_pencil(sheet);
    } else if (!choose_paper(sheet, false)) {
        return false;
    }
    measure_ring(sheet);
    if (sheet->is_uneven) {
        measure_ring(sheet); /* Now with its shadows. */
    }
    tints found = count_tints(sheet);
    sheet->is_coloured = found.counts[CLASS_INK] < sheet->marks.count - sheet->marks.count / 1000;
    sheet->is_clear = 4 * found.clear_on_ring > page_ring_length(sheet);
    sheet->is_sea_hatched = found.blue_strokes >= LEAST_HATCH_STROKES;
    sheet->noise = sheet->is_sea_hatched ? min_int(sheet->noise, MOST_HATCHED_NOISE) : sheet->noise;
    if (sheet->ring_percent < ALL_ROUND && !sheet->is_clear && find_sheet(sheet)) {
        found = count_tints(sheet);
    }
    return !is_flat_paint(sheet, &found) &&
           (sheet->has_table || (is_at_edge && (sheet->ring_percent >= ALL_ROUND || sheet->is_sea_hatched ||
                                                is_page_beside_land(sheet, &found))));
}
