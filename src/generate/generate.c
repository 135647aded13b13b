/* Plans a world, and gives it its cells and its places. */
#include "generate/generate.h"

#include <hexworld/blocks.h>

#include "backend/engine.h"
#include "base/error.h"
#include "generate/seven.h"
#include "generate/source.h"
#include "os/pages.h"
#include "places/places.h"

static hw_status find_seven(refiner *r, hw_engine *engine, hw_world *filled, hw_error *error)
{
    if (!r->how.config.dice) {
        return HW_OK;
    }
    runtime_stage(engine->rt, "find the 7");
    return seven_find(r, engine, filled, error);
}

static hw_status make_whole(refiner *r, hw_engine *engine, hw_world **out, hw_error *error)
{
    TRY(world_create(&r->how.config, out, error));
    runtime_stage(engine->rt, "refine");
    TRY(refiner_fill_world(r, (cell_makers){engine, engine->rt}, *out, error));
    TRY(find_seven(r, engine, *out, error));
    return places_generate(engine->rt, *out, &r->base, error);
}

static hw_status generate(hw_engine *engine, const hw_config *config, bool is_sparse, hw_world **out,
                          hw_error *error)
{
    const int64_t cells = config->rows * config->cols;
    /* With the course, drain and flow planes, and the list of rivers. */
    const uint64_t bytes = (uint64_t)cells * (WORLD_BYTES_PER_CELL + 4);
    engine_expect_cells(engine, is_sparse ? 0 : cells);
    refiner *r = NULL;
    TRY(source_create(engine, config, &r, error));
    if (!is_sparse && cells <= HW_MOST_HELD_CELLS && memory_require(bytes, "", NULL) == HW_OK) {
        const hw_status status = make_whole(r, engine, out, error);
        refiner_free(r);
        return status;
    }

    TRY(world_create_from(config, &r->base, out, error));
    (*out)->format = HW_FORMAT_SPARSE;
    TRY(find_seven(r, engine, NULL, error));
    return places_generate(engine->rt, *out, &r->base, error);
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

hw_status world_generate(hw_engine *engine, const hw_config *config, bool is_sparse, hw_world **out,
                         hw_error *error)
{
    *out = NULL;
    hw_config resolved;
    TRY(config_resolve(config, &resolved, error));
    note_earlier_generator(engine, &resolved);
    resolved.generator = HW_GENERATOR_VERSION;
    const hw_status status = generate(engine, &resolved, is_sparse, out, error);
    if (status != HW_OK) {
        hw_world_free(*out);
        *out = NULL;
    }
    return engine_finish(engine, status);
}
