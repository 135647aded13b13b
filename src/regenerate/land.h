/* Makes the land of some settings, with no places. */
#pragma once

#include "world/world.h"

hw_status land_generate(hw_engine *engine, const hw_config *settings, bool is_sparse, hw_world **out,
                        hw_error *error);
