/* Settles a world as generating it would have. A large one is planned from afar, so one that was saved
 * without its plan has that made again. */
#include "backend/engine.h"
#include "base/error.h"
#include "base/hash.h"
#include "generate/generate.h"
#include "generate/source.h"
#include "places/lesser/districts.h"
#include "places/places.h"

enum {
    SAMPLES = 64,
    SAMPLE_SIDE = 8,
    /* Of the cells sampled. Edits may have changed the others. */
    LEAST_ALIKE_PERCENT = 97
};

static hw_status count_alike(const hw_world *world, const cell_source *source, hw_region part, int *alike,
                             hw_error *error)
{
    uint8_t tiles[2][SAMPLE_SIDE * SAMPLE_SIDE] = {{0}};
    uint16_t elevations[2][SAMPLE_SIDE * SAMPLE_SIDE] = {{0}};
    const cell_window made = {part, (size_t)part.cols, .tile = tiles[0], .elevation = elevations[0]};
    const cell_window own = {part, (size_t)part.cols, .tile = tiles[1], .elevation = elevations[1]};
    TRY(source->fill_far(source, 0, &made, error));
    TRY(world_read(world, (cell_makers){0}, &own, error));
    for (int index = 0; index < part.rows * part.cols; index++) {
        *alike += hw_tile_is_land(tiles[0][index]) == hw_tile_is_land(tiles[1][index]) &&
                  elevations[0][index] == elevations[1][index];
    }
    return HW_OK;
}

static hw_status gives_its_cells(const hw_world *world, const cell_source *source, bool *out, hw_error *error)
{
    const grid *g = &world->grid;
    hw_region part = {0, 0, min_int(g->rows, SAMPLE_SIDE), min_int(g->cols, SAMPLE_SIDE)};
    int alike = 0;
    for (uint64_t sample = 0; sample < SAMPLES; sample++) {
        part.row = (int)hash_below(hash_at(0, sample), (uint32_t)(g->rows - part.rows + 1));
        part.col = (int)hash_below(hash_at(1, sample), (uint32_t)(g->cols - part.cols + 1));
        TRY(count_alike(world, source, part, &alike, error));
    }
    *out = alike * 100 >= SAMPLES * part.rows * part.cols * LEAST_ALIKE_PERCENT;
    return HW_OK;
}

static bool may_follow_from_settings(const hw_world *world)
{
    const cell_source *own = districts_source(world);
    return grid_cell_count(&world->grid) > MOST_EXACT_CELLS && (own == NULL || own->outline == NULL) &&
           world->generator_version == HW_GENERATOR_VERSION && world->unzoomed.rows == 0 && !world->is_crop &&
           world->has_elevation;
}

/* Settings that make no world, as when a picture that they name is lost, leave `*out` NULL. */
static hw_status remake_source(hw_engine *engine, const hw_world *world, cell_source **out, hw_error *error)
{
    hw_config config;
    refiner *r = NULL;
    hw_status status = config_resolve(&world->config, &config, error);
    status = status == HW_OK ? source_create(engine, &config, &r, error) : status;
    bool fits = false;
    status = status == HW_OK ? gives_its_cells(world, &r->base, &fits, error) : status;
    *out = fits ? &r->base : NULL;
    refiner_free(fits ? NULL : r);
    return status == HW_ERROR_ARGUMENT || status == HW_ERROR_INPUT ? HW_OK : status;
}

hw_status world_settle(hw_engine *engine, hw_world *world, const hw_config *settings, const hw_world *former,
                       hw_error *error)
{
    if (world->is_partial) {
        return FAIL(error, HW_ERROR_ARGUMENT,
                    "only a region of this world was read; load it whole to settle it");
    }
    cell_source *remade = NULL;
    const hw_status status =
        may_follow_from_settings(world) ? remake_source(engine, world, &remade, error) : HW_OK;
    return status == HW_OK ? places_settle(engine, world, remade, settings, former, error)
                           : engine_finish(engine, status);
}

hw_status hw_world_settle(hw_engine *engine, hw_world *world, const hw_config *settings, hw_error *error)
{
    return world_settle(engine, world, settings, world->features[FEATURE_inherited].count > 0 ? world : NULL,
                        error);
}
