/* Makes a world's terrain. */
#pragma once

#include "world/world.h"

/* hw_world_generate or hw_world_generate_sparse, for a config whose files have been read. */
hw_status world_generate(hw_engine *engine, const hw_config *config, bool is_sparse, hw_world **out,
                         hw_error *error);
