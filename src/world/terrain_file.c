/* Reads a terrain file: a [section] for each type, with `key = value` lines. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/embedded.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "base/text.h"
#include "config/names.h"
#include "config/number.h"
#include "config/settings.h"
#include "config/statement.h"
#include "os/in_file.h"
#include "world/terrain_types.h"

extern const embedded_file extra_terrain[];

/* The first keys are the terrain_measure values. */
typedef enum key_id {
    KEY_BASE = MEASURE_COUNT,
    KEY_ON,
    KEY_SHARE,
    KEY_SCALE,
    KEY_COST,
    KEY_OPAQUE,
    KEY_COLOUR,
    KEY_COUNT
} key_id;

static const char *const key_names[KEY_COUNT + 1] = {"temperature", "humidity", "height", "coast_distance",
                                                     "base",        "on",       "share",  "scale",
                                                     "cost",        "opaque",   "colour"};

enum {
    DECIMALS = 6, /* Those of SETTING_ONE. */
    PERCENT_DECIMALS = DECIMALS - 2,
    DEFAULT_SCALE = 4
};

static const struct terrain_range limits[MEASURE_COUNT] = {
    [MEASURE_TEMPERATURE] = {0, SETTING_ONE},
    [MEASURE_HUMIDITY] = {0, SETTING_ONE},
    [MEASURE_HEIGHT] = {-SETTING_ONE, SETTING_ONE},
    [MEASURE_COAST_DISTANCE] = {0, TERRAIN_MAX_COAST_DISTANCE *SETTING_ONE}};

typedef struct file_reader {
    terrain_set *types;
    terrain_type *type; /* The one being read, which is the last; NULL before the first. */
    int line;           /* That a failure is about. */
    int section_line, key_lines[KEY_COUNT];
} file_reader;

/* A number or a percentage, in millionths. */
static bool parse_amount(const char *start, size_t length, int64_t *out)
{
    char text[HW_VALUE_SIZE];
    const size_t indent = strspn(start, " ");
    if (length <= indent || length - indent >= sizeof text) {
        return false;
    }
    length -= indent;
    memcpy(text, start + indent, length);
    bool is_percentage = false;
    while (length > 0 && (text[length - 1] == ' ' || (text[length - 1] == '%' && !is_percentage))) {
        is_percentage |= text[--length] == '%';
    }
    text[length] = '\0';
    return number_parse(text, is_percentage ? PERCENT_DECIMALS : DECIMALS, out) != NUMBER_INVALID;
}

static bool parse_bound(const char *text, size_t length, struct terrain_range limit, int32_t *bound)
{
    int64_t value = 0;
    if (strspn(text, " ") >= length) {
        return true;
    }
    if (!parse_amount(text, length, &value) || value < limit.low || value > limit.high) {
        return false;
    }
    *bound = (int32_t)value;
    return true;
}

static hw_status parse_range(terrain_measure measure, const char *text, struct terrain_range *range,
                             hw_error *error)
{
    const struct terrain_range limit = limits[measure];
    const bool is_distance = measure == MEASURE_COAST_DISTANCE;
    const char *dots = strstr(text, "..");
    const char *second = dots != NULL ? dots + strlen("..") : text;
    const size_t first_length = dots != NULL ? (size_t)(dots - text) : strlen(text);
    if ((dots == NULL && !is_distance) || second[0] == '.' ||
        !parse_bound(text, first_length, limit, &range->low) ||
        !parse_bound(second, strlen(second), limit, &range->high)) {
        return FAIL(error, HW_ERROR_INPUT, "%s must be a range within %d..%d, as in %s, not '%.80s'",
                    key_names[measure], limit.low / SETTING_ONE, limit.high / SETTING_ONE,
                    is_distance ? "1..3 or 5.." : "0.25..0.5 or ..0.5", text);
    }
    if (range->low > range->high) {
        return FAIL(error, HW_ERROR_INPUT, "%s = %.80s is empty; put the lower number first",
                    key_names[measure], text);
    }
    return HW_OK;
}

static hw_tile base_of(const terrain_set *types, int code)
{
    return code < HW_TILE_COUNT ? (hw_tile)code : types->list[code - HW_TILE_COUNT].base;
}

/* A tile, or a type from earlier in the file. */
static hw_status find_type(const terrain_set *types, const char *name, int *code, hw_error *error)
{
    const char *names[TERRAIN_MAX_TYPES + 1] = {0};
    for (int index = 0; index < HW_TILE_COUNT + types->count - 1; index++) {
        names[index] =
            index < HW_TILE_COUNT ? tile_types[index].name : types->list[index - HW_TILE_COUNT].name;
    }
    TRY(name_find(name, names, "type", NULL, code, error));
    return *code != HW_TILE_NONE ? HW_OK : FAIL(error, HW_ERROR_INPUT, "'none' is not water or land");
}

/* Commas part the names; so do spaces, unless the words are one name. */
static hw_status parse_replaced(const terrain_set *types, const char *text, terrain_rule *rule,
                                hw_error *error)
{
    static const char separators[] = ",;[]()\"' ";
    for (text += strspn(text, separators); *text != '\0'; text += strspn(text, separators)) {
        size_t length = strcspn(text, ",;[]()\"'");
        while (text[length - 1] == ' ') {
            length--;
        }
        char name[HW_VALUE_SIZE];
        int code = 0;
        (void)snprintf(name, sizeof name, "%.*s", (int)length, text);
        if (find_type(types, name, &code, NULL) != HW_OK) {
            length = strcspn(text, separators);
            name[strcspn(name, " ")] = '\0';
            TRY(find_type(types, name, &code, error));
        }
        rule_add_replaced(rule, code);
        text += length;
    }
    return HW_OK;
}

static hw_status parse_within(const char *text, int64_t low, int64_t high, const char *wanted, int32_t *out,
                              hw_error *error)
{
    int64_t value = 0;
    if (!parse_amount(text, strlen(text), &value) || value < low || value > high) {
        return FAIL(error, HW_ERROR_INPUT, "%s, not '%.80s'", wanted, text);
    }
    *out = (int32_t)value;
    return HW_OK;
}

static hw_status parse_value(const file_reader *reader, int key, const char *text, hw_error *error)
{
    static const char *const answers[] = {"false", "true", "no", "yes", NULL};
    terrain_type *type = reader->type;
    int found = 0;
    switch (key) {
    case KEY_BASE:
        TRY(find_type(reader->types, text, &found, error));
        type->base = base_of(reader->types, found);
        return found < HW_TILE_COUNT
                   ? HW_OK
                   : FAIL(error, HW_ERROR_INPUT, "a base must be built in; '%s' has the base %s", text,
                          hw_tile_name(type->base));
    case KEY_ON:
        return parse_replaced(reader->types, text, &type->rule, error);
    case KEY_SHARE:
        return parse_within(text, 0, SETTING_ONE, "share must be from 0% to 100%, or from 0 to 1",
                            &type->rule.share, error);
    case KEY_SCALE:
        return parse_within(text, SETTING_ONE, (int64_t)TERRAIN_MAX_SCALE * SETTING_ONE,
                            "scale must be from 1 to 1024 cells", &type->rule.scale, error);
    case KEY_COST:
        return terrain_parse_cost(text, &type->cost, error);
    case KEY_OPAQUE:
        TRY(name_find(text, answers, "answer", NULL, &found, error));
        type->is_opaque = found % 2 != 0;
        return HW_OK;
    case KEY_COLOUR:
        return terrain_parse_colour(text, &type->colour, error);
    default:
        return parse_range((terrain_measure)key, text, &type->rule.ranges[key], error);
    }
}

static hw_status read_statement(file_reader *reader, const statement *said, hw_error *error)
{
    TRY(statement_check(said, error));
    if (reader->type == NULL) {
        return FAIL(error, HW_ERROR_INPUT,
                    "'%.80s' belongs to no type; start one with a line such as [salt_flat]", said->key);
    }
    int key = KEY_COLOUR;
    if (!name_equals(said->key, "color")) {
        TRY(name_find(said->key, key_names, "key", NULL, &key, error));
    }
    if (said->value == NULL || said->value[0] == '\0') {
        return FAIL(error, HW_ERROR_INPUT, "%s has no value; write `key = value`", key_names[key]);
    }
    if (reader->key_lines[key] != 0) {
        return FAIL(error, HW_ERROR_INPUT, "%s is also on line %d; keep one of the two", key_names[key],
                    reader->key_lines[key]);
    }
    reader->key_lines[key] = reader->line;
    return parse_value(reader, key, said->value, error);
}

/* Fills in the defaults, and checks the keys together. */
static hw_status end_section(file_reader *reader, hw_error *error)
{
    terrain_type *type = reader->type;
    const int *lines = reader->key_lines;
    if (type == NULL) {
        return HW_OK;
    }
    if (lines[KEY_BASE] == 0) {
        reader->line = reader->section_line;
        return FAIL(error, HW_ERROR_INPUT, "[%s] has no base; add a line such as `base = grass`", type->name);
    }
    type->cost = lines[KEY_COST] != 0 ? type->cost : tile_types[type->base].cost;
    type->is_opaque = lines[KEY_OPAQUE] != 0 ? type->is_opaque : tile_types[type->base].is_opaque;
    if (lines[KEY_ON] == 0) {
        rule_add_replaced(&type->rule, (int)type->base);
    }

    for (int code = 0; code < END_OF(HW_TILE_COUNT, reader->types->count); code++) {
        const hw_tile replaced = base_of(reader->types, code);
        if (rule_replaces(&type->rule, code) && hw_tile_is_land(replaced) != hw_tile_is_land(type->base)) {
            reader->line = lines[KEY_ON];
            return FAIL(
                error, HW_ERROR_INPUT,
                "%s cannot take the place of %s: a type moves no coast, so its base and all that it is on "
                "must be land, or all water",
                hw_tile_name(type->base), hw_tile_name(replaced));
        }
    }
    return HW_OK;
}

static hw_status start_section(file_reader *reader, char *heading, hw_error *error)
{
    TRY(end_section(reader, error));
    char *end = strchr(heading, ']');
    const char *rest = end != NULL ? end + 1 + strspn(end + 1, " ") : NULL;
    if (rest == NULL || strchr("#;/", *rest) == NULL) {
        return FAIL(error, HW_ERROR_INPUT, "a type's name must stand alone in brackets, as in [salt_flat]");
    }
    char *name = heading + 1 + strspn(heading + 1, " ");
    while (end > name && end[-1] == ' ') {
        end--;
    }
    *end = '\0';
    TRY(text_check(name, strlen(name), error));
    for (char *letter = name; letter < end; letter++) {
        *letter = name_fold(*letter);
    }
    TRY(terrain_check_name(name, error));

    terrain_set *types = reader->types;
    for (int index = 0; index < types->count; index++) {
        if (name_equals(name, types->list[index].name)) {
            return FAIL(error, HW_ERROR_INPUT, "there is already a type called '%s'; rename one", name);
        }
    }
    if (types->count == HW_MAX_OWN_TERRAIN) {
        return FAIL(error, HW_ERROR_INPUT, "[%s] is past the limit of %d types", name, HW_MAX_OWN_TERRAIN);
    }

    terrain_type *type = &types->list[types->count++];
    *reader = (file_reader){.types = types, .type = type, .line = reader->line, .section_line = reader->line};
    *type = (terrain_type){.rule = {.share = SETTING_ONE, .scale = DEFAULT_SCALE * SETTING_ONE}};
    memcpy(type->name, name, strlen(name) + 1);
    for (terrain_measure measure = 0; measure < MEASURE_COUNT; measure++) {
        type->rule.ranges[measure] = (struct terrain_range){INT32_MIN, INT32_MAX};
    }
    return HW_OK;
}

/* The `#` of a colour starts no comment. */
static void unmark_colour(char *line)
{
    char *value = line + strcspn(line, "=:#");
    if (*value == '=' || *value == ':') {
        value += 1 + strspn(value + 1, " \"'");
        if (*value == '#' && strspn(value + 1, "0123456789abcdefABCDEF") >= strlen("rgb")) {
            *value = ' ';
        }
    }
}

static hw_status read_lines(file_reader *reader, char *text, hw_error *error)
{
    while (text != NULL) {
        char *line = strsep(&text, "\n");
        line += strspn(line, " ");
        reader->line++;
        if (line[0] == '[') {
            TRY(start_section(reader, line, error));
            continue;
        }
        unmark_colour(line);
        statement said;
        if (statement_next(&(statement_reader){.next = line}, &said)) {
            TRY(read_statement(reader, &said, error));
        }
    }
    if (reader->type == NULL) {
        reader->line = 1;
        return FAIL(error, HW_ERROR_INPUT,
                    "there is no type here; start one with a line such as [salt_flat]");
    }
    return end_section(reader, error);
}

/* Frees `text`. */
static hw_status read_text(const char *path, char *text, hw_terrain **out, hw_error *error)
{
    hw_terrain *terrain = array_new(1, sizeof *terrain);
    if (terrain == NULL) {
        free(text);
        return FAIL_MEMORY(error, "the terrain types");
    }

    file_reader reader = {.types = &terrain->types};
    hw_error cause;
    const hw_status status = read_lines(&reader, text, &cause);
    free(text);
    if (status != HW_OK) {
        free(terrain);
        return FAIL(error, HW_ERROR_INPUT, "%s:%d: %s", path, reader.line, cause.message);
    }
    *out = terrain;
    return HW_OK;
}

static hw_status read_bytes(const unsigned char *bytes, size_t size, hw_terrain **out, hw_error *error)
{
    if (size > HW_MAX_TERRAIN_FILE_BYTES) {
        return FAIL(error, HW_ERROR_LIMIT, "the terrain's text is past the limit of %d bytes",
                    HW_MAX_TERRAIN_FILE_BYTES);
    }
    char *text = NULL;
    TRY(text_plain((const char *)bytes, size, &text, error));
    return read_text("terrain", text, out, error);
}

hw_status hw_terrain_parse(const char *text, hw_terrain **out, hw_error *error)
{
    *out = NULL;
    return read_bytes((const unsigned char *)text, strlen(text), out, error);
}

hw_status hw_terrain_load(const char *path, hw_terrain **out, hw_error *error)
{
    *out = NULL;
    if (strcmp(path, "extra") == 0) {
        return read_bytes(extra_terrain[0].bytes, extra_terrain[0].size, out, error);
    }
    char *text = NULL;
    TRY(file_read_text(path, HW_MAX_TERRAIN_FILE_BYTES, &text, error));
    return read_text(path, text, out, error);
}

void hw_terrain_free(hw_terrain *terrain)
{
    free(terrain);
}
