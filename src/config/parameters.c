/* The parameter table, and finding its rows. */
#include "base/error.h"
#include "config/names.h"
#include "config/value.h"

static const hw_parameter parameters[PARAMETER_COUNT] = {
#define PARAMETER(group_, name_, type_, default_, minimum_, maximum_, help_)                                 \
    {.name = #name_,                                                                                         \
     .group = #group_,                                                                                       \
     .default_value = (default_),                                                                            \
     .help = (help_),                                                                                        \
     .type = HW_PARAMETER_##type_,                                                                           \
     .minimum = (minimum_),                                                                                  \
     .maximum = (maximum_),                                                                                  \
     .takes_auto = __builtin_strcmp((default_), "auto") == 0,                                                \
     .choices = PARAMETER_##name_ == PARAMETER_shape ? "rectangle,hexagon" : NULL},
#include "config/parameters.def"
#undef PARAMETER
};

static const char *const parameter_names[PARAMETER_COUNT + 1] = {
#define PARAMETER(group, name, ...) #name,
#include "config/parameters.def"
#undef PARAMETER
};

const hw_parameter *hw_parameter_at(size_t index)
{
    return index < PARAMETER_COUNT ? &parameters[index] : NULL;
}

const hw_parameter *hw_parameter_find(const char *name)
{
    const int index = name_index(name, parameter_names);
    return index < 0 ? NULL : &parameters[index];
}

hw_status parameter_find_id(const char *name, parameter_id *out, hw_error *error)
{
    int index = 0;
    TRY(name_find(name, parameter_names, "parameter", "`hexworld params` lists them all", &index, error));
    *out = (parameter_id)index;
    return HW_OK;
}
