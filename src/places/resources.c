/* Gives each square at most one resource, and plans those of a world whose lattice is its cells. */
#include "places/resources.h"

#include "base/error.h"
#include "base/memory.h"
#include "places/removed.h"

enum {
    USUAL_SIDE = 4,
    /* Of the squares that would yield little, one in so many has a resource. */
    BARREN_ODDS = 2,
    SHALLOWS_ODDS = 3,
    SEA_ODDS = 12
};

static int side_at(int64_t density)
{
    return density > SETTING_ONE ? USUAL_SIDE / 2 : USUAL_SIDE;
}

static bool is_lucky(int tile, uint32_t hash)
{
    const uint32_t odds = tile == HW_TILE_WATER                             ? SEA_ODDS
                          : tile == HW_TILE_SHALLOW_WATER                   ? SHALLOWS_ODDS
                          : tile_is_in(TILES_DESERT | TILE_BIT(SNOW), tile) ? BARREN_ODDS
                                                                            : 1;
    return tile != HW_TILE_NONE && tile != HW_TILE_DEEP_WATER && hash % odds == 0;
}

bool resources_scatter(const cell_window *cells, uint64_t salt, int64_t density, uint32_t uses[MOST_KINDS],
                       resource_list *found)
{
    const hw_region all = cells->region;
    const int side = side_at(density);
    const uint32_t room =
        side == USUAL_SIDE ? USUAL_SIDE - 1 : (uint32_t)side; /* So that usually no two touch. */
    const int64_t chance = density * side * side / USUAL_SIDE / USUAL_SIDE;
    for (int row = all.row; row < all.row + all.rows; row += side) {
        for (int col = all.col; col < all.col + all.cols; col += side) {
            const uint64_t square = (uint64_t)row << 32 | (uint32_t)col;
            const uint32_t hash = place_hash(salt, PURPOSE_RESOURCES, square);
            const hw_offset at = {row + (int)((hash >> 8 & 63) * room >> 6),
                                  col + (int)((hash >> 14 & 63) * room >> 6)};
            if (!region_has(all, at) || hash_below(hash, SETTING_ONE) >= chance) {
                continue;
            }
            const int tile = cells->tile[window_index(cells, at.row, at.col)];
            if (!is_lucky(tile, hash & UINT8_MAX)) {
                continue;
            }
            if (!array_reserve(&found->items, &found->capacity, found->count + 1, sizeof *found->items)) {
                return false;
            }
            found->items[found->count++] =
                (resource_find){at, place_kind_pick(HW_PLACE_RESOURCE, tile,
                                                    place_hash(salt, PURPOSE_RESOURCES, square + 1), uses)};
        }
    }
    return true;
}

int resource_at_height(int kind, int tile, bool is_above_sea)
{
    return is_above_sea && tile_is_in(TILES_WATER, tile) ? place_kind_find(HW_PLACE_RESOURCE, "fish") : kind;
}

static void clear_square(const settlement *s, uint32_t node)
{
    const grid *g = &s->ground.grid;
    const int side = side_at(s->settings->place_density);
    const hw_offset at = flat_offset(g, node);
    const hw_region square =
        region_overlap((hw_region){at.row / side * side, at.col / side * side, side, side}, grid_region(g));
    for (int index = 0; index < square.rows * square.cols; index++) {
        s->tolls[flat_index(g, square.row + index / square.cols, square.col + index % square.cols)] = false;
    }
}

/* Sets `tolls` to the nodes that can have one. A square whose resource is a user's, or was removed, has no
 * other. */
static void find_free_cells(const settlement *s)
{
    for (uint32_t node = 0; node < s->ground.count; node++) {
        s->tolls[node] = s->gaps[node] > 0;
    }
    for (size_t index = 0; index < s->spots[HW_PLACE_START].count; index++) {
        s->tolls[s->spots[HW_PLACE_START].items[index].node] = false;
    }
    for (size_t index = 0; index < s->spots[HW_PLACE_RESOURCE].count; index++) {
        clear_square(s, s->spots[HW_PLACE_RESOURCE].items[index].node);
    }
    size_t next = 0;
    for (uint32_t node; (node = removed_next(s, HW_PLACE_RESOURCE, NULL, &next)) != NO_NODE;) {
        clear_square(s, node);
    }
}

/* All are scattered before any gives way, so that none depends on another place. */
hw_status plan_resources(settlement *s, hw_error *error)
{
    if (!s->settings->resources || s->ground.step > 1) {
        return HW_OK;
    }
    const grid *g = &s->ground.grid;
    for (uint32_t node = 0; node < s->ground.count; node++) {
        s->tolls[node] = s->ground.nodes[node].tile;
    }
    uint32_t uses[MOST_KINDS] = {0};
    resource_list found = {0};
    const cell_window tiles = {grid_region(g), (size_t)g->cols, .tile = s->tolls};
    bool ok = resources_scatter(&tiles, s->salt, s->settings->place_density, uses, &found);
    find_free_cells(s);
    for (const resource_find *each = found.items; ok && each < END_OF(found.items, found.count); each++) {
        const uint32_t node = flat_index(g, each->cell.row, each->cell.col);
        const lattice_node *here = &s->ground.nodes[node];
        const bool is_above_sea = s->world->has_elevation && here->elevation >= s->world->sea_elevation;
        ok = !s->tolls[node] ||
             settlement_add(s, HW_PLACE_RESOURCE, node,
                            resource_at_height(each->kind, here->tile, is_above_sea)) != NULL;
    }
    free(found.items);
    return ok ? HW_OK : FAIL_MEMORY(error, "the resources");
}
