/* A district is a square of 256 x 256 cells of a level, with its places and ways. Level 0 is the world's
 * cells, and a cell of level L stands for 2^L of them each way. Each district takes what the one above it has
 * in its square, leads those ways over its own finer ground, and adds lesser places and roads. Above all is
 * the plan.
 *
 * A district follows from the plan and the cells as they were generated. No edit changes one. */
#pragma once

#include <stdatomic.h>

#include "hex/block_table.h"
#include "places/lattice.h"

enum {
    DISTRICT_SIDE = SOURCE_BLOCK_SIDE,
    DISTRICT_MARGIN = 4, /* It reads so many cells beyond each border. */
    LEVEL_GAP = 3,       /* From one level with districts to the next. */
    DISTRICT_LEVELS = 4  /* 0, 3, 6 and 9. */
};

/* All cells here are of level 0, unless it says otherwise. */
typedef struct dweller {
    hw_offset cell;
    hw_offset home; /* The cell of `level` that its name follows from. */
    int32_t width;
    uint8_t type, kind;
    uint8_t level;       /* Where it was founded. */
    uint8_t reach;       /* As the attribute of a feature. */
    uint8_t attempt;     /* For lesser_name. */
    bool is_listed;      /* The world lists it, so it is here only to be built around. */
    const feature *like; /* In a zoomed world, what it was before; or NULL. */
} dweller;

typedef enum passage_role {
    ROLE_LESSER,
    ROLE_TRUNK, /* A leg of a way that the world lists. It is found by its ends. */
    ROLE_STUB,  /* The last step of a lesser way of the district next door. */
    ROLE_LISTED /* In a zoomed world: a listed way with all its cells, which is only to be joined. */
} passage_role;

/* On level 0 its points are cells side by side. Above, any two in a row lie in one district of the level
 * below, or else side by side across a border. */
typedef struct passage {
    hw_offset ends[2]; /* Of a trunk, as the level above has them. */
    uint32_t first, count;
    uint8_t type, role, reach;
    bool is_main;
    bool is_track;   /* It leads to a site, which may be secret, so no road may branch off it. */
    bool is_landing; /* The step between a port and its water. */
    const feature *like;
} passage;

typedef struct deposit {
    uint8_t row, col; /* In the district. */
    uint8_t kind;
} deposit;

typedef struct district_key {
    int level;
    hw_offset place; /* Among the districts of that level. */
} district_key;

typedef struct district {
    district_key key;
    atomic_int holders;
    bool has_finds; /* Its resources and landmarks, which no road needs. */

    dweller *dwellers;
    passage *passages;
    hw_offset *points;
    deposit *deposits;
    size_t dweller_count, passage_count, point_count, deposit_count;
    size_t dweller_capacity, passage_capacity, point_capacity;
    block_table trunks; /* By a leg's ends: 1 plus the number of its passage, or 0 for a gap. */
    feature_set inherited[FEATURE_KIND_COUNT]; /* What `like` points to. */
} district;

/* It starts with one holder. NULL if there is no memory. */
district *district_new(district_key key);

/* Frees it after its last holder. Takes NULL. */
void district_release(district *d);

static inline district_key district_key_at(int level, hw_offset cell)
{
    const int shift = level + __builtin_ctz(DISTRICT_SIDE);
    return (district_key){level, {cell.row >> shift, cell.col >> shift}};
}

static inline bool same_cell(hw_offset a, hw_offset b)
{
    return a.row == b.row && a.col == b.col;
}

static inline bool same_district(district_key a, district_key b)
{
    return a.level == b.level && same_cell(a.place, b.place);
}

/* It may reach beyond the map. */
static inline hw_region district_region(district_key key)
{
    const int side = DISTRICT_SIDE << key.level;
    return (hw_region){key.place.row * side, key.place.col * side, side, side};
}

/* Whether a cell is among the outermost `depth` of its district of level 0. */
static inline bool is_near_border(const grid *g, hw_offset at, int depth)
{
    return (at.row + depth) % DISTRICT_SIDE < 2 * depth || (at.col + depth) % DISTRICT_SIDE < 2 * depth ||
           at.col >= g->cols - depth;
}

/* These three are false if there is no memory. */
bool district_add_dweller(district *d, dweller added);

/* Begins a passage with no points. */
bool district_add_passage(district *d, passage added);

/* Leads the last passage on to a point, unless it is there. */
bool district_go_to(district *d, hw_offset point);

/* Ways may share a leg, which is then led only once. Sets `*is_first` if it has not been met before. */
bool district_meet_trunk(district *d, hw_way_type type, const hw_offset ends[2], bool *is_first);

/* NULL if it has no such trunk. */
const passage *district_find_trunk(const district *d, hw_way_type type, const hw_offset ends[2]);
