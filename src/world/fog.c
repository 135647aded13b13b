/* Reads a world's fog and its revealed sites. */
#include "world/fog.h"

#include <stdlib.h>
#include <string.h>

#include <hexworld/places.h>

#include "base/error.h"
#include "world/source.h"
#include "world/sweep.h"

#define MOST_SEARCHED_CELLS (UINT64_C(1) << 32)

bool hw_world_has_fog(const hw_world *world)
{
    return world->features[FEATURE_fog].count > 0;
}

bool hw_world_is_for_players(const hw_world *world)
{
    return hw_world_has_fog(world) && world->features[FEATURE_fog].list[0].attributes[FOG_IS_CUT] != 0;
}

/* Then no cell need be made to read it. */
static bool is_all_in_changes(const hw_world *world)
{
    const cell_source *source = world_source(world);
    return source != NULL && (source->further_planes & PLANE_BIT(explored)) == 0;
}

hw_status fog_read(const hw_world *world, hw_offset at, bool *is_explored, hw_error *error)
{
    const cell_id cell = grid_index(&world->grid, at.row, at.col);
    if (!hw_world_has_fog(world)) {
        *is_explored = true;
    } else if (world_source(world) == NULL) {
        *is_explored = cell_explored(world, cell) != 0;
    } else if (is_all_in_changes(world)) {
        *is_explored = world_changed_value(world, PLANE_explored, cell, 0) != 0;
    } else {
        cell_values values;
        *is_explored = false;
        TRY(world_read_cell(world, at, &values, error));
        *is_explored = values.of[PLANE_explored] != 0;
    }
    return HW_OK;
}

bool hw_world_is_explored(const hw_world *world, hw_offset cell)
{
    bool is_explored = false;
    return grid_contains(&world->grid, cell.row, cell.col) &&
           fog_read(world, cell, &is_explored, NULL) == HW_OK && is_explored;
}

static hw_status bound_band(void *context, const cell_window *band, hw_error *error)
{
    (void)error;
    hw_region *bounds = context;
    const hw_region cells = band->region;
    for (hw_offset at = {cells.row, 0}; band->explored != NULL && at.row < cells.row + cells.rows; at.row++) {
        for (at.col = cells.col; at.col < cells.col + cells.cols; at.col++) {
            if (band->explored[window_index(band, at.row, at.col)] != 0) {
                *bounds = region_joined(*bounds, region_around(at, 0));
            }
        }
    }
    return HW_OK;
}

static hw_status search_cells(const hw_world *world, runtime *rt, hw_region *out, hw_error *error)
{
    const cell_source *source = world_source(world);
    hw_region searched = grid_region(&world->grid);
    TRY(source != NULL && source->bound_fog != NULL ? source->bound_fog(source, rt, &searched, error)
                                                    : HW_OK);
    if ((uint64_t)searched.rows * (uint64_t)searched.cols > MOST_SEARCHED_CELLS) {
        return FAIL(error, HW_ERROR_LIMIT,
                    "this world is too large to search for its explored hexes; choose a part with --crop "
                    "R,C,ROWS,COLS");
    }
    const band_reader reader = {bound_band, out, .ignored = ALL_PLANES & ~PLANE_BIT(explored)};
    return searched.rows > 0 && searched.cols > 0
               ? world_sweep(world, (cell_makers){.rt = rt}, searched, &reader, 1, error)
               : HW_OK;
}

hw_status fog_bounds(const hw_world *world, runtime *rt, hw_region *out, hw_error *error)
{
    *out = (hw_region){0};
    TRY(is_all_in_changes(world) ? HW_OK : search_cells(world, rt, out, error));

    changed_value *changes = NULL;
    size_t count = 0;
    TRY(world_list_changes(world, &changes, &count, error));
    for (size_t index = 0; index < count; index++) {
        if (changes[index].plane == PLANE_explored && changes[index].value != 0) {
            *out = region_joined(*out, region_around(grid_offset(&world->grid, changes[index].cell), 0));
        }
    }
    free(changes);
    return HW_OK;
}

size_t revealed_index(const hw_world *world, cell_id cell)
{
    const feature_set *marks = &world->features[FEATURE_revealed];
    size_t index = 0;
    while (index < marks->count && marks->list[index].cells[0] != cell) {
        index++;
    }
    return index;
}

bool hw_world_is_revealed(const hw_world *world, hw_offset site)
{
    return grid_contains(&world->grid, site.row, site.col) &&
           site_is_revealed(world, grid_index(&world->grid, site.row, site.col));
}

feature revealed_mark(const cell_id *cell)
{
    return (feature){.cells = cell, .cell_count = 1, .attributes = {HW_PLACE_SITE}, .made_by_user = true};
}

feature fog_mark(bool is_cut)
{
    return (feature){.attributes[FOG_IS_CUT] = is_cut, .made_by_user = true};
}

bool players_know_parameter(parameter_id id)
{
    static const char *const known[] = {"rows",   "cols",   "shape",     "wrap",       "tile_w",
                                        "tile_h", "step_x", "row_off_x", "row_step_y", "height_px",
                                        "dice",   "title",  "hex_size"};
    bool is_known = false;
    for (size_t index = 0; index < COUNT_OF(known); index++) {
        is_known |= strcmp(hw_parameter_at(id)->name, known[index]) == 0;
    }
    return is_known;
}
