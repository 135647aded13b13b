/* Copies a block of a world into a new one. */
#include "world/crop.h"

#include "base/error.h"
#include "hex/hextille.h"
#include "os/pages.h"
#include "world/course.h"
#include "world/terrain.h"

hw_config crop_config(const hw_world *world, hw_region region)
{
    hw_config config = world->config;
    config.rows = region.rows + (region.row & 1);
    config.cols = region.cols;
    config.wrap = world->grid.wrap && region.cols == world->grid.cols;
    if (region.rows < world->grid.rows || region.cols < world->grid.cols) {
        config.shape = SHAPE_RECTANGLE;
        config.radius = SETTING_AUTO;
    }
    return config;
}

hw_status crop_take_traits(hw_world *copy, const hw_world *world, hw_region region, hw_error *error)
{
    copy->layout = world->layout;
    copy->generator_version = world->generator_version;
    copy->sea_elevation = world->sea_elevation;
    copy->has_elevation = world->has_elevation;
    copy->has_climate = world->has_climate;
    copy->is_imported = world->is_imported;
    copy->has_stored_config = world->has_stored_config;
    copy->zoom = world->zoom;
    copy->unzoomed = world->unzoomed;
    copy->unzoomed_lake_distance = world->unzoomed_lake_distance;
    copy->is_crop = true;
    copy->origin = (crop_origin){.first = world_whole_offset(world, (hw_offset){region.row, region.col}),
                                 .whole = *world_whole_grid(world)};
    for (int index = 0; index < world->own_terrain.count; index++) {
        TRY(world_add_terrain_type(copy, &world->own_terrain.list[index], error));
    }
    for (plane_id id = 0; id < PLANE_COUNT; id++) {
        TRY(world_planes(world) >> id & 1 ? world_add_plane(copy, id, error) : HW_OK);
    }
    return HW_OK;
}

static hw_status create_like(const hw_world *world, hw_region region, hw_world **out, hw_error *error)
{
    const hw_config config = crop_config(world, region);
    TRY(memory_require((uint64_t)(config.rows * config.cols) * (planes_cell_bytes(world_planes(world)) + 1),
                       "this much of the world", error));
    TRY(world_create(&config, out, error));
    return crop_take_traits(*out, world, region, error);
}

void crop_cut_courses(const hw_world *crop, const cell_window *window)
{
    const grid *g = &crop->grid;
    const int first_row = crop->origin.first.row & 1;
    const hw_region part = window->region;
    for (hw_offset at = {max_int(part.row, first_row), 0}; at.row < part.row + part.rows; at.row++) {
        for (at.col = part.col; at.col < part.col + part.cols; at.col = crop_next_border_col(crop, at)) {
            uint8_t *course = &window->course[window_index(window, at.row, at.col)];
            cell_id around[HW_DIRECTION_COUNT];
            grid_neighbours_at(g, at.row, at.col, around);
            const cell_id next = *course != 0 ? around[course_direction(*course)] : NO_CELL;
            *course = next == NO_CELL || next < grid_index(g, first_row, 0) ? 0 : *course;
        }
    }
}

static hw_status copy_block(const hw_world *world, cell_makers makers, hw_region region, hw_world **out,
                            hw_error *error)
{
    TRY(create_like(world, region, out, error));
    hw_world *copy = *out;
    const int first_row = region.row & 1; /* After a row of nothing, so that odd rows stay odd. */
    const hw_offset corner = {region.row - first_row, region.col};

    cell_window window = window_part(&copy->cells, (hw_region){first_row, 0, region.rows, region.cols});
    window.region = region;
    TRY(world_read(world, makers, &window, error));
    TRY(world_crop_features(world, region, corner, copy, error));
    TRY(hextille_copy_block(world->hextille, (hw_offset){region.row, region.col},
                            (hw_offset){region.row + region.rows, region.col + region.cols}, corner,
                            copy->hextille, error));
    if (copy->cells.course == NULL) {
        return HW_OK;
    }
    crop_cut_courses(copy, &copy->cells);
    return world_list_rivers(copy, error);
}

hw_status world_crop(const hw_world *world, cell_makers makers, hw_region region, hw_world **out,
                     hw_error *error)
{
    *out = NULL;
    const hw_status status = copy_block(world, makers, region, out, error);
    if (status != HW_OK) {
        hw_world_free(*out);
        *out = NULL;
    }
    return status;
}
