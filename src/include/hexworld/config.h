/* The settings that describe a world, set and read by name, and the table of those names.
 *
 * Any number of threads may read one config; changing it needs the only access. */
#ifndef HEXWORLD_CONFIG_H
#define HEXWORLD_CONFIG_H

#include <hexworld/status.h>

typedef struct hw_config hw_config;

/* Bytes that hold any parameter's value as text, but for a long path. */
#define HW_VALUE_SIZE 256

typedef enum hw_parameter_type {
    HW_PARAMETER_SEED,    /* Any signed 64-bit integer, or `random`. */
    HW_PARAMETER_INTEGER, /* A whole number in a range. */
    HW_PARAMETER_DECIMAL, /* A number in a range, kept to six decimals. */
    HW_PARAMETER_BOOLEAN, /* `true` or `false`. */
    HW_PARAMETER_CHOICE,  /* One of `choices`. */
    HW_PARAMETER_TILES,   /* Names of land tiles, separated by commas. */
    HW_PARAMETER_FILE,    /* A path, or `none`. */
    HW_PARAMETER_TEXT,    /* A line of UTF-8, or nothing. */
    HW_PARAMETER_DISTANCE /* A number and a unit, such as `6 mi`, or `none`. */
} hw_parameter_type;

/* A row of the parameter table. The library owns it and its strings for ever. */
typedef struct hw_parameter {
    const char *name;
    const char *group;
    const char *default_value; /* As it would be typed. */
    const char *help;
    const char *choices;     /* Separated by commas; NULL unless the type is a choice. */
    double minimum, maximum; /* Of integers and decimals. */
    hw_parameter_type type;
    bool takes_auto; /* Whether `auto` is a value too. */
} hw_parameter;

typedef struct hw_preset {
    const char *name;
    const char *help;
} hw_preset;

/* The row at `index`, or NULL past the last. Rows of one group are adjacent. */
HW_API const hw_parameter *hw_parameter_at(size_t index);

/* The row called `name`, in any letter case and with `-` or `_`, or NULL. */
HW_API const hw_parameter *hw_parameter_find(const char *name);

/* Writes the values that a parameter takes, in words such as "0 to 100, or auto". */
HW_API void hw_parameter_range(const hw_parameter *parameter, char text[HW_VALUE_SIZE]);

/* The one of `names`, which end with NULL, that `typed` is likeliest a slip for, or NULL if none is near. */
HW_API const char *hw_nearest_name(const char *typed, const char *const *names);

/* The preset at `index`, or NULL past the last. */
HW_API const hw_preset *hw_preset_at(size_t index);

/* Makes the default settings, or a copy. The caller frees `*out` with hw_config_free, which takes NULL. */
HW_API hw_status hw_config_create(hw_config **out, hw_error *error);
HW_API hw_status hw_config_copy(const hw_config *config, hw_config **out, hw_error *error);
HW_API void hw_config_free(hw_config *config);

/* Each of these three changes only the parameters that it names, and nothing if it fails. `path` is a file
 * of `key = value` lines, a map.json or a .hexw. */
HW_API hw_status hw_config_set(hw_config *config, const char *name, const char *value, hw_error *error);
HW_API hw_status hw_config_apply_preset(hw_config *config, const char *name, hw_error *error);
HW_API HW_NOT_IN_CORE hw_status hw_config_load(hw_config *config, const char *path, hw_error *error);

/* Writes a parameter's value as it would be typed. A path that does not fit is HW_ERROR_LIMIT. */
HW_API hw_status hw_config_get(const hw_config *config, const char *name, char value[HW_VALUE_SIZE],
                               hw_error *error);

/* The same for a parameter that names a file, at any length; NULL for any other name. The config owns the
 * string until it changes. */
HW_API const char *hw_config_get_file(const hw_config *config, const char *name);

/* Whether the seed was last set to `random`, so that the same settings read again would give another. */
HW_API bool hw_config_seed_is_random(const hw_config *config);

/* The HW_GENERATOR_VERSION of the saved world that hw_config_load last took settings from, or 0. Under
 * another version they may give another world. */
HW_API int hw_config_generator_version(const hw_config *config);

/* Checks that the parameters make sense together. hw_world_generate does this too. */
HW_API hw_status hw_config_check(const hw_config *config, hw_error *error);

/* The same, and gives the rows and columns that the world will have: a hexagon's follow from its radius. */
HW_API hw_status hw_config_size(const hw_config *config, int32_t *rows, int32_t *cols, hw_error *error);

/* The settings as a commented config file. The caller frees `*out` with free(). */
HW_API hw_status hw_config_format(const hw_config *config, char **out, hw_error *error);

/* Writes that text to `path`, whole or not at all. */
HW_API HW_NOT_IN_CORE hw_status hw_config_save(const hw_config *config, const char *path, hw_error *error);

#endif
