/* Crops a world, and repairs the plain copies of its places. */
#include <stdlib.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "places/lesser/listing.h"
#include "places/paint.h"
#include "places/places.h"
#include "places/trace.h"
#include "places/tracks.h"
#include "world/crop.h"

typedef struct cropping {
    const hw_world *whole;
    hw_offset corner;
    hw_world *crop;
    way_filter filter;
    tracer *tracer;
    trail leg, piece;
} cropping;

/* Where a cell of the whole is in the crop, or NO_CELL. */
static cell_id cropped_cell(const cropping *c, hw_offset at)
{
    const grid *g = &c->crop->grid;
    const int col =
        c->whole->grid.wrap ? floor_mod(at.col - c->corner.col, c->whole->grid.cols) : at.col - c->corner.col;
    const bool is_inside = grid_contains(g, at.row - c->corner.row, col) &&
                           at.row - c->corner.row >= (c->crop->origin.first.row & 1);
    return is_inside ? grid_index(g, at.row - c->corner.row, col) : NO_CELL;
}

static hw_status end_piece(cropping *c, hw_way_type type, feature like, hw_error *error)
{
    like.cells = c->piece.items;
    like.cell_count = c->piece.count;
    c->piece.count = 0;
    return like.cell_count >= 2 ? world_add_feature(c->crop, feature_of_way(type), &like, error) : HW_OK;
}

/* Traces only the legs that come near. */
static hw_status crop_way(cropping *c, hw_way_type type, const feature *stored, hw_error *error)
{
    const grid *g = &c->whole->grid;
    const size_t count = way_may_touch(&c->filter, stored) ? stored->cell_count : 0;
    for (size_t index = 0; index + 1 < count; index++) {
        const cell_id *ends = stored->cells + index;
        c->leg.count = 0;
        TRY(leg_may_touch(&c->filter, ends)
                ? trace_leg_in(c->tracer, c->whole, type, ends, c->filter.region, &c->leg, error)
                : end_piece(c, type, *stored, error));
        for (size_t place = c->piece.count > 0; place < c->leg.count; place++) {
            const cell_id cell = cropped_cell(c, grid_offset(g, c->leg.items[place]));
            if (cell == NO_CELL ||
                (c->piece.count > 0 &&
                 grid_direction(&c->crop->grid, c->piece.items[c->piece.count - 1], cell) < 0)) {
                TRY(end_piece(c, type, *stored, error));
            }
            if (cell != NO_CELL && !trail_add(&c->piece, cell)) {
                return FAIL_MEMORY(error, "the roads");
            }
        }
    }
    return end_piece(c, type, *stored, error);
}

/* A realm's name stays where it was if that is in the crop, and otherwise goes to the middle of its longest
 * row of cells there. One with no cell there has no width. */
static void move_labels(const cropping *c)
{
    const grid *g = &c->crop->grid;
    const feature_set *realms = &c->crop->features[FEATURE_realm];
    for (size_t index = 0; index < realms->count; index++) {
        feature *realm = &realms->list[index];
        realm->attributes[REALM_ROW] = realm->attributes[REALM_COL] = realm->attributes[REALM_WIDTH] = 0;
    }
    for (int row = 0; c->crop->cells.realm != NULL && row < g->rows; row++) {
        const uint16_t *cells = c->crop->cells.realm + grid_index(g, row, 0);
        for (int first = 0, end = 0; first < g->cols; first = end) {
            while (end < g->cols && cells[end] == cells[first]) {
                end++;
            }
            int64_t *label = cells[first] > 0 && cells[first] <= realms->count
                                 ? realms->list[cells[first] - 1].attributes
                                 : NULL;
            const int room = min_int(end - first, 2 * min_int(row, g->rows - 1 - row) + 1);
            if (label != NULL && room > label[REALM_WIDTH]) {
                label[REALM_ROW] = row;
                label[REALM_COL] = (first + end) / 2;
                label[REALM_WIDTH] = room;
            }
        }
    }

    hw_place old;
    for (size_t index = 0; index < realms->count && hw_world_place(c->whole, HW_PLACE_REALM, index, &old);
         index++) {
        const cell_id cell = cropped_cell(c, old.cell);
        if (cell != NO_CELL) {
            realms->list[index].attributes[REALM_ROW] = grid_offset(g, cell).row;
            realms->list[index].attributes[REALM_COL] = grid_offset(g, cell).col;
            realms->list[index].attributes[REALM_WIDTH] += c->crop->cells.realm == NULL ? old.width : 0;
        }
    }
}

static bool has_users_way(const hw_world *world)
{
    bool has_one = false;
    hw_way_info way;
    for (hw_way_type type = HW_WAY_ROAD; type <= HW_WAY_SEA_ROUTE; type++) {
        for (size_t index = 0; hw_world_way_info(world, type, index, &way); index++) {
            has_one |= way.is_users;
        }
    }
    return has_one;
}

/* A track may lead to a place that the crop lacks. Generated ones lead only to sites. */
static hw_status crop_tracks(const cropping *c, hw_error *error)
{
    const uint32_t types = has_users_way(c->whole) || c->whole->is_crop ? TRACKED_TYPES : 1U << HW_PLACE_SITE;
    track_list *kept = &c->crop->tracks;
    size_t capacity = 0;
    hw_status status = HW_OK;
    for (hw_place_type type = 0; status == HW_OK && type < HW_PLACE_TYPE_COUNT; type++) {
        track_list found;
        status = tracks_find(c->whole, types & 1U << type, c->filter.region, &found, error);
        if (status == HW_OK && found.count > 0 &&
            !array_reserve(&kept->cells, &capacity, kept->count + found.count, sizeof *kept->cells)) {
            status = FAIL_MEMORY(error, "the tracks");
        }
        for (size_t index = 0; status == HW_OK && index < found.count; index++) {
            const cell_id cell = cropped_cell(c, grid_offset(&c->whole->grid, found.cells[index].cell));
            if (cell != NO_CELL) {
                kept->cells[kept->count++] = (track_cell){cell, found.cells[index].bits, (uint8_t)type};
            }
        }
        free(found.cells);
    }
    return status;
}

hw_status crop_repair_places(const hw_world *whole, hw_offset corner, hw_world *crop, hw_error *error)
{
    const hw_region region = {corner.row, corner.col, crop->grid.rows, crop->grid.cols};
    cropping c = {.whole = whole, .corner = corner, .crop = crop, .filter = way_filter_for(whole, region)};
    if (crop->grid.rows != whole->grid.rows || crop->grid.cols != whole->grid.cols || corner.row != 0) {
        move_labels(&c);
    }
    TRY(crop_tracks(&c, error));

    c.tracer = tracer_new();
    hw_status status = c.tracer != NULL ? HW_OK : FAIL_MEMORY(error, "the roads");
    for (hw_way_type type = HW_WAY_ROAD; type <= HW_WAY_SEA_ROUTE; type++) {
        const feature_set *ways = &whole->features[feature_of_way(type)];
        for (size_t index = 0; status == HW_OK && index < ways->count; index++) {
            status = crop_way(&c, type, &ways->list[index], error);
        }
    }
    tracer_free(c.tracer);
    free(c.leg.items);
    free(c.piece.items);
    return status;
}

static hw_status crop_listed(const hw_world *whole, cell_makers makers, hw_region region, hw_world **out,
                             hw_error *error)
{
    TRY(world_crop(whole, makers, region, out, error));
    return crop_repair_places(whole, (hw_offset){region.row & ~1, region.col}, *out, error);
}

hw_status crop_with_places(const hw_world *whole, cell_makers makers, hw_region region, hw_world **out,
                           hw_error *error)
{
    *out = NULL;
    hw_world *listing = NULL;
    TRY(listing_with_tracks(makers.rt, whole, region, &listing, error));
    const hw_status status = crop_listed(listing != NULL ? listing : whole, makers, region, out, error);
    listing_free(listing);
    if (status != HW_OK) {
        hw_world_free(*out);
        *out = NULL;
    }
    return status;
}
