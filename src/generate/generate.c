/* Plans a world, and gives it its cells and its places. */
#include "generate/generate.h"

#include <hexworld/blocks.h>

#include "backend/engine.h"
#include "base/error.h"
#include "generate/source.h"
#include "os/pages.h"
#include "places/places.h"

static hw_status fill_from(cell_source *source, hw_engine *engine, const hw_config *config, hw_world **out,
                           hw_error *error)
{
    TRY(world_create(config, out, error));
    TRY(source_fill_world(source, engine, *out, error));
    return places_generate(engine->rt, *out, source, error);
}

static hw_status generate(hw_engine *engine, const hw_config *config, world_request request, hw_world **out,
                          hw_error *error)
{
    const int64_t cells = config->rows * config->cols;
    const uint64_t bytes =
        (uint64_t)cells * (WORLD_BYTES_PER_CELL + 2); /* The course plane, and the list of rivers. */
    cell_source *source = NULL;
    TRY(source_create(engine, config, request.needed, &source, error));
    if (request.is_sparse || request.needed.rows != 0 || cells > HW_MOST_HELD_CELLS ||
        memory_require(bytes, "", NULL) != HW_OK) {
        TRY(world_create_from(config, source, out, error));
        (*out)->format = HW_FORMAT_SPARSE;
        return places_generate(engine->rt, *out, source, error);
    }

    const hw_status status = fill_from(source, engine, config, out, error);
    source->destroy(source);
    return status;
}

/* Once for an engine, so that a range of seeds gets one note. */
static void note_earlier_generator(hw_engine *engine, const hw_config *config)
{
    if (config->generator != SETTING_AUTO && config->generator < HW_GENERATOR_VERSION &&
        !engine->has_noted_generator) {
        engine->has_noted_generator = true;
        runtime_note(engine->rt,
                     "there is one generator now, so this release makes another world of that seed than "
                     "generator %d did; a saved world keeps its cells",
                     (int)config->generator);
    }
}

hw_status world_generate(hw_engine *engine, const hw_config *config, world_request request, hw_world **out,
                         hw_error *error)
{
    *out = NULL;
    hw_config resolved;
    TRY(config_resolve(config, &resolved, error));
    note_earlier_generator(engine, &resolved);
    resolved.generator = HW_GENERATOR_VERSION;
    const hw_status status = generate(engine, &resolved, request, out, error);
    if (status != HW_OK) {
        hw_world_free(*out);
        *out = NULL;
    }
    return engine_finish(engine, status);
}
