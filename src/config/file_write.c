/* Writes the settings as a commented config file. */
#include "config/file_write.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <hexworld/world.h>

#include "base/error.h"
#include "base/memory.h"
#include "config/settings.h"
#include "config/title.h"

/* Without `letters` it only counts, to find the room that it needs. */
typedef struct text_writer {
    char *letters;
    size_t length, capacity;
} text_writer;

PRINTF_LIKE(2, 3) static void append(text_writer *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int length = text->letters == NULL ? vsnprintf(NULL, 0, format, arguments)
                                             : vsnprintf(text->letters + text->length,
                                                         text->capacity - text->length, format, arguments);
    va_end(arguments);
    text->length += length > 0 ? (size_t)length : 0;
}

static void append_file(text_writer *text, const hw_config *config, parameter_id id, const char *path)
{
    const named_file *file = config_file_of(config, id);
    const char *name = hw_parameter_at(id)->name;
    char spelt[FILE_TEXT_SIZE];
    named_file_spell(file, config->values[id], path, spelt);
    append(text, "%s = \"%s\"\n", name, spelt);
    if (file->hash != 0) {
        named_file_spell_hash(file->hash, spelt);
        append(text, "%s" FILE_HASH_SUFFIX " = %s\n", name, spelt);
    }
}

static void append_settings(text_writer *text, const hw_config *config, const char *path)
{
    append(text, "# Settings for hexworld. Use them with: hexworld --config FILE\n");
    const char *group = "";
    for (parameter_id id = 0; id < PARAMETER_COUNT; id++) {
        const hw_parameter *parameter = hw_parameter_at(id);
        if (strcmp(group, parameter->group) != 0) {
            group = parameter->group;
            append(text, "\n[%s]\n", group);
        }

        char range[HW_VALUE_SIZE];
        char value[HW_VALUE_SIZE];
        hw_parameter_range(parameter, range);
        config_value_text(config, id, value);
        append(text, "\n# %s.\n# Range: %s. Default: %s.\n", parameter->help, range,
               parameter->default_value[0] != '\0' ? parameter->default_value : "empty");
        if (parameter->type == HW_PARAMETER_FILE && config->values[id] != FILE_NONE) {
            append_file(text, config, id, path);
        } else if (parameter->type == HW_PARAMETER_TEXT) {
            char spelt[TITLE_SPELT_SIZE];
            title_spell(value, spelt);
            append(text, "%s = \"%s\"\n", parameter->name, spelt);
        } else {
            append(text, "%s = %s\n", parameter->name, value);
        }
    }
}

hw_status config_format_for(const hw_config *config, const char *path, char **out, hw_error *error)
{
    /* A file does not say which values were set over others, so those that yield are left out of it. */
    hw_config written = *config;
    hw_config resolved;
    if (config_resolve(config, &resolved, NULL) ==
        HW_OK) { /* Settings that disagree are written as they are. */
        written = config->radius != SETTING_AUTO ? resolved : written;
        written.sea_level = resolved.sea_level;
        written.land_percent = resolved.land_percent;
    }

    written.generator = HW_GENERATOR_VERSION; /* So that a later release can say if its worlds differ. */

    text_writer measured = {0};
    append_settings(&measured, &written, path);
    *out = array_new(measured.length + 1, 1);
    if (*out == NULL) {
        return FAIL_MEMORY(error, "the settings' text");
    }
    append_settings(&(text_writer){.letters = *out, .capacity = measured.length + 1}, &written, path);
    return HW_OK;
}

hw_status hw_config_format(const hw_config *config, char **out, hw_error *error)
{
    return config_format_for(config, NULL, out, error);
}
