/* Applies a config file's lines, and the presets, which are written as such lines. */
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/numbers.h"
#include "base/text.h"
#include "config/geography_store.h"
#include "config/names.h"
#include "config/statement.h"
#include "config/title.h"
#include "config/value.h"

static const struct {
    hw_preset preset;
    const char *lines;
} presets[] = {
#define PRESET(name, help, lines) {{#name, (help)}, (lines)},
#include "config/presets.def"
#undef PRESET
};

static const char *const preset_names[COUNT_OF(presets) + 1] = {
#define PRESET(name, ...) #name,
#include "config/presets.def"
#undef PRESET
};

enum {
    KEY_PRESET = PARAMETER_COUNT,
    KEY_FIRST_HASH,
    KEY_COUNT = KEY_FIRST_HASH + FILE_PARAMETER_COUNT
};

/* What a file says, for each parameter, for `preset` and for each hash. */
typedef struct file_settings {
    const char *path;
    named_file files[FILE_PARAMETER_COUNT];
    char title[HW_VALUE_SIZE];
    int64_t values[KEY_COUNT];
    int lines[KEY_COUNT]; /* 0 where it says nothing. */
    bool seed_is_random, is_preset;
} file_settings;

const hw_preset *hw_preset_at(size_t index)
{
    return index < COUNT_OF(presets) ? &presets[index].preset : NULL;
}

/* `Land:`, as YAML heads a group. */
static bool is_group_heading(const statement *said)
{
    for (size_t index = 0; said->value[0] == '\0' && index < PARAMETER_COUNT; index++) {
        if (name_equals(said->key, hw_parameter_at(index)->group)) {
            return true;
        }
    }
    return false;
}

/* Two lines that name different files give different values. */
static hw_status record_file(file_settings *file, parameter_id id, const char *text, int64_t *value,
                             hw_error *error)
{
    named_file *named = &file->files[parameter_file_slot(id)];
    const named_file earlier = *named;
    TRY(named_file_parse(text, file->path, named, value, error));
    if (file->lines[id] != 0 && strcmp(earlier.path, named->path) != 0) {
        file->values[id] = SETTING_AUTO;
    }
    return HW_OK;
}

static hw_status record(file_settings *file, const statement *said, hw_error *error)
{
    TRY(statement_check(said, error));
    if (said->value == NULL) {
        return FAIL(error, HW_ERROR_INPUT, "'%.80s' has no value; write `key = value`", said->key);
    }
    if (is_group_heading(said)) {
        return HW_OK;
    }

    int key = KEY_PRESET;
    int64_t value = 0;
    parameter_id id = 0;
    if (name_equals(said->key, "preset")) {
        int index = 0;
        TRY(name_find(said->value, preset_names, "preset", NULL, &index, error));
        value = index;
    } else if (parameter_of_hash_key(said->key, &id)) {
        uint64_t *hash = &file->files[parameter_file_slot(id)].hash;
        TRY(named_file_parse_hash(said->value, hash, error));
        key = KEY_FIRST_HASH + (int)parameter_file_slot(id);
        value = (int64_t)*hash;
    } else {
        TRY(parameter_find_id(said->key, &id, error));
        TRY(hw_parameter_at(id)->type == HW_PARAMETER_FILE ? record_file(file, id, said->value, &value, error)
            : id == PARAMETER_title ? title_parse_spelt(said->value, file->title, &value, error)
                                    : value_parse(id, said->value, &value, error));
        key = (int)id;
        file->seed_is_random |= id == PARAMETER_seed && value_is_random(said->value);
    }

    if (file->lines[key] != 0 && file->values[key] != value) {
        return FAIL(error, HW_ERROR_INPUT, "%s has another value on line %d; keep one of the two", said->key,
                    file->lines[key]);
    }
    file->values[key] = value;
    file->lines[key] = said->line;
    return HW_OK;
}

static hw_status read_settings(const char *path, const unsigned char *bytes, size_t size, file_settings *file,
                               hw_error *error)
{
    char *text = NULL;
    TRY(text_plain((const char *)bytes, size, &text, error));

    hw_status status = HW_OK;
    statement_reader reader = {.next = text};
    for (statement said; status == HW_OK && statement_next(&reader, &said);) {
        if (record(file, &said, error) != HW_OK) {
            error_prefix(error, "%s:%d", path, said.line);
            status = HW_ERROR_INPUT;
        }
    }
    if (status != HW_OK && error != NULL) {
        error->status = status;
    }
    free(text);
    return status;
}

static void apply_settings(hw_config *config, const file_settings *file)
{
    for (parameter_id id = 0; id < PARAMETER_COUNT; id++) {
        if (file->lines[id] != 0) {
            config->values[id] = file->values[id];
            config->given[id] = false;
            config->is_preset[id] = file->is_preset;
        }
        if (file->lines[id] != 0 && hw_parameter_at(id)->type == HW_PARAMETER_FILE) {
            *config_file_to_change(config, id) = file->files[parameter_file_slot(id)];
        }
    }
    if (file->lines[PARAMETER_title] != 0) {
        memcpy(config->title_text, file->title, sizeof file->title);
    }
    if (file->lines[PARAMETER_seed] != 0) {
        config->seed_is_random = file->seed_is_random;
    }
}

hw_status hw_config_apply_preset(hw_config *config, const char *name, hw_error *error)
{
    int index = 0;
    TRY(name_find(name, preset_names, "preset", NULL, &index, error));

    file_settings file = {.is_preset = true};
    const char *lines = presets[index].lines;
    TRY(read_settings(name, (const unsigned char *)lines, strlen(lines), &file, error));
    apply_settings(config, &file);
    return HW_OK;
}

hw_status config_recall_preset(hw_config *config, hw_error *error)
{
    static const parameter_id ids[] = {PARAMETER_sea_level, PARAMETER_land_percent};
    const bool has_picture = config->elevation != FILE_NONE || config->sketch != FILE_NONE;
    for (size_t at = 0; at < COUNT_OF(ids) && !has_picture; at++) {
        const parameter_id id = ids[at];
        for (size_t index = 0;
             index < COUNT_OF(presets) && !config->given[id] && !config_is_default(config, id); index++) {
            hw_config applied = {0};
            TRY(hw_config_apply_preset(&applied, preset_names[index], error));
            config->is_preset[id] |= applied.is_preset[id] && applied.values[id] == config->values[id];
        }
    }
    return HW_OK;
}

hw_status config_parse_text(hw_config *config, const char *path, const unsigned char *bytes, size_t size,
                            hw_error *error)
{
    file_settings file = {.path = path};
    TRY(read_settings(path, bytes, size, &file, error));
    if (file.lines[KEY_PRESET] != 0) {
        TRY(hw_config_apply_preset(config, preset_names[file.values[KEY_PRESET]], error));
    }
    apply_settings(config, &file);
    return HW_OK;
}
