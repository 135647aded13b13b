/* The one picture that a field repeats: read or drawn, and measured. */
#include "board/template.h"

#include <hexworld/geometry.h>
#include <math.h>
#include <stdlib.h>

#include "art/cover.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "world/grid.h"

#define RADIANS_PER_DEGREE 0.017453292519943295

enum {
    USUAL_WIDTH_PX = 64,
    REGULAR_DEGREES = 120,
    FLAT_DEGREES = 180,
    OUTLINE_SLACK_PX = 2 /* For the rounding of an outline to pixels. */
};

typedef struct hexagon_size {
    double width, height, point_h;
} hexagon_size;

/* A width and a height alone stretch a regular hexagon. With either missing, all six sides are equal. */
static hexagon_size solve_size(const hw_field_picture_options *options)
{
    const double half_angle =
        (options->angle > 0 ? options->angle : REGULAR_DEGREES) * RADIANS_PER_DEGREE / 2;
    const double point_per_width = 0.5 / tan(half_angle);
    const double height_per_width = 2 * point_per_width + 0.5 / sin(half_angle);

    hexagon_size size = {.width = options->width, .height = options->height};
    if (options->width == 0) {
        size.width = options->height == 0 ? USUAL_WIDTH_PX : fmax(round(size.height / height_per_width), 1);
    }
    if (options->height == 0) {
        size.height = fmax(round(size.width * height_per_width), 1);
    }
    const bool is_stretched = options->width > 0 && options->height > 0 && options->angle == 0;
    size.point_h = round(is_stretched ? size.height / 4 : size.width * point_per_width);
    if (options->width == 0 || options->height == 0 || is_stretched) {
        size.point_h = fmin(size.point_h, floor(size.height / 2)); /* Only rounding can take it past. */
    }
    return size;
}

static hw_status choose_size(const hw_field_picture_options *options, hexagon_size *size, hw_error *error)
{
    if (options->width < 0 || options->height < 0 || !(options->stroke_width >= 0)) {
        return FAIL(error, HW_ERROR_ARGUMENT,
                    "a template's width, height and stroke width cannot be negative");
    }
    if (!(options->angle >= 0 && options->angle < FLAT_DEGREES)) {
        return FAIL(error, HW_ERROR_ARGUMENT, "the angle at the top corner must be between 0 and %d degrees",
                    FLAT_DEGREES);
    }
    *size = solve_size(options);
    if (!(size->width <= HW_MAX_TEMPLATE_PX && size->height <= HW_MAX_TEMPLATE_PX)) {
        return FAIL(
            error, HW_ERROR_LIMIT,
            "the template would be over the limit of %d pixels a side; make it smaller or widen its angle",
            HW_MAX_TEMPLATE_PX);
    }
    if (2 * size->point_h > size->height) {
        return FAIL(
            error, HW_ERROR_ARGUMENT,
            "a hexagon of that angle and %d pixels wide does not fit in a height of %d; widen the angle, "
            "or leave out the width or the height",
            options->width, options->height);
    }
    return HW_OK;
}

static colour colour_from_word(uint32_t rgba)
{
    return (colour){(uint8_t)(rgba >> 24), (uint8_t)(rgba >> 16), (uint8_t)(rgba >> 8), (uint8_t)rgba};
}

/* `ink` with its alpha multiplied by `share`, which is kept within 0 to 1. */
static colour colour_faded(colour ink, double share)
{
    if (share < 1) {
        ink.a = share > 0 ? (uint8_t)lround(ink.a * share) : 0;
    }
    return ink;
}

static double segment_distance_squared(hw_point from, hw_point to, hw_point at)
{
    const hw_point along = {to.x - from.x, to.y - from.y};
    hw_point away = {at.x - from.x, at.y - from.y};
    const double reach = away.x * along.x + away.y * along.y;
    if (reach > 0) {
        const double length_squared = along.x * along.x + along.y * along.y;
        const double share = reach < length_squared ? reach / length_squared : 1;
        away = (hw_point){away.x - share * along.x, away.y - share * along.y};
    }
    return away.x * away.x + away.y * away.y;
}

/* How far a point is outside a polygon; negative inside. */
static double polygon_distance(const hw_point *corners, int count, hw_point at)
{
    double nearest = INFINITY;
    bool inside = false;
    for (int index = 0; index < count; index++) {
        const hw_point from = corners[index > 0 ? index - 1 : count - 1];
        const hw_point to = corners[index];
        const double squared = segment_distance_squared(from, to, at);
        nearest = squared < nearest ? squared : nearest;
        if ((from.y > at.y) != (to.y > at.y)) {
            inside ^= at.x < from.x + (to.x - from.x) * (at.y - from.y) / (to.y - from.y);
        }
    }
    return inside ? -sqrt(nearest) : sqrt(nearest);
}

/* A hexagon about the origin, pointy side up, whose points are `point_h` high. */
static void hexagon_corners(double width, double height, double point_h, hw_point corners[HW_DIRECTION_COUNT])
{
    const double shoulder = height / 2 - point_h;
    const hw_point half[] = {{width / 2, -shoulder}, {width / 2, shoulder}, {0, height / 2}};
    for (int index = 0; index < HW_DIRECTION_COUNT / 2; index++) {
        corners[index] = half[index];
        corners[opposite_of(index)] = (hw_point){-half[index].x, -half[index].y};
    }
}

/* The soft edge lies outside the hexagon, so that no background shows between neighbours. */
static colour drawn_pixel(const hw_field_picture_options *options, double outside_px)
{
    const double stroke_share = fmin(outside_px + options->stroke_width + 0.5, options->stroke_width);
    colour pixel = {0};
    pixel_cover(&pixel.r, colour_from_word(options->fill));
    pixel_cover(&pixel.r, colour_faded(colour_from_word(options->stroke), stroke_share));
    return colour_faded(pixel, 1 - outside_px);
}

static hw_status draw_template(const hw_field_picture_options *options, field_template *out, hw_error *error)
{
    hexagon_size size;
    TRY(choose_size(options, &size, error));
    image picture = {.width = (int)size.width, .height = (int)size.height};
    picture.pixels = array_new((size_t)picture.width * (size_t)picture.height, sizeof *picture.pixels);
    if (picture.pixels == NULL) {
        return FAIL_MEMORY(error, "the template");
    }

    hw_point corners[HW_DIRECTION_COUNT];
    hexagon_corners(size.width, size.height, size.point_h, corners);
    for (int y = 0; y < picture.height; y++) {
        for (int x = 0; x < picture.width; x++) {
            const hw_point at = {x + 0.5 - size.width / 2, y + 0.5 - size.height / 2};
            picture.pixels[y * picture.width + x] =
                drawn_pixel(options, polygon_distance(corners, HW_DIRECTION_COUNT, at));
        }
    }
    *out = (field_template){.picture = picture, .third_height = (int)size.point_h};
    return HW_OK;
}

static int strongest_alpha(const image *picture)
{
    int strongest = 0;
    for (int index = 0; index < picture->width * picture->height; index++) {
        strongest = max_int(strongest, picture->pixels[index].a);
    }
    return strongest;
}

/* The rows that are clear at one end of a column; the picture's height if all are. */
static int clear_rows(const image *picture, int x, bool from_bottom, int strongest)
{
    int rows = 0;
    while (rows < picture->height) {
        const int y = from_bottom ? picture->height - 1 - rows : rows;
        if (2 * picture->pixels[y * picture->width + x].a >= strongest) {
            break;
        }
        rows++;
    }
    return rows;
}

/* The most rows that can be clear below a column of the hexagon: the height of its lower point, half of which
 * is clear a quarter of the way in from each side. A column with more holds only an overhang, such as a
 * branch. */
static int most_clear_below(const image *picture, int strongest)
{
    const int quarter = picture->width / 4;
    const int point_px = clear_rows(picture, quarter, true, strongest) +
                         clear_rows(picture, picture->width - 1 - quarter, true, strongest);
    return min_int(point_px + OUTLINE_SLACK_PX, picture->height - 1);
}

/* The least overlap at which every column of the hexagon reaches the cell below, half a cell to the side. */
static hw_status measure_overlap(const char *path, field_template *tile, hw_error *error)
{
    const image *picture = &tile->picture;
    const int strongest = strongest_alpha(picture);
    const int most_below = most_clear_below(picture, strongest);
    int overlap = picture->height;
    bool any_meet = false;
    for (int x = 0; x < picture->width && strongest > 0; x++) {
        const int below = clear_rows(picture, x, true, strongest);
        const int other_x = (x + picture->width / 2) % picture->width;
        const int above = clear_rows(picture, other_x, false, strongest);
        if (below <= most_below && clear_rows(picture, other_x, true, strongest) <= most_below) {
            overlap = any_meet ? max_int(overlap, below + above) : below + above;
            any_meet = true;
        }
    }
    if (overlap >= picture->height) {
        return FAIL(error, HW_ERROR_INPUT,
                    "%s: it has no outline whose rows could meet; give the third height", path);
    }
    tile->third_height = overlap;
    return HW_OK;
}

static hw_status choose_overlap(const hw_field_picture_options *options, field_template *tile,
                                hw_error *error)
{
    if (options->third_height == HW_FIELD_MEASURE) {
        return options->template_path != NULL ? measure_overlap(options->template_path, tile, error) : HW_OK;
    }
    if (options->third_height < 0 || options->third_height >= tile->picture.height) {
        return FAIL(error, HW_ERROR_ARGUMENT,
                    "the third height must be 0 to %d, less than the template's height, not %d",
                    tile->picture.height - 1, options->third_height);
    }
    tile->third_height = options->third_height;
    return HW_OK;
}

hw_status template_prepare(const hw_field_picture_options *options, field_template *out, hw_error *error)
{
    TRY(options->template_path != NULL
            ? image_read(options->template_path, HW_MAX_TEMPLATE_PX, &out->picture, error)
            : draw_template(options, out, error));
    const hw_status status = choose_overlap(options, out, error);
    if (status != HW_OK) {
        free(out->picture.pixels);
    }
    return status;
}
