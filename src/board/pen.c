/* Draws smooth shapes, from each pixel's distance to them, and crisp sprites. */
#include "board/pen.h"

#include <math.h>
#include <string.h>

#include "art/cover.h"
#include "base/numbers.h"

pen pen_at(const pen *parent, hw_point at, double scale)
{
    pen moved = *parent;
    moved.origin_px.x += at.x * parent->unit_px;
    moved.origin_px.y += at.y * parent->unit_px;
    moved.unit_px *= scale;
    return moved;
}

colour colour_faded(colour ink, double share)
{
    if (share < 1) {
        ink.a = share > 0 ? (uint8_t)lround(ink.a * share) : 0;
    }
    return ink;
}

static uint8_t *pixel_at(const pen *tool, int x, int y)
{
    return tool->rows.pixels + (size_t)(y - tool->rows.y) * tool->rows.stride + (size_t)x * sizeof(colour);
}

void pen_clear(const pen *tool, colour ink)
{
    for (int y = tool->rows.y; y < tool->rows.y + tool->rows.rows; y++) {
        uint8_t *row = pixel_at(tool, 0, y);
        for (size_t x = 0; x < (size_t)tool->width_px; x++) {
            memcpy(row + x * sizeof ink, &ink, sizeof ink);
        }
    }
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

static double line_distance(const hw_point *points, int count, hw_point at)
{
    double nearest = segment_distance_squared(points[0], points[0], at);
    for (int index = 1; index < count; index++) {
        const double squared = segment_distance_squared(points[index - 1], points[index], at);
        nearest = squared < nearest ? squared : nearest;
    }
    return sqrt(nearest);
}

double polygon_distance(const hw_point *corners, int count, hw_point at)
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

void hexagon_corners(double width, double height, double point_h, hw_point corners[HW_DIRECTION_COUNT])
{
    const double shoulder = height / 2 - point_h;
    const hw_point half[] = {{width / 2, -shoulder}, {width / 2, shoulder}, {0, height / 2}};
    for (int index = 0; index < HW_DIRECTION_COUNT / 2; index++) {
        corners[index] = half[index];
        corners[opposite_of(index)] = (hw_point){-half[index].x, -half[index].y};
    }
}

/* A line or a polygon, in the picture's pixels. */
typedef struct figure {
    hw_point points[PEN_MOST_POINTS];
    int count;
    double (*distance)(const hw_point *points, int count, hw_point at);
    double radius_px, edge_px;
} figure;

/* A pixel that is n pixels clear of the edge shares its coverage with the next n, which saves most work. */
static void paint_row(const pen *tool, const figure *shape, int y, span columns, colour ink)
{
    for (int x = columns.first; x < columns.end;) {
        const double outside =
            shape->distance(shape->points, shape->count, (hw_point){x + 0.5, y + 0.5}) - shape->radius_px;
        const colour faded = colour_faded(ink, 0.5 - outside / shape->edge_px);
        const int alike = max_int((int)(fabs(outside) - shape->edge_px / 2), 0) + 1;
        const int end = min_int(x + alike, columns.end);
        for (; x < end && faded.a > 0; x++) {
            pixel_cover(pixel_at(tool, x, y), faded);
        }
        x = end;
    }
}

static void paint(const pen *tool, figure *shape, const hw_point *points, double radius, colour ink)
{
    shape->radius_px = radius * tool->unit_px;
    shape->edge_px = fmax(tool->blur * tool->unit_px, 1);

    hw_point least = {INFINITY, INFINITY};
    hw_point most = {-INFINITY, -INFINITY};
    for (int index = 0; index < shape->count; index++) {
        const hw_point at = pen_at(tool, points[index], 1).origin_px;
        shape->points[index] = at;
        least = (hw_point){fmin(least.x, at.x), fmin(least.y, at.y)};
        most = (hw_point){fmax(most.x, at.x), fmax(most.y, at.y)};
    }

    const double reach = shape->radius_px + shape->edge_px + 1;
    const span columns = {max_int((int)(least.x - reach), 0), min_int((int)(most.x + reach), tool->width_px)};
    const int end_y = min_int((int)(most.y + reach), tool->rows.y + tool->rows.rows);
    for (int y = max_int((int)(least.y - reach), tool->rows.y); y < end_y; y++) {
        paint_row(tool, shape, y, columns, ink);
    }
}

void pen_line(const pen *tool, const hw_point *points, int count, double radius, colour ink)
{
    paint(tool, &(figure){.count = count, .distance = line_distance}, points, radius, ink);
}

void pen_fill(const pen *tool, const hw_point *points, int count, double radius, colour ink)
{
    paint(tool, &(figure){.count = count, .distance = polygon_distance}, points, radius, ink);
}

void pen_disc(const pen *tool, hw_point centre, double radius, colour ink)
{
    pen_line(tool, &centre, 1, radius, ink);
}

void pen_stamp(const pen *tool, const colour *pixels, int width, int height, int x_px, int y_px, int scale)
{
    const int end_x = min_int(x_px + width * scale, tool->width_px);
    const int end_y = min_int(y_px + height * scale, tool->rows.y + tool->rows.rows);
    for (int y = max_int(y_px, tool->rows.y); y < end_y; y++) {
        const colour *row = pixels + (size_t)((y - y_px) / scale) * (size_t)width;
        for (int x = max_int(x_px, 0); x < end_x; x++) {
            pixel_cover(pixel_at(tool, x, y), row[(x - x_px) / scale]);
        }
    }
}
