/* Makes a config, and sets and reads its parameters by name. */
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "config/title.h"
#include "config/value.h"

static int64_t default_of(parameter_id id)
{
    int64_t value = 0;
    (void)value_parse(id, hw_parameter_at(id)->default_value, &value, NULL); /* A test reads every one. */
    return value;
}

void config_set_defaults(hw_config *config)
{
    memset(config, 0, sizeof *config);
    for (parameter_id id = 0; id < PARAMETER_COUNT; id++) {
        config->values[id] = default_of(id);
    }
}

void config_copy_captions(const hw_config *from, hw_config *to)
{
    to->title = from->title;
    memcpy(to->title_text, from->title_text, sizeof to->title_text);
    to->hex_size = from->hex_size;
    to->words = from->words;
    *config_file_to_change(to, PARAMETER_words) = *config_file_of(from, PARAMETER_words);
}

bool config_is_default(const hw_config *config, parameter_id id)
{
    return config->values[id] == default_of(id);
}

bool config_is_chosen(const hw_config *config, parameter_id id)
{
    return config->given[id] || !config_is_default(config, id);
}

hw_status hw_config_copy(const hw_config *config, hw_config **out, hw_error *error)
{
    *out = array_new(1, sizeof **out);
    if (*out == NULL) {
        return FAIL_MEMORY(error, "the settings");
    }
    **out = *config;
    config_retain(*out);
    return HW_OK;
}

hw_status hw_config_create(hw_config **out, hw_error *error)
{
    hw_config defaults;
    config_set_defaults(&defaults);
    return hw_config_copy(&defaults, out, error);
}

void hw_config_free(hw_config *config)
{
    if (config != NULL) {
        config_release(config);
    }
    free(config);
}

bool hw_config_seed_is_random(const hw_config *config)
{
    return config->seed_is_random;
}

int hw_config_generator_version(const hw_config *config)
{
    return config->generator_version;
}

/* Naming a file asks for it as it is now, so its hash is forgotten. */
static hw_status parse_file(hw_config *config, parameter_id id, const char *text, int64_t *out,
                            hw_error *error)
{
    named_file *file = config_file_to_change(config, id);
    TRY(named_file_parse(text, NULL, file, out, error));
    if (*out != FILE_IN_MEMORY || config->values[id] != FILE_IN_MEMORY) {
        file->hash = 0;
    }
    return HW_OK;
}

static hw_status set_by_name(hw_config *config, const char *name, const char *text, bool given,
                             hw_error *error)
{
    parameter_id id = 0;
    int64_t value = 0;
    TRY(parameter_find_id(name, &id, error));
    TRY(hw_parameter_at(id)->type == HW_PARAMETER_FILE ? parse_file(config, id, text, &value, error)
        : id == PARAMETER_title                        ? title_parse(text, config->title_text, &value, error)
                                                       : value_parse(id, text, &value, error));
    config->values[id] = value;
    config->given[id] = given;
    config->is_preset[id] = false;
    if (id == PARAMETER_seed) {
        config->seed_is_random = value_is_random(text);
    }
    return HW_OK;
}

hw_status hw_config_set(hw_config *config, const char *name, const char *value, hw_error *error)
{
    return set_by_name(config, name, value, true, error);
}

hw_status config_set_stored(hw_config *config, const char *name, const char *value, hw_error *error)
{
    return set_by_name(config, name, value, false, error);
}

hw_status hw_config_get(const hw_config *config, const char *name, char value[HW_VALUE_SIZE], hw_error *error)
{
    parameter_id id = 0;
    value[0] = '\0';
    TRY(parameter_find_id(name, &id, error));
    const char *path = hw_config_get_file(config, name);
    if (path != NULL && strlen(path) >= HW_VALUE_SIZE) {
        return FAIL(error, HW_ERROR_LIMIT,
                    "the path of %s is too long for HW_VALUE_SIZE; use hw_config_get_file", name);
    }
    config_value_text(config, id, value);
    return HW_OK;
}

const char *hw_config_get_file(const hw_config *config, const char *name)
{
    parameter_id id = 0;
    if (parameter_find_id(name, &id, NULL) != HW_OK || hw_parameter_at(id)->type != HW_PARAMETER_FILE) {
        return NULL;
    }
    return named_file_typed(config_file_of(config, id), config->values[id]);
}
