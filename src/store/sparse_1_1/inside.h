/* What the decoder's files share. A stored plan is a small world; each level below it has twice the rows and
 * columns of the one above, and level 0 is the cells. */
#pragma once

#include "base/error.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "store/sparse_1_1/hashes.h"
#include "world/recipes.h"
#include "world/source.h"

enum {
    ONE = 32768, /* Fractions are Q15. */
    HALF = ONE / 2,
    MILLION = 1000000, /* Settings are in millionths. */
    COAST = 16384,     /* The first land elevation, and the last. */
    SUMMIT = 65535,
    MOST_SIDE = 65536,
    MOST_LEVELS = 6,
    SIDES = HW_DIRECTION_COUNT,
    ROBBERS_NUMBER = 7,
    BAG_SIZE = 18,

    /* A node's `land`. One that is neither NODE_LAKE nor NODE_LAND is sea. */
    NODE_LIFT = 0xff,
    NODE_LAKE = 0x100,
    NODE_LAND = 0x200,
    NODE_RIVER = 0x400,
    NODE_SANDY = 0x800,
    NODE_WET = NODE_LAKE | NODE_RIVER,
    /* The top four bits say how rugged the ground is; on a cell, how near fresh water is. */
    GRADE_SHIFT = 12,
    NODE_UNGRADED = 0xfff,
    FRESH_REACH = 4,

    /* A node's `way`. */
    WAY_DIRECTION = 7,  /* 1 plus the hw_direction in which a river leaves, or 0. */
    WAY_CLAIMED = 8,    /* Routing has chosen which parent this node follows... */
    WAY_BY_SECOND = 16, /* ...the one to the east or south, and not the other. */
    WAY_INLAND = 32,    /* In the plan alone: far enough from the sea for ponds. */

    SIZES_PER_DOUBLING = 8,
    WIDTH_SHIFT = 6,     /* Of a river's width, in the river and course planes. */
    CLOSE_UP_LEVELS = 4, /* With so many, one climate spans a screenful of cells. */
    OCTAVE_SLOTS = 16,
    LIFT_PIECES = 5
};

static const uint8_t token_numbers[BAG_SIZE] = {2, 3, 3, 4, 4, 5, 5, 6, 6, 8, 8, 9, 9, 10, 10, 11, 11, 12};

/* In the order of their salts. */
typedef enum noise_field {
    NOISE_TEMP,
    NOISE_HUMID,
    NOISE_FOREST,
    NOISE_JUNGLE,
    NOISE_DESERT,
    NOISE_SWAMP,
    NOISE_WHEAT,
    NOISE_DUNES,
    NOISE_CLAY,
    NOISE_BEACH,
    NOISE_UPLANDS,
    NOISE_FIELDS
} noise_field;

typedef struct octave {
    uint32_t period, salt, offset;
    int amplitude; /* Q12. A field's octaves end at the first with none. */
} octave;

typedef struct plan {
    hw_config config; /* Only its numbers are read. */
    grid map, nodes;
    int levels;
    uint16_t *height, *land, *climate; /* As in a node. */
    uint8_t *way, *size;
    hw_offset robber;
    bool has_robber, forces_sand; /* A world with no desert has the 7's cell made sand. */

    /* The rest follows from those. */
    bool has_land;
    int medium_size, wide_size; /* At which a river widens. */
    struct lift_piece {
        int start, width, slope;
    } lift_curve[LIFT_PIECES];
    octave octaves[NOISE_FIELDS][OCTAVE_SLOTS];
    uint32_t x_step;     /* Q14 units of noise to half a column. */
    int y_step, y_shift; /* Units to half a row, times 2^y_shift. */
    int smallness;       /* From 0 on a map of any usual size to ONE on the least. */
} plan;

typedef struct node {
    uint16_t height, land;
    uint8_t temperature, humidity;
    uint8_t way, size; /* A size is the logarithm of the cells drained; 0 is a dry valley. */
    uint8_t tile, course;
} node;

/* A window on one level. It may overhang the map, or run round it. */
typedef struct level {
    const plan *plan;
    const struct level *parent;
    int number;      /* Nodes are 2^number cells apart. */
    int period;      /* The columns after which it repeats, or 0. */
    hw_region held;  /* What `nodes` has room for... */
    hw_region known; /* ...and the part of that which is right. */
    int steps[2][SIDES];
    uint64_t salt; /* Of the pass that is running. */
    node *nodes, *next;
} level;

/* Changes `out`, which starts as a copy of `here`. */
typedef void node_rule(const level *l, const node *here, hw_offset at, node *out);

static inline node *node_at(const level *l, int row, int col)
{
    return l->nodes + ((row - l->held.row) * l->held.cols + col - l->held.col);
}

static inline const node *beside(const level *l, const node *here, int row, int side)
{
    return here + l->steps[row & 1][side];
}

/* A neighbour, with no regard to borders. */
static inline hw_offset toward(hw_offset at, int side)
{
    static const int row_steps[SIDES] = {0, 1, 1, 0, -1, -1};
    static const int col_steps[2][SIDES] = {{1, 0, -1, -1, -1, 0}, {1, 1, 0, -1, 0, 1}};
    return (hw_offset){at.row + row_steps[side], at.col + col_steps[at.row & 1][side]};
}

static inline int direction_of(int way)
{
    return (way & WAY_DIRECTION) - 1;
}

static inline int column_of(const level *l, int col)
{
    return l->period > 0 && (col < 0 || col >= l->period) ? floor_mod(col, l->period) : col;
}

static inline uint32_t node_luck(const level *l, uint64_t salt, hw_offset at)
{
    return luck_at(salt, (uint64_t)(uint32_t)at.row << 16 | (uint16_t)column_of(l, at.col));
}

static inline uint64_t level_salt(const level *l, salt_purpose purpose)
{
    return mixed(salt_for(l->plan->config.seed, purpose) + (uint64_t)l->number);
}

static inline int size_of_catchment(uint64_t cells)
{
    const int doublings = 63 - __builtin_clzll(cells | 1);
    return min_int((doublings - 1) * SIZES_PER_DOUBLING +
                       (int)((cells | 1) * SIZES_PER_DOUBLING >> doublings),
                   UINT8_MAX);
}

/* Repeats the statement that follows for each `at` of a region, row after row. */
#define FOR_EACH_PLACE(at, region)                                                                           \
    for (hw_offset at = {(region).row, 0}; (at).row < (region).row + (region).rows; (at).row++)              \
        for ((at).col = (region).col; (at).col < (region).col + (region).cols; (at).col++)

/* Runs a rule that reads `reach` rings around each node. So many rings are then no longer known. */
static inline void run_rule(level *l, node_rule *rule, int reach)
{
    l->known = region_grown(l->known, -reach);
    FOR_EACH_PLACE (at, l->known) {
        const node *here = node_at(l, at.row, at.col);
        l->next[here - l->nodes] = *here;
        rule(l, here, at, &l->next[here - l->nodes]);
    }
    node *const old = l->nodes;
    l->nodes = l->next;
    l->next = old;
}

/* The cells from one node to the next of the lattice on which places were planned. */
static inline int patch_step(const hw_world *world)
{
    const grid *map = &world->grid;
    const size_t most_exact_cells = 1 << 20;
    const int64_t most_patches = 1 << 17;
    int step = grid_cell_count(map) <= most_exact_cells ? 1 : 2;
    while (step > 1 && (step < world->config.plan_step ||
                        (int64_t)ceil_div(map->rows, step) * ceil_div(map->cols, step) > most_patches)) {
        step *= 2;
    }
    return step;
}

/* These work out the rest of a plan: all of it, and its noise. */
void sparse_1_1_finish_plan(plan *p);
void sparse_1_1_lay_out_noise(plan *p);

/* A field at a cell of the map, within ONE of 0. */
int sparse_1_1_noise(const plan *p, noise_field field, hw_offset at);

/* Makes the cells of `region`. The caller frees `nodes` and `next` of `out`, even after a failure. */
hw_status sparse_1_1_refine(const plan *p, hw_region region, level *out, hw_error *error);

/* Its stages. Routing sets a level's ways and sizes, and the heights of its rivers' beds. */
void sparse_1_1_route_rivers(level *l);
void sparse_1_1_add_water(level *l);
void sparse_1_1_choose_tiles(level *cells);

/* Sets those of a source's planes that the window has. */
hw_status sparse_1_1_fill(const plan *p, const cell_window *window, hw_error *error);

/* Dice are dealt in squares called trays. Dealing needs the tiles of all that the window touches. */
hw_region sparse_1_1_whole_trays(const grid *map, hw_region region);
void sparse_1_1_deal(const level *cells, const cell_window *window);

/* The tiles, elevations, rivers and numbers that a world's source gives. `region` may overhang the map, where
 * they are 0, or run round it. `out` always needs window_free. */
hw_status sparse_1_1_read_ground(const hw_world *world, hw_region region, cell_window *out, hw_error *error);

/* As in a world_recipes. */
hw_status sparse_1_1_trace_leg(const hw_world *world, hw_way_type type, const hw_offset ends[2],
                               hw_offset **cells, size_t *count, hw_error *error);
hw_status sparse_1_1_paint_realms(const hw_world *world, const cell_window *window, hw_error *error);
hw_status sparse_1_1_lay_terrain(const hw_world *world, const cell_window *window, hw_error *error);
