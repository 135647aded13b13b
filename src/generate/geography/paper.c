/* The sea is the paper that can be reached from the edge. What it cannot reach is told by what is around it.
 */
#include "generate/geography/paper.h"

#include <string.h>

#include "base/error.h"
#include "generate/geography/colours.h"
#include "generate/geography/page.h"

enum {
    /* Each is one part in so many of the side... */
    SIDES_PER_BREAK = 48,   /* Half of the widest break in an outline that is mended. */
    SIDES_PER_SHORE = 40,   /* Ink this near to the sea is its shore. */
    SIDES_PER_SHADING = 48, /* Half the width of the narrowest land that is shaded in pencil. */
    /* ...or of the page. */
    LEAST_REGION_SHARE = 2000,
    LEAST_LAND_SHARE = 400,

    GREY_PERCENT = 85,         /* Of the paper's light. */
    FRAME_PERCENT = 70,        /* Of the page's width and height. */
    FRAME_CORNER_PERCENT = 88, /* Of the way to a corner of its box; an ellipse gets 71. */
    SILHOUETTE_RING_PERCENT = 97,
    MOST_LOOSE_INK_PERCENT = 60,
    MOST_BROWN_DEGREES = 36,

    PAGE_DRAWN = PAGE_INK | PAGE_PAINT | PAGE_RIM,
    PAGE_HOLE = PAGE_SPARE << 1,    /* Paper that the sea does not reach. */
    PAGE_BY_HILLS = PAGE_SPARE << 2 /* The nearest stroke of colour is of hills. */
};

typedef struct reading {
    page *sheet;
    const marks *plane;
    uint16_t *classes;
    size_t paint_count;
    int barrier; /* What stops the sea. */
    bool is_sea_painted;
} reading;

/* The sea keeps `reach_px` from ink, so that it passes no break of twice that, and then comes up to it. Gives
 * the area of the paper that it has shut out. */
static size_t flood(const reading *r, int reach_px)
{
    const marks *plane = r->plane;
    marks_measure(plane, PAGE_INK, false);
    marks_clear(plane, MARK_SEEN);
    for (size_t at = 0; at < plane->count; at++) {
        marks_put(plane, at, PAGE_SPARE,
                  !(plane->flags[at] & r->barrier) && !marks_is_within(plane, at, reach_px));
    }
    for (size_t at = 0; at < plane->count; at++) {
        if (plane->flags[at] & PAGE_OPEN) {
            (void)marks_gather(plane, at, PAGE_SPARE);
        }
    }

    marks_measure(plane, MARK_SEEN, false);
    size_t shut_out = 0;
    for (size_t at = 0; at < plane->count; at++) {
        const bool is_outside = !(plane->flags[at] & r->barrier) && marks_is_within(plane, at, reach_px);
        marks_put(plane, at, PAGE_OUTSIDE, is_outside);
        marks_put(plane, at, PAGE_HOLE, !is_outside && !(plane->flags[at] & (PAGE_DRAWN | PAGE_BLUE)));
        const bool is_inland = !marks_is_within(plane, at, reach_px + r->sheet->side / SIDES_PER_SHADING);
        shut_out += is_inland ? !(plane->flags[at] & (PAGE_PAINT | PAGE_BLUE))
                              : (plane->flags[at] & PAGE_HOLE) && (plane->flags[at] & PAGE_SPARE);
    }
    marks_clear(plane, MARK_SEEN);
    return shut_out;
}

/* Mends wider breaks only where that adds much land, since it also shuts the mouths of bays. */
static size_t flood_mending(const reading *r)
{
    const int widest = marks_count(r->plane, PAGE_INK) > 0 ? r->sheet->side / SIDES_PER_BREAK : 0;
    int best_reach = 0;
    size_t best = flood(r, 0);
    for (int reach = 2; reach < 2 * widest; reach *= 2) {
        const size_t area = flood(r, min_int(reach, widest));
        const size_t gain = reach <= r->sheet->line_px ? 0 : (best + r->paint_count) / 6;
        if (area > best + gain + r->plane->count / LEAST_REGION_SHARE) {
            best = area;
            best_reach = min_int(reach, widest);
        }
    }
    return widest > 0 ? flood(r, best_reach) : best;
}

/* Whether the gathered pixels span the page, and reach into the corners of their box. */
static bool is_framed(const marks *plane, size_t count)
{
    int box[4] = {plane->width, 0, plane->height, 0};
    for (size_t index = 0; index < count; index++) {
        const int x = (int)plane->queue[index] % plane->width;
        const int y = (int)plane->queue[index] / plane->width;
        memcpy(box, (int[]){min_int(box[0], x), max_int(box[1], x), min_int(box[2], y), max_int(box[3], y)},
               sizeof box);
    }
    const int width = box[1] - box[0] + 1;
    const int height = box[3] - box[2] + 1;
    if (100 * width < FRAME_PERCENT * plane->width || 100 * height < FRAME_PERCENT * plane->height) {
        return false;
    }
    int corners = 0;
    for (size_t index = 0; index < count; index++) {
        const int east = 100 * (2 * ((int)plane->queue[index] % plane->width - box[0]) - width) / width;
        const int south = 100 * (2 * ((int)plane->queue[index] / plane->width - box[2]) - height) / height;
        if (max_int(east, -east) + max_int(south, -south) >= 2 * FRAME_CORNER_PERCENT) {
            corners |= 1 << ((east > 0) + 2 * (south > 0));
        }
    }
    return corners == 15;
}

/* A frame drawn round the map is no coast: rubs it out, and says if there was one. */
static bool erase_frame(const reading *r)
{
    const marks *plane = r->plane;
    bool has_frame = false;
    for (size_t at = 0; at < plane->count && !has_frame; at++) {
        const size_t count = marks_gather(plane, at, PAGE_HOLE);
        has_frame = count > plane->count / 8 && is_framed(plane, count);
    }
    marks_clear(plane, MARK_SEEN);
    marks_measure(plane, PAGE_OUTSIDE, false);
    for (size_t at = 0; has_frame && at < plane->count; at++) {
        if (marks_is_within(plane, at, r->sheet->side / SIDES_PER_SHORE)) {
            marks_put(plane, at, PAGE_INK | PAGE_RIM, false);
        }
    }
    return has_frame;
}

/* The sea passes through blue shading, and so takes the white between that and the coast. But white is land
 * in a sea that is painted solid, or that is all there is. */
static void find_sea(reading *r)
{
    const size_t blues = marks_count(r->plane, PAGE_BLUE);
    r->barrier = PAGE_DRAWN | PAGE_BLUE;
    (void)flood(r, 0);
    r->is_sea_painted =
        !r->sheet->is_uneven && !r->sheet->is_sea_hatched && blues > marks_count(r->plane, PAGE_OUTSIDE);
    r->barrier = r->is_sea_painted ? r->barrier : PAGE_DRAWN;
    size_t shut_out = flood_mending(r);
    if (erase_frame(r)) {
        shut_out = flood_mending(r);
    }
    if (blues > 0 && shut_out + r->paint_count < r->plane->count / LEAST_LAND_SHARE) {
        r->barrier |= PAGE_BLUE;
        (void)flood_mending(r);
    }
}

/* Each pixel takes the light of the nearest bare paper of the sea. */
static void find_lights(const reading *r)
{
    const marks *plane = r->plane;
    marks_measure(plane, PAGE_DRAWN | PAGE_BLUE | PAGE_TINTED | PAGE_HOLE, false);
    memset(r->sheet->lights, luma_of(r->sheet->paper), plane->count);
    size_t end = 0;
    for (size_t at = 0; r->sheet->is_uneven && at < plane->count; at++) {
        if (!marks_is_within(plane, at, r->sheet->line_px) && !(plane->flags[at] & PAGE_OPEN)) {
            r->sheet->lights[at] = r->sheet->lumas[at];
            marks_put(plane, at, MARK_SEEN, true);
            plane->queue[end++] = (uint32_t)at;
        }
    }
    for (size_t next = 0; next < end; next++) {
        size_t sides[4];
        marks_sides(plane, plane->queue[next], sides);
        for (int side = 0; side < 4; side++) {
            if (!(plane->flags[sides[side]] & MARK_SEEN)) {
                marks_put(plane, sides[side], MARK_SEEN, true);
                r->sheet->lights[sides[side]] = r->sheet->lights[plane->queue[next]];
                plane->queue[end++] = (uint32_t)sides[side];
            }
        }
    }
    marks_clear(plane, MARK_SEEN);
}

/* Paper shows through a brown pencil, and would make it sand. */
static uint8_t class_of_tint(const page *sheet, size_t at)
{
    const int light = sheet->lights[at];
    const int usual = max_int(luma_of(sheet->paper), 1);
    const colour white = {(uint8_t)min_int(sheet->paper.r * light / usual, UINT8_MAX),
                          (uint8_t)min_int(sheet->paper.g * light / usual, UINT8_MAX),
                          (uint8_t)min_int(sheet->paper.b * light / usual, UINT8_MAX), UINT8_MAX};
    const colour pixel = colour_balanced(sheet->picture.pixels[at], white);
    return sheet->is_uneven && hue_of(pixel) < MOST_BROWN_DEGREES ? HW_SKETCH_HILLS : class_of_hue(pixel);
}

/* A gap takes the class of the nearest stroke. Lines and holes are left as ink. */
static void class_areas(const reading *r)
{
    const marks *plane = r->plane;
    for (size_t at = 0; at < plane->count; at++) {
        const bool is_stroke =
            (plane->flags[at] & PAGE_TINTED) && (plane->flags[at] & (PAGE_PAINT | PAGE_BLUE));
        r->classes[at] = is_stroke ? class_of_tint(r->sheet, at) : CLASS_INK;
    }
    classes_fill_ink(r->classes, plane->width, plane->height);
    for (size_t at = 0; at < plane->count; at++) {
        const int flags = plane->flags[at] & (PAGE_PAINT | PAGE_BLUE);
        marks_put(plane, at, PAGE_BY_HILLS, r->classes[at] == HW_SKETCH_HILLS);
        r->classes[at] = (uint16_t)(flags == PAGE_PAINT  ? max_int(r->classes[at], HW_SKETCH_LOWLAND)
                                    : flags == PAGE_BLUE ? min_int(r->classes[at], HW_SKETCH_SHALLOWS)
                                    : flags != 0         ? r->classes[at]
                                    : plane->flags[at] & PAGE_OUTSIDE ? HW_SKETCH_OCEAN
                                                                      : CLASS_INK);
    }
}

typedef struct surroundings {
    size_t length, shores, uplands; /* Of its edge: in all, beside the sea, and beside hills. */
    uint64_t luma_sum, light_sum;
    bool is_wide;
} surroundings;

/* Of the gathered hole. The distances are into holes, and PAGE_SPARE is near the sea. */
static surroundings look_around(const reading *r, size_t count)
{
    const marks *plane = r->plane;
    surroundings found = {0};
    for (size_t index = 0; index < count; index++) {
        const size_t at = plane->queue[index];
        found.luma_sum += r->sheet->lumas[at];
        found.light_sum += r->sheet->lights[at];
        found.is_wide |= !marks_is_within(plane, at, r->sheet->line_px);
        size_t sides[4];
        marks_sides(plane, at, sides);
        for (int side = 0; side < 4; side++) {
            const int flags = plane->flags[sides[side]];

            found.length += !(flags & PAGE_HOLE);
            found.shores += (flags & (PAGE_INK | PAGE_OUTSIDE)) && (flags & PAGE_SPARE);
            found.uplands += !(flags & PAGE_HOLE) && (flags & PAGE_BY_HILLS);
        }
    }
    return found;
}

static uint16_t class_of_hole(const reading *r, size_t count)
{
    const surroundings around = look_around(r, count);
    if (!around.is_wide || count < r->plane->count / LEAST_REGION_SHARE) {
        return CLASS_INK;
    }
    if (r->paint_count < r->plane->count / LEAST_LAND_SHARE) {
        return HW_SKETCH_LOWLAND;
    }
    if (100 * around.luma_sum < GREY_PERCENT * around.light_sum) {
        return around.luma_sum * UINT8_MAX <= MOST_INK_LEVEL * around.light_sum ? CLASS_INK
                                                                                : HW_SKETCH_MOUNTAINS;
    }
    if (4 * around.shores > around.length || count > 2 * r->paint_count) {
        return HW_SKETCH_LOWLAND;
    }
    if (r->is_sea_painted || 2 * around.uplands > around.length) {
        return HW_SKETCH_MOUNTAINS;
    }
    return r->sheet->is_land_hatched && count < r->plane->count / LEAST_LAND_SHARE ? CLASS_INK
                                                                                   : HW_SKETCH_OCEAN;
}

static void class_holes(const reading *r)
{
    const marks *plane = r->plane;
    marks_measure(plane, PAGE_OUTSIDE, false);
    for (size_t at = 0; at < plane->count; at++) {
        marks_put(plane, at, PAGE_SPARE, marks_is_within(plane, at, r->sheet->side / SIDES_PER_SHORE));
    }
    marks_measure(plane, PAGE_HOLE, true);
    for (size_t at = 0; at < plane->count; at++) {
        const size_t count = marks_gather(plane, at, PAGE_HOLE);
        const uint16_t meaning = count > 0 ? class_of_hole(r, count) : CLASS_INK;
        for (size_t index = 0; index < count; index++) {
            r->classes[plane->queue[index]] = meaning;
        }
    }
    marks_clear(plane, MARK_SEEN);
}

/* A wide area of ink and small holes is land that was shaded. */
static void class_shading(const reading *r)
{
    const marks *plane = r->plane;
    for (size_t at = 0; at < plane->count; at++) {
        marks_put(plane, at, PAGE_SPARE, r->classes[at] == CLASS_INK);
    }
    marks_open(plane, PAGE_SPARE, r->sheet->side / SIDES_PER_SHADING + 1, PAGE_SPARE);
    for (size_t at = 0; at < plane->count; at++) {
        if (plane->flags[at] & PAGE_SPARE) {
            r->classes[at] =
                r->paint_count < plane->count / LEAST_LAND_SHARE ? HW_SKETCH_LOWLAND : HW_SKETCH_MOUNTAINS;
        }
    }
}

/* Whether there is land, and most of the ink is beside it unless colour has said where it is. */
static bool is_understood(const reading *r)
{
    const marks *plane = r->plane;
    for (size_t at = 0; at < plane->count; at++) {
        marks_put(plane, at, PAGE_SPARE, r->classes[at] >= HW_SKETCH_LOWLAND);
    }
    marks_measure(plane, PAGE_SPARE, false);
    size_t loose = 0;
    for (size_t at = 0; at < plane->count; at++) {
        loose +=
            (plane->flags[at] & PAGE_INK) && !marks_is_within(plane, at, r->sheet->side / SIDES_PER_SHORE);
    }
    const size_t land = marks_count(plane, PAGE_SPARE);
    return land > plane->count / LEAST_LAND_SHARE &&
           (r->paint_count > loose || land > plane->count / 10 ||
            100 * loose <= MOST_LOOSE_INK_PERCENT * marks_count(plane, PAGE_INK));
}

static hw_status refuse(const reading *r, hw_error *error)
{
    return FAIL(error, HW_ERROR_INPUT, "%s; colour the land green, or draw a dark line all round it",
                marks_count(r->plane, PAGE_INK) > (size_t)r->sheet->side / 4
                    ? "the drawing's outline is not closed, so it does not say which side is land"
                    : "the drawing shows paper, which is sea, and no land");
}

/* Solid paint on a transparent ground, and solid dark that is a sea, mean what they do without paper. */
static bool is_painted(const page *sheet, drawing_source source)
{
    const marks *plane = &sheet->marks;
    if (!sheet->is_clear && (sheet->is_coloured || sheet->noise > 0 ||
                             (source != DRAWING_MASK && sheet->ring_percent >= SILHOUETTE_RING_PERCENT))) {
        return false;
    }
    for (size_t at = 0; at < plane->count; at++) {
        marks_put(plane, at, PAGE_SPARE,
                  sheet->is_clear ? sheet->picture.pixels[at].a >= LEAST_OPAQUE
                                  : sheet->lumas[at] < LEVELS / 2);
    }
    const size_t drawn = marks_count(plane, PAGE_SPARE);
    marks_open(plane, PAGE_SPARE, 2 * sheet->line_px, PAGE_SPARE);
    return 2 * marks_count(plane, PAGE_SPARE) > drawn ||
           (sheet->is_clear && marks_count(plane, PAGE_INK | PAGE_PAINT) == 0);
}

static bool is_blank(const page *sheet)
{
    return marks_count(&sheet->marks, PAGE_DRAWN | PAGE_BLUE) == 0 && (sheet->noise == 0 || sheet->has_table);
}

static hw_status read_page(page *sheet, geography_store **out, hw_error *error)
{
    const marks *plane = &sheet->marks;
    TRY(geography_create(GEOGRAPHY_SKETCH, plane->width, plane->height, false, out, error));
    reading r = {.sheet = sheet,
                 .plane = plane,
                 .classes = (*out)->values,
                 .paint_count = marks_count(plane, PAGE_PAINT)};
    find_sea(&r);
    find_lights(&r);
    class_areas(&r);
    class_holes(&r);
    class_shading(&r);
    classes_fill_ink(r.classes, plane->width, plane->height);
    if (!is_understood(&r)) {
        return refuse(&r, error);
    }
    for (size_t at = 0; at < plane->count; at++) {
        r.classes[at] = (uint16_t)(r.classes[at] * SKETCH_UNIT);
    }
    return HW_OK;
}

hw_status paper_read(const image *drawing, drawing_source source, geography_store **out, hw_error *error)
{
    *out = NULL;
    page sheet;
    hw_status status = page_create(drawing, &sheet, error);
    if (status == HW_OK && page_find_paper(&sheet)) {
        page_find_marks(&sheet);
        status = is_blank(&sheet) || is_painted(&sheet, source) ? HW_OK : read_page(&sheet, out, error);
    }
    page_free(&sheet);
    return status;
}
