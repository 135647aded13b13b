/* Adopts lesser places and ways. */
#include "places/edit/adoption.h"

#include "places/edit/ways.h"
#include "places/kinds.h"
#include "places/lesser/adopted.h"
#include "places/lesser/gather.h"
#include "places/lesser/indexes.h"
#include "places/places.h"

typedef bool lesser_test(edit_step *step, feature_kind kind, const feature *lesser, const void *context);

static void adopt(edit_step *step, feature_kind kind, const feature *lesser, bool is_for_user)
{
    cell_id cells[MARKER_CELLS];
    feature marker = adoption_marker(kind, lesser, cells);
    marker.made_by_user = is_for_user && lesser->cell_count > 1;
    edit_add_feature(step, FEATURE_adopted, &marker);
    edit_add_feature(step, kind, lesser);
}

static void adopt_where(edit_step *step, hw_region region, uint32_t kinds, lesser_test *test,
                        const void *context)
{
    feature_set found[FEATURE_KIND_COUNT] = {{0}};
    if (step->status == HW_OK) {
        (void)edit_check(
            step, lesser_gather(NULL, step->world, (lesser_query){region, 0, kinds}, found, step->error));
    }
    for (feature_kind kind = 0; kind < FEATURE_KIND_COUNT; kind++) {
        for (size_t index = 0; index < found[kind].count; index++) {
            if (test == NULL || test(step, kind, &found[kind].list[index], context)) {
                adopt(step, kind, &found[kind].list[index], false);
            }
        }
        feature_set_free(&found[kind]);
    }
}

static hw_region only(const edit_step *step, cell_id cell)
{
    return region_around(grid_offset(&step->world->grid, cell), 0);
}

size_t adopt_for_user(edit_step *step, feature_kind kind, size_t index, const feature *lesser)
{
    index = index_as_listed(step->world, kind, index);
    if (index < FIRST_LESSER_INDEX) {
        return index;
    }
    index = step->world->features[kind].count;
    adopt(step, kind, lesser, true);
    return index;
}

size_t adopt_place_on(edit_step *step, hw_place_type type, cell_id cell)
{
    if (cell != NO_CELL) {
        adopt_where(step, only(step, cell), LESSER_PLACES & 1U << feature_of_place(type), NULL, NULL);
    }
    return place_on(step->world, type, cell);
}

static bool count_one(edit_step *step, feature_kind kind, const feature *lesser, const void *context)
{
    (void)step;
    (void)kind;
    (void)lesser;
    *(bool *)context = true;
    return false;
}

bool has_place_on(edit_step *step, hw_place_type type, cell_id cell)
{
    bool is_found = place_on(step->world, type, cell) < hw_world_place_count(step->world, type);
    if (!is_found && cell != NO_CELL) {
        adopt_where(step, only(step, cell), LESSER_PLACES & 1U << feature_of_place(type), count_one,
                    &is_found);
    }
    return is_found;
}

/* A way that steps into the cell from the block next door is that block's. */
static bool passes_through(edit_step *step, feature_kind kind, const feature *lesser, const void *context)
{
    (void)step;
    (void)kind;
    bool passes = false;
    for (size_t index = 0; index < lesser->cell_count; index++) {
        passes |= lesser->cells[index] == *(const cell_id *)context;
    }
    return passes;
}

void adopt_ways_through(edit_step *step, hw_way_type type, cell_id cell)
{
    adopt_where(step, region_grown(only(step, cell), 1), 1U << feature_of_way(type), passes_through, &cell);
}

static uint32_t tiles_for(feature_kind kind, const feature *lesser)
{
    const place_kind *resource =
        place_kind_at(HW_PLACE_RESOURCE, (size_t)place_kind_find(HW_PLACE_RESOURCE, lesser->subtype));
    return kind == FEATURE_sea_route                      ? TILES_WATER
           : kind == FEATURE_resource && resource != NULL ? resource->tiles
                                                          : TILES_LAND;
}

static bool is_unsuited(edit_step *step, feature_kind kind, const feature *lesser, const void *context)
{
    (void)context;
    bool found = false;
    for (const cell_id *cell = lesser->cells; !found && cell < lesser->cells + lesser->cell_count; cell++) {
        found = block_find(&step->changed, *cell) != NO_BLOCK &&
                !tile_is_in(tiles_for(kind, lesser), cell_tile(step->world, *cell));
    }
    return found;
}

void note_in_blocks(edit_step *step, block_table *regions, cell_id cell)
{
    const grid *g = &step->world->grid;
    const hw_offset at = grid_offset(g, cell);
    const uint32_t number =
        block_obtain(regions, grid_index(g, at.row / SOURCE_BLOCK_SIDE, at.col / SOURCE_BLOCK_SIDE));
    if (edit_check_memory(step, number != NO_BLOCK)) {
        hw_region *region = block_at(regions, number);
        *region = region->rows > 0 ? *region : region_around(at, 0);
        const hw_offset first = {min_int(region->row, at.row), min_int(region->col, at.col)};
        *region =
            (hw_region){first.row, first.col, max_int(region->row + region->rows, at.row + 1) - first.row,
                        max_int(region->col + region->cols, at.col + 1) - first.col};
    }
}

void adopt_unsuited(edit_step *step)
{
    block_table regions = {.block_bytes = sizeof(hw_region)};
    for (size_t index = 0; world_has_lesser(step->world) && index < step->changed.count; index++) {
        note_in_blocks(step, &regions, step->changed.keys[index]);
    }
    for (size_t index = 0; index < regions.count; index++) {
        adopt_where(step, region_grown(*(const hw_region *)block_at(&regions, index), 1),
                    LESSER_KINDS & ~(1U << FEATURE_landmark), is_unsuited, NULL);
    }
    block_table_free(&regions);
}
