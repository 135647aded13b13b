/* The one thing that generating needs from files. */
#pragma once

#include <hexworld/engine.h>

#include "config/geography_store.h"

/* Reads the file that the settings name for `kind`, into a store that is not yet sealed. `engine` may be
 * NULL. Even a failure may set `*out`, which the caller releases. The link takes it from store/, or from
 * core/. */
hw_status geography_read_file(hw_engine *engine, hw_config *config, geography_kind kind,
                              geography_store **out, hw_error *error);
