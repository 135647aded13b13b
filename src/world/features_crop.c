/* Clips a world's features to a crop of it. */
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "world/world.h"

typedef struct clipping {
    const hw_world *whole;
    hw_world *crop;
    hw_region region;
    hw_offset origin;
    cell_id first_cell, cell_count; /* Of the region's rows. */
    cell_id *cells;                 /* The piece being gathered. */
    size_t capacity;
    int64_t *new_index[FEATURE_KIND_COUNT]; /* Of each feature's last piece, or -1. */
} clipping;

/* The crop's index of a cell of the whole, or NO_CELL. */
static cell_id cell_in_crop(const clipping *clip, cell_id cell)
{
    const grid *g = &clip->whole->grid;
    if (cell - clip->first_cell >= clip->cell_count) {
        return NO_CELL;
    }
    const hw_offset at = grid_offset(g, cell);
    const int across = g->wrap ? floor_mod(at.col - clip->region.col, g->cols) : at.col - clip->region.col;
    if (across < 0 || across >= clip->region.cols) {
        return NO_CELL;
    }
    return grid_index(&clip->crop->grid, at.row - clip->origin.row,
                      clip->region.col + across - clip->origin.col);
}

/* `skipped` cells of the river lie upstream of the piece. */
static hw_status add_river(river_set *rivers, const feature *piece, size_t skipped, hw_error *error)
{
    const size_t length = piece->cell_count;
    if (!array_reserve(&rivers->list, &rivers->capacity, rivers->count + 1, sizeof *rivers->list) ||
        !array_reserve(&rivers->cells, &rivers->cell_capacity, rivers->cell_count + length,
                       sizeof *rivers->cells)) {
        return FAIL_MEMORY(error, "the crop's rivers");
    }
    const int64_t medium_from = piece->attributes[RIVER_MEDIUM_FROM] - (int64_t)skipped;
    const int64_t wide_from = piece->attributes[RIVER_WIDE_FROM] - (int64_t)skipped;
    rivers->list[rivers->count++] =
        (river){.first = (uint32_t)rivers->cell_count,
                .length = (uint32_t)length,
                .medium_from = (uint32_t)clamp_int64(medium_from, 0, (int64_t)length),
                .wide_from = (uint32_t)clamp_int64(wide_from, 0, (int64_t)length)};
    memcpy(rivers->cells + rivers->cell_count, piece->cells, length * sizeof *piece->cells);
    rivers->cell_count += length;
    return HW_OK;
}

/* Gathers the cells from step `first` for as long as they stay in the crop, and off a seam that it lacks. */
static size_t gather_piece(clipping *clip, const feature *whole, size_t first)
{
    size_t length = 0;
    while (first + length < whole->cell_count) {
        const cell_id cell = cell_in_crop(clip, whole->cells[first + length]);
        if (cell == NO_CELL ||
            (length > 0 && grid_direction(&clip->crop->grid, clip->cells[length - 1], cell) < 0)) {
            break;
        }
        clip->cells[length++] = cell;
    }
    return length;
}

static hw_status clip_feature(clipping *clip, feature_kind kind, const feature *whole, hw_error *error)
{
    const hw_feature_shape shape = hw_feature_kind_at(kind)->shape;
    if (shape == HW_FEATURE_AREA) {
        return world_add_feature(clip->crop, kind, whole, error);
    }
    if (!array_reserve(&clip->cells, &clip->capacity, whole->cell_count, sizeof *clip->cells)) {
        return FAIL_MEMORY(error, "the crop's features");
    }

    feature piece = *whole;
    piece.cells = clip->cells;
    for (size_t first = 0; first < whole->cell_count; first += max_size(piece.cell_count, 1)) {
        piece.cell_count = gather_piece(clip, whole, first);
        if (piece.cell_count >= (shape == HW_FEATURE_LINE ? 2 : 1)) {
            TRY(kind == FEATURE_river ? add_river(&clip->crop->rivers, &piece, first, error)
                                      : world_add_feature(clip->crop, kind, &piece, error));
        }
    }
    return HW_OK;
}

static hw_status clip_kind(clipping *clip, feature_kind kind, hw_error *error)
{
    const size_t count = world_feature_count(clip->whole, kind);
    clip->new_index[kind] = array_new(count + 1, sizeof *clip->new_index[kind]);
    if (clip->new_index[kind] == NULL) {
        return FAIL_MEMORY(error, "the crop's features");
    }
    for (size_t index = 0; index < count; index++) {
        const size_t before = world_feature_count(clip->crop, kind);
        const feature whole = world_feature(clip->whole, kind, index);
        TRY(clip_feature(clip, kind, &whole, error));
        const size_t after = world_feature_count(clip->crop, kind);
        clip->new_index[kind][index] = after > before ? (int64_t)after - 1 : -1;
    }
    return HW_OK;
}

static void follow_indexes(const clipping *clip, feature_kind kind)
{
    const feature_set *set = &clip->crop->features[kind];
    for (int attribute = 0; attribute < HW_FEATURE_ATTRIBUTES; attribute++) {
        const feature_kind target = feature_attribute_target(kind, attribute);
        for (size_t index = 0; target != FEATURE_KIND_COUNT && index < set->count; index++) {
            int64_t *value = &set->list[index].attributes[attribute];
            const bool is_index = *value >= 0 && *value < (int64_t)world_feature_count(clip->whole, target);
            *value = is_index ? clip->new_index[target][*value] : -1;
        }
    }
}

hw_status world_crop_features(const hw_world *whole, hw_region region, hw_offset origin, hw_world *crop,
                              hw_error *error)
{
    clipping clip = {.whole = whole,
                     .crop = crop,
                     .region = region,
                     .origin = origin,
                     .first_cell = grid_index(&whole->grid, region.row, 0),
                     .cell_count = grid_index(&whole->grid, region.rows, 0)};
    hw_status status = HW_OK;
    for (feature_kind kind = 0; kind < FEATURE_KIND_COUNT && status == HW_OK; kind++) {
        const bool is_left = kind == FEATURE_road || kind == FEATURE_sea_route || kind == FEATURE_domain ||
                             feature_serves_districts(kind);
        status = is_left ? HW_OK : clip_kind(&clip, kind, error);
    }
    for (feature_kind kind = 0; kind < FEATURE_KIND_COUNT && status == HW_OK; kind++) {
        follow_indexes(&clip, kind);
    }

    for (feature_kind kind = 0; kind < FEATURE_KIND_COUNT; kind++) {
        free(clip.new_index[kind]);
    }
    free(clip.cells);
    return status;
}
