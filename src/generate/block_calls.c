/* The public calls that fetch and crop blocks, on an engine's threads. */
#include <hexworld/blocks.h>

#include "backend/engine.h"
#include "base/error.h"
#include "places/places.h"
#include "world/cells.h"
#include "world/crop.h"
#include "world/work.h"

hw_status hw_world_fetch(hw_engine *engine, const hw_world *world, hw_region region, hw_error *error)
{
    return world_hold(world, engine != NULL ? engine->rt : NULL, region_or_whole(&world->grid, region),
                      error);
}

void hw_world_release(const hw_world *world, hw_region region)
{
    world_release(world, region_or_whole(&world->grid, region));
}

hw_status hw_world_crop(hw_engine *engine, const hw_world *world, hw_region region, hw_world **out,
                        hw_error *error)
{
    *out = NULL;
    TRY(world_resolve_region(&world->grid, region, &region, error));
    runtime_stage(engine->rt, "crop");
    const hw_status status = crop_with_places(world, (cell_makers){engine, engine->rt}, region, out, error);
    if (status == HW_OK) {
        (*out)->is_imported |= world_work(world) != 0; /* The edits come along, but not their log. */
        (*out)->follows_settings = world_is_plain(world);
    }
    return engine_finish(engine, status);
}

bool hw_world_origin(const hw_world *world, hw_offset *out)
{
    *out = world->origin.first;
    return world->is_crop;
}
