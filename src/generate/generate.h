/* Makes a world's terrain. */
#pragma once

#include "world/world.h"

/* All zeros asks for the whole world, held if it is not too large. */
typedef struct world_request {
    bool is_sparse;
    /* Only these cells will be read, so the world is a sparse one in which no others need be right. It lies
     * in the map. */
    hw_region needed;
} world_request;

/* hw_world_generate, for a config whose files have been read. */
hw_status world_generate(hw_engine *engine, const hw_config *config, world_request request, hw_world **out,
                         hw_error *error);
