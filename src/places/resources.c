/* Scatters resources evenly. */
#include <string.h>

#include "base/error.h"
#include "places/removed.h"

enum {
    /* Each square of this side has at most one resource, and its last row and column have none. */
    RESOURCE_SQUARE = 4,
    /* Of the squares that would yield little, one in so many has a resource. */
    BARREN_ODDS = 2
};

/* What `tolls` says of a node while resources are planned. */
enum {
    NODE_FREE,
    NODE_TAKEN,
    NODE_CLEARED /* A user removed its resource. */
};

/* A patch's own cell is not read, so a resource goes only where the patches around agree on the tile. */
static bool is_amid_its_like(const lattice *ground, uint32_t node)
{
    int alike = 0;
    for (unsigned rest = ground->nodes[node].links; rest != 0;) {
        alike += ground->nodes[lattice_beside(ground, node, take_direction(&rest))].tile ==
                 ground->nodes[node].tile;
    }
    return alike >= HW_DIRECTION_COUNT / 2;
}

/* The node of a square that gets its resource: the first, from a random one, that is free land or coast.
 * A square whose resource was removed has none. */
static uint32_t resource_node(const settlement *s, hw_offset corner, uint32_t hash)
{
    const lattice *ground = &s->ground;
    const int side = RESOURCE_SQUARE - 1;
    const int first = (int)hash_below(hash, (uint32_t)(side * side));
    const bool may_be_cleared = world_feature_count(s->world, FEATURE_removed_place) > 0;
    uint32_t found = NO_NODE;
    for (int tried = 0; tried < side * side && (found == NO_NODE || may_be_cleared); tried++) {
        const int place = (first + tried) % (side * side);
        const hw_offset at = {corner.row + place / side, corner.col + place % side};
        if (!grid_contains(&ground->grid, at.row, at.col)) {
            continue;
        }
        const uint32_t node = flat_index(&ground->grid, at.row, at.col);
        if (s->tolls[node] == NODE_CLEARED) {
            return NO_NODE;
        }
        const lattice_node *here = &ground->nodes[node];
        const bool is_in_reach = hw_tile_is_land(here->tile) || here->shores != 0;
        if (found == NO_NODE && is_in_reach && s->gaps[node] > 0 && s->tolls[node] == NODE_FREE &&
            (ground->step == 1 || is_amid_its_like(ground, node))) {
            found = node;
        }
    }
    return found;
}

hw_status plan_resources(settlement *s, hw_error *error)
{
    if (!s->settings->resources) {
        return HW_OK;
    }
    /* No resource shares a cell with a start, or with a user's. */
    memset(s->tolls, NODE_FREE, s->ground.count);
    for (hw_place_type type = HW_PLACE_RESOURCE; type <= HW_PLACE_START; type++) {
        for (size_t index = 0; index < s->spots[type].count; index++) {
            s->tolls[s->spots[type].items[index].node] = NODE_TAKEN;
        }
    }
    size_t next = 0;
    for (uint32_t node; (node = removed_next(s, HW_PLACE_RESOURCE, NULL, &next)) != NO_NODE;) {
        s->tolls[node] = NODE_CLEARED;
    }

    const grid *g = &s->ground.grid;
    uint32_t uses[MOST_KINDS] = {0};
    for (int row = 0; row < g->rows; row += RESOURCE_SQUARE) {
        /* Squares lie like bricks, so that no column is bare. */
        for (int col = -(row / RESOURCE_SQUARE % 2) * RESOURCE_SQUARE / 2; col < g->cols;
             col += RESOURCE_SQUARE) {
            const uint64_t square = hash_mix((uint64_t)row << 32 | (uint32_t)col);
            const uint32_t node =
                resource_node(s, (hw_offset){row, col}, place_hash(s->salt, PURPOSE_RESOURCES, square));
            if (node == NO_NODE) {
                continue;
            }
            const int tile = s->ground.nodes[node].tile;
            const uint32_t hash = place_hash(s->salt, PURPOSE_RESOURCES, square + 1);
            if (tile_is_in(TILES_DESERT | TILE_BIT(SNOW), tile) && hash % BARREN_ODDS != 0) {
                continue;
            }
            if (settlement_add(s, HW_PLACE_RESOURCE, node,
                               place_kind_pick(HW_PLACE_RESOURCE, tile, hash, uses)) == NULL) {
                return FAIL_MEMORY(error, "the resources");
            }
        }
    }
    return HW_OK;
}
