/* The compass and the scale bar of a map. */
#include "draw/vector/ornaments.h"

#include <stdio.h>

#include "draw/vector/hexes.h"

#define BAR_HEIGHT 0.4
#define UNIT_GAP 0.6

enum {
    COMPASS_POINTS = 16,
    RING_TICKS = 64,
    NUMBER_BYTES = 32,
    MOST_DECIMALS = 9
};

static hw_point at_bearing(double turns, double reach)
{
    return (hw_point){reach * sin(2 * M_PI * turns), -reach * cos(2 * M_PI * turns)};
}

static void draw_points(sheet *page, int count, double reach, double waist, colour ink, colour paper)
{
    for (int side = -1; side <= 1; side += 2) {
        for (int point = 0; point < count; point++) {
            trace_segment(page, (hw_point){0, 0}, at_bearing((double)point / count, reach));
            sheet_line(page, at_bearing((point + side / 2.0) / count, waist));
            sheet_close_path(page);
        }
        sheet_paint(page, (paint){.fill = side < 0 ? paper : ink, .stroke = ink, .width = 0.014});
    }
}

void compass_draw(sheet *page, hw_point centre, double radius, const char *north, colour ink, colour paper)
{
    sheet_enter(page, centre, radius);
    sheet_circle(page, (hw_point){0, 0}, 0.72);
    sheet_circle(page, (hw_point){0, 0}, 0.64);
    for (int tick = 0; tick < RING_TICKS; tick++) {
        trace_segment(page, at_bearing((double)tick / RING_TICKS, 0.64),
                      at_bearing((double)tick / RING_TICKS, 0.72));
    }
    sheet_paint(page, (paint){.stroke = ink, .width = 0.014});
    draw_points(page, COMPASS_POINTS, 0.54, 0.26, ink, paper);
    draw_points(page, COMPASS_POINTS / 2, 0.76, 0.24, ink, paper);
    draw_points(page, COMPASS_POINTS / 4, 1, 0.2, ink, paper);
    sheet_text(page, (hw_point){0, -1.06}, north,
               &(text_style){.face = FACE_SERIF_BOLD, .size = 0.4, .anchor = 0.5, .ink = ink});
    sheet_leave(page);
}

/* `digit` times a power of ten. printf's fractions follow the locale. */
static void spell(int digit, int power, char text[NUMBER_BYTES])
{
    if (power >= 0) {
        (void)snprintf(text, NUMBER_BYTES, "%.0f", digit * pow(10, power));
    } else {
        (void)snprintf(text, NUMBER_BYTES, "0.%0*d", -power < MOST_DECIMALS ? -power : MOST_DECIMALS, digit);
    }
}

double scale_bar_draw(sheet *page, map_scale scale, double hex_ems, double most_ems, colour ink, colour paper)
{
    const double most = most_ems / hex_ems * scale.per_hex;
    const int power = (int)floor(log10(most));
    const double lead = most / pow(10, power);
    const int digit = lead >= 5 ? 5 : lead >= 4 ? 4 : lead >= 2 ? 2 : 1;
    const int parts = digit == 1 || digit == 5 ? 5 : 4;
    const double length = digit * pow(10, power) / scale.per_hex * hex_ems;

    text_style style = {.face = FACE_SERIF, .size = 0.95, .anchor = 1, .ink = ink};
    const double right = -sheet_measure_text(page, scale.unit, &style).right - UNIT_GAP;
    const double left = right - length;
    sheet_text(page, (hw_point){0, 0}, scale.unit, &style);
    for (int part = 0; part < parts; part++) {
        trace_area(page,
                   (area){left + length * part / parts, -BAR_HEIGHT, left + length * (part + 1) / parts, 0});
        sheet_paint(page, (paint){.fill = part % 2 == 0 ? ink : paper, .stroke = ink, .width = 0.06});
    }
    char number[NUMBER_BYTES];
    spell(digit, power, number);
    style.anchor = 0.5;
    sheet_text(page, (hw_point){left, -2 * BAR_HEIGHT}, "0", &style);
    sheet_text(page, (hw_point){right, -2 * BAR_HEIGHT}, number, &style);
    return -left;
}
