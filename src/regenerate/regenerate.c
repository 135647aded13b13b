/* Makes the new land, and runs the stages of a replay on it. */
#include <hexworld/regenerate.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <hexworld/fog.h>
#include <hexworld/geography.h>

#include "backend/engine.h"
#include "base/error.h"
#include "base/memory.h"
#include "config/geography_store.h"
#include "generate/generate.h"
#include "places/places.h"
#include "regenerate/land.h"
#include "regenerate/replay.h"
#include "world/source.h"

static hw_status check_old(const hw_world *old, hw_error *error)
{
    if (old->is_partial) {
        return FAIL(error, HW_ERROR_ARGUMENT,
                    "only a region of this world was read; load it whole to regenerate it");
    }
    if (old->is_crop || old->zoom != 0 || old->unzoomed.rows != 0) {
        return FAIL(error, HW_ERROR_ARGUMENT,
                    "this is a crop or a zoom, which its settings do not make; regenerate the world that it "
                    "came from");
    }
    return hw_world_is_for_players(old)
               ? FAIL(error, HW_ERROR_ARGUMENT,
                      "this is the players' copy, which has no settings; regenerate the world that it "
                      "came from")
               : HW_OK;
}

static bool can_be_read(const char *path)
{
    FILE *file = fopen(path, "rbe");
    return file != NULL && fclose(file) == 0;
}

/* A .hexw holds its picture, which serves if the file is gone. */
static hw_status read_picture_again(replay *r, hw_config *settings)
{
    const parameter_id id = settings->sketch != FILE_NONE ? PARAMETER_sketch : PARAMETER_elevation;
    named_file *file = config_file_to_change(settings, id);
    if (settings->values[id] != FILE_AT_PATH || file->hash == 0) {
        return hw_config_load_geography(r->engine, settings, r->error);
    }
    if (config_geography_store(settings) != NULL && !can_be_read(file->path)) {
        return replay_list(r, "%s: '%.600s' cannot be read, so the world's own copy is used",
                           hw_parameter_at(id)->name, file->path);
    }
    const hw_config asked = *settings;
    file->hash = 0;
    TRY(hw_config_load_geography(r->engine, settings, r->error));
    memcpy(settings->values, asked.values, sizeof asked.values); /* A saved world would bring its size. */
    return HW_OK;
}

static bool copy_text(const char *text, char **out)
{
    *out = text != NULL ? array_new(strlen(text) + 1, 1) : NULL;
    return text == NULL || (*out != NULL && strcpy(*out, text) != NULL);
}

/* What is to be saved as the old world's file had it. */
static hw_status keep_form(const replay *r)
{
    const hw_world *old = r->old;
    hw_world *world = r->world;
    if (old->format == HW_FORMAT_JSON || world_source(old) != NULL) {
        world->format = old->format;
    }
    world->has_unread_parts = old->has_unread_parts;
    memcpy(world->was_in_json, old->was_in_json, sizeof old->was_in_json);
    return copy_text(old->other_json, &world->other_json) &&
                   copy_text(old->other_planes_json, &world->other_planes_json)
               ? HW_OK
               : FAIL_MEMORY(r->error, "the keys of the map.json");
}

static hw_status settle(replay *r, const hw_config *settings)
{
    const bool asks = (settings->towns | settings->realms | settings->players | settings->sites |
                       settings->resources | settings->landmarks) != 0;
    const bool inherits = r->is_same_land && world_has_places(r->old);
    if (asks || world_has_places(r->world)) {
        TRY(world_settle(r->engine, r->world, settings, inherits ? r->old : NULL, r->error));
    }
    TRY(replay_realms(r));
    TRY(inherits ? replay_lesser(r) : HW_OK);
    TRY(inherits && asks ? world_add_feature(r->world, FEATURE_inherited, &(feature){0}, r->error) : HW_OK);
    return inherits ? replay_list_gone(r) : HW_OK;
}

static hw_status replay_tiles(replay *r)
{
    TRY(replay_terrain_types(r));
    return replay_painted(r);
}

static hw_status run(replay *r, hw_config *settings)
{
    const hw_world *old = r->old;
    TRY(check_old(old, r->error));
    TRY(hw_config_check(settings, r->error));
    TRY(read_picture_again(r, settings));
    TRY(replay_find_painted(r));
    TRY(land_generate(r->engine, settings, old->format == HW_FORMAT_SPARSE, &r->world, r->error));
    r->is_same_land = settings->seed == old->config.seed && old->generator_version == HW_GENERATOR_VERSION;

    /* Places follow the tiles that they were made on, and generating lays terrain types last. */
    const bool lays_last = old->own_terrain.count > 0 && old->features[FEATURE_resettled].count == 0;
    TRY(lays_last ? replay_painted_bases(r) : replay_tiles(r));
    TRY(replay_places(r));
    TRY(replay_ways(r));
    TRY(settle(r, settings));
    TRY(lays_last ? replay_tiles(r) : HW_OK);
    TRY(replay_harbors(r));
    TRY(replay_explored(r));
    TRY(replay_hextille(r));
    TRY(keep_form(r));

    /* Undoing the replay would lead to no world that the user has had. */
    edit_log_free(&r->world->edits);
    r->world->follows_settings = false;
    return r->listing != NULL || copy_text("", &r->listing) ? HW_OK : FAIL_MEMORY(r->error, "the listing");
}

hw_status hw_world_regenerate(hw_engine *engine, const hw_world *old, const hw_config *settings,
                              bool may_forget_tiles, hw_world **out, char **listing, hw_error *error)
{
    replay r = {.engine = engine,
                .old = old,
                .error = error,
                .may_forget_tiles = may_forget_tiles,
                .moves.block_bytes = sizeof(hw_offset)};
    hw_config own = *settings;
    config_retain(&own);
    const hw_status status = engine_finish(engine, run(&r, &own));
    config_release(&own);
    free(r.painted);
    block_table_free(&r.moves);

    *out = status == HW_OK ? r.world : NULL;
    hw_world_free(status == HW_OK ? NULL : r.world);
    if (listing != NULL) {
        *listing = status == HW_OK ? r.listing : NULL;
    }
    free(listing != NULL && status == HW_OK ? NULL : r.listing);
    return status;
}
