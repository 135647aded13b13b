/* Names the stretches of nature that show on a district's level, and scatters the resources of level 0. */
#include <string.h>

#include "base/memory.h"
#include "places/assets.h"
#include "places/lesser/yard.h"
#include "places/resources.h"

enum {
    /* In nodes. */
    LEAST_DEPTH = 2,
    DEEPEST = 6,
    LEAST_BODY = 2,

    /* In cells. */
    LEAST_RIVER = 12,
    LONGEST_RIVER = 200,
    RIVER_GAP = 32,
    STRETCH_GAP = 16, /* Between names of one kind, beyond half their widths. */
    NEAREST_NAMES = 5,
    SQUARE_GAP = 24 /* No two of a kind share a square. */
};

typedef struct search {
    yard *y;
    uint8_t kinds[YARD_NODES], depths[YARD_NODES];
    uint16_t queue[YARD_NODES];
} search;

static void add_landmark(yard *y, hw_offset at, landmark_kind kind, int width, int gap)
{
    const district *made = y->made;
    bool has_room = !(y->marks[yard_index(at)] & MARK_PLACE);
    for (const dweller *other = made->dwellers;
         has_room && other < END_OF(made->dwellers, made->dweller_count); other++) {
        has_room = other->type != HW_PLACE_LANDMARK ||
                   yard_steps(at, yard_from_world(y, other->cell)) >=
                       (other->kind == kind ? max_int(gap, SQUARE_GAP) : NEAREST_NAMES);
    }
    if (has_room) {
        yard_add_place(
            y, at,
            (dweller){
                .type = HW_PLACE_LANDMARK, .kind = (uint8_t)kind, .width = width << y->level, .reach = 1});
    }
}

/* A wood or a range that is too large for one district has a name for each of its hearts. */
static void name_stretches(search *found)
{
    yard *y = found->y;
    const lattice *ground = &y->nodes;
    for (uint32_t node = 0; node < ground->count; node++) {
        found->kinds[node] = (uint8_t)landmark_of_tile(ground->nodes[node].tile);
    }
    for (uint32_t node = 0; node < ground->count; node++) {
        int alike = 0;
        for (unsigned rest = ground->nodes[node].links; rest != 0;) {
            alike += found->kinds[lattice_beside(ground, node, take_direction(&rest))] == found->kinds[node];
        }
        found->depths[node] = found->kinds[node] != 0 && alike == HW_DIRECTION_COUNT ? DEEPEST : 1;
    }
    lattice_spread_depths(ground, found->depths);

    for (int depth = DEEPEST; depth >= LEAST_DEPTH; depth--) {
        /* In an order that favours no side. */
        for (uint32_t turn = 0; turn < YARD_NODES; turn++) {
            const uint32_t node = turn * 2531 % YARD_NODES;
            if (node < ground->count && found->depths[node] == depth &&
                (found->kinds[node] != LANDMARK_RANGE || ground->nodes[node].tile == HW_TILE_MOUNTAINS)) {
                const int width = 3 * depth * NODE_STEP;
                add_landmark(y, node_cell(y, node), found->kinds[node], width, STRETCH_GAP + width);
            }
        }
    }
}

/* Lists in the queue the land or water that a node is part of. `*is_whole` unless it reaches a border. */
static size_t gather_body(search *found, uint32_t first, bool *is_whole)
{
    const lattice *ground = &found->y->nodes;
    size_t count = 1;
    found->queue[0] = (uint16_t)first;
    found->kinds[first] = true;
    *is_whole = true;
    for (size_t index = 0; index < count; index++) {
        const lattice_node *here = &ground->nodes[found->queue[index]];
        const hw_offset at = flat_offset(&ground->grid, found->queue[index]);
        *is_whole &=
            at.row > 0 && at.col > 0 && at.row < ground->grid.rows - 1 && at.col < ground->grid.cols - 1;
        for (unsigned rest = *is_whole ? HW_ROAD_EDGES & ~(unsigned)here->shores : here->links; rest != 0;) {
            const uint32_t near = lattice_beside(ground, found->queue[index], take_direction(&rest));
            if (!found->kinds[near]) {
                found->kinds[near] = true;
                found->queue[count++] = (uint16_t)near;
            }
        }
    }
    return count;
}

static void name_lakes_and_islands(search *found)
{
    yard *y = found->y;
    memset(found->kinds, 0, sizeof found->kinds);
    for (uint32_t node = 0; node < y->nodes.count; node++) {
        const lattice_node *here = &y->nodes.nodes[node];
        bool is_whole = false;
        const size_t area =
            found->kinds[node] || here->tile == HW_TILE_NONE ? 0 : gather_body(found, node, &is_whole);
        const bool is_land = hw_tile_is_land(here->tile);
        if (is_whole && area >= LEAST_BODY && (is_land || here->elevation >= y->sea_elevation)) {
            const int width = (int)root_of((int64_t)area * NODE_STEP * NODE_STEP);
            add_landmark(y, node_cell(y, found->queue[area / 2]), is_land ? LANDMARK_ISLAND : LANDMARK_LAKE,
                         width, 2 * width);
        }
    }
}

/* A stream that no other joins for a long way has a name of this level. What it flows into has one from
 * above. */
static void name_river(yard *y, hw_offset spring)
{
    hw_offset cells[LONGEST_RIVER] = {spring};
    size_t length = 1;
    for (unsigned onward = y->river[yard_index(spring)] & RIVER_EDGE_MASK;
         __builtin_popcount(onward) == 1 && length < LONGEST_RIVER;) {
        const int direction = take_direction(&onward);
        const hw_offset next = yard_beside(cells[length - 1], direction);
        if (yard_has(y, next) && yard_is(y, TILES_LAND, next)) {
            cells[length++] = next;
            onward = y->river[yard_index(next)] & RIVER_EDGE_MASK & ~(1U << opposite_of(direction));
        }
    }
    if (length >= LEAST_RIVER) {
        add_landmark(y, cells[length * 2 / 3], LANDMARK_RIVER, (int)length, RIVER_GAP);
    }
}

void yard_find_landmarks(yard *y)
{
    search found = {.y = y};
    name_lakes_and_islands(&found);
    name_stretches(&found);
    for (hw_offset at = {0, 0}; at.row < y->region.rows; at.row++) {
        for (at.col = 0; at.col < y->region.cols; at.col++) {
            const unsigned edges = y->river[yard_index(at)] & RIVER_EDGE_MASK;
            if (edges != 0 && (edges & (edges - 1)) == 0 && yard_is(y, TILES_LAND, at)) {
                name_river(y, at);
            }
        }
    }
}

/* The plan has given every start the same. */
static bool would_favour_a_start(const yard *y, const resource_find *found)
{
    bool is_strategic = false;
    for (strategic_kind kind = 0; kind < STRATEGIC_COUNT; kind++) {
        is_strategic |= found->kind == strategic_resource(kind);
    }
    bool is_near = false;
    for (const dweller *place = y->made->dwellers;
         is_strategic && place < y->made->dwellers + y->made->dweller_count; place++) {
        is_near |= place->type == HW_PLACE_START &&
                   grid_steps(y->cells, place->cell, found->cell) <= STRATEGIC_REACH;
    }
    return is_near;
}

/* It takes the yard's tiles for its own use, and so comes last. */
void yard_scatter_resources(yard *y)
{
    district *made = y->made;
    bool has_start = false;
    for (const dweller *place = made->dwellers; place < END_OF(made->dwellers, made->dweller_count);
         place++) {
        y->tile[yard_index(yard_from_world(y, place->cell))] = HW_TILE_NONE;
        has_start |= place->type == HW_PLACE_START;
    }
    const cell_window tiles = {y->region, YARD_SIDE, .tile = y->tile + yard_index((hw_offset){0, 0})};
    resource_list found = {0};
    if (yard_check(y, resources_scatter(&tiles, y->salt, y->plan.density, NULL, &found) &&
                          (made->deposits = array_new(found.count + 1, sizeof *made->deposits)) != NULL)) {
        for (const resource_find *each = found.items; each < END_OF(found.items, found.count); each++) {
            if (has_start && would_favour_a_start(y, each)) {
                continue;
            }
            const hw_offset at = {each->cell.row - y->region.row, each->cell.col - y->region.col};
            const bool is_above_sea =
                y->sea_elevation > 0 && y->elevation[yard_index(at)] >= y->sea_elevation;
            const int kind = resource_at_height(each->kind, y->tile[yard_index(at)], is_above_sea);
            made->deposits[made->deposit_count++] =
                (deposit){(uint8_t)at.row, (uint8_t)at.col, (uint8_t)kind};
        }
    }
    free(found.items);
}
