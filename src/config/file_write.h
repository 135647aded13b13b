/* The text of a config file. */
#pragma once

#include <hexworld/config.h>

/* hw_config_format, for a text that will be saved at `path`, which may be NULL. */
hw_status config_format_for(const hw_config *config, const char *path, char **out, hw_error *error);
