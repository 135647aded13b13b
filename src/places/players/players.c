/* Chooses the frame and the settings of the players' world, and has it filled. */
#include <hexworld/blocks.h>

#include "backend/engine.h"
#include "base/error.h"
#include "places/places.h"
#include "places/players/cut.h"
#include "world/crop.h"

enum {
    MOST_FRAMED_CELLS = 1 << 20, /* A larger sparse world is cropped to what is known. */
    FOG_MARGIN = 4               /* Of such a crop. */
};

/* It starts on an even row, and so needs no empty one. */
static hw_status find_known(const hw_world *world, runtime *rt, hw_region *out, hw_error *error)
{
    TRY(fog_bounds(world, rt, out, error));
    const feature_set *marks = &world->features[FEATURE_revealed];
    for (size_t index = 0; index < marks->count; index++) {
        *out = region_joined(*out, region_around(grid_offset(&world->grid, marks->list[index].cells[0]), 0));
    }
    *out = region_overlap(region_grown(*out, FOG_MARGIN), grid_region(&world->grid));
    out->rows += out->row & 1;
    out->row &= ~1;
    return HW_OK;
}

static hw_status check_frame(hw_region frame, bool is_explored_part, hw_error *error)
{
    if ((int64_t)frame.rows * frame.cols > HW_MOST_HELD_CELLS) {
        return FAIL(error, HW_ERROR_LIMIT,
                    "a players' map can have 2^26 cells, and %s %d rows x %d cols; choose a part with --crop "
                    "R,C,ROWS,COLS",
                    is_explored_part ? "what they know spans" : "this one would have", frame.rows,
                    frame.cols);
    }
    return HW_OK;
}

static hw_status create_empty(const hw_world *world, hw_region frame, hw_world **out, hw_error *error)
{
    const hw_config secret = crop_config(world, frame);
    hw_config config;
    config_set_defaults(&config);
    for (parameter_id id = 0; id < PARAMETER_COUNT; id++) {
        if (players_know_parameter(id)) {
            char value[HW_VALUE_SIZE];
            config_value_text(&secret, id, value);
            TRY(config_set_stored(&config, hw_parameter_at(id)->name, value, error));
            config.given[id] = secret.given[id];
        }
    }
    config_copy_captions(&secret, &config);
    config.seed = 0;
    TRY(config_resolve(&config, &config, error));
    TRY(world_create(&config, out, error));

    hw_world *players = *out;
    players->layout = world->layout;
    players->sea_elevation = world->sea_elevation;
    players->has_elevation = world->has_elevation;
    players->has_climate = world->has_climate;
    players->is_imported = true;
    players->zoom = world->zoom;
    players->is_crop = world->is_crop || frame.rows < world->grid.rows || frame.cols < world->grid.cols;
    if (players->is_crop) {
        const int first_row = max_int(frame.row, world->origin.first.row & 1);
        players->origin = (crop_origin){world_whole_offset(world, (hw_offset){first_row, frame.col}),
                                        *world_whole_grid(world)};
    }
    const feature mark = fog_mark(true);
    TRY(world_add_feature(players, FEATURE_fog, &mark, error));
    return world_add_plane(players, PLANE_explored, error);
}

/* After a failure too, the caller frees the two worlds. */
static hw_status cut_down(hw_engine *engine, hw_region asked, cutting *c, hw_error *error)
{
    const hw_world *world = c->whole;
    hw_region frame;
    TRY(world_resolve_region(&world->grid, asked, &frame, error));
    if (world->is_partial) {
        return FAIL(error, HW_ERROR_ARGUMENT,
                    "only a region of this world was read; load it whole to find what players know");
    }
    const bool seeks = asked.rows == 0 && hw_world_has_fog(world) && world_source(world) != NULL &&
                       grid_cell_count(&world->grid) > MOST_FRAMED_CELLS;
    if (seeks) {
        TRY(find_known(world, engine->rt, &frame, error));
    }
    TRY(check_frame(frame, seeks, error));

    c->corner = (hw_offset){frame.row & ~1, frame.col};
    TRY(crop_with_places(world, (cell_makers){engine, engine->rt}, frame, &c->seen, error));
    TRY(create_empty(world, frame, &c->players, error));
    TRY(cut_tracks(c, engine->rt, error));
    TRY(cut_cells(c, error));
    TRY(cut_places(c, error));
    return cut_ways(c, error);
}

hw_status hw_world_for_players(hw_engine *engine, const hw_world *world, hw_region region, hw_world **out,
                               hw_error *error)
{
    runtime_stage(engine->rt, "players");
    cutting c = {.whole = world};
    const hw_status status = cut_down(engine, region, &c, error);
    hw_world_free(c.seen);
    if (status != HW_OK) {
        hw_world_free(c.players);
    }
    *out = status == HW_OK ? c.players : NULL;
    return engine_finish(engine, status);
}
