/* Tells the marks on a page apart: lines of ink, and areas of colour with the gaps between their strokes. */
#include <stdlib.h>
#include <string.h>

#include "generate/geography/colours.h"
#include "generate/geography/page.h"

enum {
    /* Saturations in percent. Shadows and lamps are warm more often than they are green. */
    LEAST_COOL_TINT = 8,
    LEAST_WARM_TINT = 13,
    LEAST_TINT_CHROMA = 10,
    MOST_STRAY_TINT = 3,
    GREENEST_SHADE_DEGREES = 75,

    /* How much darker than their surroundings, in percent. */
    LEAST_INK_CONTRAST = 10,
    LEAST_GREY_CONTRAST = 15,

    MOST_QUIET_NOISE = 1,
    RIM_PX = 2,
    SIDES_PER_INK = 64, /* Half the width of the widest line of ink is one part in so many of the side. */
    SIDES_PER_GAP = 36, /* The same for a gap between strokes. */
    LEAST_RULED_LINES = 16
};

/* By the weights 1 2 1, along each of `lines` that are `line_step` apart. */
static void blur(colour *pixels, size_t lines, size_t line_step, size_t length, size_t step)
{
    for (size_t line = 0; line < lines; line++) {
        colour *row = pixels + line * line_step;
        colour last = *row;
        for (size_t at = 0; at < length; at++) {
            const colour here = row[at * step];
            const colour next = row[min_size(at + 1, length - 1) * step];
            row[at * step] = (colour){(uint8_t)((last.r + 2 * here.r + next.r + 2) / 4),
                                      (uint8_t)((last.g + 2 * here.g + next.g + 2) / 4),
                                      (uint8_t)((last.b + 2 * here.b + next.b + 2) / 4), here.a};
            last = here;
        }
    }
}

/* Gives each level the greatest or the least in the square around it, whose reach grows by doubling. */
static void spread(const page *sheet, uint8_t *levels, int reach_px, bool is_greatest)
{
    const int width = sheet->picture.width;
    const int height = sheet->picture.height;
    uint8_t *former = (uint8_t *)sheet->marks.distances;
    for (int done = 0, step = 1; done < reach_px; done += step, step = min_int(done + 1, reach_px - done)) {
        for (int is_down = 0; is_down <= 1; is_down++) {
            memcpy(former, levels, sheet->marks.count);
            for (int y = 0; y < height; y++) {
                for (int x = 0; x < width; x++) {
                    const int one =
                        former[is_down ? max_int(y - step, 0) * width + x : y * width + max_int(x - step, 0)];
                    const int other = former[is_down ? min_int(y + step, height - 1) * width + x
                                                     : y * width + min_int(x + step, width - 1)];
                    const int own = former[y * width + x];
                    levels[y * width + x] = (uint8_t)(is_greatest ? max_int(own, max_int(one, other))
                                                                  : min_int(own, min_int(one, other)));
                }
            }
        }
    }
}

/* The mean of what lies in shadow along the ring; black if little does, or if it is strokes of a colour. */
static colour find_shade(const page *sheet)
{
    const size_t length = page_ring_length(sheet);
    size_t sums[4] = {0};
    size_t rough = 0;
    for (size_t index = 0; index < length; index++) {
        const size_t at = page_ring_at(sheet, index);
        const colour pixel = sheet->picture.pixels[at];
        const colour seen = colour_balanced(pixel, sheet->paper);
        if (100 * luma_of(seen) < PAGE_SHADE_PERCENT * UINT8_MAX &&
            100 * chroma_of(seen) <= PAGE_MOST_SHADE_TINT * level_of(seen) &&
            (hue_of(seen) < GREENEST_SHADE_DEGREES || !has_green_hue(seen) ||
             chroma_of(seen) <= LEAST_TINT_CHROMA)) {
            sums[0] += pixel.r;
            sums[1] += pixel.g;
            sums[2] += pixel.b;
            sums[3]++;
            rough += abs(sheet->lumas[at] - sheet->lumas[page_ring_at(sheet, index + 2)]) * 16 >
                     sheet->lumas[at] + 16;
        }
    }
    return sums[3] > length / 20 && rough < sums[3] / 8
               ? (colour){(uint8_t)(sums[0] / sums[3]), (uint8_t)(sums[1] / sums[3]),
                          (uint8_t)(sums[2] / sums[3]), UINT8_MAX}
               : (colour){0};
}

/* A shadow is lit by another light, such as the sky's. Takes that tint out of pixels as far as they are dark.
 */
static void balance_shadows(const page *sheet)
{
    const colour shade = colour_balanced(find_shade(sheet), sheet->paper);
    const int shade_luma = luma_of(shade);
    for (size_t at = 0; shade_luma > 0 && at < sheet->marks.count; at++) {
        colour *pixel = &sheet->picture.pixels[at];
        const int depth = UINT8_MAX - shade_luma;
        const int dark = clamp_int(
            (UINT8_MAX - sheet->lumas[at] * UINT8_MAX / max_int(luma_of(sheet->paper), 1)) * 5 / 4, 0, depth);
        const int luma = UINT8_MAX - dark;
        const colour white = {(uint8_t)(UINT8_MAX - (UINT8_MAX - shade.r) * dark / depth),
                              (uint8_t)(UINT8_MAX - (UINT8_MAX - shade.g) * dark / depth),
                              (uint8_t)(UINT8_MAX - (UINT8_MAX - shade.b) * dark / depth), UINT8_MAX};
        *pixel = colour_balanced((colour){(uint8_t)(pixel->r * luma / UINT8_MAX),
                                          (uint8_t)(pixel->g * luma / UINT8_MAX),
                                          (uint8_t)(pixel->b * luma / UINT8_MAX), pixel->a},
                                 white);
    }
}

/* By hue and saturation, which a shadow leaves alone. */
static void find_tints(const page *sheet)
{
    const int stray = sheet->is_uneven ? min_int(sheet->stray_percent / 2, MOST_STRAY_TINT) : 0;
    for (size_t at = 0; at < sheet->marks.count; at++) {
        const colour pixel = colour_balanced(sheet->picture.pixels[at], sheet->paper);
        const bool is_cool = has_blue_hue(pixel) || has_green_hue(pixel);
        const int least = (is_cool ? LEAST_COOL_TINT : LEAST_WARM_TINT) + stray;
        const int least_chroma = luma_of(pixel) <= MOST_INK_LEVEL ? MOST_GREY_CHROMA : LEAST_TINT_CHROMA;
        if (chroma_of(pixel) > least_chroma + sheet->noise &&
            100 * chroma_of(pixel) > least * level_of(pixel)) {
            sheet->marks.flags[at] = PAGE_TINTED | (has_blue_hue(pixel) ? PAGE_BLUE : PAGE_PAINT);
        }
    }
}

static bool is_darker(const page *sheet, int luma, int than, int percent)
{
    return 100 * (than - luma - 2 * sheet->noise) > percent * than;
}

/* A shadow is wider than a line, and has a softer edge than a grey that was drawn. */
static void find_darks(const page *sheet)
{
    const marks *plane = &sheet->marks;
    const int reach = max_int(sheet->side / SIDES_PER_INK, sheet->line_px);
    memcpy(sheet->lights, sheet->lumas, plane->count);
    spread(sheet, sheet->lights, RIM_PX, true);
    for (size_t at = 0; at < plane->count; at++) {
        marks_put(plane, at, PAGE_RIM,
                  is_darker(sheet, sheet->lumas[at], sheet->darkest_luma, LEAST_GREY_CONTRAST) &&
                      is_darker(sheet, sheet->lumas[at], sheet->lights[at], LEAST_INK_CONTRAST));
    }
    spread(sheet, sheet->lights, reach - RIM_PX, true);
    spread(sheet, sheet->lights, max_int(reach, RIM_PX), false);
    for (size_t at = 0; at < plane->count; at++) {
        if (is_darker(sheet, sheet->lumas[at], sheet->lights[at], LEAST_INK_CONTRAST)) {
            plane->flags[at] = (uint16_t)((plane->flags[at] & ~PAGE_RIM) | PAGE_INK);
        }
    }
}

static int contrast_at(const page *sheet, size_t at)
{
    return 100 - 100 * sheet->lumas[at] / max_int(sheet->lights[at], 1);
}

/* Lines that cross the edge again and again are the paper's own, and the pen is what is darker. */
static void erase_ruling(const page *sheet)
{
    const marks *plane = &sheet->marks;
    int lines = 0;
    int contrast_sum = 0;
    int strongest = 0;
    for (size_t index = 0; index < page_ring_length(sheet); index++) {
        const size_t at = page_ring_at(sheet, index);
        if (plane->flags[at] & PAGE_INK) {
            strongest = max_int(strongest, contrast_at(sheet, at));
        } else {
            lines += strongest > 0;
            contrast_sum += strongest;
            strongest = 0;
        }
    }
    for (size_t at = 0; lines >= LEAST_RULED_LINES && at < plane->count; at++) {
        if (contrast_at(sheet, at) < contrast_sum / lines * 4 / 3 + LEAST_INK_CONTRAST) {
            marks_put(plane, at, PAGE_INK, false);
        }
    }
}

static bool is_solid(const page *sheet, int flag)
{
    marks_measure(&sheet->marks, flag, true);
    size_t deep = 0;
    for (size_t at = 0; at < sheet->marks.count; at++) {
        deep += !marks_is_within(&sheet->marks, at, sheet->line_px);
    }
    return 4 * deep >= 3 * marks_count(&sheet->marks, flag);
}

/* Joins strokes by ever wider reaches. A reach that barely shortens their outline would only fill
 * straits. They must cover one part in `sparsest` of what they make. */
static bool fill_gaps(const page *sheet, int flag, size_t sparsest)
{
    const marks *plane = &sheet->marks;
    const size_t drawn = marks_count(plane, flag);
    const int widest = max_int(sheet->side / SIDES_PER_GAP, 1);
    bool is_hatched = false;
    for (int reach = 1; reach < 2 * widest && (is_hatched || !is_solid(sheet, flag)); reach *= 2) {
        marks_close(plane, flag, min_int(reach, widest), PAGE_SPARE);
        const size_t quarters = is_hatched ? 3 : 2;
        if (4 * marks_perimeter(plane, PAGE_SPARE) < quarters * marks_perimeter(plane, flag) &&
            marks_count(plane, PAGE_SPARE) <= sparsest * drawn) {
            is_hatched = true;
            for (size_t at = 0; at < plane->count; at++) {
                marks_put(plane, at, flag, plane->flags[at] & PAGE_SPARE);
            }
        }
    }
    return is_hatched;
}

/* What is thin is a line and no area. */
static void keep_areas(const page *sheet, int flag)
{
    const marks *plane = &sheet->marks;
    marks_open(plane, flag, sheet->line_px, flag);
    for (size_t at = 0; at < plane->count; at++) {
        if (plane->flags[at] & flag) {
            marks_put(plane, at, PAGE_INK | PAGE_RIM, false);
        }
    }
}

/* Blue lines are waves, unless there is nothing else. */
static void erase_waves(const page *sheet)
{
    const marks *plane = &sheet->marks;
    size_t blues = 0;
    for (size_t at = 0; at < plane->count; at++) {
        const bool is_wave = (plane->flags[at] & PAGE_INK) && (plane->flags[at] & PAGE_TINTED) &&
                             has_blue_hue(colour_balanced(sheet->picture.pixels[at], sheet->paper));
        marks_put(plane, at, PAGE_SPARE, is_wave);
        blues += is_wave;
    }
    const bool has_more = marks_count(plane, PAGE_INK | PAGE_PAINT) - blues > (size_t)sheet->side + blues / 4;
    for (size_t at = 0; has_more && at < plane->count; at++) {
        if (plane->flags[at] & PAGE_SPARE) {
            marks_put(plane, at, PAGE_INK, false);
        }
    }
}

/* The table, and what a tilted sheet shows of it inside the ring. */
static void erase_table(const page *sheet)
{
    const marks *plane = &sheet->marks;
    for (size_t at = 0; at < plane->count; at++) {
        const int x = (int)at % plane->width;
        const int y = (int)at / plane->width;
        const bool is_off = x < sheet->left || x > sheet->right || y < sheet->top || y > sheet->bottom;
        const bool is_dark = 2 * sheet->lumas[at] < sheet->darkest_luma;
        marks_put(plane, at, PAGE_SPARE,
                  is_off || is_dark || plane->flags[at] & (PAGE_TINTED | PAGE_INK | PAGE_RIM));
        marks_put(plane, at, PAGE_OPEN, is_off);
    }
    for (size_t at = 0; at < plane->count; at++) {
        const size_t count = plane->flags[at] & PAGE_OPEN ? marks_gather(plane, at, PAGE_SPARE) : 0;
        for (size_t index = 0; index < count; index++) {
            plane->flags[plane->queue[index]] = PAGE_OPEN | MARK_SEEN;
        }
    }
    marks_clear(plane, MARK_SEEN);
}

void page_find_marks(page *sheet)
{
    const marks *plane = &sheet->marks;
    if (sheet->noise > MOST_QUIET_NOISE) {
        blur(sheet->picture.pixels, (size_t)plane->height, (size_t)plane->width, (size_t)plane->width, 1);
        blur(sheet->picture.pixels, (size_t)plane->width, 1, (size_t)plane->height, (size_t)plane->width);
    }
    for (size_t at = 0; at < plane->count; at++) {
        sheet->lumas[at] = (uint8_t)luma_of(sheet->picture.pixels[at]);
    }
    if (sheet->is_uneven && !sheet->is_sea_hatched) {
        balance_shadows(sheet);
    }
    find_tints(sheet);
    find_darks(sheet);
    if (sheet->has_table) {
        erase_table(sheet);
    }
    erase_ruling(sheet);

    sheet->is_land_hatched = fill_gaps(sheet, PAGE_PAINT, 8);
    sheet->is_sea_hatched |= fill_gaps(sheet, PAGE_BLUE, 3);
    keep_areas(sheet, PAGE_PAINT);
    keep_areas(sheet, PAGE_BLUE);
    erase_waves(sheet);

    for (size_t index = 0; index < page_ring_length(sheet); index++) {
        const size_t at = page_ring_at(sheet, index);
        if (plane->flags[at] & PAGE_BLUE ||
            !is_darker(sheet, sheet->lumas[at], sheet->darkest_luma, LEAST_GREY_CONTRAST)) {
            marks_put(plane, at, PAGE_OPEN, true);
        }
    }
}
