/* The nodes that refining starts from: a plan's, or the cells of a world that is zoomed into. */
#pragma once

#include "backend/pass.h"
#include "rules/refine/node.h"
#include "world/window.h"

/* The words of some nodes, as rules/refine/node.h describes them. */
#define EACH_NODE_WORD(DO) DO(ground) DO(stream) DO(climate)

typedef struct node_planes {
    uint32_t *ground, *stream, *climate;
} node_planes;

/* Some nodes of one level. They may overhang it, or run round it. */
typedef struct node_window {
    hw_region at; /* `row` is even. */
    size_t stride;
    node_planes planes;
} node_window;

/* Which node each cell of a window follows: the bits from PARITY_SHIFT up. */
typedef struct cell_owners {
    const uint8_t *parities; /* At the window's first cell. */
    size_t stride;
    int levels;
} cell_owners;

/* Any number of threads may call these at once. */
typedef struct node_source node_source;
struct node_source {
    grid nodes;
    bool has_tiles;

    /* Sets a window's nodes, which start as void. A node is the same in any window. */
    hw_status (*read)(const node_source *self, const node_window *window, hw_error *error);

    /* Sets the `own_planes` of cells from the nodes that they follow. NULL if it has none. */
    hw_status (*dress)(const node_source *self, cell_owners owners, const cell_window *cells,
                       hw_error *error);
    plane_set own_planes;

    void (*destroy)(node_source *self);
};

/* As in the rules, for 1 and up. */
static inline int log_of_count(uint64_t count)
{
    const int doublings = 63 - __builtin_clzll(count);
    return DOUBLING * doublings + (int)((count * DOUBLING >> doublings) - DOUBLING);
}

/* The ruggedness of a node, from the rises and falls to its six neighbours. */
static inline uint32_t rugged_bits(int sum_of_rises)
{
    return (uint32_t)min_int(log_of_count((uint64_t)sum_of_rises / HW_DIRECTION_COUNT + 1) / 4, RUGGED_MASK)
           << RUGGED_SHIFT;
}

/* How much less than middling runs off a node. */
static inline int thirst_at(int temperature, int humidity, int snow_temperature)
{
    const int drier = max_int(MIDDLING_HUMIDITY - humidity, 0);
    return THIRST_OF(drier) + (temperature < snow_temperature + FROST_MARGIN ? FROST_THIRST : 0);
}

/* The low half of a climate word, on a level that will be refined. */
static inline uint32_t climate_bits(int temperature, int humidity, int elevation)
{
    return (uint32_t)(min_int(temperature + CHILL_OF(max_int(elevation - COAST, 0)), UINT8_MAX) |
                      humidity << HUMIDITY_SHIFT);
}

static inline uint32_t ground_word(int elevation, int kind, int way)
{
    return (uint32_t)(elevation << (HEIGHT_FRACTION + HEIGHT_SHIFT) | kind | way);
}
