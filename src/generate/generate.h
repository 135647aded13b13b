/* Makes a world's terrain. */
#pragma once

#include "world/world.h"

/* hw_world_generate or hw_world_generate_sparse, for a config whose files have been read. */
hw_status world_generate(hw_engine *engine, const hw_config *config, bool is_sparse, hw_world **out,
                         hw_error *error);

/* hw_world_settle, which prefers the places of `former` unless that is NULL. */
hw_status world_settle(hw_engine *engine, hw_world *world, const hw_config *settings, const hw_world *former,
                       hw_error *error);
