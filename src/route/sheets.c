/* Keeps sheets, and reads them from a source or from a world's cells. */
#include "route/sheets.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "places/lesser/gather.h"
#include "world/terrain.h"

#define TRAVELLED_PLANES (PLANE_BIT(tile) | PLANE_BIT(terrain) | PLANE_BIT(road))

tier tier_of(const hw_world *world, int level, size_t *work)
{
    return (tier){world, level, level_grid(&world->grid, level), {.block_bytes = sizeof(sheet)}, work};
}

void tier_forget(tier *t)
{
    for (size_t number = 0; number < t->sheets.count; number++) {
        sheet *each = block_at(&t->sheets, number);
        free(each->notes);
        *each = (sheet){.corner = each->corner, .ground = each->ground};
    }
}

void tier_free(tier *t)
{
    tier_forget(t);
    for (size_t number = 0; number < t->sheets.count; number++) {
        free(((sheet *)block_at(&t->sheets, number))->ground);
    }
    block_table_free(&t->sheets);
}

static uint64_t key_of(hw_offset at)
{
    return (uint64_t)(at.row / SHEET_SIDE) << 32 | (uint64_t)(at.col / SHEET_SIDE);
}

spot_id tier_find(const tier *t, hw_offset at)
{
    const uint32_t number = block_find(&t->sheets, key_of(at));
    return number < NO_SPOT / SHEET_NODES ? number * SHEET_NODES + place_in_sheet(at) : NO_SPOT;
}

hw_status tier_obtain(tier *t, hw_offset at, spot_id *out, hw_error *error)
{
    const uint32_t number = block_obtain(&t->sheets, key_of(at));
    if (number >= NO_SPOT / SHEET_NODES) {
        return FAIL_MEMORY(error, "a route");
    }
    *out = number * SHEET_NODES + place_in_sheet(at);
    sheet_of(t, *out)->corner = (hw_offset){at.row & -SHEET_SIDE, at.col & -SHEET_SIDE};
    return HW_OK;
}

static hw_status give_notes(sheet *s, hw_error *error)
{
    s->notes = s->notes != NULL ? s->notes : array_new(1, sizeof *s->notes);
    return s->notes != NULL ? HW_OK : FAIL_MEMORY(error, "a route");
}

static hw_status give_ground(const tier *t, sheet *s, hw_error *error)
{
    *t->work += SLICE_WORK;
    s->ground = s->ground != NULL ? s->ground : array_new(1, sizeof *s->ground);
    return s->ground != NULL ? HW_OK : FAIL_MEMORY(error, "a route");
}

hw_status tier_read_generated(tier *t, spot_id spot, hw_error *error)
{
    sheet *s = sheet_of(t, spot);
    if (s->ground == NULL) {
        TRY(give_ground(t, s, error));
        s->ground->is_as_generated = true;
        const cell_source *source = world_source(t->world);
        const cell_window window = {
            .region = sheet_region(t, s), .stride = SHEET_SIDE, .tile = s->ground->kinds};
        TRY(source->fill_far(source, t->level, &window, error));
    }
    return give_notes(s, error);
}

/* A world that is held has no levels, so a node takes the tile under it, and what its cells have. */
static void sample_node(const tier *t, hw_offset node, sheet_ground *ground)
{
    const hw_world *world = t->world;
    const cell_window *cells = &world->cells;
    const hw_offset middle = cell_under(&world->grid, t->level, node);
    const int side = 1 << t->level;
    const hw_region around = region_overlap(
        (hw_region){middle.row - side / 2, middle.col - side / 2, side, side}, grid_region(&world->grid));
    uint8_t roads = 0;
    uint8_t highest = 0;
    for (int row = around.row; row < around.row + around.rows; row++) {
        const size_t first = window_index(cells, row, around.col);
        for (size_t index = first; index < first + (size_t)around.cols; index++) {
            highest = cells->tile[index] > highest ? cells->tile[index] : highest;
            roads |= cells->road != NULL ? cells->road[index] : 0;
        }
    }
    ground->kinds[place_in_sheet(node)] =
        (uint8_t)window_terrain(world, cells, window_index(cells, middle.row, middle.col));
    ground->ways[place_in_sheet(node)] =
        (roads != 0 ? WAY_MAIN : 0) | (hw_tile_is_land(highest) ? WAY_DOUBTFUL : 0);
}

static hw_status sample_sheet(tier *t, sheet *s, hw_error *error)
{
    TRY(give_ground(t, s, error));
    const hw_region region = sheet_region(t, s);
    for (int row = region.row; row < region.row + region.rows; row++) {
        for (int col = region.col; col < region.col + region.cols; col++) {
            sample_node(t, (hw_offset){row, col}, s->ground);
        }
    }
    s->ground->is_as_generated = true;
    return HW_OK;
}

static hw_status copy_sheet(tier *t, hw_offset corner, const cell_window *cells, hw_error *error)
{
    spot_id spot = 0;
    TRY(tier_obtain(t, corner, &spot, error));
    sheet *s = sheet_of(t, spot);
    TRY(give_ground(t, s, error));
    const hw_region region = sheet_region(t, s);
    for (int row = 0; row < region.rows; row++) {
        const size_t from = window_index(cells, region.row + row, region.col);
        const size_t to = (size_t)row * SHEET_SIDE;
        memcpy(s->ground->kinds + to, cells->tile + from, (size_t)region.cols);
        if (cells->road != NULL) {
            memcpy(s->ground->ways + to, cells->road + from, (size_t)region.cols);
        }
        for (size_t col = 0; cells->terrain != NULL && col < (size_t)region.cols; col++) {
            s->ground->kinds[to + col] = (uint8_t)window_terrain(t->world, cells, from + col);
        }
    }
    s->ground->is_as_generated = false;
    return HW_OK;
}

/* Lesser roads take all of a block to make, so then all its sheets are read at once. */
static hw_status read_cells(tier *t, hw_offset at, hw_error *error)
{
    const int side = world_has_lesser(t->world) ? SOURCE_BLOCK_SIDE : SHEET_SIDE;
    const hw_region region =
        region_overlap((hw_region){at.row & -side, at.col & -side, side, side}, grid_region(&t->grid));
    cell_window cells;
    hw_status status = world_view_once(t->world, NULL, region, TRAVELLED_PLANES, &cells, error);
    for (int row = region.row; row < region.row + region.rows; row += SHEET_SIDE) {
        for (int col = region.col; status == HW_OK && col < region.col + region.cols; col += SHEET_SIDE) {
            status = copy_sheet(t, (hw_offset){row, col}, &cells, error);
        }
    }
    window_free(&cells);
    return status;
}

hw_status tier_read(tier *t, spot_id spot, hw_error *error)
{
    sheet *s = sheet_of(t, spot);
    if (t->level == 0 && (s->ground == NULL || s->ground->is_as_generated)) {
        TRY(read_cells(t, s->corner, error));
    } else if (s->ground == NULL) {
        TRY(world_source(t->world) != NULL ? tier_read_generated(t, spot, error) : sample_sheet(t, s, error));
    }
    return give_notes(sheet_of(t, spot), error);
}
