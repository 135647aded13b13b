/* Makes a world from its settings, after reading the files that they name. */
#include <hexworld/blocks.h>
#include <hexworld/geography.h>

#include "base/error.h"
#include "generate/generate.h"
#include "world/cells.h"

static hw_status make(hw_engine *engine, hw_config *config, bool is_sparse, hw_world **out, hw_error *error)
{
    TRY(hw_config_load_geography(engine, config, error));
    TRY(world_generate(engine, config, is_sparse, out, error));
    (*out)->follows_settings = true;
    return HW_OK;
}

static hw_status make_from_copy(hw_engine *engine, const hw_config *config, bool is_sparse, hw_world **out,
                                hw_error *error)
{
    *out = NULL;
    hw_config own = *config;
    config_retain(&own);
    const hw_status status = make(engine, &own, is_sparse, out, error);
    config_release(&own);
    return status;
}

hw_status hw_world_generate(hw_engine *engine, const hw_config *config, hw_world **out, hw_error *error)
{
    return make_from_copy(engine, config, false, out, error);
}

hw_status hw_world_generate_sparse(hw_engine *engine, const hw_config *config, hw_world **out,
                                   hw_error *error)
{
    return make_from_copy(engine, config, true, out, error);
}

hw_status hw_world_generate_terrain_crop(hw_engine *engine, const hw_config *config,
                                         const hw_terrain *terrain, hw_region region, hw_world **out,
                                         hw_error *error)
{
    grid size = {0};
    hw_world *whole = NULL;
    *out = NULL;
    TRY(hw_config_size(config, &size.rows, &size.cols, error));
    TRY(world_resolve_region(&size, region, &region, error));
    TRY(make_from_copy(engine, config, true, &whole, error));

    hw_status status = terrain != NULL ? hw_world_lay_terrain(engine, whole, terrain, error) : HW_OK;
    if (status == HW_OK) {
        status = hw_world_crop(engine, whole, region, out, error);
    }
    hw_world_free(whole);
    return status;
}

hw_status hw_world_generate_crop(hw_engine *engine, const hw_config *config, hw_region region, hw_world **out,
                                 hw_error *error)
{
    return hw_world_generate_terrain_crop(engine, config, NULL, region, out, error);
}
