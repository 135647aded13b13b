/* A district while it is being made, and the stages that make it. Here a cell is one of the district's level,
 * counted from its corner, unless it says otherwise. */
#pragma once

#include "base/memory.h"
#include "places/frontier.h"
#include "places/lesser/plan.h"
#include "places/lesser/survey.h"
#include "places/places.h"

enum {
    YARD_SIDE = DISTRICT_SIDE + 2 * DISTRICT_MARGIN,
    YARD_CELLS = YARD_SIDE * YARD_SIDE,
    NODE_STEP = 4,
    NODES_A_SIDE = DISTRICT_SIDE / NODE_STEP,
    YARD_NODES = NODES_A_SIDE * NODES_A_SIDE,
    GATE_SPACING = 32,

    /* Above the edges of roads, in `marks`. */
    MARK_JUNCTION = 1 << 6, /* A way ends here, so all that pass must do so on the levels below too. */
    MARK_PLACE = 1 << 7
};

typedef enum yard_side {
    YARD_NORTH,
    YARD_WEST,
    YARD_SOUTH,
    YARD_EAST,
    YARD_SIDES
} yard_side;

/* A part of a passage. */
typedef struct piece {
    passage like;
    bool joins_last;     /* It carries on the passage before it. */
    hw_offset from, to;  /* Of level 0. */
    size_t first, count; /* The cells between them, among `steps`. */
} piece;

typedef struct cell_list {
    hw_offset *items;
    size_t count, capacity;
} cell_list;

/* Where a lesser road passes to the district next door. Both find it from the cells along their border. */
typedef struct gate {
    hw_offset cell, beyond;
    hw_offset inner; /* Land leads straight to it, and a village could stand there. */
    bool owns_step;  /* Its road takes the step across. */
} gate;

typedef struct yard {
    district *made;
    district_plan plan;
    const grid *cells; /* Of level 0. */
    uint64_t salt;
    int sea_elevation;
    int level;
    grid level_cells;
    hw_region region; /* In those. */
    bool is_out_of_memory;
    struct yard *next_idle; /* Its memory serves one district after another. */

    lattice nodes, window;
    frontier frontier, window_frontier;
    uint8_t tolls[2][YARD_NODES]; /* By hw_way_type. */
    bool has_sea_tolls;
    uint8_t *window_tolls;
    size_t window_toll_capacity;
    trail route, detour;

    hw_offset road_cells[YARD_NODES]; /* A cell of road by each node that `has_road`. */
    bool has_road[YARD_NODES];
    uint16_t road_nodes[YARD_NODES]; /* Those, in the order of building. */
    size_t road_node_count;
    uint8_t crossed[YARD_SIDES]; /* A bit for each stretch of GATE_SPACING that a road from above crosses. */

    piece *pieces;
    size_t piece_count, piece_capacity;
    cell_list steps, path;

    /* By yard_index. Beyond the map there is HW_TILE_NONE. */
    uint8_t tile[YARD_CELLS], river[YARD_CELLS], marks[YARD_CELLS];
    uint16_t elevation[YARD_CELLS];
} yard;

static inline int yard_index(hw_offset at)
{
    return (at.row + DISTRICT_MARGIN) * YARD_SIDE + at.col + DISTRICT_MARGIN;
}

static inline hw_offset yard_beside(hw_offset at, int direction)
{
    static const int8_t rows[HW_DIRECTION_COUNT] = {0, 1, 1, 0, -1, -1};
    static const int8_t cols[2][HW_DIRECTION_COUNT] = {{1, 0, -1, -1, -1, 0}, {1, 1, 0, -1, 0, 1}};
    return (hw_offset){at.row + rows[direction], at.col + cols[at.row & 1][direction]};
}

/* The hw_direction of a step between neighbours. */
static inline int yard_direction(hw_offset from, hw_offset to)
{
    static const int8_t directions[3][2] = {
        {HW_NORTH_WEST, HW_NORTH_EAST}, {HW_WEST, HW_EAST}, {HW_SOUTH_WEST, HW_SOUTH_EAST}};
    return directions[to.row - from.row + 1][2 * (to.col - from.col) + (to.row & 1) - (from.row & 1) > 0];
}

static inline int yard_steps(hw_offset a, hw_offset b)
{
    return grid_steps(&(grid){0}, a, b);
}

static inline bool yard_has(const yard *y, hw_offset at)
{
    return ((unsigned)at.row < (unsigned)y->region.rows) & ((unsigned)at.col < (unsigned)y->region.cols);
}

static inline uint32_t way_tiles(hw_way_type type)
{
    return type == HW_WAY_ROAD ? TILES_LAND : TILES_WATER;
}

static inline bool yard_is(const yard *y, uint32_t tiles, hw_offset at)
{
    return tile_is_in(tiles, y->tile[yard_index(at)]);
}

static inline hw_offset node_cell(const yard *y, uint32_t node)
{
    const hw_offset at = flat_offset(&y->nodes.grid, node);
    return (hw_offset){at.row * NODE_STEP, at.col * NODE_STEP + (at.row & 1) * NODE_STEP / 2};
}

static inline uint32_t node_near(const yard *y, hw_offset at)
{
    const hw_offset node = cell_over(__builtin_ctz(NODE_STEP), at);
    return flat_index(&y->nodes.grid, min_int(node.row, y->nodes.grid.rows - 1),
                      min_int(node.col, y->nodes.grid.cols - 1));
}

/* The same hash in every district that asks, for a cell or any other place of the level's grid. */
static inline uint32_t yard_hash(const yard *y, place_purpose purpose, hw_offset at, int which)
{
    const uint64_t place = (uint64_t)(y->region.row + at.row) << 32 | (uint32_t)(y->region.col + at.col);
    return place_hash(y->salt, purpose,
                      place + ((uint64_t)(which * DISTRICT_LEVELS * LEVEL_GAP + y->level) << 54));
}

/* Notes a failure to allocate, and gives it back. */
static inline bool yard_check(yard *y, bool has_memory)
{
    y->is_out_of_memory |= !has_memory;
    return has_memory;
}

static inline bool cell_list_add(yard *y, cell_list *list, hw_offset cell)
{
    if (list->count == list->capacity &&
        !yard_check(y, array_reserve(&list->items, &list->capacity, list->count + 1, sizeof cell))) {
        return false;
    }
    list->items[list->count++] = cell;
    return true;
}

/* Readies a yard, which is all zeros or was used before, for a district. It reads the cells, unless `given`,
 * which may be NULL, has them. */
hw_status yard_begin(yard *y, const survey *ground, district *made, const cell_window *given,
                     hw_error *error);
void yard_free(yard *y);

/* Between the district's cells and those of level 0. The second keeps within the district. */
hw_offset yard_to_world(const yard *y, hw_offset at);
hw_offset yard_from_world(const yard *y, hw_offset cell);

/* Sets `ground` to a node for every `step` cells of a part of the district that starts on an even row. */
bool yard_lattice(yard *y, hw_region part, int step, lattice *ground);

/* The nearest node to a cell that has one of `tiles`, if one is within a step; or NO_NODE. */
uint32_t yard_node_of(const yard *y, hw_offset at, uint32_t tiles);

/* Sets `path` to the cells from one to another, near the nodes of `route`. False if there is no way. */
bool yard_walk(yard *y, hw_way_type type, hw_offset from, hw_offset to);

/* Marks a road of `count` cells side by side for later ones to join, unless it is a track. With
 * `owners`, only from nodes of those two on the frontier. */
void yard_pave(yard *y, const passage *like, const hw_offset *cells, size_t count, const uint32_t *owners);

void yard_add_piece(yard *y, piece added, const hw_offset *cells, size_t count);

/* Makes pieces of the parts of `path` that are not road already, and paves them. */
void yard_build_path(yard *y, passage like, const uint32_t *owners);

/* Where all the roads to a waypoint come the same way, they meet sooner. */
void yard_trim_spurs(yard *y);

/* Lists at most YARD_SIDES * DISTRICT_SIDE / GATE_SPACING. */
size_t yard_find_gates(const yard *y, gate *gates);

/* The stages, in their order. */
void yard_inherit(yard *y, const district *above);
void yard_found_towns(yard *y);
void yard_scatter_sites(yard *y);
void yard_join_towns(yard *y);
void yard_finish_passages(yard *y);
void yard_find_landmarks(yard *y);
void yard_scatter_resources(yard *y);

/* Adds a place of the district's own on a cell. */
void yard_add_place(yard *y, hw_offset at, dweller added);
