/* A parameter's value: from text, to text, and what it may be. */
#include "config/value.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include <hexworld/tile.h>

#include "base/error.h"
#include "base/numbers.h"
#include "config/distance.h"
#include "config/names.h"
#include "config/number.h"
#include "config/title.h"
#include "os/machine.h"

enum {
    LONGEST_WORD = 64
};

/* Lenient, so that a Python tuple or a TOML array reads as a list too. */
#define LIST_SEPARATORS ",; \t\"'()[]"

/* Copies the next word of a list, cut to fit, and moves past it. False at the end. */
static bool take_word(const char **list, char word[LONGEST_WORD])
{
    *list += strspn(*list, LIST_SEPARATORS);
    const size_t length = strcspn(*list, LIST_SEPARATORS);
    (void)snprintf(word, LONGEST_WORD, "%.*s", (int)min_size(length, LONGEST_WORD), *list);
    *list += length;
    return length > 0;
}

static int64_t scaled_limit(const hw_parameter *parameter, double limit)
{
    return llround(parameter->type == HW_PARAMETER_DECIMAL ? limit * SETTING_ONE : limit);
}

void hw_parameter_range(const hw_parameter *parameter, char text[HW_VALUE_SIZE])
{
    char low[HW_VALUE_SIZE];
    char high[HW_VALUE_SIZE];
    const char *choices = parameter->choices;
    text[0] = '\0';

    switch (parameter->type) {
    case HW_PARAMETER_SEED:
        strcpy(text, "a signed 64-bit integer, or random");
        break;
    case HW_PARAMETER_INTEGER:
    case HW_PARAMETER_DECIMAL:
        number_format_millionths(llround(parameter->minimum * SETTING_ONE), low);
        number_format_millionths(llround(parameter->maximum * SETTING_ONE), high);
        (void)snprintf(text, HW_VALUE_SIZE, "%.32s to %.32s%s", low, high,
                       parameter->takes_auto ? ", or auto" : "");
        break;
    case HW_PARAMETER_BOOLEAN:
        strcpy(text, "true or false");
        break;
    case HW_PARAMETER_CHOICE:
        for (char word[LONGEST_WORD]; take_word(&choices, word);) {
            const size_t used = strlen(text);
            (void)snprintf(text + used, HW_VALUE_SIZE - used, "%s%s", used > 0 ? " or " : "", word);
        }
        break;
    case HW_PARAMETER_TILES:
        strcpy(text, "land tiles separated by commas, or none");
        break;
    case HW_PARAMETER_FILE:
        strcpy(text, "a file, or none");
        break;
    case HW_PARAMETER_TEXT:
        (void)snprintf(text, HW_VALUE_SIZE, "text of up to %d bytes", HW_VALUE_SIZE - 1);
        break;
    case HW_PARAMETER_DISTANCE:
        strcpy(text, "a distance in mi, km, m, ft, yd or leagues, such as 6 mi, or none");
        break;
    }
}

static hw_status refuse(const hw_parameter *parameter, const char *text, hw_error *error)
{
    char range[HW_VALUE_SIZE];
    hw_parameter_range(parameter, range);
    const char *kind = parameter->type == HW_PARAMETER_INTEGER   ? "a whole number from "
                       : parameter->type == HW_PARAMETER_DECIMAL ? "a number from "
                                                                 : "";
    return FAIL(error, HW_ERROR_ARGUMENT, "%s must be %s%s, not '%.80s'", parameter->name, kind, range, text);
}

bool value_is_random(const char *seed)
{
    return strpbrk(seed, "0123456789") == NULL; /* The only other seeds are numbers. */
}

static hw_status parse_number(const hw_parameter *parameter, const char *text, int64_t *out, hw_error *error)
{
    const bool is_whole = parameter->type != HW_PARAMETER_DECIMAL;
    const bool has_thousands = is_whole || (parameter->maximum > UINT16_MAX && strchr(text, ',') != NULL);
    if (has_thousands && number_may_be_grouped(text)) {
        return FAIL(error, HW_ERROR_ARGUMENT,
                    "'%.80s' for %s could be thousands or a fraction; write it with digits alone", text,
                    parameter->name);
    }

    const number_result result = number_parse(text, is_whole ? 0 : SETTING_DECIMALS, out);
    if (result == NUMBER_INVALID || (is_whole && result == NUMBER_ROUNDED)) {
        return refuse(parameter, text, error);
    }
    if (parameter->type != HW_PARAMETER_SEED && (*out < scaled_limit(parameter, parameter->minimum) ||
                                                 *out > scaled_limit(parameter, parameter->maximum))) {
        return refuse(parameter, text, error);
    }
    *out += parameter->takes_auto && *out == SETTING_AUTO; /* A millionth of a degree south is the equator. */
    return HW_OK;
}

static hw_status parse_percent(const hw_parameter *parameter, char *text, int64_t *out, hw_error *error)
{
    if (name_equals(text, "none") || name_equals(text, "off")) {
        *out = SETTING_AUTO;
        return HW_OK;
    }
    char *sign = text + strcspn(text, " %");
    if (strcmp(sign, "%") == 0 || strcmp(sign, " %") == 0) {
        *sign = '\0';
    }
    return parse_number(parameter, text, out, error);
}

static hw_status parse_boolean(const hw_parameter *parameter, const char *text, int64_t *out, hw_error *error)
{
    static const char *const false_then_true[] = {"false", "true", "no", "yes", "off", "on",
                                                  "0",     "1",    "n",  "y",   NULL};
    const int index = name_index(text, false_then_true);
    *out = index % 2;
    return index < 0 ? refuse(parameter, text, error) : HW_OK;
}

static hw_status parse_choice(const hw_parameter *parameter, const char *text, int64_t *out, hw_error *error)
{
    const char *choices = parameter->choices;
    char word[LONGEST_WORD];
    for (*out = 0; take_word(&choices, word); ++*out) {
        if (name_equals(text, word)) {
            return HW_OK;
        }
    }
    return refuse(parameter, text, error);
}

static hw_status parse_tiles(const hw_parameter *parameter, const char *text, int64_t *out, hw_error *error)
{
    *out = 0;
    for (char word[LONGEST_WORD]; take_word(&text, word);) {
        hw_tile tile = HW_TILE_NONE;
        if (hw_tile_from_name(word, &tile, error) != HW_OK) {
            error_prefix(error, "%s", parameter->name);
            return HW_ERROR_ARGUMENT;
        }
        if (hw_tile_is_water(tile)) {
            return FAIL(error, HW_ERROR_ARGUMENT, "%s takes land tiles only; leave out '%s'", parameter->name,
                        word);
        }
        *out |= tile == HW_TILE_NONE ? 0 : INT64_C(1) << tile;
    }
    return HW_OK;
}

hw_status value_parse(parameter_id id, const char *text, int64_t *out, hw_error *error)
{
    const hw_parameter *parameter = hw_parameter_at(id);
    if (parameter->type == HW_PARAMETER_TILES) {
        return parse_tiles(parameter, text, out, error);
    }
    if (parameter->type == HW_PARAMETER_FILE) {
        *out = name_equals(text, "none") ? FILE_NONE : FILE_AT_PATH;
        return HW_OK;
    }

    char word[HW_VALUE_SIZE];
    if (parameter->type == HW_PARAMETER_TEXT) {
        return title_parse(text, word, out, error);
    }
    text += strspn(text, " \t");
    size_t length = strlen(text);
    while (length > 0 && strchr(" \t\r\n", text[length - 1]) != NULL) {
        length--;
    }
    if (length >= sizeof word) {
        return refuse(parameter, text, error);
    }
    (void)snprintf(word, sizeof word, "%.*s", (int)length, text);

    if (parameter->takes_auto && name_equals(word, "auto")) {
        *out = SETTING_AUTO;
        return HW_OK;
    }
    if (parameter->type == HW_PARAMETER_SEED && name_equals(word, "random")) {
        /* Of 32 bits, so that it is short to type and survives readers that keep JSON numbers as doubles. */
        *out = machine_random_bits();
        return HW_OK;
    }
    if (parameter->type == HW_PARAMETER_BOOLEAN) {
        return parse_boolean(parameter, word, out, error);
    }
    if (parameter->type == HW_PARAMETER_CHOICE) {
        return parse_choice(parameter, word, out, error);
    }
    if (parameter->type == HW_PARAMETER_DISTANCE) {
        return distance_parse(word, out) ? HW_OK : refuse(parameter, word, error);
    }
    if (parameter->minimum < 0) {
        (void)number_mend_fraction(word);
    }
    return id == PARAMETER_land_percent ? parse_percent(parameter, word, out, error)
                                        : parse_number(parameter, word, out, error);
}

/* In alphabetical order. */
static void format_tiles(int64_t tiles, char text[HW_VALUE_SIZE])
{
    strcpy(text, "none");
    for (size_t used = 0; tiles != 0; used = strlen(text)) {
        hw_tile first = (hw_tile)__builtin_ctzll((uint64_t)tiles);
        for (hw_tile tile = first; tile < HW_TILE_COUNT; tile++) {
            if ((tiles >> tile & 1) && strcmp(hw_tile_name(tile), hw_tile_name(first)) < 0) {
                first = tile;
            }
        }
        (void)snprintf(text + used, HW_VALUE_SIZE - used, "%s%s", used > 0 ? "," : "", hw_tile_name(first));
        tiles &= ~(INT64_C(1) << first);
    }
}

void config_value_text(const hw_config *config, parameter_id id, char text[HW_VALUE_SIZE])
{
    const hw_parameter *parameter = hw_parameter_at(id);
    const int64_t value = config->values[id];
    const char *choices = parameter->choices;
    if (parameter->takes_auto && value == SETTING_AUTO) {
        strcpy(text, "auto");
        return;
    }

    switch (parameter->type) {
    case HW_PARAMETER_SEED:
    case HW_PARAMETER_INTEGER:
        (void)snprintf(text, HW_VALUE_SIZE, "%" PRId64, value);
        break;
    case HW_PARAMETER_DECIMAL:
        number_format_millionths(value, text);
        break;
    case HW_PARAMETER_BOOLEAN:
        strcpy(text, value ? "true" : "false");
        break;
    case HW_PARAMETER_CHOICE:
        for (int64_t index = 0; index <= value; index++) {
            (void)take_word(&choices, text);
        }
        break;
    case HW_PARAMETER_TILES:
        format_tiles(value, text);
        break;
    case HW_PARAMETER_FILE:
        (void)snprintf(text, HW_VALUE_SIZE, "%.*s", HW_VALUE_SIZE - 1,
                       named_file_typed(config_file_of(config, id), value));
        break;
    case HW_PARAMETER_TEXT:
        memcpy(text, config->title_text, HW_VALUE_SIZE);
        break;
    case HW_PARAMETER_DISTANCE:
        distance_format(value, text);
        break;
    }
}
