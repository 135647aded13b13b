/* Reads, writes and scales distances. */
#include "config/distance.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "config/names.h"
#include "config/number.h"
#include "config/settings.h"

#define MOST_MILLIONTHS (INT64_C(1000000) * SETTING_ONE)

static const struct {
    int64_t millimetres;
    const char *names[6]; /* The first is the one that is written. */
} units[] = {
    {1609344, {"mi", "mile", "miles"}},
    {1000000, {"km", "kilometre", "kilometres", "kilometer", "kilometers"}},
    {1000, {"m", "metre", "metres", "meter", "meters"}},
    {305, {"ft", "foot", "feet"}},
    {914, {"yd", "yard", "yards"}},
    {4828032, {"leagues", "league"}},
};

enum {
    UNIT_COUNT = COUNT_OF(units)
};

bool distance_parse(const char *text, int64_t *out)
{
    *out = DISTANCE_NONE;
    if (name_equals(text, "none")) {
        return true;
    }
    const size_t digits = strspn(text, "0123456789.,");
    const char *unit = text + digits + strspn(text + digits, " -");
    char number[HW_VALUE_SIZE];
    (void)snprintf(number, sizeof number, "%.*s", (int)digits, text);
    int64_t millionths = 0;
    const bool is_unclear = strchr(number, ',') != NULL && number_may_be_grouped(number);
    if (is_unclear || number_parse(number, SETTING_DECIMALS, &millionths) == NUMBER_INVALID ||
        millionths < 1 || millionths > MOST_MILLIONTHS) {
        return false;
    }
    for (int index = 0; index < UNIT_COUNT; index++) {
        if (name_index(unit, units[index].names) >= 0) {
            *out = millionths * UNIT_COUNT + index;
        }
    }
    return *out != DISTANCE_NONE;
}

static void append_unit(int64_t distance, char text[HW_VALUE_SIZE])
{
    const size_t used = strlen(text);
    (void)snprintf(text + used, HW_VALUE_SIZE - used, " %s", units[distance % UNIT_COUNT].names[0]);
}

void distance_format(int64_t distance, char text[HW_VALUE_SIZE])
{
    strcpy(text, "none");
    if (distance != DISTANCE_NONE) {
        number_format_millionths(distance / UNIT_COUNT, text);
        append_unit(distance, text);
    }
}

int64_t distance_zoomed(int64_t distance, int doublings)
{
    if (distance == DISTANCE_NONE) {
        return distance;
    }
    int64_t millionths = distance / UNIT_COUNT;
    for (; doublings < 0 && millionths < MOST_MILLIONTHS; doublings++) {
        millionths *= 2;
    }
    millionths >>= max_int(doublings, 0);
    return clamp_int64(millionths, 1, MOST_MILLIONTHS) * UNIT_COUNT + distance % UNIT_COUNT;
}

int64_t distance_millimetres(int64_t distance)
{
    const int64_t length = distance / UNIT_COUNT * units[distance % UNIT_COUNT].millimetres / SETTING_ONE;
    return length == 0 ? distance != DISTANCE_NONE : length;
}

void distance_amount_text(int64_t distance, double times, char text[HW_VALUE_SIZE])
{
    const int64_t each = distance / UNIT_COUNT;
    const int64_t millionths = llround(fmin(fmax((double)each * times, 0), 9e18));
    int64_t step = 1;
    while (step < SETTING_ONE && millionths / step >= 1000) {
        step *= 10;
    }
    number_format_millionths((millionths + step / 2) / step * step, text);
}

hw_distance hw_config_hex_size(const hw_config *config)
{
    if (config->hex_size == DISTANCE_NONE) {
        return (hw_distance){.unit = ""};
    }
    const int64_t millionths = config->hex_size / UNIT_COUNT;
    return (hw_distance){.amount = (double)millionths / SETTING_ONE,
                         .unit = units[config->hex_size % UNIT_COUNT].names[0],
                         .metres = (double)distance_millimetres(config->hex_size) / 1000};
}

void hw_config_distance_text(const hw_config *config, double hexes, char text[HW_VALUE_SIZE])
{
    text[0] = '\0';
    if (config->hex_size != DISTANCE_NONE) {
        distance_amount_text(config->hex_size, hexes, text);
        append_unit(config->hex_size, text);
    }
}
