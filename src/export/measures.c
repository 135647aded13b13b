/* Spells numbers, distances and times. */
#include "export/measures.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "config/distance.h"
#include "config/settings.h"

enum {
    HOURS_A_DAY = 8, /* Of walking. */
    MOST_HALF_DAYS = 10
};

static void spell(const wording *words, const char *key, const char *number, const char *rest,
                  measure_text text)
{
    phrase_fill(wording_term(words, WORDS_MEASURES, key), BLANKS({"n", number}, {"rest", rest}), text,
                sizeof(measure_text));
}

void measure_count(const wording *words, uint32_t number, measure_text text)
{
    char thousands[HW_VALUE_SIZE];
    char rest[HW_VALUE_SIZE];
    (void)snprintf(thousands, sizeof thousands, "%u", number / 1000);
    (void)snprintf(rest, sizeof rest, "%03u", number % 1000);
    if (number < 1000) {
        (void)snprintf(text, sizeof(measure_text), "%u", number);
    } else {
        spell(words, "thousands", thousands, rest, text);
    }
}

void measure_hexes(const wording *words, uint32_t hexes, measure_text text)
{
    char number[HW_VALUE_SIZE];
    (void)snprintf(number, sizeof number, "%u", hexes);
    spell(words, hexes == 1 ? "hex" : "hexes", number, "", text);
}

void measure_unit(const wording *words, const char *key, measure_text text)
{
    measure_text spaced;
    spell(words, key, "", "", spaced);
    const char *start = spaced + strspn(spaced, " ");
    int length = (int)strlen(start);
    while (length > 0 && start[length - 1] == ' ') {
        length--;
    }
    (void)snprintf(text, sizeof(measure_text), "%.*s", length, start);
}

void measure_distance(const wording *words, const hw_config *config, uint32_t hexes, measure_text text)
{
    text[0] = '\0';
    if (config->hex_size == DISTANCE_NONE) {
        return;
    }
    char digits[HW_VALUE_SIZE];
    distance_amount_text(config->hex_size, hexes, digits);
    char *decimals = digits;
    const char *number = strsep(&decimals, ".");
    measure_text fraction;
    if (decimals != NULL) {
        spell(words, "fraction", number, decimals, fraction);
        number = fraction;
    }
    spell(words, hw_config_hex_size(config).unit, number, "", text);
}

void measure_days(const wording *words, double days, measure_text text)
{
    const long long hours = llround(fmin(days, 1e15) * HOURS_A_DAY);
    const long long halves = llround(fmin(days, 1e15) * 2);
    const bool is_short = hours < HOURS_A_DAY / 2;
    const bool has_half = !is_short && halves < MOST_HALF_DAYS && halves % 2 != 0;
    char number[HW_VALUE_SIZE];
    (void)snprintf(number, sizeof number, "%lld%s",
                   is_short   ? hours
                   : has_half ? halves / 2
                              : llround(fmin(days, 1e15)),
                   has_half ? "\u00bd" : "");
    const char *key = hours <= 1    ? "hour"
                      : is_short    ? "hours"
                      : halves == 1 ? "half_day"
                      : halves == 2 ? "day"
                                    : "days";
    spell(words, key, number, "", text);
}
