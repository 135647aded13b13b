/* The value of a parameter that is a distance: millionths of a unit, and which unit, in one integer. */
#pragma once

#include <hexworld/scale.h>

enum {
    DISTANCE_NONE = 0
};

/* Reads `6 mi`, `10km`, `1.5 miles` or `none`. False if `text` is no distance, or one out of range. */
bool distance_parse(const char *text, int64_t *out);
void distance_format(int64_t distance, char text[HW_VALUE_SIZE]);

/* Halved `doublings` times, or doubled if that is negative. */
int64_t distance_zoomed(int64_t distance, int doublings);

/* Rounded down, and at least 1 unless there is none. */
int64_t distance_millimetres(int64_t distance);

/* The number of hw_config_distance_text alone. */
void distance_amount_text(int64_t distance, double times, char text[HW_VALUE_SIZE]);
