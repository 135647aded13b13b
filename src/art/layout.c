/* Chooses the layout of a picture between the world, the art and the user's choices. */
#include "art/art.h"

#include "base/numbers.h"

static int chosen_or(const hw_config *config, parameter_id id, int otherwise)
{
    return config_is_chosen(config, id) ? (int)config->values[id] : otherwise;
}

/* Giving a tile size to the generator does not make its default spacing right for that size. */
static bool was_made_for(const hw_world *world, const hw_art *art)
{
    const bool size_was_given = !world->is_imported && (config_is_chosen(&world->config, PARAMETER_tile_w) ||
                                                        config_is_chosen(&world->config, PARAMETER_tile_h));
    return !size_was_given && world->layout.tile_w == art->layout.tile_w &&
           world->layout.tile_h == art->layout.tile_h;
}

/* Steeper slopes need rows to overlap more, though never so far that half of each face is lost. */
static layout spaced_for_slopes(const hw_art *art, const hw_config *config)
{
    layout spacing = art->layout;
    const int lacking_px = art->slack_px > 0 ? (int)config->height_max_neighbor_delta - art->slack_px : 0;
    spacing.row_step_y -= clamp_int(lacking_px, 0, spacing.row_step_y / 2);
    return spacing;
}

layout layout_fit(const hw_world *world, const hw_art *art)
{
    const hw_config *config = &world->config;
    const layout base = was_made_for(world, art) ? world->layout : spaced_for_slopes(art, config);
    return (layout){.tile_w = chosen_or(config, PARAMETER_tile_w, base.tile_w),
                    .tile_h = chosen_or(config, PARAMETER_tile_h, base.tile_h),
                    .step_x = chosen_or(config, PARAMETER_step_x, base.step_x),
                    .row_off_x = chosen_or(config, PARAMETER_row_off_x, base.row_off_x),
                    .row_step_y = chosen_or(config, PARAMETER_row_step_y, base.row_step_y)};
}
