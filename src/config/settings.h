/* The inside of an hw_config: each parameter as an integer, so that no machine rounds one differently. */
#pragma once

#include <hexworld/config.h>

#include "config/geography.h"
#include "config/named_file.h"

enum {
    SETTING_AUTO = -1,
    SETTING_DECIMALS = 6,
    SETTING_ONE = 1000000 /* Decimals are in millionths. */
};

enum {
    SHAPE_RECTANGLE,
    SHAPE_HEXAGON
};

typedef enum parameter_id {
#define PARAMETER(group, name, ...) PARAMETER_##name,
#include "config/parameters.def"
#undef PARAMETER
    PARAMETER_COUNT
} parameter_id;

enum {
#define PARAMETER(group, name, type, ...)                                                                    \
    +(HW_PARAMETER_##type == HW_PARAMETER_FILE) /* NOLINT: a term of a sum. */
    FILE_PARAMETER_COUNT = 0
#include "config/parameters.def"
#undef PARAMETER
};

/* Copy it by assignment: the copy borrows `store`, and one that is to outlive the original calls
 * config_retain. A boolean is 0 or 1, a choice is its index, a list of tiles has bit `tile` set for each, and
 * a file is FILE_NONE, FILE_AT_PATH or FILE_IN_MEMORY. config/title.h and config/distance.h explain theirs.
 */
struct hw_config {
    union {
        struct {
#define PARAMETER(group, name, ...) int64_t name;
#include "config/parameters.def"
#undef PARAMETER
        };
        int64_t values[PARAMETER_COUNT];
    };
    bool given[PARAMETER_COUNT];     /* Set by hw_config_set; a file lists every default, so it sets none. */
    bool is_preset[PARAMETER_COUNT]; /* A preset set it last. */
    bool seed_is_random;
    int generator_version; /* Of the saved world that settings last came from; 0 if none did. */

    char title_text[HW_VALUE_SIZE];
    named_file files[FILE_PARAMETER_COUNT];
    struct geography_store *store; /* Only config_attach_geography changes it, so setting a copy is safe. */
    geography geography;           /* What config_resolve made of `store`. */
};

/* Take and give up a share of what a config points to. */
void config_retain(const hw_config *config);
void config_release(hw_config *config);

/* Whether it changes what is written on a map, and none of its cells. */
static inline bool parameter_is_caption(parameter_id id)
{
    return id == PARAMETER_title || id == PARAMETER_hex_size || id == PARAMETER_words;
}

/* Where in `files` a parameter of the type HW_PARAMETER_FILE is. */
size_t parameter_file_slot(parameter_id id);

static inline const named_file *config_file_of(const hw_config *config, parameter_id id)
{
    return &config->files[parameter_file_slot(id)];
}

static inline named_file *config_file_to_change(hw_config *config, parameter_id id)
{
    return &config->files[parameter_file_slot(id)];
}

/* Whether `key` is a file parameter's name with FILE_HASH_SUFFIX, and whose. */
bool parameter_of_hash_key(const char *key, parameter_id *out);

void config_copy_captions(const hw_config *from, hw_config *to);

void config_set_defaults(hw_config *config);

/* hw_config_set for a value read from a file. */
hw_status config_set_stored(hw_config *config, const char *name, const char *value, hw_error *error);

/* A parameter's value as it would be typed; a long path is cut. */
void config_value_text(const hw_config *config, parameter_id id, char text[HW_VALUE_SIZE]);

bool config_is_default(const hw_config *config, parameter_id id);

/* Whether the user chose the value: it was given, or is not the default. */
bool config_is_chosen(const hw_config *config, parameter_id id);

/* Refuses a size past the limits with HW_ERROR_LIMIT and the figure. */
hw_status world_check_size(int64_t rows, int64_t cols, hw_error *error);

/* Checks the parameters together, and copies them with a hexagon's size worked out. */
hw_status config_resolve(const hw_config *config, hw_config *resolved, hw_error *error);

/* Applies the `key = value` lines of a config file, all or none. `path` is for messages. */
hw_status config_parse_text(hw_config *config, const char *path, const unsigned char *bytes, size_t size,
                            hw_error *error);
