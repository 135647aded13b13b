/* Gives users the plan of a sparse world, as a small world of its own. */
#include <hexworld/blocks.h>

#include "backend/engine.h"
#include "base/error.h"
#include "world/source.h"

hw_status hw_world_outline(hw_engine *engine, const hw_world *world, hw_world **out, int32_t *step,
                           hw_error *error)
{
    *out = NULL;
    const cell_source *source = world_source(world);
    if (source == NULL || source->outline == NULL) {
        return FAIL(error, HW_ERROR_NOT_FOUND, "only a sparse world has an outline");
    }
    return source->outline(source, engine->rt, out, step, error);
}
