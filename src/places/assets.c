/* Marks each asset where it lies, and spreads the marks a ring at a time. */
#include "places/assets.h"

#include "base/memory.h"

/* Ground is sought well within reach, so that there is more of it than one cell on the rim. */
#define SOUGHT_REACH (STRATEGIC_REACH - 1)

int strategic_resource(strategic_kind kind)
{
    static const char *const names[STRATEGIC_COUNT] = {"iron", "horses", "timber", "stone", "copper"};
    return place_kind_find(HW_PLACE_RESOURCE, names[kind]);
}

/* `pairs` joins each node with the one to its west. It has one more column, and an empty row at each end. */
static void spread_one_ring(const grid *g, uint8_t *restrict assets, uint8_t *restrict pairs)
{
    const size_t rows = (size_t)g->rows;
    const size_t cols = (size_t)g->cols;
    for (size_t row = 0; row < rows; row++) {
        const uint8_t *from = assets + row * cols;
        uint8_t *to = pairs + (row + 1) * (cols + 1);
        for (size_t col = 1; col < cols; col++) {
            to[col] = from[col - 1] | from[col];
        }
        to[0] = from[0] | (g->wrap ? from[cols - 1] : 0);
        to[cols] = from[cols - 1] | (g->wrap ? from[0] : 0);
    }
    for (size_t row = 0; row < rows; row++) {
        const uint8_t *level = pairs + (row + 1) * (cols + 1);
        const uint8_t *above = level - (cols + 1) + (row & 1);
        const uint8_t *below = level + (cols + 1) + (row & 1);
        for (size_t col = 0; col < cols; col++) {
            assets[row * cols + col] = level[col] | level[col + 1] | above[col] | below[col];
        }
    }
}

static void mark_ground(const lattice *ground, bool has_resources, uint8_t *restrict assets)
{
    uint8_t by_tile[HW_TILE_COUNT] = {0};
    for (strategic_kind kind = 0; kind < STRATEGIC_COUNT; kind++) {
        const uint32_t tiles = place_kind_at(HW_PLACE_RESOURCE, (size_t)strategic_resource(kind))->tiles;
        for (int tile = 0; tile < HW_TILE_COUNT; tile++) {
            by_tile[tile] |= (uint8_t)((!has_resources || tile_is_in(tiles, tile)) << kind);
        }
    }
    for (uint32_t node = 0; node < ground->count; node++) {
        assets[node] = by_tile[ground->nodes[node].tile];
    }
}

static void mark_water(const lattice *ground, uint8_t *restrict assets)
{
    for (uint32_t node = 0; node < ground->count; node++) {
        assets[node] |= (uint8_t)((ground->nodes[node].river != 0) * (ASSET_RIVER | ASSET_WATER) |
                                  tile_is_in(TILES_WATER, ground->nodes[node].tile) * ASSET_WATER);
    }
}

bool survey_assets(const lattice *ground, bool has_resources, uint8_t *assets)
{
    uint8_t *pairs = array_new((size_t)ground->grid.rows + 2, (size_t)ground->grid.cols + 1);
    if (pairs == NULL) {
        return false;
    }
    mark_ground(ground, has_resources, assets);
    for (int ring = 1; has_resources && ring < SOUGHT_REACH / ground->step; ring++) {
        spread_one_ring(&ground->grid, assets, pairs);
    }
    mark_water(ground, assets);
    spread_one_ring(&ground->grid, assets, pairs);
    free(pairs);
    return true;
}
